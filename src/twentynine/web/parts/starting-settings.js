// The rules and bots that a player has before choosing any.

/** @import { Settings } from "../protocol.js" */

import { recall, remember } from "../lib/storage.js";
import { hasOpenedTable } from "./stores/last-table.js";

/** Opponents whom a newcomer can beat, and the best partner. @type {Partial<Settings>} */
export const FIRST_BOTS = { level: "basic", partner_level: "expert" };

/** Browsers know each of these zones by an older name too. @type {Record<string, string>} */
const PRESET_OF_ZONE = {
  "Asia/Dhaka": "dhaka",
  "Asia/Dacca": "dhaka",
  "Asia/Kolkata": "kolkata",
  "Asia/Calcutta": "kolkata",
};

const hasSatHere = () => recall("played", false) || hasOpenedTable();

// This is decided once, so that neither a first match nor an update changes anybody's game.
if (recall("newcomer", null) === null) remember("newcomer", !hasSatHere());

/** Tables that were imported, or came with a linked device, show that the player is not new. */
export function noteListedTables() {
  if (hasSatHere() || !recall("newcomer", false)) return;
  remember("newcomer", false);
  dispatchEvent(new Event("preferencechange"));
}

/** @returns {Partial<Settings>} */
export const startingBots = () => (recall("newcomer", false) ? FIRST_BOTS : {});

/** The preset that most people play where this device is, if there is one. */
export const localPreset = () => PRESET_OF_ZONE[Intl.DateTimeFormat().resolvedOptions().timeZone];

/** A newcomer has the local rules until they say how they play. @returns {Partial<Settings>} */
export function startingRules() {
  const preset = recall("home-rules", recall("newcomer", false) ? localPreset() : undefined);
  return preset && preset !== "classic" ? { preset, options: {} } : {};
}

/** The second key is an earlier release's. */
export const isHomeRulesAnswered = () =>
  Boolean(recall("home-rules", "") || recall("regional-answered", false));

/** From now on the time zone makes no difference. @param {string} [preset] */
export const keepHomeRules = (preset = startingRules().preset ?? "classic") =>
  remember("home-rules", preset);
