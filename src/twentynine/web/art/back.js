// The back of the cards: a lotus alpana and four paisleys on a jali screen.

import {
  beadRing,
  beads,
  circle,
  define,
  disc,
  el,
  GOLD,
  HALF_TURN,
  IVORY,
  line,
  MADDER,
  moved,
  PEACOCK,
  petals,
  picture,
  shape,
  stock,
  use,
} from "./svg.js";

const DEEP = "#74161c";

export function backDefs() {
  const paisley = "M0 10C-10 10-11-2-4-7C0-10 2-13-2-16C8-15 11-4 9 2Q7 10 0 10Z";
  return [
    el(
      "pattern",
      { id: "art-jali", x: 0, y: 0, width: 10, height: 10, patternUnits: "userSpaceOnUse" },
      shape("M0 0H10V10H0Z", "#8f1f24"),
      line("M5 0Q6 4 10 5Q6 6 5 10Q4 6 0 5Q4 4 5 0", "#c4673a", 0.55),
    ),
    define(
      "paisley",
      el("path", {
        d: paisley,
        fill: GOLD,
        stroke: DEEP,
        "stroke-width": 3,
        "paint-order": "stroke",
      }),
      shape("M0 7.6C-7 7.6-8-1-2.6-5Q2-8 3-11C9-4 8 7.6 0 7.6Z", PEACOCK),
      moved("translate(0 1.4)", shape(petals(6, 2, 5), IVORY), disc(0, 0, 1.4, MADDER)),
    ),
    define(
      "back-half",
      use("paisley", { transform: "translate(27 27) rotate(-30) scale(.85)" }),
      use("paisley", { transform: "translate(73 27) rotate(30) scale(-.85 .85)" }),
      shape("M50 15C53 23 61 27 57 40H43C39 27 47 23 50 15Z", DEEP),
      shape("M50 19C52 25 57 29 50 37C43 29 48 25 50 19Z", GOLD),
      disc(50, 29, 1.6, MADDER),
    ),
    define(
      "alpana",
      disc(0, 0, 35, DEEP),
      beadRing(33, 48, IVORY, 1.4),
      shape(petals(12, 21, 30, 0.5), IVORY),
      el("path", { d: petals(12, 20, 31.5), fill: GOLD, stroke: DEEP, "stroke-width": 0.8 }),
      beadRing(24, 12, MADDER, 3),
      disc(0, 0, 19.5, PEACOCK),
      line(circle(19.5), DEEP, 1),
    ),
    define(
      "back",
      stock(IVORY),
      el("rect", { x: 5, y: 5, width: 90, height: 130, rx: 4.5, fill: DEEP }),
      beads("M8.5 8.5H91.5V131.5H8.5Z", GOLD, 1.9, 412 / 100),
      el("path", {
        d: "M12 12H88V128H12Z",
        fill: "url(#art-jali)",
        stroke: GOLD,
        "stroke-width": 0.9,
      }),
      use("back-half"),
      use("back-half", { transform: HALF_TURN }),
      moved(
        "translate(50 70)",
        use("alpana"),
        shape(petals(8, 8, 16, 0.5), GOLD),
        el("path", { d: petals(8, 7, 17.5), fill: IVORY, stroke: PEACOCK, "stroke-width": 0.8 }),
        disc(0, 0, 6, MADDER),
        disc(0, 0, 2.6, GOLD),
      ),
    ),
  ];
}

/** @returns {SVGSVGElement} */
export function cardBack() {
  return picture("art-card", "0 0 100 140", use("back"));
}
