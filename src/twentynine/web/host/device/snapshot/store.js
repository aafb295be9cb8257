// Keeps the engine's snapshot beside the installed game's files. Nothing here rejects, since
// whatever goes wrong should cost only an ordinary start.

import { siteRoot } from "../../../lib/site.js";
import { recall, remember } from "../../../lib/storage.js";
import { offlineState, siteName } from "../../offline/state.js";

// sw.js has this too.
const ADDRESS = new URL("engine/snapshot", siteRoot).href;
const TRIES = `tries ${ADDRESS}`;
const MOST_TRIES = 4;
const LONGEST_MAKING = 120_000;
// Enough to leave room for saved games and the next version.
const LEAST_FREE_BYTES = 100e6;
const LEAST_GIGABYTES_OF_MEMORY = 1;

let hasLooked = false;

/** A snapshot fits one version in one browser, and remembers its time zone. */
function key() {
  const { version } = document.documentElement.dataset;
  const fit = `${version} ${navigator.userAgent} ${new Date().getTimezoneOffset()}`;
  return `${ADDRESS}?${encodeURIComponent(fit)}`;
}

const stored = () => caches.match(key(), { cacheName: siteName });

/** @param {number} tries */
const noteTries = (tries) => remember(TRIES, { [key()]: tries });

/**
 * Counts a try at making or using one, unless there have been too many since one last worked.
 * Counting comes first, so that even a snapshot that crashes the tab is given up.
 */
function mayTry() {
  const tries = recall(TRIES, /** @type {Record<string, number>} */ ({}))[key()] ?? 0;
  if (tries < MOST_TRIES) noteTries(tries + 1);
  return tries < MOST_TRIES;
}

export const noteSnapshotWorked = () => noteTries(0);

export async function storedSnapshot() {
  if (offlineState() !== "ready") return;
  const found = await stored().catch(() => undefined);
  // One that cannot be read fails as a damaged one does, and so is replaced.
  if (found && mayTry()) return found.blob().catch(() => new Blob());
  if (found) discardSnapshot();
}

export async function discardSnapshot() {
  if (offlineState() !== "ready") return;
  await caches
    .open(siteName)
    .then((cache) => cache.delete(ADDRESS, { ignoreSearch: true }))
    .catch(() => {});
}

/** Frees its room for the rest of this version. */
export function giveUpSnapshot() {
  noteTries(MOST_TRIES);
  discardSnapshot();
}

/** Makes one if there is none, in one tab at a time. */
export function ensureSnapshot() {
  if (hasLooked || offlineState() !== "ready") return;
  hasLooked = true;
  // The second lock keeps a new version from taking over, so that all the files are of this one.
  const make = () => navigator.locks.request(siteName, { mode: "shared" }, makeIfMissing);
  navigator.locks.request(ADDRESS, { ifAvailable: true }, (lock) => lock && make()).catch(() => {});
}

async function makeIfMissing() {
  if (await stored()) return;
  await discardSnapshot();
  if (!(await hasRoom()) || !mayTry()) return;
  const snapshot = await made();
  await (await caches.open(siteName)).put(key(), new Response(snapshot));
}

/** A browser that does not say is given the benefit of the doubt. */
async function hasRoom() {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  const { deviceMemory = Infinity } = /** @type {{deviceMemory?: number}} */ (navigator);
  return quota - usage >= LEAST_FREE_BYTES && deviceMemory >= LEAST_GIGABYTES_OF_MEMORY;
}

/** @returns {Promise<Blob>} */
function made() {
  const thread = new Worker(new URL("./maker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    thread.onmessage = ({ data }) => (data ? resolve(data) : reject());
    thread.onerror = reject;
    setTimeout(reject, LONGEST_MAKING);
  }).finally(() => thread.terminate());
}
