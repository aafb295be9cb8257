// The path to playing better: how accurate the player is, what to work on next, and the ways to.

/** @import { Host } from "../../host/hosts.js" */
/** @import { JudgedDeal, Progress } from "../../protocol.js" */

import { requestJson } from "../../host/api.js";
import { h } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { linkTo } from "../../lib/navigation.js";
import { canSearch } from "../../parts/can-search.js";
import { isBatteryLow, judgeOwnDeals } from "../../parts/judging.js";
import { Page } from "../../parts/page.js";
import { hasOpenedTable } from "../../parts/stores/last-table.js";
import { drillWay, loadThemes, themeCalled } from "../../parts/teaching.js";
import { way } from "../../parts/ways.js";
import { accuracyHeading, costliestTheme, curve } from "./accuracy.js";

export default class ImproveScreen extends Page {
  /** @type {Map<Host, Progress>} */
  #progress = new Map();
  /** The deals before those, which are fetched once. @type {JudgedDeal[]} */
  #older = [];
  #isJudging = true;
  #isBatteryLow = false;
  #failure = "";
  #leaving = new AbortController();

  constructor() {
    super();
    if (canSearch()) this.#judge();
  }

  draw() {
    if (this.hasLeft) return;
    const lesson = way("bulb", _("Learn to play"), _("New to the game? Start here."), to("learn"));
    const progress = canSearch() && this.#panel();
    // This is known before any host answers, so no way moves under a finger.
    const [first, last] = hasOpenedTable() ? [progress, lesson] : [lesson, progress];
    this.show(_("Improve"), [
      first,
      way("target", _("Puzzles"), _("Find the best move."), to("puzzles")),
      drillWay(),
      way("book", _("Themes"), _("One idea at a time, with puzzles."), to("themes")),
      canSearch() && [
        way("question", _("Ask the coach"), _("Get a hint for a deal played anywhere."), to("ask")),
        way("chart", _("Review a deal"), _("See where it was won or lost."), to("review")),
      ],
      last,
    ]);
  }

  leave() {
    super.leave();
    this.#leaving.abort();
  }

  async #judge() {
    [this.#isJudging, this.#failure] = [true, ""];
    const failure = await judgeOwnDeals(this.#leaving.signal, (host, progress) => {
      // If this fails, the curve is only shorter.
      if (progress.has_older && !this.#progress.get(host)?.has_older)
        this.#loadOlder(host).catch(() => {});
      this.#progress.set(host, progress);
      this.draw();
      // Without its name, the theme is only left out.
      if (progress.deals.length) loadThemes().then(this.draw.bind(this), () => {});
    });
    [this.#isJudging, this.#failure] = [false, failure?.message ?? ""];
    const once = { once: true, signal: this.#leaving.signal };
    if (failure) addEventListener("online", () => this.#judge(), once);
    this.#isBatteryLow = await isBatteryLow();
    this.draw();
  }

  /** @param {Host} host */
  async #loadOlder(host) {
    for (let page = 1, goesOn = true; goesOn && !this.hasLeft; page++) {
      /** @type {Progress} */
      const older = await requestJson(`/progress?page=${page}`, null, { host, quiet: true });
      this.#older.push(...older.deals);
      goesOn = older.has_older;
    }
    this.draw();
  }

  #panel() {
    const latest = [...this.#progress.values()].flatMap((each) => each.deals);
    // A match that is counted late moves some deals on to the next page.
    const deals = [...new Map([...this.#older, ...latest].map((deal) => [deal.at, deal])).values()];
    deals.sort((one, other) => one.at - other.at);
    const about = _("The coach judges your decisions after each deal, while the game is idle.");
    return h(
      "section",
      { class: "panel accuracy", "data-progress": this.#isJudging ? "working" : "done" },
      accuracyHeading(deals),
      deals.length ? curve(deals) : h("p", { class: "soft" }, about),
      h("small", { role: "status" }, this.#status(deals)),
      next(deals),
    );
  }

  /** @param {JudgedDeal[]} deals */
  #status(deals) {
    const waiting = [...this.#progress.values()].flatMap((each) => each.waiting).length;
    if (this.#failure) return this.#failure;
    if (waiting && this.#isBatteryLow) return _("The rest will wait until the battery is charged.");
    if (waiting) return _("Deals still to judge: {number}", { number: waiting });
    if (deals.length) return _("The share of good decisions, over ten deals at a time.");
    return this.#isJudging ? _("One moment…") : _("Play a deal to begin.");
  }
}

/** @param {JudgedDeal[]} deals */
function next(deals) {
  const costliest = costliestTheme(deals);
  const theme = themeCalled(costliest?.code);
  const [name, line, path] =
    theme && costliest
      ? [
          theme.name,
          ngettext("{number} recent error", "{number} recent errors", costliest.errors),
          `/themes/${theme.code}`,
        ]
      : [_("Counting the points"), _("Every deal turns on it."), "/themes/counts-points"];
  return way("next", _("Next: {theme}", { theme: name }), line, {
    ...linkTo(path),
    class: "button way primary",
    "data-next-theme": true,
    "data-key": path,
  });
}

/** @param {string} page */
const to = (page) => ({ ...linkTo(`/${page}`), "data-start": page });
