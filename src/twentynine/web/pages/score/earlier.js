// The sheets that are not in use. A tap takes one up again.

/** @import { Choices } from "../../protocol.js" */
/** @import { Sheet } from "../../parts/stores/score-sheets.js" */

import { when } from "../../lib/dates.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { holdTapped } from "../../lib/taps.js";
import { signed } from "../../parts/names.js";
import { confirmDeletion } from "./correction.js";
import { formOf, score } from "./scoring.js";
import { partners, rulesName } from "./wording.js";

/** @param {Sheet} sheet */
const keyOf = (sheet) => JSON.stringify(formOf(sheet));

export class EarlierSheets {
  /**
   * By `keyOf`. Undefined where the engine did not answer.
   * @type {Map<string, number[] | undefined>}
   */
  #scores = new Map();
  #isWanted = false;
  #isAsking = false;
  #redraw;
  #save;

  /** @param {() => void} redraw @param {(sheets: Sheet[]) => void} save */
  constructor(redraw, save) {
    this.#redraw = redraw;
    this.#save = save;
  }

  /** @param {Sheet[]} sheets The one in use first. @param {Choices} choices */
  draw(sheets, choices) {
    const earlier = sheets.slice(1);
    if (!earlier.length) return null;
    if (this.#isWanted && !this.#isAsking) this.#scoreNext(earlier);
    const onclick = () => {
      this.#isWanted = true;
      for (const [key, scores] of this.#scores) if (!scores) this.#scores.delete(key);
      this.#redraw();
    };
    const rows = earlier.map((sheet) =>
      this.#row(
        sheet,
        sheets.filter((other) => other !== sheet),
        choices,
      ),
    );
    return h(
      "details",
      { class: "earlier" },
      h("summary", { onclick }, _("Earlier sheets")),
      h("ul", {}, rows),
    );
  }

  /**
   * One at a time, so that a new deal's score never waits behind them all.
   * @param {Sheet[]} sheets
   */
  async #scoreNext(sheets) {
    const sheet = sheets.find((each) => !this.#scores.has(keyOf(each)));
    if (!sheet) return;
    this.#isAsking = true;
    const scored = await score(sheet).catch(() => undefined);
    this.#scores.set(keyOf(sheet), scored?.score);
    this.#isAsking = false;
    this.#redraw();
  }

  /** @param {Sheet} sheet @param {Sheet[]} others @param {Choices} choices */
  #row(sheet, others, choices) {
    const scores = this.#scores.get(keyOf(sheet));
    const sides = [0, 1].flatMap((side) => [
      h("span", {}, partners(sheet, side)),
      h("b", { class: `side-${side}`, "data-moved": true }, scores ? signed(scores[side]) : "…"),
    ]);
    const about = () => `${when(sheet.started / 1000)} · ${rulesName(choices, sheet)}`;
    const reopen = () => {
      holdTapped();
      this.#save([sheet, ...others]);
      scrollTo(0, 0);
    };
    const what = () => `${partners(sheet, 0)} · ${partners(sheet, 1)} · ${about()}`;
    const remove = () => confirmDeletion(what, () => this.#save(others));
    return h(
      "li",
      { "data-key": sheet.started },
      button([sides, h("small", {}, about())], reopen, { class: "line", "data-score": "reopen" }),
      button(icon("close"), remove, { class: "round", "aria-label": _("Delete") }),
    );
  }
}
