// The four players around the cloth.

/** @import { Dealt, Seat, State } from "../../protocol.js" */

import { cardBack } from "../../art/art.js";
import { likeness } from "../../art/avatars.js";
import { classes, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { ownFace } from "../../parts/face-picker.js";
import { placeOf, seatInitial, seatLabel, seatName, sideOf } from "../../parts/names.js";

/**
 * A face, with a badge whenever a bot is playing.
 * @param {State} state @param {Seat} seat @param {boolean} [isEmpty] A seat that is on offer.
 */
export function avatar({ table, you }, seat, isEmpty = false) {
  const { bot, covered, autoplay, face } = table.seats[seat];
  const side = sideOf(seat) === sideOf(you.seat) ? "ours" : "theirs";
  const properties = { class: `avatar ${side}`, "aria-hidden": "true" };
  if (isEmpty) return h("span", properties, icon("bot"));
  const who = bot ? seat : seat === you.seat ? ownFace() : face;
  const badge = (bot || covered || autoplay) && h("span", { class: "bot-badge" }, icon("bot"));
  return h("span", properties, who ? likeness(who) : seatInitial(seat), badge);
}

/** @param {Dealt} state @param {Seat} seat @param {string} [saying] A line of chat. */
export function plate(state, seat, saying) {
  const { view, you } = state;
  const count = seat === you.seat ? 0 : view.hand_sizes[seat];
  const backs = Array.from({ length: count }, (_slot, index) =>
    h("span", { class: "face", "--turn": index - (count - 1) / 2 }, cardBack()),
  );
  const remark = remarkOn(state, seat);
  return h(
    "div",
    {
      class: classes("seat", placeOf(seat, you.seat), view.turn === seat && "to-act"),
      role: "group",
      "aria-label": seatName(seat),
      "data-seat": seat,
    },
    h(
      "div",
      { class: "portrait" },
      h("span", { class: "backs", "aria-hidden": "true" }, backs),
      avatar(state, seat),
      state.table.seats[seat].bot && h("span", { class: "unseen" }, _("Bot")),
    ),
    h("bdi", { class: "name" }, seatLabel(state, seat)),
    h(
      "div",
      { class: "tags" },
      [callTag(state, seat)].flat(),
      view.pair === seat && h("span", { class: "tag loud" }, _("Pair")),
      view.dealer === seat && h("span", { class: "tag quiet" }, _("Dealer")),
      remark && h("span", { class: "tag quiet" }, remark),
      newcomerTag(state, seat),
    ),
    saying && h("p", { class: "saying", "data-key": saying }, h("span", {}, saying)),
  );
}

/** Who has this seat from the next deal. @param {Dealt} state @param {Seat} seat */
function newcomerTag({ table }, seat) {
  const { waiting } = table.seats[seat];
  if (waiting === null) return null;
  const words = _("Next: {name}", { name: waiting || _("A player") });
  return h("bdi", { class: "tag newcomer" }, words);
}

/** @param {Dealt} state @param {Seat} seat */
function remarkOn({ view, table }, seat) {
  const { bot, present, covered, left } = table.seats[seat];
  if (view.soloist && view.soloist !== seat && sideOf(view.soloist) === sideOf(seat)) {
    return _("Sits out");
  }
  if (left || (bot && table.kind === "quick")) return _("Bot");
  if (covered) return _("Bot covers");
  return !bot && !present && _("Away");
}

/** @param {Dealt} state @param {Seat} seat */
function callTag({ view, notes }, seat) {
  const call = notes.calls[seat];
  /** @param {string} text @param {string} [kind] */
  const tag = (text, kind) => h("span", { class: classes("tag", kind), "data-key": text }, text);
  /** @type {Record<string, string>} */
  const words = { double: _("Double"), redouble: _("Redouble"), set: _("Set") };
  if (view.soloist) return view.soloist === seat && tag(_("Single hand"), "loud");
  const raised = call && call.action in words && tag(words[call.action], "loud");
  const leads = view.bidder === seat;
  if (leads && view.phase !== "auction") {
    return [tag(_("Bid {bid}", { bid: view.bid ?? "" }), "gold"), raised];
  }
  if (!call || raised) return raised;
  if (view.phase === "play" || view.phase === "over") return null;
  if (call.action === "pass") return tag(_("Pass"), "quiet");
  const bid = call.hold ? _("Hold {bid}", { bid: call.action }) : call.action;
  return tag(bid, leads ? "gold call" : "quiet");
}
