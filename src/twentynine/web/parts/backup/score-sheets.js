// Keep score's sheets in an export.

/** @import { Sheet } from "../stores/score-sheets.js" */

import { _ } from "../../lib/i18n.js";
import { SEATS } from "../names.js";
import { Store } from "../stores/score-sheets.js";
import { isObject, written } from "./format.js";

// A sheet is known by when it was started. Copies that differ are set a millisecond apart.
const SAME_START = 1_000;

export const keptSheets = () => openStore().sheets;

/** Fields that it does not name pass through. @param {any} sheet */
export const isSheet = (sheet) =>
  Number.isFinite(new Date(sheet?.started).getTime()) &&
  typeof sheet.started === "number" &&
  typeof sheet.preset === "string" &&
  isObject(sheet.options) &&
  SEATS.includes(sheet.dealer) &&
  Array.isArray(sheet.names) &&
  SEATS.every((_seat, at) => typeof sheet.names[at] === "string") &&
  Array.isArray(sheet.lines) &&
  [...sheet.lines, sheet.draft].every((line) => typeof line?.kind === "string");

/**
 * The sheet in use stays in use, and nothing that either side has entered is lost.
 * @param {Sheet[]} incoming @returns {number} How many are new, or longer than they were.
 */
export function addSheets(incoming) {
  if (!incoming.length) return 0;
  const store = openStore();
  const sheets = [...store.sheets];
  let added = 0;
  for (const sheet of incoming) {
    if (sheets.some((kept) => continues(kept, sheet))) continue;
    const shorter = sheets.findIndex((kept) => continues(sheet, kept));
    if (shorter >= 0) sheets[shorter] = { ...sheet, started: sheets[shorter].started };
    else {
      let { started } = sheet;
      while (sheets.some((kept) => kept.started === started)) started++;
      sheets.push({ ...sheet, started });
    }
    added++;
  }
  if (added) store.save(sheets);
  if (store.isLasting) return added;
  throw new Error(_("The games were imported, but this browser could not store the score sheets."));
}

function openStore() {
  const store = new Store();
  if (store.isReadable) return store;
  throw new Error(
    _("A newer version of the game wrote these score sheets. Reload the page to open them."),
  );
}

/** Whether `sheet` holds all that `start` does. @param {Sheet} sheet @param {Sheet} start */
function continues(sheet, start) {
  const upTo = start.lines.length;
  /** @param {Sheet} one */
  const opening = (one) =>
    written({ ...one, started: null, draft: null, lines: one.lines.slice(0, upTo) });
  if (Math.abs(sheet.started - start.started) >= SAME_START) return false;
  if (opening(sheet) !== opening(start)) return false;
  const isBlank = start.draft.kind === "bid" && !start.draft.player;
  return isBlank || sheet.lines.length > upTo || written(sheet.draft) === written(start.draft);
}
