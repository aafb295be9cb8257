// The raja, the rani and the jack, in the strict profile of a Mughal miniature.
// Each faces right, with the origin at the temple and the waist at y = 32.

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
  petals,
  shape,
  wash,
} from "./svg.js";

/**
 * @typedef {object} Costume
 * @property {string} skin
 * @property {string} cloth turban or veil
 * @property {string} trim
 * @property {string} beard its colour
 * @property {string} chin the cut of the beard, one of BEARDS
 */

const PEARL = "#fffdf6";
const EMERALD = "#17805f";
const PROFILE =
  "M-10-11H8.6Q11-7 10.8-2.6L15.4 4.2Q15.6 5.8 12 6.2L12.9 8.4L11.6 9.5L12.3 10.8Q10.4 12 11 14Q11 17.6 3.6 16.4L4.6 22Q-1 27-8 21L-7 10Z";
const TORSO = "M-29 32Q-28 22-17 20.5L-8 18Q-2 25 5 19.5L13 21.5Q23 23 24 32Z";

/** The stretch of a beard's outline from the lip round to the ear. */
export const BEARDS = {
  pointed: "C13 15 14 19 16 22C5 23-6 17",
  trimmed: "C13.6 15 12 19 7 18.8C0 18-5 14",
  flowing: "C16 17 12 23 11 29C2 25-6 17",
  curled: "Q15 14 13 17Q14 22 9 21.4Q5 24 2.4 20Q-2.6 20-2.6 15.6Q-6 13",
};

/** The robe takes its colour from CSS, so that it follows a four-colour deck. */
const robe = () => el("path", { d: TORSO, class: "art-robe" });

/** @type {(skin: string) => Element[]} */
const face = (skin) => [
  shape(PROFILE, skin),
  wash("M3.6 16.4Q-3 15-5 9L-6.5 12Q-3 18 4 18.6Z", "#7a341c40"),
  shape("M-.5-.6Q5-4.6 9.2-.2Q5 2.2-.5-.6Z", PEARL),
  disc(6, -0.8, 1.3, INK),
  line("M-1.6-.9Q5-4.6 9.2-.3", INK, 0.95),
  line("M-.6-4.2Q5-7.4 9.8-4", INK, 0.9),
  line("M12.6 4.9Q10.4 3.6 10.8 5.6", INK, 0.45),
  wash("M12.9 8.3L11.9 9.5L12.5 10.9Q10 11.2 8.2 8.8Q10.5 9 12.9 8.3Z", "#b8232b"),
];

/** @type {(skin: string) => Element[]} */
const ear = (skin) => [
  shape("M-3.8 0C-5-3.5-9-2.5-8 1.5Q-7 6.5-4.4 5", skin),
  line("M-5.2 .6Q-7-1-6 2.6", INK, 0.4),
];

/** @type {(d: string) => Element[]} */
const pearls = (d) => [beads(d, INK, 2.5, 2.2), beads(d, PEARL, 1.8, 2.2)];

/** @type {(costume: Costume) => Element[]} */
export const raja = ({ skin, cloth, trim, beard, chin }) => [
  robe(),
  beads("M-24 29H-15M-21.5 25H-14M14 29H21", GOLD, 1.5, 4),
  ...face(skin),
  shape("M-8 18Q-2 25 5 19.5L9 20.5L6 32H-9L-13 19.5Z", GOLD),
  ...pearls("M-8.5 20Q-2 35 6.5 22"),
  shape("M-11-6H-3V5L-8 10Q-13 5-11-6Z", beard),
  shape(`M-4.2-5H-2Q-2 7 5 9.5Q8 13 11.4 12${chin}-5.5 5Z`, beard),
  shape("M12.4 6.4Q8 5.4 5.6 8.6Q3.6 10 2 8.4Q3 12.4 7 10.2Q9 8.2 12.7 8.2Z", beard),
  ...ear(skin),
  disc(-5.8, 7.2, 1.6, PEARL),
  shape("M-6-20C-14-27-23-19-18-9L-8-8Z", trim),
  shape("M11-7.5C17-15 9-24-2-23.5C-17-23-20-8-11.5-1.5Q-2-9 11-7.5Z", cloth),
  line("M-15.5-8Q-10-18 5-22M-15.5-13Q-11-20-1-23M12.4-12Q6-20-1-20", "#1d1b2270", 0.5),
  shape("M11-7.5L12.6-12Q-3-14-14.6-5L-11.5-1.5Q-2-9 11-7.5Z", GOLD),
  beads("M-11.6-4.4Q-2-11 11-9.8", MADDER, 1.5, 3),
  ...pearls("M-11-19Q-3-12 7-16"),
  moved(
    "translate(7.6 -15) rotate(12)",
    shape("M0-2Q-8-5-7-11Q-1-9 0-2Q1-9 7-11Q8-5 0-2Z", GOLD),
    shape("M0-2Q-6-9 0-14.4Q6-9 0-2Z", GOLD),
    wash("M0-5.4Q-2.8-9 0-12Q2.8-9 0-5.4Z", MADDER),
    shape(petals(8, 3, 4.8), PEARL),
    disc(0, 0, 2.4, EMERALD),
  ),
];

/** @type {(costume: Costume) => Element[]} */
export const rani = ({ skin, cloth, trim }) => [
  shape("M6-16C-2-24-17-19-18-5C-19 8-27 17-29 32H0Z", cloth),
  el("path", { d: "M-14 32L-8 19Q-2 25 5 20L11 22Q20 24 21 32Z", class: "art-robe" }),
  ...face(skin),
  el("ellipse", { cx: 4, cy: 6, rx: 3.4, ry: 2.6, fill: "#e0484838", stroke: "none" }),
  shape("M9.4-9.5C7-19-11-19-13-5Q-14 10-11 24L-6.5 16Q-5 8-4.5 1Q-4-8 9.4-9.5Z", INK),
  shape("M5-15C-8-16-10-4-10 6Q-10 22-5 32H-10Q-14 21-14 6C-14-8-11-20 3-18.2Z", trim),
  beads("M2-16.7C-10-17-12-5-12 6Q-12 21-8 31", MADDER, 1.4, 3),
  beads("M-16.5 5Q-17 20-14 30M-19.5 14Q-21 22-19.5 31M-24 25V31", IVORY, 1.3, 4.4),
  moved(
    "translate(1.6 -17.4) rotate(16)",
    shape(
      "M-7 0Q-10-3-8.6-6.4Q-5.6-6-4.4-3.8Q-5-7.6 0-11Q5-7.6 4.4-3.8Q5.6-6 8.6-6.4Q10-3 7 1.4Q0-1.4-7 0Z",
      GOLD,
    ),
    wash("M0-2.6Q-3.6-5 0-8.4Q3.6-5 0-2.6Z", EMERALD),
    beads("M-6.6-3H7", MADDER, 1.8, 13.2),
    ...pearls("M-6.6 .2Q0-1.4 7 1.4"),
  ),
  beads("M5.5-14.5L8.6-11", PEARL, 1.4),
  disc(9.4, -9.2, 1.6, GOLD),
  wash("M9.6-6.9a.9 .9 0 1 0 .1 0", "#c4161c"),
  disc(-4.4, 4, 1.8, GOLD),
  shape("M-7.4 10.5Q-7.4 6-4.4 6T-1.4 10.5Z", GOLD),
  beads("M-6.8 11.6H-1.6", PEARL, 1.4),
  beads("M7 6Q2 8.4-2.6 4.6", "#8a5f14", 0.7, 1.2),
  line("M11.4 5.6a2.3 2.3 0 1 1-.8-1.4", "#6b4508", 1.1),
  line("M11.4 5.6a2.3 2.3 0 1 1-.8-1.4", GOLD, 0.6),
  disc(7.4, 7.5, 0.8, PEARL),
  shape("M-6.6 17Q-1 21 4 18.4L4.7 21.5Q-1 25-7.6 20Z", GOLD),
  ...pearls("M-6 23.5Q2 34 8 22.5"),
];

/** @type {(costume: Costume) => Element[]} */
export const jack = ({ skin, cloth, trim }) => [
  shape("M-12-8C-22-6-18 6-27 12L-21 13L-20 18C-12 11-16 2-9-3Z", cloth),
  robe(),
  beads("M-24 29H-12M-20 25H-14M14 29H21", GOLD, 1.5, 4),
  ...face(skin),
  shape("M-8.5 17L-13 19.4Q-7 28 3 32H11Q-2 27-8.5 17Z", GOLD),
  shape("M4.4 18.6L8.5 20.4Q7 25 2.4 27.6L-1 25Q3 23 4.4 18.6Z", GOLD),
  shape("M-11.5-6H-1.6Q-2.6 1-.4 5Q-3 6.6-4.5 4L-6.5 10C-8 15-15 15-15 10Q-12 12-11.5 7Z", INK),
  ...ear(skin),
  line("M-5.6 5.2a2.3 2.3 0 1 0 .1 0", GOLD, 1.1),
  shape(
    "M12.4 6.2C8 4.6 6.5 9 3.6 7.8Q1.4 6.6 3.2 4.2C-1.4 5.6 .4 11.4 5.6 10.6Q9 9.8 12.4 7.9C16 10 20 7.4 18 3.6Q17.6 7.6 12.4 6.2Z",
    INK,
  ),
  shape("M3-17C2-26-7-30-18-26Q-13-25.5-11-23.5L-13-22.5Q-5-22-1-15Z", PEARL),
  line("M1-17Q-2-26-13-26.2", INK, 0.4),
  shape("M10.5-7.5C17-12 14-21 5-20.5C-4-21-17-15-14-6L-11-2Q-2-9 10.5-7.5Z", cloth),
  shape("M-14.3-8Q-6-16 10-19.5L12.8-17Q-4-13-12.6-4Z", trim),
  line("M-7-5.5Q2-12 13.6-13M2-8Q8-10 12.8-10M-12-12.5Q-5-18 3-20", "#1d1b2280", 0.5),
  disc(2.4, -16.4, 2.6, GOLD),
  disc(2.4, -16.4, 1.2, MADDER),
];

/** What a figure holds up, with the grip at the origin. */
export const EMBLEMS = {
  sword: () => [
    shape("M-1.5-6Q2.5-24-1.5-44Q8-28 2.3-6Z", "#eef3f5"),
    shape("M-4-7.5H5V-5H1.8V5H-1.2V-5H-4Z", GOLD),
  ],
  spear: () => [
    shape("M-.8 6V-32H.8V6Z", "#8a5528"),
    shape("M0-48Q6-37 0-32Q-6-37 0-48Z", "#eef3f5"),
    shape("M0-32L3.4-25H-3.4Z", MADDER),
    disc(0, -31.5, 1.6, GOLD),
  ],
  sceptre: () => [
    shape("M-.9 6V-26H.9V6Z", GOLD),
    shape("M0-38L4.8-31L0-24L-4.8-31Z", GOLD),
    shape("M0-34.6L2.4-31L0-27.4L-2.4-31Z", MADDER),
    disc(0, -23, 1.6, PEARL),
  ],
  mace: () => [
    shape("M-1 6V-24H1V6Z", GOLD),
    shape("M0-37C1-33 5-32 5-28Q5-23.5 0-23Q-5-23.5-5-28C-5-32-1-33 0-37Z", GOLD),
    line("M0-34Q-4-27 0-23Q4-27 0-34", MADDER, 0.6),
  ],
  lotus: () => [
    line("M0 4Q3-8 1-18", EMERALD, 1.2),
    shape("M1-17Q-6-17-6-25Q-1-24 1-20Q3-24 7.5-25Q7.5-17 1-17Z", "#e0628a"),
    shape("M1-17Q-5-23 1-30Q7-23 1-17Z", "#f7a8bd"),
  ],
  rose: () => [
    line("M0 4Q3-8 1-18", EMERALD, 1.2),
    shape("M1.6-8Q2-14 7-14Q7-9 1.6-8Z", EMERALD),
    shape("M1-16.5C-4-15-6-21-3-23C-3-28 5-28 5-23C8-21 6-15 1-16.5Z", "#d22f3c"),
    line("M1-21.5q2-.6 .4-2.2c-4-1-4.4 4.6-.4 4.6q3 0 3.4-3", INK, 0.45),
  ],
  feather: () => [
    line("M0 5Q2-8 1-18", INK, 0.7),
    shape("M1-11C-8-20-4-28 2-35C8-27 9-19 1-11Z", EMERALD),
    shape("M1.3-18C-4-21-2-26 1.6-29C5-26 6-21 1.3-18Z", GOLD),
    disc(1.4, -22.5, 1.9, "#1c3f9c"),
  ],
};

/** @type {(skin: string) => Element[]} */
export const fist = (skin) => [
  shape("M-3-3.5Q1-5.5 3.4-3Q4.6 1 2.4 3.4L1 7H-5L-4 2Q-5-1.5-3-3.5Z", skin),
  line("M0-1.8H3.6M0 .2H3.6M0 2H3", INK, 0.4),
  shape("M-4.8 4H2.4L1.6 7H-5.4Z", GOLD),
];
