// Keeps the engine's answer in step with the sheet in use, and asks again while none comes.

/** @import { ScoreSheet } from "../../protocol.js" */
/** @import { Sheet } from "../../parts/stores/score-sheets.js" */

import { requestJson } from "../../host/api.js";
import { language } from "../../lib/i18n.js";

/**
 * It is right for the sheet's first `upTo` lines, and for the whole of it if `isCurrent`.
 * @typedef {{scored: ScoreSheet, upTo: number, isCurrent: boolean}} Answer
 */

const RETRY_AFTER = 5000;

/** All that its score depends on, so notes stay in this browser. @param {Sheet} sheet */
export const formOf = ({ preset, options, names, dealer, opening, lines, past }) => ({
  preset,
  options,
  names,
  dealer,
  opening,
  lines: lines.map(({ note, ...line }) => line),
  past,
});

/** @param {Sheet} sheet @returns {Promise<ScoreSheet>} */
export const score = (sheet) => requestJson("/score-sheet", formOf(sheet));

/** @param {Sheet} sheet */
const setupOf = ({ started, preset, options, names, dealer, opening, past = [] }) =>
  JSON.stringify([
    started,
    preset,
    options,
    names,
    dealer,
    opening,
    past.map((rules) => [rules.preset, rules.options]),
  ]);

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Scoring {
  /** Why the sheet as it stands has no answer. */
  failure = "";
  /** @type {{sheet: Sheet, scored: ScoreSheet} | undefined} */
  #latest;
  #asked = "";
  #retry = 0;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * The latest answer for these players and rules.
   * Asks for a new one if the sheet or the language has changed.
   * @param {Sheet} sheet @returns {Answer | undefined}
   */
  of(sheet) {
    const wanted = JSON.stringify([setupOf(sheet), sheet.lines, language()]);
    if (wanted !== this.#asked) this.#ask(sheet, wanted);
    const latest = this.#latest;
    if (!latest || setupOf(latest.sheet) !== setupOf(sheet)) return undefined;
    const changed = sheet.lines.findIndex((line, index) => !same(line, latest.sheet.lines[index]));
    return {
      scored: latest.scored,
      upTo: changed < 0 ? sheet.lines.length : changed,
      isCurrent: same(sheet.lines, latest.sheet.lines),
    };
  }

  stop() {
    this.#asked = "";
    clearTimeout(this.#retry);
  }

  /** @param {Sheet} sheet @param {string} wanted */
  async #ask(sheet, wanted) {
    this.stop();
    this.#asked = wanted;
    const answer = await score(sheet).catch((/** @type {Error} */ error) => error);
    if (wanted !== this.#asked) return;
    if (answer instanceof Error) {
      this.failure = answer.message;
      this.#retry = setTimeout(() => this.#ask(sheet, wanted), RETRY_AFTER);
    } else {
      this.failure = "";
      this.#latest = { sheet, scored: answer };
    }
    this.#redraw();
  }
}
