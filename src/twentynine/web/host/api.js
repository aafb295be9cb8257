// The protocol's HTTP routes, on whichever host they belong to.

/** @import { Choices } from "../protocol.js" */

import { notify } from "../lib/dialogs.js";
import { language } from "../lib/i18n.js";
import { currentPage } from "../lib/navigation.js";
import { randomHex } from "../lib/storage.js";
import { sayIfSlow } from "../lib/waiting.js";
import { hostFor, send, unreachable } from "./hosts.js";

/** @typedef {import("./hosts.js").Host} Host */
/**
 * @typedef {{method?: string, host?: Host, quiet?: boolean}} Options Nobody is told that a `quiet`
 * one is slow.
 */

/** The host's refusal. `code` is the protocol's. */
export class RequestError extends Error {
  /** @param {{code: string, message: string}} refusal */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @typedef {{reply: Promise<Response>, again?: () => void}} Sent */

/** Tables that were asked for and have not come. @type {Map<string, {key: string, sent?: Sent}>} */
const awaited = new Map();
addEventListener("popstate", () => currentPage().path.startsWith("/t/") && awaited.clear());

/**
 * Throws an error whose message can be shown.
 * @param {string} path @param {unknown} [body] @param {Options} [options]
 */
export async function request(path, body, options = {}) {
  const { method = body ? "POST" : "GET", host = hostFor(path, body), quiet } = options;
  const opensTable = method === "POST" && path.endsWith("/tables");
  const { reply, again } = opensTable
    ? askForTable(host, path, body)
    : ask(host, method, path, body);
  const response = await (quiet ? reply : sayIfSlow(reply, again));
  if (response.ok) return response.clone();
  const refusal = await response
    .clone()
    .json()
    .catch(() => null);
  throw refusal?.message ? new RequestError(refusal) : new Error(unreachable());
}

/** @param {string} path @param {unknown} [body] @param {Options} [options] */
export const requestJson = async (path, body, options) =>
  jsonOf(await request(path, body, options));

/** A proxy or a Wi-Fi login page may answer in the server's place. @param {Response} response */
async function jsonOf(response) {
  const answer = await response.json().catch(() => null);
  if (!answer) throw new Error(unreachable());
  return answer;
}

/**
 * `again` sends it afresh, for the same `reply`. The device loses no request, so it has none.
 * @param {Host} host @param {string} method @param {string} path @param {unknown} body
 * @param {string} [key] @returns {Sent}
 */
function ask(host, method, path, body, key) {
  let again = () => {};
  const reply = new Promise((resolve, reject) => {
    let latest = new AbortController();
    again = () => {
      latest.abort();
      latest = new AbortController();
      const { signal } = latest;
      const fail = (/** @type {Error} */ error) => signal.aborted || reject(error);
      send(host, method, path, body, { key, signal }).then(resolve, fail);
    };
    again();
  });
  return host === "server" ? { reply, again } : { reply };
}

/**
 * Until a table has come, every request for the same one has the same key, so only one is made.
 * @param {Host} host @param {string} path @param {unknown} body @returns {Sent}
 */
function askForTable(host, path, body) {
  const wanted = JSON.stringify([host, path, body]);
  const table = awaited.get(wanted) ?? { key: randomHex(16) };
  awaited.set(wanted, table);
  if (table.sent) return table.sent;
  const { reply, again } = ask(host, "POST", path, body, table.key);
  /** @param {Response} response */
  const check = async (response) => {
    if (!response.ok) return response;
    if (!(await jsonOf(response.clone())).code) throw new Error(unreachable());
    awaited.delete(wanted);
    return response;
  };
  table.sent = { reply: reply.then(check).finally(() => delete table.sent), again };
  return table.sent;
}

/** @param {unknown} error */
export const report = (error) => notify(error instanceof Error ? error.message : String(error));

/**
 * An answer with sentences in it. Read it while drawing: after a change of language it is
 * fetched again, and the page is redrawn.
 * @param {string} path @param {unknown} [body] @returns {Promise<() => any>}
 */
export async function requestWorded(path, body) {
  let code = language();
  let answer = await requestJson(path, body);
  return () => {
    if (code === language()) return answer;
    code = language();
    const asked = code;
    requestJson(path, body).then((fresh) => {
      if (asked !== code) return;
      answer = fresh;
      dispatchEvent(new Event("wordschange"));
    }, report);
    return answer;
  };
}

/** @type {(() => Choices) | undefined} */
let choices;

/** The presets, options, levels and reactions on offer. @returns {Promise<() => Choices>} */
export const loadChoices = async () => (choices ??= await requestWorded("/options"));
