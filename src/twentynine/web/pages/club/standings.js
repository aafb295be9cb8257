// The standings: on a phone, across a room, as text and as a spreadsheet.

/** @import { Placing, TournamentPage } from "../../protocol.js" */
/** @import { Evening } from "./evening.js" */

import { report } from "../../host/api.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { linkTo } from "../../lib/navigation.js";
import { signed } from "../../parts/names.js";
import { download, shareButton } from "../../parts/sharing.js";
import { currentRound, isOver } from "./rounds.js";
import { pairName, pairText, roundName, tableName } from "./words.js";

// A wide screen takes another column for each so many pairs.
const ROOM_ROWS = 12;

/** @param {Placing} line */
const figures = (line) => [
  line.against_average,
  line.wins,
  line.draws,
  line.margin,
  line.opponents_wins,
];

/**
 * What pairs are ranked by, in order. The later tie-breaks show only where they are needed.
 * @param {TournamentPage} state @returns {[string, (line: Placing) => string | number][]}
 */
function columns({ play, standings }) {
  /** Whether two pairs differ first in this figure. @param {number} figure */
  const decides = (figure) =>
    standings.slice(1).some((line, at) => {
      const above = figures(standings[at]);
      return figures(line).findIndex((each, index) => each !== above[index]) === figure;
    });
  /** @type {[boolean, string, (line: Placing) => string | number][]} */
  const all = [
    [play === "boards", _("Against the average"), (line) => signed(line.against_average ?? 0)],
    [true, _("Wins"), (line) => line.wins],
    [standings.some((line) => line.draws), _("Draws"), (line) => line.draws],
    [play !== "boards" || decides(3), _("Margin"), (line) => signed(line.margin)],
    [decides(4), _("Opponents' wins"), (line) => line.opponents_wins],
  ];
  return all.filter(([isShown]) => isShown).map(([, name, value]) => [name, value]);
}

/** With its tables, it goes by the round that they belong to. @param {TournamentPage} state */
function stage(state, withTables = false) {
  const { begun: number, round_count: total } = state;
  if (isOver(state)) return _("Final standings");
  if (number && state.is_between_rounds && !withTables)
    return _("After round {number} of {total}", { number, total });
  return state.rounds.length > 0 && roundName(state, currentRound(state));
}

/** @param {TournamentPage} state @param {Placing[]} lines @param {boolean} [withTables] */
function table(state, lines, withTables) {
  const shown = columns(state);
  const matches = withTables && !isOver(state) ? (state.rounds[currentRound(state)] ?? []) : [];
  const row = (/** @type {Placing} */ line) => {
    const place = matches.findIndex(({ pairs }) => pairs.includes(line.pair));
    const note = state.withdrawn.includes(line.pair)
      ? _("Withdrawn")
      : matches.length > 0 && (place < 0 ? _("Sitting out") : tableName(place));
    const isOwn = state.you !== null && state.you >> 1 === line.pair;
    return h(
      "tr",
      { "data-pair": line.pair, "aria-current": isOwn && "true" },
      h("td", {}, line.place),
      h(
        "th",
        { scope: "row", "--letters": pairText(state, line.pair).length },
        h("div", {}, pairName(state, line.pair), note && h("small", {}, note)),
      ),
      shown.map(([, value]) => h("td", {}, value(line))),
    );
  };
  const headings = shown.map(([name]) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { class: "figures-table club-standings" },
    h("thead", {}, h("tr", {}, h("td"), h("td"), headings)),
    h("tbody", {}, lines.map(row)),
  );
}

/** @param {TournamentPage} state */
function asText(state) {
  const shown = columns(state);
  const lines = state.standings.map(
    (line) =>
      `${line.place}. ${pairText(state, line.pair)}: ${shown.map(([, value]) => value(line)).join(" · ")}`,
  );
  const key = `(${shown.map(([name]) => name).join(" · ")})`;
  return [state.name, stage(state), key, ...lines].filter(Boolean).join("\n");
}

/** @param {Evening} evening @param {string} room The address of the view for a room. */
export function standingsTab(evening, room) {
  const { state } = evening;
  const save = () =>
    evening
      .file("/standings.csv")
      .then((file) => download(`${state.code}-standings.csv`, file), report);
  return [
    h("h2", {}, stage(state)),
    table(state, state.standings),
    h(
      "small",
      {},
      state.play === "boards" &&
        `${_("First comes each pair's margin against the average of those who held the same cards.")} `,
      _(
        "Wins count, then draws, then the margin, then opponents' wins. The margin is a pair's game points less its opponents'.",
      ),
      state.format === "swiss" && ` ${_("A round sat out counts as a win.")}`,
      state.withdrawn.length > 0 &&
        ` ${_("If a pair withdraws, those who were still to play it get a win.")}`,
    ),
    h(
      "div",
      { class: "row" },
      shareButton(asText(state)),
      button(_("Save as CSV"), save, { "data-club": "csv" }),
      h("a", { class: "button", ...linkTo(room), "data-club": "room" }, _("Show to the room")),
    ),
  ];
}

/** As large as fits the screen, with each pair's table. @param {TournamentPage} state */
export function roomView(state) {
  const { standings } = state;
  const count = Math.min(3, Math.ceil(standings.length / ROOM_ROWS));
  const rows = Math.ceil(standings.length / count);
  const parts = Array.from({ length: count }, (_item, at) =>
    table(state, standings.slice(at * rows, (at + 1) * rows), true),
  );
  return h(
    "div",
    { class: "room-standings", "--rows": rows || 1, "--columns": count || 1 },
    h("h2", {}, stage(state, true)),
    h("div", {}, parts),
  );
}
