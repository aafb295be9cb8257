// What seats, sides and cards are called, and where they are from one player's chair.

/** @import { Seat, Side, State } from "../protocol.js" */

import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

/** @type {Seat[]} */
export const SEATS = ["N", "E", "S", "W"];

/** 0 for North-South and 1 for East-West, as in a score. @param {Seat | Side | null} seat */
export const sideOf = (seat) => (seat?.startsWith("E") || seat === "W" ? 1 : 0);

/** Spectators see the table from South's side. @param {Seat} seat @param {Seat | null} viewer */
export function placeOf(seat, viewer) {
  const steps = SEATS.indexOf(seat) - SEATS.indexOf(viewer ?? "S");
  return ["bottom", "left", "top", "right"][(steps + 4) % 4];
}

/** @param {Seat} seat */
export const seatName = (seat) =>
  ({ N: _("North"), E: _("East"), S: _("South"), W: _("West") })[seat];

/** @param {Seat} seat */
export const seatInitial = (seat) => ({ N: _("N"), E: _("E"), S: _("S"), W: _("W") })[seat];

/**
 * @param {State} state @param {Seat} seat
 * @param {string | null} name Null for a bot, and empty for a person who gave none.
 */
export const calledAt = (state, seat, name) => (name ?? state.bot_names[seat]) || seatName(seat);

/** @param {State} state @param {Seat} seat */
export const playerName = (state, seat) => calledAt(state, seat, state.table.seats[seat].name);

/**
 * The viewer's seat in the deal on show. Once it is over, the one that they played.
 * @param {State} state
 */
export const ownSeat = ({ table, you }) => (table.played_by ? you.played : you.seat);

/**
 * Who plays this seat in the deal on show, or played it.
 * @param {State} state @param {Seat} seat
 */
export const nameInDeal = (state, seat) =>
  state.table.played_by
    ? calledAt(state, seat, state.table.played_by[seat])
    : playerName(state, seat);

/**
 * It may be "You", so it cannot be the subject of a sentence.
 * @param {State} state @param {Seat} seat
 */
export const seatLabel = (state, seat) =>
  seat === ownSeat(state) ? _("You") : nameInDeal(state, seat);

const NAME_GAP = "\ufffc";

/**
 * A sentence in which a long name is cut short, so that the rest stays in sight.
 * @param {string} name @param {(name: string) => string} sentence
 */
export function withName(name, sentence) {
  const [before, after] = sentence(NAME_GAP).split(NAME_GAP);
  return [before, h("bdi", { class: "short-name" }, name), after];
}

/** @param {number} side @param {Seat | null} viewer */
export function sideName(side, viewer) {
  if (viewer) return side === sideOf(viewer) ? _("Us") : _("Them");
  return side ? _("East-West") : _("North-South");
}

/** @param {string} suit */
export const suitName = (suit) =>
  ({ S: _("Spades"), H: _("Hearts"), D: _("Diamonds"), C: _("Clubs") })[suit] ?? suit;

/** @param {string} card */
export function cardName([letter, suit]) {
  const named = { J: _("Jack"), A: _("Ace"), K: _("King"), Q: _("Queen"), T: "10" };
  const rank = named[/** @type {keyof typeof named} */ (letter)] ?? letter;
  if (suit === "S") return _("{rank} of spades", { rank });
  if (suit === "H") return _("{rank} of hearts", { rank });
  return suit === "D" ? _("{rank} of diamonds", { rank }) : _("{rank} of clubs", { rank });
}

/** @param {string} action */
export const isCard = (action) => /^[J9ATKQ87][SHDC]$/.test(action);

/** @param {number} score */
export const signed = (score) => (score > 0 ? `+${score}` : String(score).replace("-", "−"));

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 100)}%`;
