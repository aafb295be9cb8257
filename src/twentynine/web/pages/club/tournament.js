// A tournament's page: its rounds, standings and pairs. It takes players to their seats.

/** @import { TournamentPage } from "../../protocol.js" */

import { setDealInPlay } from "../../host/offline/lifecycle.js";
import { closeDialogs, redrawDialogs } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { currentPage, go, linkTo, rewrite } from "../../lib/navigation.js";
import { recall, remember } from "../../lib/storage.js";
import { Page } from "../../parts/page.js";
import { Evening } from "./evening.js";
import { pairsTab } from "./pairs.js";
import { openResult } from "./result.js";
import { currentRound, isOver, ownSeat, roundTab } from "./rounds.js";
import { roomView, standingsTab } from "./standings.js";
import { haveWords, tableName } from "./words.js";

/** The tournament that was last opened. @type {Evening | undefined} */
let followed;

export default class TournamentScreen extends Page {
  #evening;
  #query;
  /** @type {string | null} */
  #tab;
  /** The round on show, if it is not the current one. @type {number | null} */
  #round = null;
  #isFirst = true;
  #address;

  /** @param {URLSearchParams} query @param {string} code */
  constructor(query, code) {
    super();
    this.element.classList.add("club");
    this.element.classList.toggle("room", query.has("room"));
    // As during a deal, the screen stays awake and no update reloads it.
    setDealInPlay(query.has("room"));
    this.#query = query;
    this.#tab = query.get("tab");
    this.#address = `/club/${code}`;
    this.#evening = new Evening(code, () => (this.hasLeft ? this.#awaitRound() : this.draw()));
    followed?.stop();
    followed = this.#evening;
    this.attempt(() => this.#evening.follow());
  }

  leave() {
    super.leave();
    this.#evening.slowDown();
    if (!isDueToPlay(this.#evening.latest)) this.#evening.stop();
    setDealInPlay(false);
  }

  /** Between rounds a player may be reading a review, while three others wait at their table. */
  #awaitRound() {
    const { latest } = this.#evening;
    if (latest && isDueToPlay(latest)) takeToSeat(latest);
    else this.#evening.stop();
  }

  draw() {
    if (this.hasLeft) return;
    const evening = this.#evening;
    const state = evening.latest;
    if (!state) closeDialogs();
    if (!haveWords() || !state) return this.show(_("Club night"), null);
    const cutOff = evening.isCutOff && h("p", { class: "link-state" }, _("Reconnecting…"));
    if (this.#query.has("room")) return this.show(state.name, [roomView(state), cutOff]);
    const tab = this.#tab ?? usualTab(state);
    // Once pairs have signed up, the page must not change under the organiser's finger.
    if (state.is_organiser && tab === "pairs") this.#tab = tab;
    this.show(state.name, [
      this.#tabs(tab),
      h("div", { class: "stack" }, this.#seat(state)),
      h("div", { class: "stack", "data-key": tab }, this.#content(tab)),
      cutOff,
    ]);
    redrawDialogs();
    if (this.#isFirst) queueMicrotask(() => this.#takeScore(state));
    this.#isFirst = false;
  }

  /** @param {string} shown */
  #tabs(shown) {
    const names = { rounds: _("Rounds"), standings: _("Standings"), pairs: _("Pairs") };
    const tabs = Object.entries(names).map(([tab, name]) => {
      const choose = () => {
        [this.#tab, this.#round] = [tab, null];
        rewrite(`${this.#address}?tab=${tab}`);
        this.draw();
      };
      return button(name, choose, { "aria-pressed": String(tab === shown), "data-tab": tab });
    });
    return h("nav", { class: "club-tabs" }, tabs);
  }

  /** @param {string} tab */
  #content(tab) {
    const evening = this.#evening;
    if (tab === "standings") return standingsTab(evening, `${this.#address}?room`);
    if (tab === "pairs") return pairsTab(evening);
    const { state } = evening;
    const round = Math.min(this.#round ?? currentRound(state), state.rounds.length - 1);
    return roundTab(evening, round, (chosen) => {
      this.#round = chosen === currentRound(state) ? null : chosen;
      this.draw();
    });
  }

  /** @param {TournamentPage} state */
  #seat(state) {
    const seat = ownSeat(state);
    if (!seat) return null;
    if (seat.seat === "waiting") return h("p", {}, _("You play from the next deal."));
    takeToSeat(state);
    const label = `${_("Take your seat")} · ${tableName(seat.place)}`;
    const properties = { class: "button primary", "data-club": "seat" };
    if (seat.seat !== "bot") return h("a", { ...properties, ...linkTo(`/t/${seat.code}`) }, label);
    const takeBack = () => {
      remember("club-table", "");
      return this.#evening.change("PUT", `/people/${state.you}`);
    };
    return button(label, takeBack, properties);
  }

  /** A score sheet's link names its match, and the score so far. @param {TournamentPage} state */
  #takeScore(state) {
    const numbers = (/** @type {string} */ name) => this.#query.get(name)?.split(",").map(Number);
    const [score, [round, ...pairs] = []] = [numbers("score"), numbers("match")];
    if (score?.length !== 2 || !score.every(Number.isInteger)) return;
    rewrite(this.#address);
    const place = state.rounds[round]?.findIndex((each) => String(each.pairs) === String(pairs));
    if (place >= 0) openResult(this.#evening, round, place, [score[0], score[1]]);
  }
}

/** @param {TournamentPage | undefined} state */
const isDueToPlay = (state) =>
  state && state.play !== "cards" && state.you !== null && !isOver(state);

/** A player is taken to each of their tables once, and can then leave it. @param {TournamentPage} state */
function takeToSeat(state) {
  const { code, seat } = ownSeat(state) ?? {};
  if ((seat !== "here" && seat !== "away") || recall("club-table", "") === code) return;
  remember("club-table", code);
  if (currentPage().path !== `/t/${code}`) queueMicrotask(() => go(`/t/${code}`));
}

/** @param {TournamentPage} state */
function usualTab(state) {
  if (isOver(state)) return "standings";
  const isGathering = state.sign_up || state.play !== "cards";
  const isUnknown = state.is_organiser ? !state.begun : state.you === null;
  return !state.rounds.length || (isGathering && isUnknown) ? "pairs" : "rounds";
}
