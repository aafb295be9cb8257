// The player's one name. The server has it, and this browser keeps a copy for playing offline.

/** @import { Host } from "./hosts.js" */

import { recall, remember } from "../lib/storage.js";
import { RequestError, requestJson } from "./api.js";
import { hasServer } from "./hosts.js";

export const ownName = () => recall("name", "");

/** @param {string} name */
export const typeName = (name) => remember("name", name);

/** Whether a name was typed here that the server has yet to hear. */
const isUnsent = () => ownName() !== recall("server-name", "");

/**
 * The name to send with a form. The server gets it only if it was changed here, so that a change on
 * another device stays.
 * @param {Host} host
 */
export const nameFor = (host) => ((host === "device" || isUnsent()) && ownName()) || undefined;

/** The server's name for the player takes the place of this browser's. @param {string} name */
export function adoptName(name) {
  remember("server-name", name);
  if (name === ownName()) return;
  remember("name", name);
  dispatchEvent(new Event("wordschange"));
}

/** Adopts the server's name, unless a newer one has been typed here. @param {string} name */
export function heardName(name) {
  if (!isUnsent() || name === ownName()) adoptName(name);
}

/** @param {string} name */
export async function sendName(name) {
  try {
    heardName((await requestJson("/player/name", { name }, { quiet: true })).name);
  } catch (error) {
    const isFixed = error instanceof RequestError && error.code === "not-now";
    if (isFixed) adoptName((await requestJson("/player")).name);
    throw error;
  }
}

/**
 * Renews the server's cookie, and brings this browser's copies in step. The next visit tries again.
 */
export function greetServer() {
  if (!hasServer || !navigator.onLine) return;
  requestJson("/player/remember", {}, { quiet: true })
    .then(({ name, devices, in_quick_match: inMatch, in_round: inRound }) => {
      remember("quick-match", inMatch || inRound);
      // A name that was never sent to the server may be older than another device's.
      if (name && devices.length > 1 && recall("server-name", null) === null) adoptName(name);
      heardName(name);
      return isUnsent() ? sendName(ownName()) : undefined;
    })
    .catch(() => {});
}

addEventListener("secretchange", () => {
  adoptName("");
  greetServer();
});
