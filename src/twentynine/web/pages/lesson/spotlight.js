// Points at what the coach is talking about, and at what the learner should tap.

/** @import { Step } from "../../protocol.js" */

import { setAttribute } from "../../lib/dom.js";
import { isCard } from "../../parts/names.js";

/**
 * The parts of the table that the coach has yet to point at. Their words would mean nothing to the
 * learner, so they are kept out of sight.
 * @param {Step[]} steps @param {number} at
 */
export function unexplained(steps, at) {
  const seen = steps.slice(0, at + 1).map(({ spotlight }) => spotlight?.area);
  const areas = /** @type {const} */ (["points", "trump", "score", "calls"]);
  return areas.filter((area) => !seen.includes(area));
}

/**
 * lesson.css lights the area. A card that the step does not light is for the learner to find.
 * @param {HTMLElement} board @param {Step} step @param {boolean} hasMissed
 */
export function shine(board, { spotlight, action }, hasMissed) {
  const cards = spotlight?.cards ?? [];
  const isShown = action !== null && (hasMissed || !isCard(action) || cards.includes(action));
  setAttribute(board, "data-spotlight", spotlight?.area);
  for (const element of board.querySelectorAll("[data-card], [data-played], [data-action]")) {
    const { card, played, action: offered } = /** @type {HTMLElement} */ (element).dataset;
    element.classList.toggle("lit", cards.includes(card ?? played ?? ""));
    element.classList.toggle("advised", isShown && offered === action);
  }
}
