// The expert's advice: a few words, and at a tap each chance on the card or button it is for.

/** @import { Hint } from "../../protocol.js" */
/** @import { Table } from "../table.js" */

import { report } from "../../host/api.js";
import { clearNotice } from "../../lib/dialogs.js";
import { button, fill, h, setAttribute } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { chanceInWords, endingLines } from "../../parts/reasons.js";

/** @param {Table} table */
const adviceNow = ({ advice, state, legal }) =>
  advice?.move === state.move && legal.length > 0 ? advice : null;

/** @param {Table} table */
function dismiss(table) {
  table.advice = null;
  table.redraw();
}

/** @param {Table} table */
export function hintButton(table) {
  if (!table.state.you.can_hint || !table.legal.length || table.automatic) return null;
  const advice = adviceNow(table);
  const flip = () => (advice ? advice.hint && dismiss(table) : table.askForHint());
  return button([icon("bulb"), _("Hint")], flip, {
    class: "corner hint-corner",
    "aria-expanded": String(Boolean(advice)),
    "data-hint": true,
  });
}

/** What gives way to a hint, in order. The last is the size of its own letters. */
const ROOMS = ["question", "bar", "scores", "type"];

export class HintPanel {
  element = h("div", { class: "hint-place", role: "status" });
  /** @type {Hint | undefined} */
  #shown;

  /**
   * Call it after the hand and the dock are drawn.
   * @param {Table} table @param {HTMLElement} board
   */
  draw(table, board) {
    const advice = adviceNow(table);
    const hint = advice?.hint;
    const thinking = h("p", { class: "hint paper" }, _("The expert is thinking…"));
    fill(this.element, hint ? words(table, hint, advice) : advice && thinking);
    for (const control of board.querySelectorAll("[data-action], [data-card]")) {
      const action = control.getAttribute("data-action");
      const option = hint?.options.find((each) => each.action === action);
      const advised = hint?.action === action;
      setAttribute(
        control,
        "data-chance",
        advice?.showsChances && option && chanceInWords(option.chance),
      );
      control.classList.toggle("advised", advised);
    }
    this.makeRoom(board);
    if (hint && hint !== this.#shown) {
      // It would lie over the words.
      clearNotice();
      board.querySelector(".bids .advised")?.scrollIntoView({ block: "nearest", inline: "center" });
    }
    this.#shown = hint;
  }

  /** Takes the least room in which every word shows. @param {HTMLElement} board */
  makeRoom(board) {
    const paper = this.element.firstElementChild;
    if (!paper) return board.removeAttribute("data-hint-room");
    for (let count = 1; count <= ROOMS.length; count++) {
      board.dataset.hintRoom = ROOMS.slice(0, count).join(" ");
      if (paper.scrollHeight <= paper.clientHeight) return;
    }
  }
}

/**
 * The chances take the reason's place, as a small screen has no room for both.
 * @param {Table} table @param {Hint} hint @param {{showsChances?: boolean}} shown
 */
function words(table, { advice, reason, ending, themes, numbers, measure, options }, shown) {
  const spoken = options.map(({ label, chance }) =>
    h("li", {}, `${label}: ${chanceInWords(chance)}`),
  );
  const flip = () => {
    shown.showsChances = !shown.showsChances;
    table.redraw();
  };
  const teach = () =>
    import("../../parts/teaching.js")
      .then(({ openTeaching }) => openTeaching(themes[0]))
      .catch(report);
  const further = [
    (options.length > 0 || numbers) &&
      button(_("Chances"), flip, {
        class: "more",
        "aria-expanded": String(Boolean(shown.showsChances)),
        "data-numbers": true,
      }),
    themes.length > 0 && button(_("Learn more"), teach, { class: "more", "data-theme": themes[0] }),
  ];
  const chances = [
    h("p", {}, numbers),
    options.length > 0 && h("small", {}, h("b", { "aria-hidden": "true" }, "%"), measure),
    h("ul", { class: "unseen" }, spoken),
  ];
  return h(
    "div",
    { class: "hint paper", tabindex: 0, "data-advice": true },
    button(icon("close"), () => dismiss(table), { class: "round", "aria-label": _("Close") }),
    h("h2", {}, advice),
    h("div", {}, shown.showsChances ? chances : [h("p", {}, reason), endingLines(ending)]),
    h("div", { class: "further" }, further),
  );
}
