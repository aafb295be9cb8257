// The page's side of the service worker: the first download, repairs and updates.

import { isStatic, siteRoot } from "../../lib/site.js";
import { whyUnsupported } from "../../lib/support.js";
import { ifAllIdle, isPlayingOrTyping, lockGranted, watchActivity } from "./activity.js";
import { cameFromStorage, offlineState, setOfflineState, siteName } from "./state.js";

const UPDATED = "twentynine.updated";
const FIRST_RETRY = 2_000;
const BETWEEN_CHECKS = 3_600_000;
const LONGEST_RETRY = 120_000;
const LONGEST_FETCH = 30_000;
const BETWEEN_TICKS = 1_000;
// Chrome ends a service worker's event after five minutes, and no reply comes then.
const LONGEST_REPLY = 310_000;

/** This page's version. A static host's page learns it from files.json. */
let version = document.documentElement.dataset.version;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {Promise<void> | null} */
let checking = null;
let isStarted = false;
const cameThroughWorker = Boolean(navigator.serviceWorker?.controller);
// The worker checked the stored files as it served this page. A second check would slow the start.
let isJustChecked = offlineState() === "ready";
let isOutdated = false;
let retry = FIRST_RETRY;
let nextCheck = 0;
let nextTick = 0;

/** A server names a version only if it was started with --site. */
export const isOffered = isStatic || Boolean(version);

/** How the download stands. `offlineprogress` on the window tells of a change. */
export const download = { share: 0, hasStopped: false, isCut: false, isFull: false };

export const canInstall =
  isOffered && Boolean(navigator.serviceWorker && navigator.locks) && !whyUnsupported();

/**
 * Stores the game, and from then on keeps it up to date. Resolves after one try, however it went.
 */
export function install() {
  if (!isStarted) start();
  checking ??= check().finally(() => (checking = null));
  return checking;
}

function start() {
  isStarted = true;
  if (offlineState() === "none") setOfflineState("loading");
  watchActivity();
  new BroadcastChannel(siteName).onmessage = ({ data }) => tell(data);
  navigator.serviceWorker.addEventListener("controllerchange", async () => {
    await reloadIfReplaced();
    install();
  });
  addEventListener("online", install);
  document.addEventListener("visibilitychange", () => document.hidden || install());
}

/** @param {Partial<typeof download>} news */
function tell(news) {
  Object.assign(download, "share" in news && { hasStopped: false, isFull: false }, news);
  dispatchEvent(new Event("offlineprogress"));
}

async function check() {
  clearTimeout(nextCheck);
  // The worker holds the lock for this page only until its first message.
  await lockGranted();
  await reloadIfReplaced();
  const isCurrent = await update().catch(() => false);
  await adopt().catch(() => {});
  const isReady = offlineState() === "ready";
  tell({ hasStopped: !isReady && !registration?.waiting, ...(isCurrent && { isCut: false }) });
  nextCheck = window.setTimeout(install, isCurrent && isReady ? BETWEEN_CHECKS : retry);
  retry = isCurrent && isReady ? FIRST_RETRY : Math.min(2 * retry, LONGEST_RETRY);
}

/** Downloads the host's version, if it is new. Returns whether that went well. */
async function update() {
  if (cameThroughWorker && !cameFromStorage && !registration) await leaveEmptyWorker();
  version ??= await hostVersion();
  const script = new URL("sw.js", siteRoot);
  registration = await inTime(() =>
    navigator.serviceWorker.register(script, { updateViaCache: "none" }),
  );
  // The browser also looks for updates by itself, and so do other tabs.
  registration.onupdatefound = tick;
  tick();
  if (!registration.installing) await inTime(async () => registration?.update());
  const { installing } = registration;
  if (!installing) return true;
  // On a first install there is no older version to wait for.
  await leaves(installing, registration.active ? ["installing"] : ["installing", "installed"]);
  return installing.state !== "redundant";
}

/**
 * A worker whose files were evicted passes on every request, so Chrome would put off replacing it.
 * Only a reload frees this page of it.
 */
async function leaveEmptyWorker() {
  const anyVersion = { cacheName: siteName, ignoreSearch: true };
  if (await caches.match(new URL("files.json", siteRoot), anyVersion)) return;
  if (!(await (await navigator.serviceWorker.getRegistration())?.unregister())) return;
  location.reload();
  // Registering again now would bring it back.
  await new Promise(() => {});
}

/** Has the active worker serve this page, if they are of one version. */
async function adopt() {
  const active = registration?.active;
  if (!active) return;
  await leaves(active, ["activating"]);
  const theirs = await ask(active, "version");
  if (theirs === version) {
    document.documentElement.dataset.version = version;
    if (!isJustChecked) setOfflineState((await ask(active, "complete")) ? "ready" : "loading");
    isJustChecked = false;
  } else if (!cameFromStorage && theirs === (await hostVersion())) {
    // The host changed between this page's loading and the download.
    isOutdated = true;
    tick();
  }
}

/** An update has taken over, so nothing more of this page's version can be loaded. */
async function reloadIfReplaced() {
  const { controller } = navigator.serviceWorker;
  if (!controller || !(cameFromStorage || offlineState() === "ready")) return;
  if ((await ask(controller, "version").catch(() => version)) !== version) reload();
}

/** Each tab that reloads then says why. */
function reload() {
  try {
    sessionStorage.setItem(UPDATED, "yes");
  } finally {
    location.reload();
  }
}

/** Whether an update has just reloaded this tab. It is true only once. */
export function wasUpdated() {
  try {
    return Boolean(sessionStorage.getItem(UPDATED)) && delete sessionStorage[UPDATED];
  } catch {
    return false;
  }
}

/** Repeats for as long as a new version is downloading, or waiting for the player. */
function tick() {
  clearTimeout(nextTick);
  const { installing, waiting } = registration ?? {};
  // Firefox stops a worker that hears nothing for a minute, even in mid-download.
  installing?.postMessage("stay-awake");
  if (waiting) ifAllIdle(() => takeOver(waiting));
  // Reload without waiting to be idle, or this page would start another version's engine.
  if (isOutdated && !isPlayingOrTyping()) reload();
  else if (installing || waiting || isOutdated) nextTick = window.setTimeout(tick, BETWEEN_TICKS);
}

/** @param {ServiceWorker} waiting */
function takeOver(waiting) {
  waiting.postMessage("take-over");
  // A page that no worker serves gets no `controllerchange`.
  return leaves(waiting, ["installed"]).then(() => void install());
}

/** @returns {Promise<string>} */
function hostVersion() {
  return inTime(async (signal) => {
    const response = await fetch(new URL("files.json", siteRoot), { cache: "no-cache", signal });
    return (await response.json()).version;
  });
}

/**
 * A poor signal often stalls without failing, so a small file that takes long counts as a failure.
 * @template T @param {(signal: AbortSignal) => Promise<T>} fetching @returns {Promise<T>}
 */
function inTime(fetching) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), LONGEST_FETCH);
  return new Promise((resolve, reject) => {
    stop.signal.onabort = reject;
    fetching(stop.signal)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/**
 * Resolves once the worker is in none of these states.
 * @param {ServiceWorker} worker @param {ServiceWorkerState[]} states
 */
async function leaves(worker, states) {
  while (states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/**
 * Chrome puts off a take-over if the old worker is woken as it stops, so the two never overlap.
 * @param {ServiceWorker} worker @param {"version" | "complete"} question
 */
function ask(worker, question) {
  return navigator.locks.request(siteName, { mode: "shared" }, () => replyOf(worker, question));
}

/** @param {ServiceWorker} worker @param {string} question */
function replyOf(worker, question) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [port2]);
    leaves(worker, ["activating", "activated"]).then(reject);
    setTimeout(reject, LONGEST_REPLY);
  });
}
