// The trump marker: a pile of spare low cards that turns over at the reveal.

import { cardBack } from "./back.js";
import { cardFace, PAPER } from "./faces.js";
import { letter, pip } from "./glyphs.js";
import {
  beads,
  disc,
  el,
  GOLD,
  INK,
  IVORY,
  line,
  MADDER,
  moved,
  PEACOCK,
  picture,
  shape,
  stock,
} from "./svg.js";

/**
 * @typedef {object} MarkerState
 * @property {boolean} faceUp
 * @property {string | null} [suit] null for no trump
 * @property {boolean | null} [reverse]
 * @property {string | null} [seventhCard]
 */

/**
 * A two, with pips far larger than usual because the pile is small.
 * @param {string} suit
 */
function lowCard(suit) {
  return picture(
    `art-card art-suit-${suit}`,
    "0 0 100 140",
    stock(PAPER),
    letter("2", 15, 18, 19),
    moved("rotate(180 50 70)", letter("2", 15, 18, 19)),
    pip(suit, 50, 42, 49),
    pip(suit, 50, 98, 49, true),
  );
}

/** A jester over the letters NT. */
function joker() {
  return picture(
    "art-card",
    "0 0 100 140",
    stock(PAPER),
    line("M24 36V12L44 36V12M56 12H78M67 12V36", INK, 6),
    shape("M28 122L36 108H64L72 122L59 120L50 132L41 120Z", PEACOCK),
    disc(50, 99, 18, "#e2a873"),
    shape("M38 88Q38 62 50 52Q62 62 62 88Z", GOLD),
    shape("M50 90C46 62 20 54 12 80Q28 72 31 90Z", MADDER),
    shape("M50 90C54 62 80 54 88 80Q72 72 69 90Z", PEACOCK),
    line("M31 89H69", GOLD, 5),
    disc(12, 83, 5, GOLD),
    disc(88, 83, 5, GOLD),
    disc(50, 50, 5, MADDER),
    beads("M43 97H58", INK, 4, 14),
    line("M37 102Q42 109 50 104Q58 109 63 102", INK, 3),
  );
}

/** Two opposed arrows, on the corner that leaves the card's own index clear. */
function reverseBadge() {
  return moved(
    "translate(76 114)",
    el("circle", { r: 28, fill: INK, stroke: GOLD, "stroke-width": 4 }),
    line("M-9 14V-14M-17-6L-9-15L-1-6", IVORY, 5),
    line("M9-14V14M17 6L9 15L1 6", GOLD, 5),
  );
}

/** @param {MarkerState} state */
function topCard({ faceUp, suit, reverse, seventhCard }) {
  if (!faceUp) return cardBack();
  const card = seventhCard ? cardFace(seventhCard) : suit ? lowCard(suit) : joker();
  if (reverse) card.append(reverseBadge());
  return card;
}

/** @returns {{element: HTMLElement, show: (state: MarkerState) => void}} */
export function trumpMarker() {
  const element = document.createElement("span");
  element.className = "art-marker";
  element.setAttribute("aria-hidden", "true");
  const pile = picture(
    "art-card",
    "0 0 100 140",
    moved("rotate(-5 50 70) translate(-1 3)", stock("#d9cfb4")),
    moved("rotate(4 50 70) translate(1 2)", stock("#ece3cb")),
  );
  /** What is drawn now: "" before the first call, which must not animate. */
  let shown = "";
  element.append(pile, cardBack());

  /** @param {MarkerState} state */
  function show(state) {
    const wanted = state.faceUp ? [state.suit, !!state.reverse, state.seventhCard].join() : "down";
    if (wanted === shown) return;
    const card = topCard(state);
    if (shown === "down") {
      const back = cardBack();
      back.classList.add("art-turn-away");
      card.classList.add("art-turn-up");
      // Otherwise the turn would replay whenever the marker moves within the page.
      card.addEventListener("animationend", () => {
        back.remove();
        card.classList.remove("art-turn-up");
      });
      element.replaceChildren(pile, back, card);
    } else {
      element.replaceChildren(pile, card);
    }
    shown = wanted;
  }

  return { element, show };
}
