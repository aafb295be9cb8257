// Asking about the daily deals. Each host has cards of its own, so a day stays where it was begun.

/** @import { Host } from "../host/hosts.js" */
/** @import { Daily } from "../protocol.js" */

import { requestJson } from "../host/api.js";
import { hosts } from "../host/hosts.js";
import { nameFor } from "../host/identity.js";
import { recall, remember } from "../lib/storage.js";
import { rememberedSettings } from "./settings.js";
import { addFinishedDays, localDay } from "./stores/streak.js";

// A poor signal often hangs instead of failing.
export const PATIENCE = 4000;
const DAYS_KEPT = 3;

const utcOffset = () => -Math.round(new Date().getTimezoneOffset());

/** @returns {Record<string, Host>} */
const begunOn = () => recall("daily-hosts", {});

/**
 * With a choice of hosts, a new day goes to the server for its ranking, if it answers.
 * @param {string} [day] @returns {Promise<Host>}
 */
export async function dailyHost(day = localDay()) {
  if (hosts().length === 1) return hosts()[0];
  if (begunOn()[day]) return begunOn()[day];
  const answers = readDaily("server", day, true).catch(() => null);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  return (await Promise.race([answers, late])) ? "server" : "device";
}

/** @param {Host} host @param {string} [day] @param {boolean} [quiet] */
export async function readDaily(host, day, quiet) {
  const path = `/daily?utc_offset=${utcOffset()}${day ? `&day=${day}` : ""}`;
  return noted(host, await requestJson(path, undefined, { host, quiet }));
}

/** Opens the next deal, unless one is in play. @param {Host} host @param {string} [day] */
export async function playDaily(host, day) {
  const { preset, options, pace } = rememberedSettings();
  const form = { name: nameFor(host), pace, preset, options, day, utc_offset: utcOffset() };
  return noted(host, await requestJson("/daily", form, { host }));
}

/** @param {Host} host @param {Daily} daily */
function noted(host, daily) {
  addFinishedDays(daily.finished_days);
  if (daily.rules) {
    const days = Object.entries({ ...begunOn(), [daily.day]: host });
    remember("daily-hosts", Object.fromEntries(days.sort().slice(-DAYS_KEPT)));
  }
  return daily;
}
