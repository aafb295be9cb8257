// The deals so far, newest first.

/** @import { Choices } from "../../protocol.js" */
/** @import { Answer } from "./scoring.js" */
/** @import { Sheet } from "../../parts/stores/score-sheets.js" */

import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { signed, withName } from "../../parts/names.js";
import { fullTitle, lineTitle, nameAt, notCounted, pastRulesName } from "./wording.js";

/** @param {Answer | undefined} answer @param {number} index */
export function verdictOn(answer, index) {
  if (!answer || index >= answer.upTo) return { why: _("Not scored yet.") };
  const counted = answer.scored.lines.at(index);
  return { counted, why: counted?.reasons.join(" ") ?? notCounted() };
}

/**
 * @param {Sheet} sheet @param {Choices} choices @param {Answer | undefined} answer
 * @param {(index: number) => void} open
 */
export function lineList(sheet, choices, answer, open) {
  const rows = sheet.lines.map((line, index) => {
    const { counted, why } = verdictOn(answer, index);
    const title = line.player
      ? withName(nameAt(sheet, line.player), (name) => lineTitle(line, name))
      : fullTitle(sheet, line);
    const scores = counted?.score.map((score, side) =>
      h(
        "b",
        { class: `side-${side}`, "data-moved": counted.game_points[side] !== 0 },
        signed(score),
      ),
    );
    const reasons = h("small", {}, why, pastRulesName(choices, sheet, index));
    const parts = [h("span", {}, `${index + 1}. `, title), scores ?? [], reasons];
    const properties = { class: "line", "data-line": index + 1 };
    return h(
      "li",
      { "data-key": index },
      button(parts, () => open(index), properties),
    );
  });
  return h("ol", { class: "lines", reversed: true }, rows.reverse());
}
