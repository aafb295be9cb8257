// Points at what the coach is talking about, and at what the learner should tap.

/** @import { Step } from "../protocol.js" */
import { setAttribute } from "../dom.js";

/** lesson.css lights the area. @param {HTMLElement} board @param {Step} step */
export function shine(board, { spotlight, action }) {
  const cards = spotlight?.cards ?? [];
  setAttribute(board, "data-spotlight", spotlight?.area);
  for (const element of board.querySelectorAll("[data-card], [data-played], [data-action]")) {
    const { card, played, action: offered } = /** @type {HTMLElement} */ (element).dataset;
    element.classList.toggle("lit", cards.includes(card ?? played ?? ""));
    element.classList.toggle("advised", offered === action);
  }
}
