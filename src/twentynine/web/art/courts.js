// The twelve court cards: who wears what, and the double-headed panel that frames them.

import { BEARDS, EMBLEMS, fist, jack, raja, rani } from "./portraits.js";
import {
  beads,
  define,
  el,
  GOLD,
  HALF_TURN,
  INK,
  IVORY,
  line,
  MADDER,
  moved,
  petals,
  shape,
  use,
  wash,
} from "./svg.js";

const SAFFRON = "#f08a24";
const ROSE = "#dd5580";
const TEAL = "#178a80";
const INDIGO = "#35489a";
const PLUM = "#7d3580";
const CRIMSON = "#c9302f";

/** Each suit is one household, with its own sky, complexion and way of facing. */
const HOUSES = {
  S: { sky: "#c3dbe6", skin: "#dfa46e", beard: INK, chin: BEARDS.pointed, facing: 1 },
  H: { sky: "#f9d9c6", skin: "#e8b582", beard: "#3a241c", chin: BEARDS.trimmed, facing: -1 },
  D: { sky: "#f8e3a0", skin: "#d99a62", beard: "#ece8e0", chin: BEARDS.flowing, facing: 1 },
  C: { sky: "#cfe3b8", skin: "#cf9160", beard: "#77757c", chin: BEARDS.curled, facing: -1 },
};

/** @type {[string, keyof HOUSES, typeof raja, string, string, keyof EMBLEMS][]} */
const CAST = [
  ["K", "S", raja, IVORY, INDIGO, "sword"],
  ["K", "H", raja, CRIMSON, GOLD, "rose"],
  ["K", "D", raja, TEAL, ROSE, "sceptre"],
  ["K", "C", raja, PLUM, SAFFRON, "mace"],
  ["Q", "S", rani, INDIGO, GOLD, "lotus"],
  ["Q", "H", rani, CRIMSON, GOLD, "lotus"],
  ["Q", "D", rani, ROSE, GOLD, "feather"],
  ["Q", "C", rani, TEAL, GOLD, "rose"],
  ["J", "S", jack, SAFFRON, MADDER, "sword"],
  ["J", "H", jack, TEAL, GOLD, "sword"],
  ["J", "D", jack, CRIMSON, IVORY, "spear"],
  ["J", "C", jack, ROSE, GOLD, "spear"],
];

/** Half of the panel, stepped in at the corner to leave the index on bare paper. */
const PANEL = "M5 70V62Q5 58 9 58H20Q28 58 28 50V10Q28 5 33 5H90Q95 5 95 10V70";

/** A sprig for the ledge under the index. */
const flower = () => [
  wash("M16 67Q9 67 7.6 62Q14 61.6 16 67Q18 61.6 24.4 62Q23 67 16 67Z", "#3f8f6a"),
  moved("translate(16 63.2)", shape(petals(6, 1.6, 3.8), ROSE), shape(petals(6, 1, 1.4), GOLD)),
];

export function courtDefs() {
  return CAST.flatMap(([rank, suit, figure, cloth, trim, emblem]) => {
    const { sky, skin, beard, chin, facing } = HOUSES[suit];
    const half = `half-${rank}${suit}`;
    const portrait = el(
      "g",
      { stroke: INK, "stroke-width": 0.55, "stroke-linejoin": "round" },
      ...figure({ skin, cloth, trim, beard, chin }),
      moved("translate(24.5 25)", ...EMBLEMS[emblem](), ...fist(skin)),
    );
    return [
      define(
        half,
        wash(PANEL, sky),
        ...flower(),
        moved(
          `translate(${61.5 - 2 * facing} 36) scale(${facing} 1)`,
          moved("translate(-1 -2)", shape(petals(20, 21, 26), "#fffcf3a0")),
          portrait,
        ),
        line(PANEL, "#b98524", 1),
      ),
      define(
        `court-${rank}${suit}`,
        use(half),
        use(half, { transform: HALF_TURN }),
        el("path", { d: "M5 67.5H95V72.5H5Z", fill: GOLD, stroke: "#8a5f14", "stroke-width": 0.5 }),
        beads("M8 70H93", "currentColor", 2, 4),
      ),
    ];
  });
}
