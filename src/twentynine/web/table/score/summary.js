// The score sheet of the match so far, and this deal's whole auction.

/** @import { Dealt, DealLine, Spoken } from "../../protocol.js" */

import { openDialog } from "../../lib/dialogs.js";
import { classes, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import {
  calledAt,
  ownSeat,
  seatLabel,
  sideName,
  sideOf,
  signed,
  withName,
} from "../../parts/names.js";

/** @param {() => Dealt} latest */
export function openSummary(latest) {
  openDialog(
    () => _("Score sheet"),
    () => [deals(latest()), h("h3", {}, _("This deal's auction")), auction(latest())],
  );
}

/** @param {Dealt} state */
function deals(state) {
  const lines = state.summary.deals;
  if (!lines.length) return h("p", { class: "soft" }, _("No deal is finished yet."));
  const seat = ownSeat(state);
  const sides = [sideOf(seat), 1 - sideOf(seat)];
  /** A match of so many deals does not count annulled ones. @param {number} index */
  const numberOf = (index) => {
    if (!state.view.rules.match_deals) return index + 1;
    if (lines[index].annulled) return "–";
    return lines.slice(0, index + 1).filter((each) => !each.annulled).length;
  };
  /** @param {DealLine} line @param {number} index */
  const row = (line, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, numberOf(index)),
      h("td", {}, contractOf(state, line)),
      sides.map((side) => {
        const gain = line.game_points[side];
        return h("td", {}, h("b", {}, signed(line.score[side])), gain !== 0 && change(gain));
      }),
    );
  const heads = sides.map((side) => h("th", { scope: "col" }, sideName(side, seat)));
  return h(
    "table",
    { class: "deal-lines" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col", colspan: 2 }, _("Deals")), heads)),
    h("tbody", {}, lines.map(row)),
  );
}

/** @param {number} gain */
const change = (gain) => h("small", {}, `(${signed(gain)})`);

/** @param {Dealt} state @param {DealLine} line */
function contractOf(state, { seat, name, single, bid, target, worth, taken, annulled }) {
  if (annulled || !seat) return h("small", {}, annulled);
  const { played_by, seats } = state.table;
  const stillSits = name === (played_by ? played_by[seat] : seats[seat].name);
  const who = stillSits ? seatLabel(state, seat) : calledAt(state, seat, name);
  if (single) return withName(who, (name) => _("Alone: {name}", { name }));
  return [
    ...withName(who, (name) => _("Bid {bid}: {name}", { bid: bid ?? "", name })),
    worth > 1 && h("span", { class: "tag loud" }, `×${worth}`),
    h("small", {}, _("Needed {target}, took {taken}", { target: target ?? "", taken })),
  ];
}

/** @param {Dealt} state */
export function auction(state) {
  const { auction, forced } = state.summary;
  if (!auction.length) return h("p", { class: "soft" }, _("Nobody has bid or passed yet."));
  /** @param {Spoken} call */
  const item = (call) =>
    h(
      "li",
      { class: classes(call.action === "pass" && "soft") },
      h("bdi", {}, seatLabel(state, call.seat)),
      h("b", {}, callName(call)),
    );
  return [h("ol", { class: "auction-calls" }, auction.map(item)), forced && h("p", {}, forced)];
}

/** @param {Spoken} call */
function callName({ action, hold }) {
  if (hold) return _("Hold {bid}", { bid: action });
  /** @type {Record<string, string>} */
  const words = {
    pass: _("Pass"),
    double: _("Double"),
    redouble: _("Redouble"),
    set: _("Set"),
    single: _("Single hand"),
  };
  return words[action] ?? action;
}
