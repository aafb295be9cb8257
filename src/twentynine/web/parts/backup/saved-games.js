// Taking what this browser keeps to a file, and adding that of a file.

/** @import { Choice } from "./choices.js" */

import { loadChoices } from "../../host/api.js";
import { StorageError } from "../../host/device/database.js";
import { hasServer } from "../../host/hosts.js";
import { openDialog, redrawDialogs } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { rememberedSettings, settingsSummary } from "../settings.js";
import { canShareFiles, download, offerAsText, shareFile } from "../sharing.js";
import { applyChoices } from "./choices.js";
import { exportEverything } from "./export.js";
import { importEverything } from "./import.js";

/**
 * @typedef {object} Outcome In the language of the moment.
 * @property {() => unknown[]} sentences Those that are false or empty are left out.
 * @property {() => import("../../lib/dom.js").Child} [control]
 */

/** @type {Outcome} */
const NOTHING = { sentences: () => [] };
// The work goes on if the dialog is closed, and shows again when it is opened.
let outcome = NOTHING;
/** How far the work has got, or null if there is none. @type {number | null} */
let share = null;

/** @param {() => void} imported */
export function savedGamesButton(imported) {
  return button([icon("box"), _("Saved games and score sheets")], () => openSavedGames(imported), {
    "data-open": "saved",
  });
}

/** @param {() => void} imported */
export function openSavedGames(imported) {
  const bring = (/** @type {Blob} */ file) => run(() => importFrom(file).finally(imported));
  // The picker is not redrawn with the dialog, which would lose the file being chosen.
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) bring(file);
  };
  const body = () => {
    const disabled = share !== null;
    return [
      h(
        "p",
        {},
        _(
          "This device keeps your games against bots, score sheets, tournaments, puzzles, house rules and settings. Export them to keep a copy, or to move them to another.",
        ),
      ),
      hasServer && h("small", {}, _("Matches played on the server stay there.")),
      h(
        "div",
        { class: "row", "data-key": "ways" },
        button(_("Export everything"), () => run(exportToFile), { disabled }),
        canShareFiles() && button(_("Share everything"), () => run(exportToShare), { disabled }),
        button(_("Import"), () => picker.click(), { disabled }),
      ),
      h(
        "div",
        { class: "stack" },
        h("p", { class: "outcome", role: "status" }, outcome.sentences().filter(Boolean).join(" ")),
        disabled
          ? h("progress", { value: share, "aria-label": _("One moment…") })
          : outcome.control?.(),
      ),
      button(_("Import copied text"), () => openPasteBox(bring), {
        class: "button plain",
        disabled,
      }),
    ];
  };
  const dialog = openDialog(() => _("Saved games"), body);
  dialog.append(picker);
  dialog.addEventListener("close", () => {
    if (share === null) outcome = NOTHING;
  });
}

/** @param {(file: Blob) => void} bring */
function openPasteBox(bring) {
  const dialog = openDialog(
    () => _("Import copied text"),
    (close) => {
      const submit = () => {
        bring(new Blob([dialog.querySelector("textarea")?.value ?? ""]));
        close();
      };
      return [
        h("textarea", { rows: 5, spellcheck: "false", "aria-label": _("Import copied text") }),
        button(_("Import"), submit, { class: "button primary" }),
      ];
    },
  );
}

/** @param {() => Promise<Outcome>} work */
async function run(work) {
  [outcome, share] = [{ sentences: () => [_("One moment…")] }, 0];
  redrawDialogs();
  outcome = await work().catch((error) => ({
    sentences: () => [error instanceof StorageError ? whyNotRead(error) : error.message],
  }));
  share = null;
  redrawDialogs();
}

/** @param {number} done */
function showProgress(done) {
  if (share === null || done - share < 0.002) return;
  share = done;
  redrawDialogs();
}

/** @param {StorageError} error */
function whyNotRead({ failure }) {
  if (failure === "full")
    return _("This device's storage is full, so nothing more can be saved. Free some space.");
  if (failure === "newer")
    return _("Your games were saved by a newer version of this app. Reload the page to update.");
  if (failure === "lost")
    return _(
      "This browser's storage is not answering. Your games are still there. Close the browser and open it again.",
    );
  return _(
    "This browser does not let the game save anything. Allow this site to store data, or leave private browsing.",
  );
}

const exportName = () => `twentynine-${new Date().toISOString().slice(0, 10)}.json`;

/** @returns {Promise<Outcome>} */
async function exportToShare() {
  const exported = await exportEverything(showProgress);
  await shareFile(exportName(), exported.file);
  return { sentences: () => [damageIn(exported)] };
}

/** @returns {Promise<Outcome>} */
async function exportToFile() {
  const [name, exported] = [exportName(), await exportEverything(showProgress)];
  if (!(await download(name, exported.file))) return { sentences: () => [damageIn(exported)] };
  return {
    sentences: () => [_("Look for {name} in your downloads.", { name }), damageIn(exported)],
    control: () => button(_("Not there? Copy it as text"), () => offerAsText(name, exported.file)),
  };
}

/** @param {{cutShort: number, leftOut: number}} counts */
function damageIn({ cutShort: cut, leftOut: left }) {
  return (
    cut + left > 0 && _("Some of it is damaged. Cut short: {cut}. Left out: {left}.", { cut, left })
  );
}

/** @param {Blob} file @returns {Promise<Outcome>} */
async function importFrom(file) {
  const added = await importEverything(file, showProgress);
  const { tables, reviews, sheets, puzzles, days, lesson, needsEngine, taken, differing } = added;
  const inUse = taken.length > 0 ? await settingsInUse() : null;
  const sentences = () => {
    const news = [
      tables + reviews > 0 &&
        _("Imported. Tables: {tables}. Reviews: {reviews}.", { tables, reviews }),
      sheets && _("Score sheets: {sheets}.", { sheets }),
      added.documents && _("Tournaments: {tournaments}.", { tournaments: added.documents }),
      puzzles && _("Puzzles: {puzzles}.", { puzzles }),
      days && _("Days of daily deals: {days}.", { days }),
      lesson && _("Your progress in the lesson was added."),
      inUse?.(),
      differing.length &&
        _(
          "Where the file's house rules or settings differ from this device's, this device's were kept.",
        ),
      needsEngine &&
        _(
          "The games against bots were not imported. They need the offline game: download it on the front page, if it is offered, and import again.",
        ),
      damageIn(added),
    ];
    return news.some(Boolean) ? news : [_("Everything in that file is already here.")];
  };
  const control = () =>
    differing.length > 0 &&
    button(_("Use the file's instead"), () => run(() => replaceWith(differing)));
  return { sentences, control };
}

/** @param {Choice[]} choices @returns {Promise<Outcome>} */
async function replaceWith(choices) {
  await applyChoices(choices);
  const inUse = await settingsInUse();
  return { sentences: () => [inUse()] };
}

async function settingsInUse() {
  const choices = await loadChoices();
  const summary = () =>
    settingsSummary(choices(), { ...choices().defaults, ...rememberedSettings() });
  return () =>
    _("Settings were taken from the file. You now play: {settings}.", { settings: summary() });
}
