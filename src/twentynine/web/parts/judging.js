// Has the coach judge the player's own decisions, a few at a time, while nothing else is going on.

/** @import { Host } from "../host/hosts.js" */
/** @import { Judging, Progress, WaitingDeal } from "../protocol.js" */

import { RequestError, requestJson } from "../host/api.js";
import { hosts } from "../host/hosts.js";
import { noteAllJudged } from "./stores/last-table.js";
import { rememberMistakes } from "./stores/mistakes.js";

const LOW_BATTERY = 0.2;
const QUIET_AFTER_TAP = 1500;
const MOST_ASKS_FOR_MATCHES = 5;
const MOST_ASKS_FOR_DEAL = 40;
// Any other refusal is about one deal, which must not hold up the rest.
const ABOUT_THE_HOST = ["storage", "no-coach", "too-many", "unavailable"];

let lastTap = -Infinity;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (lastTap = performance.now()), { capture: true });
}

/** Only some browsers can tell. */
export async function isBatteryLow() {
  const battery = await Reflect.get(navigator, "getBattery")
    ?.call(navigator)
    .catch(() => null);
  return Boolean(battery) && !battery.charging && battery.level <= LOW_BATTERY;
}

/**
 * Goes through the waiting deals among each host's latest, once. It never rejects.
 * @param {AbortSignal} leaving
 * @param {(host: Host, progress: Progress) => void} [show] Is told at once, and as deals are judged.
 * @returns {Promise<Error | undefined>} Why a host could not finish.
 */
export async function judgeOwnDeals(leaving, show) {
  const reachable = hosts().filter((host, _at, all) => host === all[0] || navigator.onLine);
  const passes = await Promise.allSettled(reachable.map((host) => judgeOn(host, leaving, show)));
  const finished = passes.filter((pass) => pass.status === "fulfilled" && pass.value);
  if (finished.length === hosts().length) noteAllJudged();
  return passes.find((pass) => pass.status === "rejected")?.reason;
}

/**
 * False if it stopped early.
 * @param {Host} host @param {AbortSignal} leaving
 * @param {(host: Host, progress: Progress) => void} [show]
 */
async function judgeOn(host, leaving, show) {
  const load = async () => {
    /** @type {Progress} */
    const progress = await requestJson("/progress", null, { host, quiet: true });
    show?.(host, progress);
    return progress;
  };
  if (!show && !(await whenIdle(leaving))) return false;
  let progress = await load();
  for (let asks = 1; progress.uncounted && asks < MOST_ASKS_FOR_MATCHES; asks++) {
    if (!(await whenIdle(leaving))) return false;
    progress = await load();
  }
  for (const deal of progress.waiting) {
    if (!(await judge(host, deal, leaving).catch(skip))) return false;
    if (show && !leaving.aborted) await load();
  }
  return true;
}

/** @param {Host} host @param {WaitingDeal} deal @param {AbortSignal} leaving */
async function judge(host, deal, leaving) {
  for (let asks = 0; asks < MOST_ASKS_FOR_DEAL && (await whenIdle(leaving)); asks++) {
    /** @type {Judging} */
    const { record, moves, wait } = await requestJson("/progress", deal, { host, quiet: true });
    if (record) {
      rememberMistakes(record, moves);
      return true;
    }
    await pause(1000 * wait);
  }
  return false;
}

/** @param {unknown} error */
function skip(error) {
  if (error instanceof RequestError && !ABOUT_THE_HOST.includes(error.code)) return true;
  throw error;
}

/** Waits until the page is in sight and untouched. False means stop. @param {AbortSignal} leaving */
async function whenIdle(leaving) {
  while (!leaving.aborted && !(await isBatteryLow())) {
    const quietIn = lastTap + QUIET_AFTER_TAP - performance.now();
    if (document.hidden) await once("visibilitychange");
    else if (quietIn > 0) await pause(quietIn);
    else return !leaving.aborted;
  }
  return false;
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} type */
const once = (type) =>
  new Promise((resolve) => document.addEventListener(type, resolve, { once: true }));
