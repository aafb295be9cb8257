// How the reader bid and played over a match. The coach judges its deals one at a time.

/** @import { Decisions, Performance } from "../../protocol.js" */
/** @import { Source } from "./own.js" */

import { requestJson } from "../../host/api.js";
import { button, h } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { linkTo } from "../../lib/navigation.js";
import { keepOwnMistakes, reviewAtTable } from "./own.js";

const ASK_EVERY = 500;

export class PerformancePanel {
  /** @type {Performance | undefined} */
  #performance;
  #failure = "";
  /** The deal that the coach was last asked to judge. */
  #asked = 0;
  #timer = 0;
  #loads = 0;
  #source;
  #redraw;
  #leaving;

  /** @param {Source} source @param {() => void} redraw @param {AbortSignal} leaving */
  constructor(source, redraw, leaving) {
    this.#source = source;
    this.#redraw = redraw;
    this.#leaving = leaving;
    leaving.addEventListener("abort", () => clearTimeout(this.#timer));
    addEventListener("languagechange", () => this.#load(), { signal: leaving });
    this.#load();
  }

  /** @param {(deal: number, at: number) => unknown} open */
  draw(open) {
    const performance = this.#performance;
    const done = performance?.deals.filter((deal) => deal.is_counted).length ?? 0;
    const isWhole = performance?.deals.length === done;
    const gaps = { done, total: performance?.deals.length ?? 0 };
    const progress = h(
      "label",
      { class: "soft" },
      performance ? _("Deals judged: {done} of {total}", gaps) : _("One moment…"),
      h("progress", { value: done, max: gaps.total || 1 }),
    );
    const failure = [
      h("p", { class: "failure", role: "alert" }, this.#failure),
      button(_("Try again"), () => this.#load()),
    ];
    return h(
      "section",
      { class: "performance", "data-performance": isWhole ? "done" : "working" },
      h("h2", {}, _("How you played")),
      h(
        "div",
        { class: "stack", hidden: isWhole && !this.#failure },
        this.#failure ? failure : progress,
      ),
      performance && done > 0 && findings(performance, open),
    );
  }

  async #load() {
    const load = ++this.#loads;
    const { code, match } = this.#source;
    const isWanted = () => load === this.#loads && !this.#leaving.aborted;
    clearTimeout(this.#timer);
    this.#failure = "";
    try {
      const performance = await requestJson(
        `/tables/${encodeURIComponent(code)}/performance?match=${match}`,
      );
      if (!isWanted()) return;
      this.#performance = performance;
      if ((await this.#goOn(performance)) && isWanted())
        this.#timer = setTimeout(() => this.#load(), ASK_EVERY);
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
      this.#asked = 0;
    }
    this.#redraw();
  }

  /**
   * A deal is asked for once the reader's own moves in the last are judged. So those come first,
   * and no more is begun after the reader leaves.
   * @param {Performance} performance
   */
  async #goOn({ deals, costliest }) {
    const next =
      deals.find((deal) => !deal.is_counted) ?? deals.find(({ status }) => status !== "done");
    if (next?.status === "waiting") {
      if (next.deal === this.#asked) throw new Error(_("The review could not be finished."));
      await reviewAtTable(this.#source, next.deal);
      this.#asked = next.deal;
    }
    // If this fails, the mistakes are still kept when a deal's review is opened.
    if (!next) this.#handInMistakes(costliest).catch(() => {});
    return Boolean(next);
  }

  /**
   * Keeps the mistakes as puzzles, even if the reader opens no review.
   * @param {Performance["costliest"]} deals
   */
  async #handInMistakes(deals) {
    for (const { deal } of deals) {
      const { id, seat } = await reviewAtTable(this.#source, deal);
      const review = await requestJson(`/reviews/${id}`);
      if (seat && review.report) keepOwnMistakes(review, review.report, seat);
    }
  }
}

/** @param {number} errors */
const errorCount = (errors) => ngettext("{number} error", "{number} errors", errors);

/** @param {Performance} performance @param {(deal: number, at: number) => unknown} open */
function findings({ bidding, play, contracts, made, theme, costliest }, open) {
  const bids = contracts > 0 && _("Bids made: {made} of {total}", { made, total: contracts });
  const serious = costliest.filter(({ verdict }) => verdict !== "slip");
  const rows = serious.map(({ deal, errors, move, verdict, title, what }) => {
    const heading = `${_("Deal {number}", { number: deal })} · ${errorCount(errors)}`;
    const worst = h("small", {}, h("span", { class: `tag grade ${verdict}` }, title), what);
    return button([h("span", {}, heading, worst), icon("chart")], () => open(deal, move), {
      class: "listed",
      "data-costly": deal,
      "data-key": deal,
    });
  });
  return [
    h(
      "div",
      { class: "skills" },
      skill(_("Your bidding"), bidding, bids),
      skill(_("Your card play"), play),
    ),
    theme &&
      h(
        "a",
        { class: "theme paper", ...linkTo(`/themes/${theme.code}`), "data-theme": theme.code },
        h("small", {}, `${_("Your commonest theme")} · ${errorCount(theme.errors)}`),
        h("h3", {}, theme.name, icon("next")),
        h("p", {}, theme.advice),
      ),
    rows.length > 0 && h("div", { class: "deals" }, h("h3", {}, _("Deals worth a look")), rows),
  ];
}

/** @param {string} title @param {Decisions} decisions @param {string | false} [more] */
function skill(title, { count, errors, loss }, more) {
  return h(
    "div",
    {},
    h("h3", {}, title),
    h("b", {}, `${count - errors}/${count}`),
    h("p", {}, _("good decisions")),
    errors > 0 && h("small", {}, _("Game points given up: {points}", { points: loss.toFixed(2) })),
    more && h("small", {}, more),
  );
}
