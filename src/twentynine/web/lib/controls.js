// Where each control is, so that taps.js can tell when one takes another's place.

export const CONTROLS = "button, a[href], summary, select, input:not([type=text])";
// Nobody aims at a control that has been on show for less than this.
const REACTION_TIME = 250;

/**
 * @typedef {object} Place
 * @property {HTMLElement} control
 * @property {string} purpose
 * @property {DOMRect} box
 * @property {number} aimedFrom From this time on, a finger may be on its way to it.
 */

/** @type {Place[]} */
let places = [];
/**
 * Where controls are or lately were, since a finger may still be on its way there.
 * @type {{box: DOMRect, purpose: string, at: number}[]}
 */
let vacated = [];
let isHandlingInput = false;

// The clock of animations, by which taps.js times its holds.
const now = () => Number(document.timeline.currentTime);

export const topLayer = () => [...document.querySelectorAll("dialog[open]")].pop() ?? document;

export const controlsOnTop = () =>
  /** @type {HTMLElement[]} */ ([...topLayer().querySelectorAll(CONTROLS)]);

/** @param {HTMLElement} control */
export const meaning = (control) =>
  [control.dataset.action, control.getAttribute("aria-label"), control.textContent].join();

/** @param {HTMLElement} control */
const boxOf = (control) => (control.closest("label") ?? control).getBoundingClientRect();

/** @param {DOMRect} one @param {DOMRect} other */
const gap = (one, other) =>
  Math.max(
    one.left - other.right,
    other.left - one.right,
    one.top - other.bottom,
    other.top - one.bottom,
  );

/** @param {Place} one @param {Place} other */
function isSame({ purpose, box }, other) {
  const middle = new DOMRect(box.x + box.width / 2, box.y + box.height / 2);
  return purpose === other.purpose && gap(middle, other.box) < 0;
}

/**
 * The player has done something, so what changes now, or within this time, is no surprise.
 * @param {number} time
 */
export function expectChanges(time) {
  isHandlingInput = true;
  setTimeout(() => (isHandlingInput = false));
  if (time) for (const place of places) place.aimedFrom = now() + time;
}

/**
 * The controls that have come, since the last call, to where another is or lately was.
 * @param {number} lately In milliseconds. @param {number} reach In pixels.
 */
export function replacements(lately, reach) {
  const [before, at] = [places, now()];
  places = controlsOnTop()
    // Skip cards: they move often, and never take the place of a card that can be played.
    .filter((control) => !control.matches("[data-hand] *"))
    // The score's button changes its words all the time, but always opens the same dialog.
    .map((control) => ({ control, purpose: control.dataset.open ?? meaning(control) }))
    .map((each) => ({ ...each, box: boxOf(each.control), aimedFrom: at + REACTION_TIME }))
    .filter(({ box }) => box.width > 0);
  const arrived = places.filter((place) => {
    const old = before.find((each) => isSame(each, place));
    if (old) place.aimedFrom = old.aimedFrom;
    return !old;
  });
  if (isHandlingInput) return [];
  const aimedAt = before.filter(({ aimedFrom }) => aimedFrom <= at);
  const gone = aimedAt.filter((old) => !places.some((place) => isSame(old, place)));
  vacated = [
    ...vacated.filter((old) => at - old.at < lately),
    ...gone.map((old) => ({ ...old, at })),
  ];
  /** @param {Place} place */
  const isInTheWay = ({ purpose, box }) =>
    vacated.some((old) => old.purpose !== purpose && gap(old.box, box) < reach) ||
    aimedAt.some((old) => old.purpose !== purpose && gap(old.box, box) < 0);
  return arrived.filter(isInTheWay).map(({ control }) => control);
}

// These move controls with no change to the document.
for (const type of ["scroll", "resize", "animationend"]) {
  addEventListener(type, measureAgain, { capture: true });
}

function measureAgain() {
  for (const place of places.values()) place.box = boxOf(place.control);
}
