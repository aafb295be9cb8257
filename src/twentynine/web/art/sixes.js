// The scorekeeper: a six under a face-down card, which moves to uncover the score.

import { PAPER } from "./faces.js";
import { pip } from "./glyphs.js";
import { el, picture, stock, use } from "./svg.js";

/**
 * The six has no indices, and its pips are large and far apart, so that a straight edge can
 * part any number of them from the rest. art.css holds the cover's seven positions.
 * @param {string} suit
 */
function six(suit) {
  const pips = [26, 70, 114].flatMap((y) => [27, 73].map((x) => pip(suit, x, y, 30, y > 70)));
  return el("g", { class: `art-suit-${suit}` }, stock(PAPER), ...pips);
}

/** @returns {{element: SVGSVGElement, show: (score: number) => void}} */
export function scoreSixes() {
  const red = six("H");
  const black = six("S");
  const shadow = el("rect", { x: -2, y: -2, width: 104, height: 144, rx: 10, opacity: 0.3 });
  const cover = el("g", { class: "art-cover" }, shadow, use("back"));
  const element = picture("art-sixes", "-14 -7 141 154", red, black, cover);

  /** @param {number} score */
  function show(score) {
    const pips = Math.min(6, Math.abs(Math.trunc(score) || 0));
    element.dataset.pips = String(pips);
    // At zero the old six stays, so that it does not change colour as the cover closes.
    if (pips) black.setAttribute("visibility", score < 0 ? "inherit" : "hidden");
  }

  show(0);
  return { element, show };
}
