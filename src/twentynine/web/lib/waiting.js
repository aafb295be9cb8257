// Tells the player when something that they asked for is slow, and lets them ask again.

import { button, fill, h } from "./dom.js";
import { _ } from "./i18n.js";

const SLOW_AFTER = 2000;

/** @typedef {{timer: number, isSlow: boolean, again?: () => void}} Wait */

/** @type {Set<Wait>} */
const waits = new Set();
const banner = h("div", { class: "slow", role: "status" });

// Stop waiting for the last page's requests when another page opens.
addEventListener("popstate", () => waits.forEach(end));
addEventListener("languagechange", draw);
addEventListener("close", draw, { capture: true });

/**
 * @template T
 * @param {Promise<T>} work @param {() => void} [again] Offered as "Try again".
 */
export function sayIfSlow(work, again) {
  /** @type {Wait} */
  const wait = { timer: 0, isSlow: false, again };
  waits.add(wait);
  start(wait);
  return work.finally(() => end(wait));
}

/** @param {Wait} wait */
function start(wait) {
  wait.isSlow = false;
  wait.timer = setTimeout(() => {
    wait.isSlow = true;
    draw();
  }, SLOW_AFTER);
}

/** @param {Wait} wait */
function end(wait) {
  clearTimeout(wait.timer);
  waits.delete(wait);
  draw();
}

function draw() {
  const slow = [...waits].filter(({ isSlow }) => isSlow);
  if (slow.length === 0) return banner.remove();
  const repeatable = slow.filter(({ again }) => again);
  const retry = () => {
    for (const wait of repeatable) {
      start(wait);
      wait.again?.();
    }
    draw();
  };
  // Whatever is outside the top dialog cannot be tapped.
  const parent = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (banner.parentNode !== parent) parent.append(banner);
  fill(
    banner,
    h("p", {}, repeatable.length ? _("The connection is slow.") : _("Still getting ready…")),
    repeatable.length > 0 && button(_("Try again"), retry, { "data-retry": true }),
  );
}
