// Taking this device's tables and reviews to a file, and adding those of a file.

import { button, h } from "./dom.js";
import { device } from "./hosts.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";
import { canShareFiles, download, shareFile } from "./sharing.js";
import { openSheet, redrawSheets } from "./sheets.js";

/** @typedef {() => string} Outcome A sentence, in the language of the moment. */

/** @param {() => void} imported */
export function savedGamesButton(imported) {
  return button([icon("box"), _("Saved games")], () => openSavedGames(imported), { "data-open": "saved" });
}

/** @param {() => void} imported */
function openSavedGames(imported) {
  /** @type {Outcome} */
  let outcome = () => "";
  let disabled = false;

  /** @param {() => Promise<Outcome>} work */
  async function run(work) {
    [outcome, disabled] = [() => _("One moment…"), true];
    redrawSheets();
    outcome = await work().catch((error) => () => error.message);
    disabled = false;
    redrawSheets();
  }

  // The picker is not redrawn with the sheet, which would lose the file being chosen.
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) run(() => importFrom(file).finally(imported));
  };
  const body = () => [
    h("p", {}, _("Games against bots are kept on this device. Export them to keep a copy, or to move them to another.")),
    h(
      "div",
      { class: "row" },
      button(_("Export everything"), () => run(exportToFile), { disabled }),
      canShareFiles() && button(_("Share everything"), () => run(exportToShare), { disabled }),
      button(_("Import"), () => picker.click(), { disabled }),
    ),
    h("p", { class: "outcome", role: "status" }, outcome()),
  ];
  openSheet(() => _("Saved games"), body).append(picker);
}

const exportName = () => `twentynine-${new Date().toISOString().slice(0, 10)}.json`;

/** @returns {Promise<Outcome>} */
async function exportToShare() {
  const exported = await (await device()).exportEverything();
  await shareFile(exportName(), exported.file);
  return () => damageIn(exported);
}

/** @returns {Promise<Outcome>} */
async function exportToFile() {
  const name = exportName();
  const exported = await (await device()).exportEverything();
  download(name, exported.file);
  return () => `${_("Exported as {name}.", { name })} ${damageIn(exported)}`.trim();
}

/** @param {{cutShort: number, leftOut: number}} exported */
function damageIn({ cutShort: cut, leftOut: left }) {
  return cut + left ? _("Some tables are damaged. Cut short: {cut}. Left out: {left}.", { cut, left }) : "";
}

/** @param {File} file @returns {Promise<Outcome>} */
async function importFrom(file) {
  const { tables, reviews, sheets, puzzles = 0 } = await (await device()).importEverything(file);
  if (tables + reviews + sheets + puzzles === 0) return () => _("Everything in that file is already here.");
  const sentences = () => [
    _("Imported. Tables: {tables}. Reviews: {reviews}.", { tables, reviews }),
    sheets && _("Score sheets: {sheets}.", { sheets }),
    puzzles && _("Puzzles: {puzzles}.", { puzzles }),
  ];
  return () => sentences().filter(Boolean).join(" ");
}
