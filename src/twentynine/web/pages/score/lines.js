// The sheet's lines, newest first.

/** @import { Choices } from "../../protocol.js" */
/** @import { Answer } from "./scoring.js" */
/** @import { Sheet } from "../../parts/stores/score-sheets.js" */

import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { signed, withName } from "../../parts/names.js";
import { fullTitle, lineTitle, nameAt, notCounted, numberOf, pastRulesName } from "./wording.js";

/** @param {Answer | undefined} answer @param {number} index */
export function verdictOn(answer, index) {
  if (!answer || index >= answer.upTo) return { why: _("Not scored yet.") };
  const counted = answer.scored.lines.at(index);
  return { counted, why: counted?.reasons.join(" ") ?? notCounted() };
}

/**
 * @param {Sheet} sheet @param {Choices} choices @param {Answer | undefined} answer
 * @param {(index: number) => void} open @param {() => void} openOpening
 */
export function lineList(sheet, choices, answer, open, openOpening) {
  const rows = sheet.lines.map((line, index) => {
    const { counted, why } = verdictOn(answer, index);
    const title = line.player
      ? withName(nameAt(sheet, line.player), (name) => lineTitle(line, name))
      : fullTitle(sheet, line);
    const scores = counted && figures(counted.score, counted.game_points);
    const reasons = h("small", {}, why, pastRulesName(choices, sheet, index));
    const parts = [h("span", {}, numberOf(sheet, index), title), scores ?? [], reasons];
    const properties = { class: "line", "data-line": index + 1 };
    return h(
      "li",
      { "data-key": index },
      button(parts, () => open(index), properties),
    );
  });
  if (sheet.opening) {
    const parts = [h("span", {}, _("Opening score")), figures(sheet.opening, sheet.opening)];
    const line = button(parts, openOpening, { class: "line", "data-line": 0 });
    rows.unshift(h("li", { "data-key": "opening" }, line));
  }
  return h("ol", { class: "lines", reversed: true }, rows.reverse());
}

/** @param {number[]} score @param {number[]} change */
const figures = (score, change) =>
  [0, 1].map((side) =>
    h("b", { class: `side-${side}`, "data-moved": change[side] !== 0 }, signed(score[side])),
  );
