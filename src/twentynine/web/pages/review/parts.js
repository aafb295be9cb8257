// Elements shared by the review and the deal chooser.

/** @import { Children } from "../../lib/dom.js" */
/** @import { FinishedDeal, Seat } from "../../protocol.js" */

import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { sideName, sideOf, signed } from "../../parts/names.js";

/**
 * @param {FinishedDeal[]} deals @param {(deal: number) => void} open @param {Seat | null} [viewer]
 */
export function dealList(deals, open, viewer = null) {
  const ours = sideOf(viewer);
  const rows = deals.map(({ deal, line, game_points: points }) => {
    const scored = [ours, 1 - ours].filter((side) => points[side]);
    const gains = scored.map((side) => `${sideName(side, viewer)} ${signed(points[side])}`);
    const title = [_("Deal {number}", { number: deal }), ...gains].join(" · ");
    const words = h("span", {}, title, h("small", {}, line));
    return button([words, icon("chart")], () => open(deal), { class: "listed", "data-deal": deal });
  });
  return h("div", { class: "deals" }, rows);
}

/** @param {string} failure @param {() => unknown} again */
export const failed = (failure, again) =>
  h(
    "div",
    { class: "pending stack" },
    h("p", { role: "alert" }, failure),
    button(_("Try again"), again),
  );

/**
 * @param {number} at @param {number} last @param {(at: number) => void} show
 * @param {Children} between
 */
export function stepper(at, last, show, between) {
  /** @param {"back" | "next"} way @param {string} label @param {number} to */
  const step = (way, label, to) =>
    button(icon(way), () => show(to), {
      "aria-label": label,
      "data-go": way,
      disabled: to < 0 || to > last,
    });
  return h(
    "div",
    { class: "stepper" },
    step("back", _("Previous move"), at - 1),
    h("div", {}, between),
    step("next", _("Next move"), at + 1),
  );
}
