// The contract, and each side's sixes and card points, which open the score sheet.

/** @import { Children } from "../../lib/dom.js" */
/** @import { Dealt } from "../../protocol.js" */

import { scoreSixes } from "../../art/art.js";
import { button, fill, h } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { ownSeat, seatLabel, sideName, sideOf, signed, withName } from "../../parts/names.js";
import { openSummary } from "./summary.js";

/** @param {Dealt} state */
export function contract(state) {
  const { view, table, you } = state;
  const deal = _("Deal {number}", { number: table.daily?.number ?? table.deal });
  let title = _("Bidding");
  /** @type {Children} */
  let detail = you.seat ? deal : _("You are watching");
  if (view.soloist) {
    title = _("Single hand");
    detail = withName(seatLabel(state, view.soloist), (name) => _("Alone: {name}", { name }));
  } else if (view.bidder && view.phase !== "auction") {
    const gaps = { bid: view.bid ?? "", stake: view.stake };
    title = _("Target {target}", { target: view.target ?? gaps.bid });
    detail = withName(seatLabel(state, view.bidder), (name) =>
      _("Bid {bid}: {name} · Stake {stake}", { ...gaps, name }),
    );
  } else if (view.result) title = deal;
  const raised =
    view.stake > 1 && !view.soloist && h("span", { class: "tag loud" }, `×${view.stake}`);
  const remark = state.summary.remark;
  const below = h("small", { class: remark && "remark" }, remark ?? detail);
  return h("div", { class: "contract" }, h("h1", {}, title, raised), below);
}

export class SidePanel {
  #sixes = scoreSixes();
  #figures = h("div", { class: "figures" });
  #ours;
  #purpose = h("span", { class: "unseen" });
  /** @type {Dealt | undefined} */
  #state;

  /** @param {boolean} ours */
  constructor(ours) {
    this.#ours = ours;
    const sixes = h("div", { class: "side-sixes", "aria-hidden": "true" }, this.#sixes.element);
    const open = () => openSummary(() => /** @type {Dealt} */ (this.#state));
    this.element = button([sixes, this.#figures, this.#purpose], open, {
      class: ours ? "side ours" : "side theirs",
      "data-open": "summary",
    });
  }

  /** @param {Dealt} state */
  draw(state) {
    const { view, notes } = state;
    const seat = ownSeat(state);
    const side = this.#ours ? sideOf(seat) : 1 - sideOf(seat);
    const taken = view.card_points[side];
    const needs = notes.needs?.[side];
    const share = needs === undefined ? 0 : taken / Math.max(taken + needs, 1);
    let points = ngettext("{number} point", "{number} points", taken);
    if (needs) points = _("Has {taken}, needs {needs}", { taken, needs });
    else if (needs === 0) points = _("Has {taken}, enough", { taken });
    this.#state = state;
    fill(this.#purpose, _("Score sheet"));
    this.#sixes.show(view.score[side]);
    fill(
      this.#figures,
      h("p", {}, h("span", {}, sideName(side, seat)), h("b", {}, signed(view.score[side]))),
      h("small", {}, points),
      h("div", { class: "progress", "--share": share }),
    );
  }
}
