// A deal so far as a table: a column for each seat, and a row for each round of calls and each
// trick.

/** @import { Seat, Spoken, Transcript, TranscriptTrick } from "../protocol.js" */

import { suitIcon } from "../art/art.js";
import { classes, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { cardName, placeOf, seatName } from "./names.js";

/** A card's rank and suit, which stay legible where its face would not. @param {string} card */
export const cardIndex = ([rank, suit]) => [
  h("span", { class: `art-suit-${suit}` }, rank.replace("T", "10")),
  suitIcon(suit),
];

/** Where a seat is from the reader's. @param {Seat} seat @param {Seat} reader */
export const relation = (seat, reader) =>
  ({ bottom: _("You"), left: _("On your left"), top: _("Partner"), right: _("On your right") })[
    placeOf(seat, reader)
  ];

/** @param {Transcript} deal @param {Seat | null} turn */
export function transcript({ seats, dealer, auction, tricks, facts }, turn) {
  const heads = seats.map((seat) =>
    h(
      "th",
      { scope: "col", class: seat === turn && "turn" },
      seatName(seat),
      h("small", {}, relation(seat, seats[0])),
      seat === dealer && h("small", {}, _("Dealer")),
    ),
  );
  const calls = rounds(auction, seats).map((round) =>
    h(
      "tr",
      {},
      seats.map((seat) => h("td", {}, callName(round.find((call) => call.seat === seat)))),
    ),
  );
  const plays = tricks.map((trick) =>
    h(
      "tr",
      {},
      seats.map((seat) => h("td", {}, played(trick, seat, turn))),
    ),
  );
  return h(
    "div",
    { class: "transcript" },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, heads)),
      h("tbody", {}, calls),
      h("tbody", {}, plays),
    ),
    tricks.some(({ cards }) => cards.length) && legend(tricks),
    facts.length > 0 && h("p", {}, facts.join(" ")),
  );
}

/**
 * A new row starts wherever the order of speaking goes back.
 * @param {Spoken[]} calls @param {Seat[]} seats
 */
function rounds(calls, seats) {
  /** @type {Spoken[][]} */
  const rows = [];
  calls.forEach((call, at) => {
    if (!at || seats.indexOf(call.seat) <= seats.indexOf(calls[at - 1].seat)) rows.push([]);
    rows[rows.length - 1].push(call);
  });
  return rows;
}

/** @param {Spoken} [call] */
function callName(call) {
  if (!call) return null;
  /** @type {Record<string, string>} */
  const words = {
    double: _("Double"),
    redouble: _("Redouble"),
    set: _("Set"),
    single: _("Single hand"),
  };
  if (call.action === "pass") return h("span", { class: "soft" }, _("Pass"));
  return h(
    "b",
    {},
    call.hold ? _("Hold {bid}", { bid: call.action }) : (words[call.action] ?? call.action),
  );
}

/** @param {TranscriptTrick} trick @param {Seat} seat @param {Seat | null} turn */
function played({ seats, cards, winner, asker }, seat, turn) {
  const card = cards[seats.indexOf(seat)];
  if (!card)
    return (
      !winner &&
      seat === turn &&
      h("span", { class: "chip awaited" }, seat === asker && icon("eye"))
    );
  const notes = [
    seat === seats[0] && _("Led"),
    seat === asker && _("Asked for the trump"),
    seat === winner && _("Won the trick"),
  ];
  const properties = {
    class: classes("chip", seat === seats[0] && "led", seat === winner && "won"),
    role: "img",
    "aria-label": [cardName(card), ...notes].filter(Boolean).join(", "),
  };
  return h("span", properties, cardIndex(card), seat === asker && icon("eye"));
}

/** @param {TranscriptTrick[]} tricks */
const legend = (tricks) =>
  h(
    "small",
    { class: "legend", "aria-hidden": "true" },
    h("span", {}, h("i", { class: "chip led" }), _("Led")),
    tricks[0].winner && h("span", {}, h("i", { class: "chip won" }), _("Won the trick")),
    tricks.some(({ asker }) => asker) && h("span", {}, icon("eye"), _("Asked for the trump")),
  );
