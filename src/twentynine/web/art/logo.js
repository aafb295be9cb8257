// The emblem: 29 in a lotus.

import { letter } from "./glyphs.js";
import {
  beadRing,
  circle,
  disc,
  el,
  GOLD,
  IVORY,
  line,
  MADDER,
  petals,
  picture,
  shape,
} from "./svg.js";

/** @returns {SVGSVGElement} */
export function logo() {
  /** @type {(color: string, drop: number) => Element} */
  const number = (color, drop) =>
    el("g", { color }, letter("2", -12, drop, 26), letter("9", 12, drop, 26));
  return picture(
    "art-logo",
    "-60 -60 120 120",
    shape(petals(16, 43, 56, 0.5), IVORY),
    el("path", { d: petals(16, 41, 59), fill: GOLD, stroke: "#74161c", "stroke-width": 0.8 }),
    beadRing(47.5, 16, MADDER, 4),
    disc(0, 0, 41, "#74161c"),
    beadRing(37.5, 48, IVORY, 1.8),
    disc(0, 0, 34, MADDER),
    line(circle(34), GOLD, 1),
    number("#5c1016", 1.6),
    number(IVORY, 0),
  );
}
