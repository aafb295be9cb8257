// The dialog in which a deal is corrected or deleted. Each change is saved as soon as it can be
// scored.

/** @import { ScoreChoices, ScoreLine } from "../../protocol.js" */
/** @import { Answer } from "./scoring.js" */
/** @import { Sheet } from "../../parts/stores/score-sheets.js" */

import { openDialog, redrawDialogs } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { Entry, focusQuestion, withoutResult, withResultOf } from "./entry.js";
import { verdictOn } from "./lines.js";
import { pastIndex, withLine } from "./past.js";
import { dealNumber, fullTitle, numberOf } from "./wording.js";

/**
 * @typedef {object} Keeper
 * @property {() => Answer | undefined} answer
 * @property {(sheet: Sheet) => void} save
 * @property {(sheet: Sheet) => boolean} isOnShow False once the page is left, or the sheet has
 * changed.
 */

/**
 * @param {Sheet} sheet @param {number} index @param {Keeper} keeper
 * @param {ScoreLine} [line] As far as it has been corrected.
 */
export function openCorrection(sheet, index, keeper, line = withoutResult(sheet.lines[index])) {
  // A change that is taken back again gets the answers that the deal began with.
  const old = sheet.lines[index];
  const isUnsaved = () =>
    Object.entries(line).some(([name, value]) => {
      // A blank line has a kind already, and "No" for the Pair has no value.
      const isSaid =
        name === "kind" ? value === "single" : value != null || (name === "pair" && line.bid);
      return isSaid && value !== Reflect.get(sheet.lines[index], name);
    });
  /** @param {ScoreLine} [whole] */
  const save = (whole) => {
    sheet = withLine(sheet, index, whole);
    return keeper.save(sheet);
  };
  let isFinished = false;
  /** @param {ScoreLine} [whole] Without one, it deletes. */
  const finish = (whole) => {
    isFinished = true;
    dialog.close();
    save(whole);
  };
  /** @param {ScoreLine} changed @param {ScoreChoices} offered */
  const change = (changed, offered) => {
    line = changed;
    const whole = withResultOf(line, old, offered);
    if (whole) save(whole);
    redrawDialogs();
    focusQuestion(dialog);
  };
  const title = () => _("Correct deal {number}", { number: dealNumber(sheet, index) });
  const what = () => numberOf(sheet, index) + fullTitle(sheet, sheet.lines[index]);
  const dialog = openDialog(title, (close) => {
    if (isFinished) return null;
    const answer = keeper.answer();
    const offered =
      answer && (answer.scored.past_choices[pastIndex(sheet, index)] ?? answer.scored.choices);
    const state = isUnsaved()
      ? h("b", {}, _("Not saved yet. Answer the question below."))
      : verdictOn(answer, index).why;
    return [
      h("small", { class: "correction-state", role: "status" }, state),
      offered &&
        new Entry(sheet, offered, line, (changed) => change(changed, offered), finish).draw(),
      h(
        "div",
        { class: "row" },
        button(_("Delete this deal"), () => confirmDeletion(what, finish), {
          class: "button plain",
          "data-score": "delete",
        }),
        button(_("Done"), close, { "data-score": "done" }),
      ),
    ];
  });
  dialog.addEventListener("close", () => {
    if (isFinished || !keeper.isOnShow(sheet) || !isUnsaved()) return;
    askToFinish(what, () => openCorrection(sheet, index, keeper, line));
  });
}

/** @param {() => string} what @param {() => void} resume */
function askToFinish(what, resume) {
  openDialog(
    () => _("The correction is not finished"),
    (close) => {
      const goOn = () => {
        close();
        resume();
      };
      const yes = button(_("Continue"), goOn, { class: "button primary", "data-score": "resume" });
      return [
        h("p", {}, what()),
        h("div", { class: "row" }, yes, button(_("Leave the deal as it is"), close)),
      ];
    },
  );
}

/** @param {() => string} what @param {() => void} remove */
export function confirmDeletion(what, remove) {
  openDialog(
    () => _("Delete this?"),
    (close) => {
      const confirm = () => {
        close();
        remove();
      };
      const yes = button(_("Delete"), confirm, { class: "button danger", "data-confirm": true });
      return [h("p", {}, what()), h("div", { class: "row" }, yes, button(_("Keep it"), close))];
    },
  );
}
