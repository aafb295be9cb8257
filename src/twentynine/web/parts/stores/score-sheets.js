// The score sheets that this browser keeps, the one in use first.

/** @import { ScoreLine, Seat, Settings } from "../../protocol.js" */

import { recall, remember } from "../../lib/storage.js";

/**
 * @typedef {Pick<Settings, "preset" | "options"> & Start} Setup
 * @typedef {{names: string[], dealer: Seat, opening?: [number, number]}} Start
 * @typedef {ScoreLine & {note?: string}} Line A note says what an adjustment was for.
 * @typedef {Pick<Settings, "preset" | "options"> & {until: number}} PastRules Those of the lines
 * before `until`.
 * @typedef {Setup & {started: number, lines: Line[], draft: ScoreLine, past?: PastRules[], club?: string}}
 * Sheet
 * `draft` is what has been said so far of the deal being played. `past` has the rules of the deals
 * that were kept as they were at a change of rules. `club` is the page of the tournament's match
 * that the sheet was opened for.
 */

const KEY = "score";
const VERSION = 1;
export const STORAGE_KEY = `twentynine.${KEY}`;

/** @returns {{version: number, sheets: Sheet[]}} */
const read = () => recall(KEY, { version: VERSION, sheets: [] });

export class Store {
  #kept = read();
  /** False once the browser has refused to store a change. */
  isLasting = true;

  /** What a later version wrote is left alone. */
  get isReadable() {
    return this.#kept.version === VERSION;
  }

  get sheets() {
    return this.isReadable ? this.#kept.sheets : [];
  }

  /** Takes up what another tab stored. @returns {boolean} Whether there was anything. */
  catchUp() {
    const stored = read();
    if (JSON.stringify(stored) === JSON.stringify(this.#kept)) return false;
    this.#kept = stored;
    return true;
  }

  /** Call `catchUp` first. @param {Sheet[]} sheets */
  save(sheets) {
    this.#kept = { version: VERSION, sheets };
    remember(KEY, this.#kept);
    try {
      this.isLasting = localStorage.getItem(STORAGE_KEY) === JSON.stringify(this.#kept);
    } catch {
      this.isLasting = false;
    }
  }
}
