// The daily deals: on to the next one, or how the player did beside the expert and everybody else.

/** @import { Daily, DailyLine, DailyTotal } from "../../protocol.js" */

import { requestJson } from "../../host/api.js";
import { dayName } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { linkTo, redirect, rewrite } from "../../lib/navigation.js";
import { percent, signed } from "../../parts/names.js";
import { Page } from "../../parts/page.js";
import { oneDealForm } from "../../parts/settings.js";
import { shareButton } from "../../parts/sharing.js";

const ASK_AGAIN = 3000;

export default class DailyScreen extends Page {
  /** @type {Daily | undefined} */
  #daily;

  /** @param {URLSearchParams} query */
  constructor(query) {
    super();
    const day = /^\d{4}-\d\d-\d\d/.exec(query.get("day") ?? "")?.[0];
    this.attempt(() => (query.has("play") ? this.#play(day) : this.#load(day)));
  }

  draw() {
    this.show(_("Daily deals"), this.#daily && contents(this.#daily));
  }

  /** @param {string} [day] The day of the last deal, which may be over by now. */
  async #play(day) {
    /** @type {Daily} */
    const daily = await requestJson("/daily", { ...oneDealForm("/daily"), day });
    if (this.hasLeft) return;
    if (daily.code && !daily.is_over) return redirect(`/t/${daily.code}`);
    rewrite(daily.is_over ? `/daily?day=${daily.day}` : "/daily");
    this.#take(daily);
  }

  /** @param {string} [day] */
  async #load(day) {
    if (!this.hasLeft) this.#take(await requestJson(`/daily${day ? `?day=${day}` : ""}`));
  }

  /** @param {Daily} daily */
  #take(daily) {
    this.#daily = daily;
    const awaitsExpert = daily.deals.some(({ gain, expert }) => gain !== null && expert === null);
    if (awaitsExpert) setTimeout(() => this.attempt(() => this.#load(daily.day)), ASK_AGAIN);
  }
}

/** @param {Daily} daily */
function contents(daily) {
  const { day, deals, total, previous, is_over: isOver } = daily;
  const hasBegun = deals.some(({ code }) => code);
  const play = {
    class: "button primary large",
    ...linkTo(isOver ? "/daily?play" : `/daily?play&day=${day}`),
    "data-start": "daily",
  };
  return [
    h("h2", {}, dayName(day)),
    isOver &&
      !total &&
      h(
        "p",
        { role: "status" },
        _("That day ended at midnight UTC, and there are four new deals."),
      ),
    total && verdict(daily, total),
    hasBegun && [
      results(deals),
      h("small", {}, _("A score is your side's game points less the other side's.")),
    ],
    (isOver || !total) &&
      h("a", play, hasBegun && !isOver ? _("Next deal") : _("Play today's deals")),
    h(
      "small",
      {},
      _(
        "Everybody gets the same four deals and the same bots, once. New deals come at midnight UTC.",
      ),
    ),
    previous &&
      h(
        "a",
        { class: "button", ...linkTo(`/daily?day=${previous}`) },
        _("Your result of {date}", { date: dayName(previous) }),
      ),
  ];
}

/** @param {Daily} daily @param {DailyTotal} total */
function verdict({ day, url }, { gain, expert, ahead_of: ahead, level_with: level, behind }) {
  const others = ahead + level + behind;
  const place =
    others > 0 && _("Place {place} of {count}", { place: behind + 1, count: others + 1 });
  // Share only the place and the margin, since a score would give the cards away.
  const margin = expert !== null && againstExpert(gain - expert);
  const line = [_("Twenty-Nine daily deals, {date}", { date: dayName(day) }), place, margin]
    .filter(Boolean)
    .join(" · ");
  return h(
    "section",
    { class: "panel paper total" },
    h("b", {}, signed(gain)),
    h("p", {}, place || _("Nobody else has finished yet.")),
    level > 0 &&
      h("small", {}, ngettext("Level with {number} player", "Level with {number} players", level)),
    margin && h("small", {}, margin),
    shareButton(`${line} ${url}`),
  );
}

/** @param {number} lead */
const againstExpert = (lead) =>
  lead ? _("{margin} against the expert", { margin: signed(lead) }) : _("Level with the expert");

/** @param {readonly DailyLine[]} deals */
function results(deals) {
  const heads = [_("Deals"), _("You"), _("Expert"), _("Others who won")].map((head) =>
    h("th", { scope: "col" }, head),
  );
  /** @param {DailyLine} line @param {number} index */
  const row = ({ code, gain, expert, others }, index) => {
    const name = _("Deal {number}", { number: index + 1 });
    if (gain === null)
      return h("tr", {}, h("th", { scope: "row" }, name), h("td", { colspan: 3 }, "–"));
    const counts = Object.entries(others);
    const all = counts.reduce((sum, [, count]) => sum + count, 0);
    const won = counts.reduce((sum, [each, count]) => sum + (Number(each) > 0 ? count : 0), 0);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("a", linkTo(`/review?code=${code}&match=1&deal=1`), name)),
      h("td", {}, h("b", {}, signed(gain))),
      h("td", {}, expert === null ? "…" : signed(expert)),
      h(
        "td",
        {},
        all ? [percent(won / all), h("div", { class: "meter", "--share": won / all })] : "–",
      ),
    );
  };
  return h(
    "table",
    { class: "figures-table" },
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, deals.map(row)),
  );
}
