// The faces of players and bots: the court cards' figures in other clothes, from the shoulders up.

import { BEARDS, jack, raja, rani } from "./portraits.js";
import { define, el, GOLD, INK, IVORY, MADDER, picture, use, wash } from "./svg.js";

/** @typedef {[figure: typeof raja, sky: string, skin: string, cloth: string, trim: string, beard?: string, chin?: string]} Sitter */

/** A player's face is a number, and a bot's is its seat. @type {Record<string, Sitter>} */
const SITTERS = {
  1: [rani, "#f9d9c6", "#e8b582", "#c9302f", GOLD],
  2: [jack, "#c3dbe6", "#dfa46e", "#35489a", IVORY],
  3: [rani, "#cfe3b8", "#b9794a", "#7d3580", GOLD],
  4: [raja, "#f8e3a0", "#cf9160", "#178a80", MADDER, INK, BEARDS.trimmed],
  5: [jack, "#f9d9c6", "#b9794a", "#3f8f3a", GOLD],
  6: [rani, "#c3dbe6", "#d99a62", "#f08a24", IVORY],
  7: [raja, "#dccdea", "#dfa46e", IVORY, MADDER, "#ece8e0", BEARDS.flowing],
  8: [raja, "#cfe3b8", "#b9794a", "#c9302f", GOLD, INK, BEARDS.pointed],
  N: [rani, "#f8e3a0", "#dfa46e", "#178a80", GOLD],
  E: [jack, "#cfe3b8", "#d99a62", "#f08a24", MADDER],
  S: [rani, "#dccdea", "#cf9160", "#dd5580", GOLD],
  W: [raja, "#c3dbe6", "#e8b582", "#7d3580", GOLD, "#77757c", BEARDS.curled],
};

export const FACES = [1, 2, 3, 4, 5, 6, 7, 8];

/** Each is drawn once, when first wanted. @param {number | string} who */
export function likeness(who) {
  const id = `sitter-${who}`;
  if (who in SITTERS && !document.getElementById(`art-${id}`)) {
    const [figure, sky, skin, cloth, trim, beard = INK, chin = ""] = SITTERS[who];
    const outline = { stroke: INK, "stroke-width": 0.6, "stroke-linejoin": "round" };
    const drawn = el("g", outline, ...figure({ skin, cloth, trim, beard, chin }));
    const shared = document.querySelector("#art-defs defs");
    shared?.append(define(id, wash("M-30-30H30V30H-30Z", sky), drawn));
  }
  return picture("art-likeness", "-26 -27 52 52", use(id));
}
