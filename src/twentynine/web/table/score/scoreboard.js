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
  const { view, summary, you } = state;
  const deal = dealName(state);
  const isCounted =
    Boolean(view.rules.match_deals || state.table.club?.boards) && !isOneDeal(state);
  let title = _("Bidding");
  /** @type {Children} */
  let detail = you.seat ? deal : _("You are watching");
  if (view.soloist) {
    title = _("Single hand");
    detail = withName(seatLabel(state, view.soloist), (name) => _("Alone: {name}", { name }));
  } else if (view.bidder && view.phase !== "auction") {
    const bid = view.bid ?? "";
    title = _("Target {target}", { target: view.target ?? bid });
    detail = withName(seatLabel(state, view.bidder), (name) =>
      _("Bid {bid}: {name}", { bid, name }),
    );
  } else if (view.result || (isCounted && summary.remark)) title = deal;
  // The count matters throughout a short match, and the bidder's seat shows the bid anyway.
  if (isCounted && title !== deal) detail = deal;
  const isRaised = summary.worth > 1 && !view.soloist && view.phase !== "auction";
  const raised = isRaised && h("span", { class: "tag loud" }, `×${summary.worth}`);
  const { remark } = summary;
  const below = h("small", { class: remark && "remark" }, remark ?? (detail !== title && detail));
  return h("div", { class: "contract" }, h("h1", {}, title, raised), below);
}

/** @param {Dealt} state */
const isOneDeal = ({ table }) => table.kind === "daily" || table.kind === "challenge";

/** @param {Dealt} state */
function dealName(state) {
  const { view, table } = state;
  const total = table.club?.boards || Number(view.rules.match_deals);
  if (!total || isOneDeal(state)) {
    return _("Deal {number}", { number: table.daily?.number ?? table.deal });
  }
  const isScored = view.result && !view.result.annulled;
  const number = table.club?.boards ? table.deal : view.deals_scored + (isScored ? 0 : 1);
  return number > total ? _("Deciding deal") : _("Deal {number} of {total}", { number, total });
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
    if (needs) points = _("Got {taken}, need {needs}", { taken, needs });
    else if (needs === 0 && side === sideOf(view.bidder))
      points = _("Got {taken}, made it", { taken });
    else if (needs === 0) points = _("Got {taken}, beat the bid", { taken });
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
