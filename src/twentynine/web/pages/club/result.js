// A match's result: two numbers, or a score sheet that comes back with them.

/** @import { TournamentPage } from "../../protocol.js" */
/** @import { Evening } from "./evening.js" */

import { notify, openDialog, redrawDialogs } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { go } from "../../lib/navigation.js";
import { pointsFields } from "../../parts/points.js";
import { Store } from "../../parts/stores/score-sheets.js";
import { pairText, personName, roundName, tableName } from "./words.js";

/**
 * Whether the reader may enter a result, or send one in.
 * @param {TournamentPage} state @param {number} round @param {number} place
 */
export function canEnter({ is_organiser: isOrganiser, play, begun, rounds }, round, place) {
  const { score, table } = rounds[round][place];
  if (play !== "cards") return isOrganiser && round < begun && !table;
  // A stray tap on a later round must not begin all of those before it.
  return isOrganiser ? round <= begun : round < begun && !score;
}

/**
 * @param {Evening} evening @param {number} round @param {number} place
 * @param {[number, number]} [given]
 */
export function openResult(evening, round, place, given) {
  const { state } = evening;
  const { pairs, score, sent } = state.rounds[round][place];
  const path = `/rounds/${round}/matches/${place}`;
  /** @type {[number, number]} */
  let points = given ?? score ?? sent ?? [0, 0];
  /** @param {() => void} close */
  const body = (close) => {
    /** @param {string} method @param {string} to @param {unknown} [form] */
    const send = async (method, to, form) => (await evening.change(method, to, form)) && close();
    const save = () =>
      send("PUT", state.is_organiser ? path : `${path}/sent`, { score: points, pairs });
    const change = (/** @type {[number, number]} */ changed) => {
      points = changed;
      redrawDialogs();
    };
    return [
      h("p", { class: "soft" }, _("Each pair's game points at the end of the match.")),
      h(
        "div",
        { class: "stack club-result" },
        pointsFields((side) => pairText(state, pairs[side]), points, change),
      ),
      button(state.is_organiser ? _("Save the result") : _("Send to the organiser"), save, {
        class: "button primary",
        "data-club": "save",
      }),
      state.play === "cards" &&
        !score &&
        button(_("Keep score"), () => keepScore(evening, round, pairs), { "data-club": "sheet" }),
      state.is_organiser &&
        (score || sent) &&
        button(_("Clear the result"), () => send("DELETE", path), { class: "button plain" }),
    ];
  };
  openDialog(() => `${tableName(place)} · ${roundName(state, round)}`, body);
}

/**
 * Opens this match's sheet, which is made the first time.
 * @param {Evening} evening @param {number} round @param {[number, number]} pairs
 */
async function keepScore(evening, round, pairs) {
  const { state } = evening;
  // Cards are being dealt, so the round must not be paired again.
  if (round >= state.begun && !(await evening.change("PUT", `/rounds/${round}`))) return;
  const store = new Store();
  if (!store.isReadable) {
    return notify(
      _("A newer version of the game wrote these score sheets. Reload the page to open them."),
    );
  }
  const club = `/club/${state.code}?match=${[round, ...pairs]}`;
  const { preset, options } = state.settings;
  const names = [0, 1].flatMap((at) => pairs.map((pair) => personName(state, 2 * pair + at)));
  const sheet = store.sheets.find((each) => each.club === club) ?? {
    preset,
    options,
    names,
    dealer: "N",
    started: Date.now(),
    lines: [],
    draft: { kind: "bid" },
    club,
  };
  store.save([sheet, ...store.sheets.filter((each) => each !== sheet && each.lines.length)]);
  go("/score");
}
