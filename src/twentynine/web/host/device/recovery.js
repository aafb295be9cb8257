// The last resort when IndexedDB is lost: some versions of iOS give it back only to a reloaded
// page. Commands that had no answer are sent again afterwards. Their ids keep them from being made
// twice.

const KEY = "twentynine.storage-reload";
// If a reload has not helped, the player is told, and no other is tried for this long.
const BETWEEN_RELOADS = 120_000;

/** @typedef {{code: string, text: string}} Command */

/** By id. @type {Map<string, Command>} */
const unanswered = new Map();
/** @type {{at: number, commands: Command[]}} */
let last = { at: 0, commands: [] };
let holds = 0;

try {
  last = JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? last;
  if (last.commands.length) sessionStorage.setItem(KEY, JSON.stringify({ ...last, commands: [] }));
} catch {
  // With no session storage there has been no reload.
}

/** @param {string} code @param {string} text */
export function noteCommand(code, text) {
  const id = idIn(text);
  if (id) unanswered.set(id, { code, text });
}

/** @param {string} text */
export function noteAnswer(text) {
  if (unanswered.size) unanswered.delete(idIn(text));
}

/** What this table was sent just before the reload. @param {string} code */
export const takeUnanswered = (code) =>
  last.commands.splice(0).flatMap((command) => (command.code === code ? command.text : []));

/**
 * Runs work, such as an import, during which the page must not reload itself.
 * @template T
 * @param {() => Promise<T>} work
 */
export function withoutReload(work) {
  holds++;
  return work().finally(() => holds--);
}

/** @returns {boolean} Whether the page is reloading. */
export function reloadForStorage() {
  if (holds || Math.abs(Date.now() - last.at) < BETWEEN_RELOADS) return false;
  last = { at: Date.now(), commands: [...unanswered.values()] };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(last));
  } catch {
    // Without session storage the page could reload for ever, so it does not reload.
    return false;
  }
  location.reload();
  return true;
}

/** @param {string} text @returns {string} */
const idIn = (text) => /"id": ?"([^"]+)"/.exec(text)?.[1] ?? "";
