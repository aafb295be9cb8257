// A table's match: its result, how the reader played, and the way to each deal's review.

/** @import { Choices, DatedListed, FinishedDeal } from "../../protocol.js" */

import { loadChoices, report, requestJson, requestWorded } from "../../host/api.js";
import { hostOf } from "../../host/hosts.js";
import { when } from "../../lib/dates.js";
import { button, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { FRONT_PAGE, go, linkTo, redirect } from "../../lib/navigation.js";
import { languageButton } from "../../parts/languages.js";
import { rulesName } from "../../parts/listing.js";
import { SEATS, seatName, sideName, sideOf, signed } from "../../parts/names.js";
import { pageBar } from "../../parts/page.js";
import { canShareFiles, downloadRecord, shareRecord } from "../../parts/sharing.js";
import { reviewPath } from "./address.js";
import { reviewAtTable } from "./own.js";
import { dealList } from "./parts.js";
import { PerformancePanel } from "./performance.js";

/**
 * Only somebody who played a finished match has its `listed`.
 * @typedef {{deals: () => {deals: FinishedDeal[]}, listed?: DatedListed, choices: () => Choices}}
 * Loaded
 */

export default class MatchScreen {
  element = h("div", { class: "chooser stack" });
  /** @type {Loaded | null} */
  #loaded = null;
  #failure = "";
  /** @type {PerformancePanel | undefined} */
  #performance;
  #leaving = new AbortController();
  #code;
  #match;
  #deal;

  /** @param {URLSearchParams} query Names a table, and perhaps a match, and a deal to go on to. */
  constructor(query) {
    this.#code = (query.get("code") ?? "").toUpperCase();
    this.#match = Number(query.get("match")) || undefined;
    this.#deal = Number(query.get("deal")) || undefined;
    this.#load();
  }

  draw() {
    const title = this.#loaded?.listed ? _("Match result") : _("Review a deal");
    const body = this.#loaded ? this.#contents(this.#loaded) : this.#waiting();
    fill(this.element, pageBar(title, languageButton()), body);
  }

  leave() {
    this.#leaving.abort();
  }

  /** @param {Loaded} loaded */
  #contents({ deals: answer, listed, choices }) {
    const { deals } = answer();
    const [code, match] = [this.#code, this.#match];
    /** @param {number} deal @param {number} [at] */
    const open = (deal, at) => this.#open(deal, go, at).catch(report);
    return [
      listed && result(listed, choices()),
      // Above the coach's findings, which come late and would push these from under a finger.
      h(
        "div",
        { class: "row" },
        listed && h("a", { class: "button", ...linkTo(`/t/${code}`) }, _("Go to the table")),
        match && button(_("Download"), () => downloadRecord(code, match).catch(report)),
        match &&
          canShareFiles() &&
          button(_("Share"), () => shareRecord(code, match).catch(report)),
      ),
      this.#performance && [this.#performance.draw(open), h("h2", {}, _("Deals"))],
      dealList(deals, open, listed?.seat),
      deals.length === 0 && h("p", {}, _("No deal is finished yet.")),
    ];
  }

  #waiting() {
    if (!this.#failure) return [h("p", { class: "soft" }, _("One moment…"))];
    const home = h("a", { class: "button", ...linkTo(FRONT_PAGE) }, _("Front page"));
    return [
      h("p", { class: "failure", role: "alert" }, this.#failure),
      h(
        "div",
        { class: "row" },
        button(_("Try again"), () => this.#load()),
        home,
      ),
    ];
  }

  async #load() {
    this.#failure = "";
    this.draw();
    try {
      if (this.#deal) return await this.#open(this.#deal, redirect);
      const [listed, choices] = await Promise.all([
        pastMatch(this.#code, this.#match),
        loadChoices(),
      ]);
      const query = new URLSearchParams();
      if (this.#match) query.set("match", String(this.#match));
      if (listed?.seat) query.set("seat", listed.seat);
      const deals = await requestWorded(`/tables/${encodeURIComponent(this.#code)}/deals?${query}`);
      this.#loaded = { deals, listed, choices };
      const { signal } = this.#leaving;
      if (listed?.seat && !signal.aborted) {
        this.#performance = new PerformancePanel(this.#source, () => this.draw(), signal);
      }
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
    }
    this.draw();
  }

  get #source() {
    return { code: this.#code, match: this.#match };
  }

  /** @param {number} deal @param {(path: string) => void} travel @param {number} [at] */
  async #open(deal, travel, at) {
    const { id, seat } = await reviewAtTable(this.#source, deal);
    if (!this.#leaving.signal.aborted) travel(reviewPath(id, { seat, at }));
  }
}

/** @param {string} code @param {number} [match] @returns {Promise<DatedListed | undefined>} */
async function pastMatch(code, match) {
  for (let before = ""; ; ) {
    /** @type {{tables: DatedListed[], next: string | null}} */
    const { tables, next } = await requestJson(`/tables?list=past${before}`, null, {
      host: hostOf(code),
    });
    const found = tables.find((table) => table.code === code && table.match === match);
    if (found || !next) return found?.winner ? found : undefined;
    before = `&before=${next}`;
  }
}

/** @param {DatedListed} listed @param {Choices} choices */
function result(listed, choices) {
  const { seat, names, score, winner, left, updated } = listed;
  const ours = sideOf(seat);
  const ourView = sideOf(winner) === ours ? _("We win the match!") : _("They win the match");
  const anyView = _("{side} win the match", { side: sideName(sideOf(winner), null) });
  /** @param {number} side */
  const column = (side) =>
    h(
      "div",
      {},
      h("h3", {}, sideName(side, seat)),
      h("b", {}, signed(score[side])),
      SEATS.filter((each) => sideOf(each) === side).map((each) =>
        h("bdi", {}, each === seat ? _("You") : names[each] || seatName(each)),
      ),
    );
  return h(
    "section",
    { class: "match-result paper" },
    h("h2", {}, left ? _("You left the match") : seat ? ourView : anyView),
    column(ours),
    column(1 - ours),
    h("small", {}, `${rulesName(listed, choices)} · ${when(updated)}`),
  );
}
