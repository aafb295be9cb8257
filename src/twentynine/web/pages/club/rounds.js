// A round: who sits where, its results, and on phones which tables are still playing.

/** @import { ListedMatch, TournamentPage } from "../../protocol.js" */
/** @import { Evening } from "./evening.js" */

import { openDialog } from "../../lib/dialogs.js";
import { button, classes, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { sideName, signed } from "../../parts/names.js";
import { openBoards } from "./boards.js";
import { canEnter, openResult } from "./result.js";
import { pairName, pairText, personName, roundName, tableName } from "./words.js";

/** The round being played, or else the next. @param {TournamentPage} state */
export const currentRound = ({ begun, rounds, is_between_rounds: isBetween }) =>
  Math.max(0, Math.min(isBetween ? begun : begun - 1, rounds.length - 1));

/** @param {TournamentPage} state */
export const isOver = ({ begun, rounds, withdrawn, is_live: isLive }) =>
  begun > 0 &&
  begun === rounds.length &&
  !isLive &&
  rounds
    .flat()
    .every(({ pairs, score }) => score || pairs.some((pair) => withdrawn.includes(pair)));

/** The first pair's players, and then the second's. @param {ListedMatch} match */
const peopleIn = ({ pairs }) => pairs.flatMap((pair) => [2 * pair, 2 * pair + 1]);

/** The reader's table, while it is playing. @param {TournamentPage} state */
export function ownSeat({ rounds, begun, you, withdrawn }) {
  if (you === null || withdrawn.includes(you >> 1)) return null;
  for (const [place, match] of (rounds[begun - 1] ?? []).entries()) {
    const { table } = match;
    const seat = table?.seats[peopleIn(match).indexOf(you)];
    if (seat && !table.is_finished) return { code: table.code, place, seat };
  }
  return null;
}

/** @param {Evening} evening @param {number} round @param {(round: number) => void} show */
export function roundTab(evening, round, show) {
  const { state } = evening;
  if (round < 0) return h("p", {}, _("The first round is paired once there are three pairs."));
  /** @param {"back" | "next"} picture @param {number} to @param {string} label */
  const turn = (picture, to, label) =>
    button(icon(picture), () => show(to), {
      class: "round",
      "aria-label": label,
      "data-turn": picture,
      disabled: !state.rounds[to],
    });
  const byes = state.byes[round].map((pair) => pairText(state, pair)).join("; ");
  const isOn = state.is_live && round === state.begun - 1;
  return [
    h(
      "header",
      { class: "round-name" },
      turn("back", round - 1, _("Earlier round")),
      h("h2", {}, roundName(state, round)),
      turn("next", round + 1, _("Later round")),
    ),
    h("div", { class: "stack" }, round >= state.begun && start(evening, round)),
    h(
      "ol",
      { class: "stack", "data-key": round },
      state.rounds[round].map((_match, place) => matchLine(evening, round, place)),
    ),
    byes && h("p", { "data-club": "bye" }, _("Sitting out: {names}", { names: byes })),
    state.play === "boards" &&
      round < state.begun &&
      !isOn &&
      button(_("Deal by deal"), () => openBoards(evening, round), { "data-club": "boards" }),
  ];
}

/** @param {Evening} evening @param {number} round */
function start(evening, round) {
  const { state } = evening;
  const canStart = round === state.begun && (state.is_between_rounds || state.play === "cards");
  if (!state.is_organiser || !canStart) {
    return h("small", {}, _("This round has not begun, so its pairings may still change."));
  }
  const send = () => evening.change("PUT", `/rounds/${round}`);
  const missing = () =>
    (state.play === "cards" ? [] : (evening.state.rounds[round] ?? []))
      .flatMap(peopleIn)
      .filter((person) => !evening.state.with_phones.includes(person))
      .map((person) => personName(evening.state, person));
  const label = () => _("Start the round");
  /** @param {() => void} close */
  const warning = (close) => [
    h("p", {}, _("Bots play for these until they open the link and tap their names:")),
    h("p", {}, missing().join(", ")),
    button(label(), () => send().then(close), { class: "button primary", "data-club": "anyway" }),
  ];
  return button(label(), () => (missing().length ? openDialog(label, warning) : send()), {
    class: "button primary",
    "data-club": "start",
    "data-key": round,
  });
}

/** @param {Evening} evening @param {number} round @param {number} place */
function matchLine(evening, round, place) {
  const { state } = evening;
  const match = state.rounds[round][place];
  const { pairs, score, sent, table } = match;
  const shown = score ?? sent;
  const sides = pairs.map((pair, side) =>
    h(
      "span",
      { class: classes("match-side", score && score[side] > score[1 - side] && "won") },
      h("span", {}, pairName(state, pair), h("small", {}, sideName(side, null))),
      h("b", {}, shown && signed(shown[side])),
    ),
  );
  const heading = h(
    "span",
    { class: "match-name" },
    h("b", {}, tableName(place)),
    news(state, match),
  );
  const open = () => openResult(evening, round, place);
  const properties = { class: "match", "data-match": place };
  const accept = () =>
    evening.change("PUT", `/rounds/${round}/matches/${place}`, { score: sent, pairs });
  const isOwn = state.you !== null && pairs.includes(state.you >> 1);
  const isOpen = canEnter(state, round, place);
  return h(
    "li",
    { class: classes("panel", isOwn && "own") },
    isOpen ? button([heading, ...sides], open, properties) : h("div", properties, heading, sides),
    state.is_organiser &&
      sent &&
      button(_("Accept this result"), accept, { "data-club": "accept", "data-key": String(sent) }),
    state.is_organiser && table && !table.is_finished && standIns(evening, match),
  );
}

/** @param {TournamentPage} state @param {ListedMatch} match */
function news(state, match) {
  const { pairs, score, sent, table } = match;
  if (table) {
    const deal = _("Deal {number}", { number: table.deal });
    return h("span", { "data-live": !table.is_finished }, table.is_finished ? _("Finished") : deal);
  }
  if (sent) return h("span", {}, _("Sent to the organiser"));
  if (score) return null;
  if (pairs.some((pair) => state.withdrawn.includes(pair))) return h("span", {}, _("Withdrawn"));
  return state.is_organiser && state.play === "cards" && h("span", {}, icon("pencil"));
}

/** @param {Evening} evening @param {ListedMatch} match */
function standIns(evening, match) {
  if (match.table?.seats.every((seat) => seat === "bot")) return null;
  const people = peopleIn(match);
  const seats = () =>
    evening.state.rounds.flat().find((each) => each.table?.code === match.table?.code)?.table
      ?.seats;
  const line = (/** @type {number} */ person, /** @type {number} */ at) => {
    const seat = seats()?.[at] ?? "bot";
    const state = seat === "here" ? _("At the table") : seat === "away" ? _("Away") : _("Bot");
    const standIn = () => evening.change("PUT", `/people/${person}/bot`);
    return h(
      "div",
      { class: "listed" },
      h("span", {}, h("bdi", {}, personName(evening.state, person)), h("small", {}, state)),
      seat !== "bot" &&
        button(icon("bot"), standIn, { "data-stand-in": person, "aria-label": title() }),
    );
  };
  const title = () => _("Have a bot stand in");
  const away = people.filter((_person, at) => match.table?.seats[at] === "away");
  const names = away.map((person) => personName(evening.state, person)).join(", ");
  return [
    h("small", {}, names && _("Away: {names}", { names })),
    button(title(), () => openDialog(title, () => people.map(line)), {
      class: names ? "button" : "button plain",
      "data-club": "stand-in",
    }),
  ];
}
