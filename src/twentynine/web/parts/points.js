// A number of game points for each side, as in an opening score, an adjustment or a result.

import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

/** @typedef {[number, number]} Points */

const MOST = 99;

/** @param {number} number */
const within = (number) => Math.max(-MOST, Math.min(MOST, Math.trunc(number) || 0));

/**
 * It has buttons, since many phones' number pads have no minus sign.
 * @param {(side: number) => string} nameOf @param {Points} points
 * @param {(points: Points) => void} change
 */
export function pointsFields(nameOf, points, change) {
  return [0, 1].map((side) => {
    const name = nameOf(side);
    /** @param {number} number */
    const set = (number) => change(side ? [points[0], number] : [number, points[1]]);
    /** @param {number} by @param {string} sign @param {string} label */
    const step = (by, sign, label) => {
      const onclick = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) => {
        const number = within(points[side] + by);
        const field = currentTarget.parentElement?.querySelector("input");
        if (field) field.value = String(number);
        set(number);
      };
      const properties = { type: "button", class: "button", "aria-label": label, "data-by": by };
      return h("button", { ...properties, onclick }, sign);
    };
    const input = h("input", {
      type: "number",
      min: -MOST,
      max: MOST,
      value: points[side],
      "aria-label": name,
      // Otherwise a 4 typed in front of the 0 makes 40.
      onclick: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
        currentTarget.select(),
      oninput: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
        set(within(currentTarget.valueAsNumber)),
      onchange: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => {
        currentTarget.value = String(within(currentTarget.valueAsNumber));
      },
    });
    return h(
      "div",
      { class: `side-points side-${side}` },
      h("bdi", {}, name),
      step(-1, "−", _("One less for {side}", { side: name })),
      input,
      step(1, "+", _("One more for {side}", { side: name })),
    );
  });
}
