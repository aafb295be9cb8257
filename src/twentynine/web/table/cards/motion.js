// Moving cards from one place on the screen to another.

import { preferences } from "../../parts/preferences.js";

const EASE = "cubic-bezier(0.2, 0.8, 0.3, 1)";

/** @param {Element} element @param {DOMRect} other */
function towards(element, other) {
  const own = element.getBoundingClientRect();
  const x = other.x + other.width / 2 - own.x - own.width / 2;
  const y = other.y + other.height / 2 - own.y - own.height / 2;
  return `${x}px ${y}px`;
}

/**
 * @param {Element} element @param {DOMRect} from @param {{scale?: number, delay?: number}} [how]
 */
export function arrive(element, from, { scale = 1, delay = 0 } = {}) {
  if (preferences.reducedMotion) return;
  const start = { translate: towards(element, from), scale, opacity: scale < 1 ? 0 : 1, offset: 0 };
  const frames = [start, { opacity: 1, offset: 0.4 }];
  element.animate(frames, { duration: 320, delay, easing: EASE, fill: "backwards" });
}

/** Sweeps an element away and removes it. @param {Element} element @param {DOMRect} to */
export function depart(element, to) {
  if (preferences.reducedMotion) return element.remove();
  const end = { translate: towards(element, to), scale: 0.35, opacity: 0 };
  const animation = element.animate([end], { duration: 320, easing: "ease-in", fill: "forwards" });
  animation.onfinish = animation.oncancel = () => element.remove();
}
