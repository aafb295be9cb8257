// Suit pips and rank letters, as paths so that they look the same on every phone.

import { el, line, use } from "./svg.js";

/** Each pip fills a box of 20 by 20 round the origin. */
const PIPS = {
  S: "M0-10C2.5-6 9.2-2.8 9.2 2.2C9.2 7 3.4 8.2 1 4.4Q1.3 8.2 3.8 10H-3.8Q-1.3 8.2-1 4.4C-3.4 8.2-9.2 7-9.2 2.2C-9.2-2.8-2.5-6 0-10Z",
  H: "M0 10C-2.6 5.4-9.6 1.2-9.6-4.2C-9.6-10.2-1.7-11.2 0-5.2C1.7-11.2 9.6-10.2 9.6-4.2C9.6 1.2 2.6 5.4 0 10Z",
  D: "M0-10.4Q3.6-4.6 8.4 0Q3.6 4.6 0 10.4Q-3.6 4.6-8.4 0Q-3.6-4.6 0-10.4Z",
  C: "M-2.3-1.6A4.5 4.5 0 1 1 2.3-1.6A4.5 4.5 0 1 1 1 3.8Q1.3 8.2 3.8 10H-3.8Q-1.3 8.2-1 3.8A4.5 4.5 0 1 1-2.3-1.6Z",
};

/** The centre line of each letter, in a box 14 wide and 20 high. */
const RANKS = {
  2: "M1 5C1-1.6 13-1.8 13 5.3C13 10.5 2 14 1 20H13.4",
  3: "M1.5 0H12.5L6 7.6C15.5 7.4 15.5 20 6.7 20Q2.4 20 .8 16.8",
  4: "M10.5 20V0L0 14H14.4",
  5: "M12.4 0H2.8L1.8 8.6C16 3 17 20 6.5 20Q2.6 20 .9 17.2",
  6: "M11 0C4 0 .8 6 .8 13.6A6.2 6.4 0 0 0 13.2 13.6A6.2 6.2 0 0 0 .8 13.6",
  7: "M.5 0H13.5Q6.5 9 5 20",
  8: "M7 9.1A5.3 4.6 0 0 1 7-.1A5.3 4.6 0 0 1 7 9.1A6.3 5.5 0 0 1 7 20.1A6.3 5.5 0 0 1 7 9.1",
  9: "M3 20C10 20 13.2 14 13.2 6.4A6.2 6.4 0 0 0 .8 6.4A6.2 6.2 0 0 0 13.2 6.4",
  T: "M-2.4 2L.2 0V20M6.4 5.5C6.4-1.9 16-1.9 16 5.5V14.5C16 21.9 6.4 21.9 6.4 14.5Z",
  J: "M6 0H14M11.4 0V14C11.4 22 .6 22 .6 14.5",
  Q: "M.2 7C.2-2.4 13.8-2.4 13.8 7V12.5C13.8 21.9 .2 21.9 .2 12.5ZM7.5 14L14.6 21",
  K: "M1 0V20M13 0L1.4 12.5M6 8.2L13.6 20",
  A: "M0 20L7 0L14 20M2.6 14H11.4",
};

export function glyphDefs() {
  return [
    ...Object.entries(PIPS).map(([suit, d]) => el("path", { id: `art-pip-${suit}`, d })),
    ...Object.entries(RANKS).map(([rank, d]) =>
      line(d, "currentColor", 4.1, { id: `art-rank-${rank}` }),
    ),
  ];
}

/**
 * A pip centred on (x, y).
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {boolean} [inverted]
 */
export function pip(suit, x, y, size, inverted = false) {
  const transform = `translate(${x} ${y}) scale(${((inverted ? -1 : 1) * size) / 20})`;
  return use(`pip-${suit}`, { transform, fill: "currentColor" });
}

/**
 * A rank centred on (x, y).
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} height
 */
export function letter(rank, x, y, height) {
  const transform = `translate(${x} ${y}) scale(${height / 20}) translate(-7 -10)`;
  return use(`rank-${rank}`, { transform });
}
