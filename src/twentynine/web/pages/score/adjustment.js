// The lines that are not deals: a penalty or other adjustment, and a change of dealer.

/** @import { Seat } from "../../protocol.js" */
/** @import { Line, Sheet } from "../../parts/stores/score-sheets.js" */

import { openDialog, redrawDialogs } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { pointsFields } from "../../parts/points.js";
import { confirmDeletion } from "./correction.js";
import { playerButtons } from "./entry.js";
import { withLine } from "./past.js";
import { fullTitle, partners } from "./wording.js";

const LONGEST_NOTE = 120;

/**
 * Adds a line, or with an index corrects that one.
 * @param {Sheet} sheet @param {(sheet: Sheet) => void} save @param {number} [index]
 */
export function openAdjustment(sheet, save, index) {
  const old = index === undefined ? undefined : sheet.lines[index];
  let change = old?.change ?? [0, 0];
  let note = old?.note ?? "";
  /** @param {Line} [line] Without one, it deletes. */
  const finish = (line) => {
    dialog.close();
    // Of two changes of dealer in a row, only the second matters.
    const repeats = line?.kind === "dealer" && sheet.lines.at(-1)?.kind === "dealer";
    save(withLine(sheet, index ?? sheet.lines.length - Number(repeats), line));
  };
  const pointsPart = () => [
    h("h3", {}, _("Penalty or adjustment")),
    ...pointsFields(
      (side) => partners(sheet, side),
      change,
      (points) => {
        change = points;
        redrawDialogs();
      },
    ),
    h("input", {
      type: "text",
      value: note,
      maxlength: LONGEST_NOTE,
      autocomplete: "off",
      placeholder: _("What for?"),
      "aria-label": _("What for?"),
      oninput: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => {
        note = currentTarget.value;
      },
    }),
    button(_("Write it down"), () => finish({ kind: "adjustment", change, note: note.trim() }), {
      class: "button primary",
      "data-score": "write",
      disabled: !change[0] && !change[1],
    }),
  ];
  const dealerPart = () => [
    h("h3", {}, _("Who deals next?")),
    playerButtons(sheet, (/** @type {Seat} */ player) => finish({ kind: "dealer", player })),
  ];
  /** @param {Line} line */
  const deletion = (line) =>
    button(_("Delete"), () => confirmDeletion(() => fullTitle(sheet, line), finish), {
      class: "button plain",
      "data-score": "delete",
    });
  const dialog = openDialog(
    () => (old ? _("Correct this line") : _("Adjust")),
    () =>
      h(
        "div",
        { class: "adjustment" },
        old?.kind !== "dealer" && h("section", { class: "stack" }, pointsPart()),
        old?.kind !== "adjustment" && h("section", { class: "entry stack" }, dealerPart()),
        old && deletion(old),
      ),
  );
}
