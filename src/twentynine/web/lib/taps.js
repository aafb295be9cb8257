// A tap does what it was aimed at, once. A control is held for a moment if it turns up under the
// finger after a tap, or takes another's place by itself. It is then disabled, but looks no
// different. Other controls, and the keyboard, never wait.

import {
  CONTROLS,
  controlsOnTop,
  expectChanges,
  meaning,
  replacements,
  topLayer,
} from "./controls.js";

// A double tap is up to 400 ms from one touch to the next.
const HOLD_TIME = 550;
// How far, in pixels, the second touch may land from the first.
const REACH = 24;
const SWITCHES = "[type=checkbox], [aria-pressed], [aria-expanded], summary";

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {HTMLElement | null} control
 * @property {ParentNode} layer The dialog that was on top, or the page.
 * @property {Map<HTMLElement, string>} known What each control within reach stood for.
 */

/** @type {Tap | null} */
let tap = null;
/** @type {Set<HTMLElement>} */
const held = new Set();
/**
 * Controls that are held until their own timer ends, whatever was tapped.
 * @type {Map<HTMLElement, Animation>}
 */
const timed = new Map();
/**
 * The control that lost the focus by being held. It gets it back on release.
 * @type {HTMLElement | null}
 */
let focused = null;
/** Whether the finger last came down on something that was not ready for it. */
let pressedEarly = false;
let frame = 0;
/** Whether the page has been redrawn since the last frame. */
let redrawn = false;

new MutationObserver((records) => {
  if (!redrawn && records.some(({ type }) => type === "childList")) {
    redrawn = true;
    requestAnimationFrame(() => (redrawn = false));
  }
  holdNewControls();
  replacements(HOLD_TIME, REACH).forEach(holdBriefly);
}).observe(document.body, { subtree: true, childList: true, attributes: true });

/** Holds the control that was just tapped, for an action that must not happen twice. */
export function holdTapped() {
  if (tap?.control) tap.known.delete(tap.control);
  queueMicrotask(holdNewControls);
}

/** Holds a control even though nothing was tapped. @param {HTMLElement} control */
function holdBriefly(control) {
  hold(control);
  const timer = afterHoldTime(() => {
    if (timed.get(control) === timer) timed.delete(control);
    if (!tap) releaseUntimed();
  });
  timed.set(control, timer);
}

/**
 * Lets `change` set an element's attributes as if it were not held.
 * @param {HTMLElement} element @param {() => void} change
 */
export function keepingHold(element, change) {
  const wasHeld = held.has(element);
  if (wasHeld) release(element);
  change();
  if (wasHeld) hold(element);
}

/** @param {HTMLElement} control */
function hold(control) {
  if (held.has(control) || control.matches(":disabled, [aria-disabled=true]")) return;
  if (control === document.activeElement) focused = control;
  held.add(control);
  mark(control, true);
}

/** @param {HTMLElement} control */
function release(control) {
  held.delete(control);
  mark(control, false);
}

/**
 * A link has no `disabled`, and a browser would grey a field.
 * @param {HTMLElement} control @param {boolean} isHeld
 */
function mark(control, isHeld) {
  control.toggleAttribute("data-held", isHeld);
  if (control instanceof HTMLButtonElement) {
    control.disabled = isHeld;
  } else {
    control.inert = isHeld;
    if (isHeld) control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
  }
}

function releaseAll() {
  timed.clear();
  releaseUntimed();
}

function releaseUntimed() {
  tap = null;
  cancelAnimationFrame(frame);
  for (const control of held) if (!timed.has(control)) release(control);
  if (focused && held.has(focused)) return;
  if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
  focused = null;
}

/**
 * An animation ends only with a drawn frame, so a page that stalls keeps its holds.
 * @param {() => unknown} then
 */
function afterHoldTime(then) {
  return Object.assign(document.body.animate(null, HOLD_TIME), { onfinish: then });
}

/** @param {EventTarget | null} target @returns {HTMLElement | null} */
function controlAt(target) {
  if (!(target instanceof Element)) return null;
  return target.closest(CONTROLS) ?? target.closest("label")?.querySelector(CONTROLS) ?? null;
}

/** @param {number} x @param {number} y */
function controlsNear(x, y) {
  return controlsOnTop().filter((control) =>
    // A label takes taps for its field, and a card's picture is wider than its button.
    [control.closest("label") ?? control, ...control.querySelectorAll(":scope > .face")].some(
      (part) => {
        const { left, top, right, bottom, width } = part.getBoundingClientRect();
        return width > 0 && Math.max(left - x, x - right, top - y, y - bottom) < REACH;
      },
    ),
  );
}

function holdNewControls() {
  if (!tap) return;
  const { x, y, control: tapped, known } = tap;
  const under = controlAt(document.elementFromPoint(x, y));
  if (under && under !== tapped) hold(under);
  for (const control of controlsNear(x, y)) {
    if (known.get(control) !== meaning(control)) hold(control);
  }
}

// Cards and dialogs slide into place with no change to the document.
function watchFrames() {
  holdNewControls();
  frame = requestAnimationFrame(watchFrames);
}

/**
 * Whether this lands on a held control, or outside a dialog that the last tap opened.
 * @param {MouseEvent} event
 */
function isEarly({ target, clientX, clientY }) {
  const control = controlAt(target);
  if (control) return held.has(control);
  if (!tap || Math.hypot(clientX - tap.x, clientY - tap.y) > REACH) return false;
  return target instanceof HTMLDialogElement && target !== tap.layer;
}

/** @param {MouseEvent} event */
function noteTap(event) {
  // A click from the keyboard or a script has a `detail` of 0.
  if (!event.detail) return;
  const wasEarly = pressedEarly || isEarly(event);
  pressedEarly = false;
  if (wasEarly) {
    event.preventDefault();
    return event.stopPropagation();
  }
  releaseAll();
  const { clientX: x, clientY: y } = event;
  const control = controlAt(event.target);
  const known = new Map(controlsNear(x, y).map((each) => [each, meaning(each)]));
  const latest = { x, y, control, known, layer: topLayer() };
  tap = latest;
  afterHoldTime(() => tap === latest && releaseUntimed());
  frame = requestAnimationFrame(watchFrames);
  requestAnimationFrame(holdLinkOrSwitch);
}

/** A held link or switch does nothing, so it is held only after the browser has acted on it. */
function holdLinkOrSwitch() {
  if (!tap?.control?.matches(`a, ${SWITCHES}`)) return;
  tap.known.delete(tap.control);
  holdNewControls();
}

/** @param {PointerEvent} event */
function notePress(event) {
  // A slow phone may have drawn no frame since the last tap.
  holdLinkOrSwitch();
  pressedEarly = isEarly(event);
}

/**
 * A switch acts at once. Anything else may have to wait for a host's answer.
 * @param {Event} event
 */
function noteInput({ target }) {
  expectChanges(controlAt(target)?.matches(SWITCHES) ? 0 : HOLD_TIME);
}

addEventListener("pointerdown", notePress, { capture: true });
for (const type of ["click", "input", "keydown"])
  addEventListener(type, noteInput, { capture: true });
addEventListener("click", noteTap, { capture: true });
addEventListener("keydown", releaseAll, { capture: true });
// Scrolling to a control is deliberate, unless a redraw did the scrolling.
addEventListener("scroll", () => redrawn || releaseAll(), { capture: true });
addEventListener("submit", holdTapped);
addEventListener("popstate", holdTapped);
