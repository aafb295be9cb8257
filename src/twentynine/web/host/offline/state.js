// Whether the whole game is stored in this browser.

import { siteRoot } from "../../lib/site.js";

/** @typedef {"none" | "loading" | "ready"} OfflineState */

const marks = document.documentElement.dataset;

/** The name of the site's lock and channel, as in sw.js. Other sites may share the origin. */
export const siteName = `twentynine ${siteRoot}`;

// The service worker sets `data-offline` in the page that it serves.
marks.offline ??= "none";
export const cameFromStorage = marks.offline !== "none";

export const offlineState = () => /** @type {OfflineState} */ (marks.offline);

/** @param {OfflineState} state */
export function setOfflineState(state) {
  if (state === marks.offline) return;
  marks.offline = state;
  dispatchEvent(new Event("offlinechange"));
}

/**
 * Keeps a new version from taking over while files load. They would be of two versions, and Chrome
 * puts off for minutes a take-over that meets a request.
 * @template T @param {Promise<T>} loading
 */
export function holdingUpdates(loading) {
  navigator.locks?.request(siteName, { mode: "shared" }, () => loading).catch(() => {});
  return loading;
}
