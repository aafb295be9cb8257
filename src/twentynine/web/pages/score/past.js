// A change of rules in the middle of a sheet. The deals so far are scored again, or keep their
// rules.

/** @import { ScoreSheet } from "../../protocol.js" */
/** @import { Line, PastRules, Setup, Sheet } from "../../parts/stores/score-sheets.js" */

import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { signed } from "../../parts/names.js";
import { same } from "../../parts/rule-options.js";
import { partners } from "./wording.js";

/** @typedef {{sheet: Sheet, scored: ScoreSheet}} Outcome */

/**
 * @param {Pick<Setup, "preset" | "options">} one @param {Pick<Setup, "preset" | "options">} other
 */
export const haveSameRules = (one, other) =>
  one.preset === other.preset &&
  Object.keys({ ...one.options, ...other.options }).every((name) =>
    same(one.options[name], other.options[name]),
  );

/**
 * Which of the sheet's past rules a line has, or -1 for the present ones.
 * @param {Sheet} sheet @param {number} index
 */
export const pastIndex = ({ past = [] }, index) => past.findIndex(({ until }) => index < until);

/** Drops the past rules that no deal was played under. @param {PastRules[]} past */
function inUse(past) {
  const used = past.filter(({ until }, index) => until > (past[index - 1]?.until ?? 0));
  return used.length ? used : undefined;
}

/** @param {Sheet} sheet @param {Setup} setup @returns {Sheet} */
export function keepingPast(sheet, setup) {
  const { preset, options, lines, past = [] } = sheet;
  return { ...sheet, ...setup, past: inUse([...past, { preset, options, until: lines.length }]) };
}

/**
 * An index just past the last line adds one.
 * @param {Sheet} sheet @param {number} index @param {Line} [line] Without one, it deletes.
 * @returns {Sheet}
 */
export function withLine(sheet, index, line) {
  const [before, after] = [sheet.lines.slice(0, index), sheet.lines.slice(index + 1)];
  if (line) return { ...sheet, lines: [...before, line, ...after] };
  const past = (sheet.past ?? []).map((rules) => ({
    ...rules,
    until: rules.until - Number(index < rules.until),
  }));
  return { ...sheet, lines: [...before, ...after], past: inUse(past) };
}

/**
 * @param {Outcome} kept
 * @param {Outcome | Error} rescored An error says which deal the new rules do not allow.
 * @param {(outcome: Outcome) => void} choose
 */
export function askAboutPast(kept, rescored, choose) {
  /** @param {string} label @param {string} name @param {Outcome | Error} outcome */
  const option = (label, name, outcome) => {
    const isRefused = outcome instanceof Error;
    const result = isRefused
      ? outcome.message
      : outcome.scored.score
          .map((score, side) => `${partners(outcome.sheet, side)}: ${signed(score)}`)
          .join(" · ");
    const properties = { "data-past": name, disabled: isRefused };
    return h(
      "div",
      { class: "past-choice" },
      button(label, () => isRefused || choose(outcome), properties),
      h("small", {}, result),
    );
  };
  openDialog(
    () => _("What about the deals so far?"),
    () => [
      option(_("Keep their scores"), "keep", kept),
      option(_("Score them by the new rules"), "rescore", rescored),
    ],
  );
}
