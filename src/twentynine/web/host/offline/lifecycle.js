// What the rest of the page tells the installed app, and waits for.

import { isStatic } from "../../lib/site.js";
import { recall, remember } from "../../lib/storage.js";
import { canInstall, download, install } from "./installer.js";
import { cameFromStorage, offlineState } from "./state.js";

let isDealInPlay = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let wakeLock;
/** @type {Promise<void> | undefined} */
let firstDownload;

export function startOffline() {
  // The browser lets go of a wake lock whenever the page is hidden.
  document.addEventListener("visibilitychange", keepAwake);
  // Safari grants the first one only just after a tap or a key.
  for (const type of ["click", "keydown"])
    addEventListener(type, keepAwakeIfRefused, { capture: true });
  if (!canInstall) return;
  if (isStatic || cameFromStorage || recall("offline", false)) firstDownload = install();
  // Another tab has asked for it.
  else navigator.serviceWorker.addEventListener("controllerchange", install, { once: true });
}

/**
 * Await this before starting the device, so that a first visit downloads the engine only once.
 * A cut download is waited for. If the engine cannot be stored at all, it comes from the host.
 */
export async function engineDownloaded() {
  if (offlineState() !== "ready") await firstDownload;
  while (download.isCut && !cameFromStorage && offlineState() !== "ready") {
    await new Promise((resolve) => addEventListener("offlineprogress", resolve, { once: true }));
  }
}

/** A deal keeps the screen awake. @param {boolean} inPlay */
export function setDealInPlay(inPlay) {
  if (inPlay === isDealInPlay) return;
  isDealInPlay = inPlay;
  if (!inPlay) remember("played", true);
  keepAwake();
}

async function keepAwakeIfRefused() {
  const held = await wakeLock;
  if (held === null || held?.released) keepAwake();
}

function keepAwake() {
  wakeLock?.then((held) => held?.release());
  const isWanted = isDealInPlay && !document.hidden;
  // A phone that is saving its battery may refuse.
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}
