// Cards as elements, and the order in which a hand is held.

import { cardFace } from "../art/art.js";
import { h } from "../lib/dom.js";
import { cardName } from "./names.js";

/** @param {string} card */
export function face(card) {
  return h("span", { class: "face", role: "img", "aria-label": cardName(card) }, cardFace(card));
}

/** Always the same order, so that it says nothing about the trump. @param {string[]} cards */
export function sorted(cards) {
  /** @param {string} card */
  const place = ([rank, suit]) => "SHCD".indexOf(suit) * 8 + "J9ATKQ87".indexOf(rank);
  return [...cards].sort((a, b) => place(a) - place(b));
}
