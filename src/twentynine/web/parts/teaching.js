// A theme's few lines of teaching, and the ways to practise it.

/** @import { PuzzleList, TaughtTheme, Themes } from "../protocol.js" */

import { requestJson, requestWorded } from "../host/api.js";
import { openDialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { linkTo } from "../lib/navigation.js";
import { countSolved } from "./stores/puzzles.js";
import { way } from "./ways.js";

/** @type {(() => Themes) | undefined} */
let themes;
/** @type {PuzzleList | undefined} */
let listed;

/** @returns {Promise<() => Themes>} */
export const loadThemes = async () => (themes ??= await requestWorded("/themes"));

/** @returns {Promise<PuzzleList>} */
export const loadPuzzles = async () => (listed ??= await requestJson("/puzzles"));

/** Undefined until `loadThemes` has ended. @param {string | null | undefined} code */
export const themeCalled = (code) => themes?.().themes.find((theme) => theme.code === code);

/** @param {TaughtTheme} theme @param {PuzzleList} list */
export function teaching({ code, advice, teaching: lines, drill }, { puzzles }) {
  const own = puzzles.filter(({ theme }) => theme === code);
  const gaps = { solved: countSolved(own), total: own.length };
  const line = own.length
    ? _("Solved: {solved} of {total}", gaps)
    : _("There are none on this theme. Try the others.");
  return [
    h(
      "div",
      { class: "panel paper", "data-teaching": code },
      h("h3", {}, advice),
      lines.map((each) => h("p", {}, each)),
    ),
    way("target", own.length ? _("Puzzles on this theme") : _("Puzzles"), line, {
      ...linkTo(own.length ? `/puzzles?theme=${code}` : "/puzzles"),
      class: "button way primary",
      "data-start": "puzzles",
    }),
    drill && drillWay(`?topic=${drill}`),
  ];
}

/** @param {string} [query] */
export const drillWay = (query = "") =>
  way("eye", _("Counting drill"), _("Watch a deal, then say what is left."), {
    ...linkTo(`/drill${query}`),
    "data-start": "drill",
  });

/** For a player at a table, who must not be taken away from it. @param {string} code */
export async function openTeaching(code) {
  const [list] = await Promise.all([loadPuzzles(), loadThemes()]);
  const theme = () => /** @type {TaughtTheme} */ (themeCalled(code));
  openDialog(
    () => theme().name,
    () => teaching(theme(), list),
  );
}
