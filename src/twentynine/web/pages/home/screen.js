// The front page: one tap to a hand, and the way back to earlier tables.

/** @import { Choices, DatedListed, Settings } from "../../protocol.js" */

import { cardFace, logo } from "../../art/art.js";
import { loadChoices, report } from "../../host/api.js";
import { hasDevice, hasServer, hostOf, hosts, unreachable } from "../../host/hosts.js";
import { notify, openDialog, redrawDialogs } from "../../lib/dialogs.js";
import { button, classes, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { go, linkTo } from "../../lib/navigation.js";
import { community } from "../../lib/site.js";
import { joinForm } from "../../parts/join.js";
import { languageButton } from "../../parts/languages.js";
import { company, standing } from "../../parts/listing.js";
import { preferenceFields } from "../../parts/preferences.js";
import { serverLink } from "../../parts/server-link.js";
import {
  botFields,
  openTable,
  regionalOffer,
  rememberedSettings,
  rememberSettings,
  ruleFields,
  settingsSummary,
} from "../../parts/settings.js";
import { lastTable, rememberTable } from "../../parts/stores/last-table.js";
import { offlineOffer } from "./offline-offer.js";
import { loadLists } from "./table-list.js";

export default class HomeScreen {
  element = h("div", { class: "home" });
  /** @type {(() => Choices) | null} */
  #choices = null;
  #lists = this.#newLists();
  #hadDevice = hasDevice();
  /** A server that is slow to open a table with friends does not hold up a solo one. */
  #starting = { solo: false, friends: false };
  /**
   * The table that Continue shows. A slower host's newer table does not replace it.
   * @type {DatedListed | undefined}
   */
  #toContinue;
  #leaving = new AbortController();

  constructor() {
    addEventListener("offlinechange", () => this.#offlineChanged(), {
      signal: this.#leaving.signal,
    });
    loadChoices().then((loaded) => {
      this.#choices = loaded;
      this.draw();
    }, report);
  }

  draw() {
    if (this.#leaving.signal.aborted) return;
    const choices = this.#choices?.();
    const summary = choices && settingsSummary(choices, settings(choices));
    const resume = this.#continueButton();
    const tagline = h("p", { class: "soft" }, _("Four players, eight tricks, one hidden trump."));
    const fan = ["TC", "AD", "9H", "JS"].map((card, index) =>
      h("span", { class: "face", "--turn": index - 1.5 }, cardFace(card)),
    );
    fill(
      this.element,
      // The header's height is fixed, so Continue takes its room from the picture and moves no
      // control.
      h(
        "header",
        {},
        languageButton(),
        h("div", { class: "hero", "aria-hidden": "true" }, fan, h("i", {}, logo())),
        heading(),
        resume ?? regionalOffer() ?? tagline,
        h(
          "a",
          { class: "round", ...linkTo("/you"), "aria-label": _("Your page"), "data-open": "you" },
          icon("person"),
        ),
      ),
      h(
        "div",
        { class: "ways" },
        this.#startButton("solo", _("Play now"), classes("button large", !resume && "primary")),
        button(
          [icon("sliders"), h("span", {}, summary ?? _("Rules and bots"))],
          () => this.#openSettings(),
          {
            class: "button plain",
            "data-open": "settings",
          },
        ),
        (hasServer || community.server) && [this.#withPeople(), joinForm()],
        h(
          "nav",
          {},
          h("a", linkTo("/learn"), icon("bulb"), _("Learn to play")),
          h("a", { ...linkTo("/puzzles"), "data-start": "puzzles" }, icon("target"), _("Puzzles")),
          h("a", { ...linkTo("/ask"), "data-start": "ask" }, icon("question"), _("Ask the coach")),
          h("a", linkTo("/review"), icon("chart"), _("Review a deal")),
          h("a", { ...linkTo("/score"), "data-start": "score" }, icon("pencil"), _("Keep score")),
        ),
      ),
      h(
        "div",
        { class: "stack" },
        resume && regionalOffer(),
        offlineOffer(),
        this.#lists.map((list) => list.section(choices)),
        this.#footer(),
      ),
    );
  }

  leave() {
    this.#leaving.abort();
  }

  #newLists() {
    return loadLists(() => this.draw());
  }

  /** A static site has these as links to its community's server. */
  #withPeople() {
    /** @param {string} kind @param {string} label @param {string} [path] */
    const link = (kind, label, path) => {
      const target = hasServer && path ? linkTo(path) : serverLink(path);
      return h("a", { class: "button", ...target, "data-start": kind }, label);
    };
    const friends = _("Play with friends");
    return h(
      "div",
      { class: "with-people" },
      hasServer ? this.#startButton("friends", friends, "button") : link("friends", friends),
      community.quickMatches && link("quick", _("Quick match"), "/quick"),
      link("daily", _("Daily deals"), "/daily?play"),
    );
  }

  /** It waits for the lists, which would otherwise move it from under a thumb. */
  #footer() {
    if (this.#lists.some((list) => hosts().some((host) => list.awaits(host)))) return null;
    const imported = () => {
      this.#lists = this.#newLists();
      this.draw();
    };
    const open = () =>
      import("../../parts/backup/saved-games.js").then(
        ({ openSavedGames }) => openSavedGames(imported),
        unloaded,
      );
    const unloaded = () => notify(unreachable());
    const properties = { class: "button plain", "data-open": "backup", "data-key": "backup" };
    const isAlone = !hasServer && !community.server;
    return [
      button([icon("box"), _("Saved games and score sheets")], open, properties),
      h("a", { class: "button plain", ...linkTo("/about"), "data-open": "about" }, _("About")),
      isAlone &&
        h(
          "small",
          { class: "no-server" },
          _("Friends, quick matches and the daily deals need a server, and this site has none."),
        ),
    ];
  }

  /**
   * It leads to the table that was last open if that is unfinished, and otherwise to the newest.
   */
  #continueButton() {
    const [unfinished] = this.#lists;
    const [tables, last] = [unfinished.kept, lastTable()];
    const isUnchecked = last && unfinished.awaits(hostOf(last));
    const among = (/** @type {string | undefined} */ code) =>
      tables.find((table) => table.code === code);
    const table = isUnchecked
      ? undefined
      : (among(this.#toContinue?.code) ?? among(last) ?? tables[0]);
    this.#toContinue = table;
    const code = isUnchecked ? last : table?.code;
    if (!isUnchecked && last && last !== code) rememberTable(code ?? "");
    if (!code) return null;
    const details = table && [h("small", {}, company(table)), h("small", {}, standing(table))];
    return button([h("span", {}, _("Continue the match")), details], () => go(`/t/${code}`), {
      class: "button primary large",
      "data-start": "continue",
      "data-key": code,
    });
  }

  #offlineChanged() {
    if (this.#hadDevice !== hasDevice()) this.#lists = this.#newLists();
    this.#hadDevice = hasDevice();
    this.draw();
  }

  /**
   * @param {"solo" | "friends"} kind @param {import("../../lib/dom.js").Children} label
   * @param {string} style
   */
  #startButton(kind, label, style) {
    const busy = this.#starting[kind];
    const start = async () => {
      this.#starting[kind] = true;
      this.draw();
      await openTable("/tables", { solo: kind === "solo" });
      this.#starting[kind] = false;
      this.draw();
    };
    const waiting = kind === "solo" ? _("Shuffling the cards…") : _("One moment…");
    const properties = { class: style, "data-start": kind, disabled: busy };
    return button(busy ? waiting : label, start, properties);
  }

  #openSettings() {
    /** @param {Partial<Settings>} changes */
    const change = (changes) => {
      rememberSettings(changes);
      this.draw();
      redrawDialogs();
    };
    /** @param {() => Choices} choices */
    const show = (choices) =>
      openDialog(
        () => _("Rules and bots"),
        (close) => [
          botFields(choices(), settings(choices()), change),
          ruleFields(choices(), settings(choices()), change),
          h(
            "details",
            {},
            h("summary", {}, _("Comfort")),
            h("div", { class: "stack" }, preferenceFields()),
          ),
          button(_("Done"), close, { class: "button primary" }),
        ],
      );
    loadChoices().then(show, report);
  }
}

function heading() {
  const { title } = community;
  if (!title) return h("h1", {}, _("Twenty-Nine"));
  return h("h1", { class: "own", dir: "auto", "--letters": title.length }, title);
}

/** @param {Choices} choices */
const settings = (choices) => ({ ...choices.defaults, ...rememberedSettings() });
