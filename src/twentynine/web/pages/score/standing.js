// One side's sixes, score and names, large enough to read across a table.

/** @import { Setup } from "../../parts/stores/score-sheets.js" */

import { scoreSixes } from "../../art/art.js";
import { fill, h } from "../../lib/dom.js";
import { signed } from "../../parts/names.js";
import { nameAt, seatsOf } from "./wording.js";

export class Standing {
  #sixes = scoreSixes();
  #words = h("figcaption");
  #side;

  /** @param {number} side */
  constructor(side) {
    this.#side = side;
    const sixes = h("div", { "aria-hidden": "true" }, this.#sixes.element);
    this.element = h("figure", { class: `side-${side}` }, sixes, this.#words);
  }

  /** @param {Setup} setup @param {number | undefined} score */
  draw(setup, score) {
    this.#sixes.show(score ?? 0);
    const names = seatsOf(this.#side).map((seat) => h("bdi", {}, nameAt(setup, seat)));
    const figure = score === undefined ? "…" : signed(score);
    fill(this.#words, h("span", {}, names), h("b", { "data-total": this.#side }, figure));
  }
}
