// The fronts of the cards.

import { letter, pip } from "./glyphs.js";
import {
  beadRing,
  circle,
  define,
  disc,
  GOLD,
  HALF_TURN,
  IVORY,
  line,
  moved,
  petals,
  picture,
  shape,
  stock,
  use,
} from "./svg.js";

export const PAPER = "#fffcf3";
const OLD_GOLD = "#c48f2a";

/** The heights of the pips in the two side columns, then of those in the middle one. */
const LAYOUTS = /** @type {Record<string, [number[], number[]]>} */ ({
  2: [[], [36, 104]],
  3: [[], [30, 70, 110]],
  4: [[34, 106], []],
  5: [[34, 106], [70]],
  6: [[30, 70, 110], []],
  7: [[28, 70, 112], [49]],
  8: [
    [28, 70, 112],
    [49, 91],
  ],
  9: [[22, 53, 87, 118], [70]],
  T: [
    [22, 56, 84, 118],
    [39, 101],
  ],
});

export function faceDefs() {
  const finial =
    "M0-59C4-53 5-50 0-45C-5-50-4-53 0-59M0-43Q4-50 10-47Q6-42 0-43Q-6-42-10-47Q-4-50 0-43";
  return [
    define(
      "rosette",
      shape(petals(16, 29, 39, 0.5), "currentColor"),
      shape(petals(16, 28, 41), GOLD),
      beadRing(32.5, 16, "currentColor", 2.4),
      disc(0, 0, 28, IVORY),
      line(circle(28), OLD_GOLD, 1),
      beadRing(25, 40, OLD_GOLD, 1.3),
      shape(finial, OLD_GOLD),
      moved("rotate(180)", shape(finial, OLD_GOLD)),
    ),
  ];
}

/** @type {(rank: string, suit: string) => Element[]} */
function middle(rank, suit) {
  if (rank === "A") {
    return [use("rosette", { transform: "translate(50 70) scale(.76)" }), pip(suit, 50, 70, 29)];
  }
  const layout = LAYOUTS[rank];
  if (!layout) return [use(`court-${rank}${suit}`)];
  const [sides, centre] = layout;
  const size = sides.length ? (sides.length > 3 ? 17.5 : 20) : 30;
  return [
    ...sides.flatMap((y) => [pip(suit, 38, y, size, y > 70), pip(suit, 62, y, size, y > 70)]),
    ...centre.map((y) => pip(suit, 50, y, size, y > 70)),
  ];
}

/**
 * @param {string} card rank then suit, such as "JS" or "TH"
 * @returns {SVGSVGElement}
 */
export function cardFace(card) {
  const rank = card.charAt(0);
  const suit = card.charAt(1);
  const index = () => [letter(rank, 15, 18.5, rank === "T" ? 19.5 : 21), pip(suit, 15, 44, 19)];
  return picture(
    `art-card art-suit-${suit}`,
    "0 0 100 140",
    stock(PAPER),
    ...middle(rank, suit),
    ...index(),
    moved(HALF_TURN, ...index()),
  );
}

/**
 * One pip, the size of a letter of the text round it.
 * @param {string} suit
 * @returns {SVGSVGElement}
 */
export function suitIcon(suit) {
  return picture(`art-pip art-suit-${suit}`, "-11 -11 22 22", pip(suit, 0, 0, 20));
}
