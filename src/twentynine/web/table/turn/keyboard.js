// Playing without a pointer.

/** @import { Table } from "../table.js" */

import { dialogIsOpen } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { openLastTrick } from "../cards/corners.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {Table} table @param {AbortSignal} signal */
export function listenForKeys(table, signal) {
  /** @type {Record<string, () => void>} */
  const shortcuts = {
    KeyP: () => table.act("pass"),
    KeyR: () => table.act("reveal"),
    KeyM: () => table.act("pair"),
    KeyH: () => all("[data-hint]")[0]?.click(),
    KeyU: () => table.undo(),
    KeyL: () => openLastTrick(table),
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (!table.state.view || dialogIsOpen() || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (event.key in STEPS && table.legal.length) {
      event.preventDefault();
      return step(STEPS[event.key]);
    }
    if (event.repeat) return;
    // Physical keys, so that they also work on a Bengali or Cyrillic layout.
    const digit = event.code.match(/^(?:Digit|Numpad)([1-8])$/)?.[1];
    if (digit) all("[data-hand] [data-card]")[Number(digit) - 1]?.click();
    else shortcuts[event.code]?.();
  };
  addEventListener("keydown", press, { signal });
}

/** @param {number} direction */
function step(direction) {
  const controls = all("[data-action]");
  const at = controls.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const next = at < 0 ? Math.min(direction, 0) : (at + direction) % controls.length;
  controls.at(next)?.focus();
}

export function keyboardHelp() {
  const keys = [
    ["← →", _("Move among your choices")],
    ["Enter", _("Take the choice")],
    ["1–8", _("Play that card, counting from the left")],
    ["P", _("Pass")],
    ["R", _("Ask for the trump")],
    ["M", _("Say Pair")],
    ["H", _("Hint")],
    ["U", _("Undo")],
    ["L", _("Last trick")],
  ];
  const rows = keys.map(([key, meaning]) => h("li", {}, h("kbd", {}, key), meaning));
  return h("details", {}, h("summary", {}, _("Keyboard")), h("ul", { class: "keys" }, rows));
}
