// The daily deals: on to the next one, or how the player did beside the expert and everybody else.

/** @import { Host } from "../../host/hosts.js" */
/** @import { Choices, Daily, DailyLine, DailyTotal } from "../../protocol.js" */

import { loadChoices } from "../../host/api.js";
import { hasServer, hosts } from "../../host/hosts.js";
import { dayName } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { linkTo, redirect, rewrite } from "../../lib/navigation.js";
import { community, siteRoot } from "../../lib/site.js";
import { dailyHost, PATIENCE, playDaily, readDaily } from "../../parts/daily.js";
import { percent, signed } from "../../parts/names.js";
import { Page } from "../../parts/page.js";
import { serverLink } from "../../parts/server-link.js";
import { rememberedSettings } from "../../parts/settings.js";
import { shareButton } from "../../parts/sharing.js";
import { streak } from "../../parts/stores/streak.js";

const ASK_AGAIN = 1500;

export default class DailyScreen extends Page {
  /** @type {Daily | undefined} */
  #daily;
  /** @type {(() => Choices) | undefined} */
  #choices;
  /** @type {Host | undefined} */
  #host;
  /** The day that the address names, which may be over by now. With none, it is today. */
  #day;
  #isUnanswered = false;
  #timer = 0;

  /** @param {URLSearchParams} query */
  constructor(query) {
    super();
    this.#day = /^\d{4}-\d\d-\d\d/.exec(query.get("day") ?? "")?.[0];
    this.#host = hosts().find((host) => host === query.get("host"));
    this.attempt(() => this.#open(query.has("play")));
    document.addEventListener("visibilitychange", this.#refresh);
  }

  draw() {
    const [daily, host] = [this.#daily, this.#host];
    const isCutOff = this.#isUnanswered && host === "server" && hosts().includes("device");
    const offline = { class: "button", ...linkTo("/daily?play&host=device") };
    this.show(
      _("Daily deals"),
      daily && host && this.#choices
        ? contents(daily, host, this.#choices())
        : isCutOff && [streakLine(), h("a", offline, _("Play the offline deals instead"))],
    );
  }

  leave() {
    super.leave();
    clearTimeout(this.#timer);
    document.removeEventListener("visibilitychange", this.#refresh);
  }

  /** @param {boolean} toPlay */
  async #open(toPlay) {
    this.#host ??= await dailyHost(this.#day);
    if (this.hasLeft) return;
    const giveUp = () => {
      this.#isUnanswered = true;
      this.draw();
    };
    const patience = setTimeout(giveUp, PATIENCE);
    const asked = (toPlay ? playDaily : readDaily)(this.#host, this.#day);
    asked.catch(giveUp).finally(() => clearTimeout(patience));
    const daily = await asked;
    if (this.hasLeft) return;
    if (toPlay && daily.code) return redirect(`/t/${daily.code}`);
    if (toPlay) rewrite(daily.is_over ? `/daily?day=${daily.day}` : "/daily");
    this.#choices = await loadChoices();
    this.#take(daily);
  }

  /** The expert may have finished, or midnight may have passed while the phone was asleep. */
  #refresh = async () => {
    if (!this.#host || !this.#daily || this.hasLeft || document.hidden) return;
    const fresh = await readDaily(this.#host, this.#day, true).catch(() => null);
    if (this.hasLeft) return;
    this.#take(fresh ?? this.#daily);
    this.draw();
  };

  /** @param {Daily} daily */
  #take(daily) {
    this.#daily = daily;
    clearTimeout(this.#timer);
    if (daily.deals.some(({ gain, expert }) => gain !== null && expert === null))
      this.#timer = setTimeout(this.#refresh, ASK_AGAIN);
  }
}

/** @param {Daily} daily @param {Host} host @param {Choices} choices */
function contents(daily, host, { presets }) {
  const { day, deals, rules, total, previous, is_over: isOver } = daily;
  const goesOn = rules && daily.is_open && !total;
  const play = {
    class: "button primary large",
    ...linkTo(goesOn ? `/daily?play&day=${day}` : "/daily?play"),
    "data-start": "daily",
  };
  const { preset = "classic" } = rules ?? rememberedSettings();
  const title = presets.find(({ name }) => name === preset)?.title ?? preset;
  return [
    h("h2", {}, _("{date} · {preset} rules", { date: dayName(day), preset: title })),
    isOver &&
      !total &&
      !goesOn &&
      h("p", { role: "status" }, _("That day is over, and there are four new deals.")),
    total ? verdict(daily, total) : streakLine(),
    (isOver || !total) && h("a", play, goesOn ? _("Next deal") : _("Play today's deals")),
    rules && [
      results(daily),
      h("small", {}, _("A score is your side's game points less the other side's.")),
      deals.some(({ gain, expert }) => gain === 0 || expert === 0) &&
        h("small", {}, _("A deal that is thrown in counts 0.")),
    ],
    h(
      "small",
      {},
      _(
        "Play four deals once, and see what the expert did in your seat. New deals come at midnight.",
      ),
      " ",
      goesOn && [_("A change of house rules counts from tomorrow."), " "],
      daily.is_ranked
        ? _("You are ranked among players with the same rules.")
        : hasServer && _("These are the offline deals, which are not ranked."),
    ),
    total &&
      !hasServer &&
      community.server &&
      h("a", { class: "button", ...serverLink("/daily?play") }, _("Play four ranked deals online")),
    previous &&
      h(
        "a",
        { class: "button", ...linkTo(`/daily?day=${previous}&host=${host}`) },
        _("Your result of {date}", { date: dayName(previous) }),
      ),
  ];
}

const streakWords = () =>
  streak() > 0 && ngettext("Streak: {number} day", "Streak: {number} days", streak());

const streakLine = () =>
  streak() > 0 && h("p", { class: "streak", "data-streak": streak() }, streakWords());

/** @param {Daily} daily @param {DailyTotal} total */
function verdict(daily, { gain, expert, ahead_of: ahead, level_with: level, behind }) {
  const others = ahead + level + behind;
  const place =
    others > 0 && _("Place {place} of {count}", { place: behind + 1, count: others + 1 });
  // Share only the place and the margin, since a score would give the cards away.
  const margin = expert !== null && againstExpert(gain - expert);
  const heading = _("Twenty-Nine daily deals, {date}", { date: dayName(daily.day) });
  const line = [heading, place, margin, !daily.is_over && streakWords()].filter(Boolean);
  const url = daily.url.startsWith("/") ? `${siteRoot}#${daily.url}` : daily.url;
  return h(
    "section",
    { class: "panel paper total" },
    h("b", {}, signed(gain)),
    h("p", {}, margin || _("The expert is still playing your cards…")),
    daily.is_ranked && h("small", {}, place || _("Nobody else has finished yet.")),
    level > 0 &&
      h("small", {}, ngettext("Level with {number} player", "Level with {number} players", level)),
    streakLine(),
    shareButton(`${line.join(" · ")} ${url}`),
  );
}

/** @param {number} lead */
const againstExpert = (lead) =>
  lead ? _("{margin} against the expert", { margin: signed(lead) }) : _("Level with the expert");

/** @param {Daily} daily */
function results({ deals, is_ranked: isRanked }) {
  const heads = [_("Deals"), _("You"), _("Expert"), isRanked && _("Others who won")]
    .filter(Boolean)
    .map((head) => h("th", { scope: "col" }, head));
  /** @param {DailyLine} line @param {number} index */
  const row = ({ code, gain, expert, others }, index) => {
    const name = _("Deal {number}", { number: index + 1 });
    if (gain === null)
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, name),
        h("td", { colspan: heads.length - 1 }, "–"),
      );
    const counts = Object.entries(others);
    const all = counts.reduce((sum, [, count]) => sum + count, 0);
    const won = counts.reduce((sum, [each, count]) => sum + (Number(each) > 0 ? count : 0), 0);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("a", linkTo(`/review?code=${code}&match=1&deal=1`), name)),
      h("td", {}, h("b", {}, signed(gain))),
      h("td", {}, expert === null ? "…" : signed(expert)),
      isRanked &&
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
