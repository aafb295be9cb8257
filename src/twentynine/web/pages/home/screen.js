// The front page: one tap to a hand, and never more than nine controls.

/** @import { Choices, Settings } from "../../protocol.js" */

import { cardFace, logo } from "../../art/art.js";
import { loadChoices, report } from "../../host/api.js";
import { hasDevice } from "../../host/hosts.js";
import { openDialog, redrawDialogs } from "../../lib/dialogs.js";
import { button, classes, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { linkTo } from "../../lib/navigation.js";
import { community } from "../../lib/site.js";
import { canSearch } from "../../parts/can-search.js";
import { languageButton } from "../../parts/languages.js";
import { offlineNews } from "../../parts/offline-offer.js";
import { preferenceFields } from "../../parts/preferences.js";
import {
  botFields,
  openTable,
  rememberedSettings,
  rememberSettings,
  ruleFields,
  settingsSummary,
} from "../../parts/settings.js";
import { mayHaveDealsToJudge } from "../../parts/stores/last-table.js";
import { way } from "../../parts/ways.js";
import { Continue } from "./continue.js";
import { homeRulesButton } from "./home-rules.js";

const IDLE_AFTER = 4000;

export default class HomeScreen {
  element = h("div", { class: "home" });
  /** @type {(() => Choices) | null} */
  #choices = null;
  #continue = new Continue(() => this.draw());
  #hadDevice = hasDevice();
  #isStarting = false;
  #leaving = new AbortController();

  constructor() {
    addEventListener("offlinechange", () => this.#offlineChanged(), {
      signal: this.#leaving.signal,
    });
    loadChoices().then((loaded) => {
      this.#choices = loaded;
      this.draw();
    }, report);
    if (mayHaveDealsToJudge()) setTimeout(() => this.#judge(), IDLE_AFTER);
  }

  draw() {
    if (this.#leaving.signal.aborted) return;
    const resume = this.#continue.button();
    const question = homeRulesButton();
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
        h("a", { ...linkTo("/you"), "data-open": "you" }, icon("person"), _("Your page")),
        languageButton(),
        h("div", { class: "hero", "aria-hidden": "true" }, fan, h("i", {}, logo())),
        heading(),
        resume ?? question ?? tagline,
      ),
      h(
        "div",
        { class: "ways" },
        this.#playButton(Boolean(resume)),
        // Beside Continue, the question would be a tenth control.
        (resume && question) ?? this.#settingsLine(),
        h(
          "nav",
          {},
          way("people", _("People"), _("Play with friends"), to("people")),
          canSearch() && way("target", _("Daily"), _("Today's deals"), to("daily")),
          way("bulb", _("Improve"), _("Learn to play"), to("improve")),
          way("pencil", _("Keep score"), _("With real cards"), to("score")),
        ),
        offlineNews(),
      ),
    );
  }

  leave() {
    this.#leaving.abort();
  }

  #judge() {
    const { signal } = this.#leaving;
    if (signal.aborted || !canSearch()) return;
    // Nobody asked for it, so nobody is told if it fails.
    import("../../parts/judging.js").then((work) => work.judgeOwnDeals(signal)).catch(() => {});
  }

  #offlineChanged() {
    if (this.#hadDevice !== hasDevice()) this.#continue = new Continue(() => this.draw());
    this.#hadDevice = hasDevice();
    this.draw();
  }

  /** @param {boolean} canContinue */
  #playButton(canContinue) {
    const start = async () => {
      this.#isStarting = true;
      this.draw();
      await openTable("/tables", { solo: true });
      this.#isStarting = false;
      this.draw();
    };
    const label = canContinue ? _("New match") : _("Play now");
    return button(this.#isStarting ? _("Shuffling the cards…") : label, start, {
      class: classes("button large", !canContinue && "primary"),
      "data-start": "solo",
      disabled: this.#isStarting,
    });
  }

  #settingsLine() {
    const choices = this.#choices?.();
    const summary = choices ? settingsSummary(choices, settings(choices)) : _("Rules and bots");
    return button([icon("sliders"), h("span", {}, summary)], () => this.#openSettings(), {
      class: "button plain",
      "data-open": "settings",
    });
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

/** @param {string} page */
const to = (page) => ({ ...linkTo(`/${page}`), "data-start": page });

function heading() {
  const { title } = community;
  if (!title) return h("h1", {}, _("Twenty-Nine"));
  return h("h1", { class: "own", dir: "auto", "--letters": title.length }, title);
}

/** @param {Choices} choices */
const settings = (choices) => ({ ...choices.defaults, ...rememberedSettings() });
