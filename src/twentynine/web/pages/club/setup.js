// The form for a new tournament. What is typed in it outlives a reload.

/** @import { Choices, PastedPairs, Settings, TournamentPage } from "../../protocol.js" */
/** @import { Page } from "../../parts/page.js" */

import { requestJson } from "../../host/api.js";
import { hasDevice, hasServer } from "../../host/hosts.js";
import { button, h } from "../../lib/dom.js";
import { dropdown, segments, toggle } from "../../lib/fields.js";
import { _, ngettext } from "../../lib/i18n.js";
import { redirect } from "../../lib/navigation.js";
import { community } from "../../lib/site.js";
import { recall, remember } from "../../lib/storage.js";
import { serverLink } from "../../parts/server-link.js";
import { rememberedSettings, ruleFields, withLength } from "../../parts/settings.js";
import { numberField, roundsField, signUpField, textField } from "./fields.js";
import { bothNames } from "./words.js";

const DRAFT = "new-tournament";
const USUAL_DEALS = 8;
const AFTER_TYPING = 400;

function blank() {
  const { preset = "classic", options = {} } = withLength(rememberedSettings(), USUAL_DEALS);
  return {
    name: "",
    text: "",
    play: /** @type {"cards" | "phones"} */ ("cards"),
    boards: false,
    isOnline: hasServer,
    signUp: false,
    format: /** @type {TournamentPage["format"]} */ ("swiss"),
    rounds: /** @type {number | null} */ (null),
    settings: /** @type {Partial<Settings>} */ ({ preset, options, clock: 30 }),
  };
}

export class Setup {
  #form = { ...blank(), ...recall(DRAFT, {}) };
  /** @type {PastedPairs} */
  #read = { pairs: [], unread: [] };
  #typing = 0;
  #failure = "";
  #isBusy = false;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    if (this.#form.text) this.#type(this.#form.text);
  }

  /** @param {Choices} choices */
  draw(choices) {
    const form = this.#form;
    /** @type {[typeof form.format, string][]} */
    const formats = [
      ["swiss", _("Swiss")],
      ["round-robin", _("Round robin")],
    ];
    const isSwiss = form.format === "swiss";
    const aboutFormat = isSwiss
      ? _("Pairs with similar results meet, but never twice.")
      : _("Every pair meets every other.");
    const create = { class: "button primary", "data-club": "create", disabled: this.#isBusy };
    return h(
      "div",
      { class: "panel paper" },
      textField(_("Name of the tournament"), form.name, (name) => this.#change({ name })),
      this.#names(),
      h("div", { class: "stack" }, this.#where()),
      segments(
        _("Pairing"),
        formats,
        form.format,
        (format) => this.#change({ format }),
        aboutFormat,
      ),
      h("div", {}, isSwiss && roundsField(this.#rounds, 1, (rounds) => this.#change({ rounds }))),
      h("div", { class: "stack" }, this.#rules(choices)),
      h("p", { class: "failed", role: "alert" }, this.#failure),
      button(_("Make the tournament"), () => this.#create(), create),
    );
  }

  get #host() {
    const { play, isOnline } = this.#form;
    return hasServer && (isOnline || play === "phones" || !hasDevice()) ? "server" : "device";
  }

  get #hasSignUp() {
    return this.#host === "server" && this.#form.signUp;
  }

  /** Unless they choose, enough to leave one unbeaten pair. */
  get #rounds() {
    const { length } = this.#read.pairs;
    return this.#form.rounds ?? (length < 3 ? 3 : Math.ceil(Math.log2(length)));
  }

  #names() {
    const { pairs, unread } = this.#read;
    const oninput = (/** @type {{currentTarget: HTMLTextAreaElement}} */ { currentTarget }) =>
      this.#type(currentTarget.value);
    const line = (/** @type {string} */ text) => h("li", {}, h("bdi", {}, text));
    return h(
      "div",
      { class: "stack" },
      h(
        "label",
        { class: "typed" },
        h("span", { class: "caption" }, _("Pairs")),
        h(
          "textarea",
          { rows: 6, spellcheck: "false", maxlength: 12_000, oninput },
          this.#form.text,
        ),
        h("small", {}, _("Type or paste a line for each pair, such as: Mita, Rina")),
      ),
      pairs.length > 0 &&
        h(
          "details",
          { "data-club": "read" },
          h("summary", {}, ngettext("{number} pair", "{number} pairs", pairs.length)),
          h("ol", {}, pairs.map(bothNames).map(line)),
        ),
      unread.length > 0 &&
        h(
          "div",
          { class: "failed", "data-club": "unread" },
          h("p", {}, _("These lines do not have two names, so they are left out:")),
          h("ul", {}, unread.map(line)),
        ),
    );
  }

  #where() {
    const { play, boards, isOnline, signUp } = this.#form;
    if (!hasServer) {
      const link = { class: "button", ...serverLink("/club") };
      return [
        h("small", {}, _("It is played with real cards, and kept on this phone.")),
        community.server && h("a", link, _("Play on phones instead")),
      ];
    }
    /** @type {[typeof play, string][]} */
    const ways = [
      ["cards", _("With real cards")],
      ["phones", _("On phones")],
    ];
    return [
      segments(_("How you play"), ways, play, (play) => this.#change({ play })),
      play === "phones" &&
        toggle(
          _("The same cards at every table"),
          boards,
          (boards) => this.#change({ boards }),
          _("Each pair is ranked against those who held the same cards."),
        ),
      play === "cards" &&
        hasDevice() &&
        toggle(
          _("Keep it on this phone only"),
          !isOnline,
          (isHere) => this.#change({ isOnline: !isHere }),
          _("It needs no signal, but other phones cannot follow it."),
        ),
      this.#host === "server" && signUpField(signUp, (signUp) => this.#change({ signUp })),
    ];
  }

  /** @param {Choices} choices */
  #rules(choices) {
    const { settings, play, boards } = this.#form;
    const change = (/** @type {Partial<Settings>} */ changes) =>
      this.#change({ settings: { ...settings, ...changes } });
    const needsDeals = play === "phones" && boards;
    const deals = Number(settings.options?.match_deals ?? 0) || (needsDeals ? USUAL_DEALS : 0);
    /** @type {[number, string][]} */
    const clocks = [15, 30, 60, 120].map((count) => [
      count,
      ngettext("{number} second", "{number} seconds", count),
    ]);
    return [
      numberField(_("Number of deals"), deals, [needsDeals ? 1 : 0, 24], (deals) =>
        change(withLength(settings, deals)),
      ),
      play === "phones" &&
        dropdown(_("Turn clock"), clocks, settings.clock ?? 30, (clock) => change({ clock })),
      h(
        "div",
        { class: "stack" },
        ruleFields(choices, { ...choices.defaults, ...settings }, change, { isOneDeal: true }),
      ),
    ];
  }

  /** @param {Partial<ReturnType<typeof blank>>} changes */
  #change(changes) {
    this.#form = { ...this.#form, ...changes };
    this.#failure = "";
    remember(DRAFT, this.#form);
    this.#page.draw();
  }

  /** @param {string} text */
  #type(text) {
    this.#form.text = text;
    remember(DRAFT, this.#form);
    clearTimeout(this.#typing);
    // Making the tournament reads them again, and says if that fails.
    this.#typing = setTimeout(() => this.#readNames().catch(() => {}), AFTER_TYPING);
  }

  async #readNames() {
    const { text } = this.#form;
    const read = await requestJson("/tournaments/names", { text }, { quiet: true });
    if (text !== this.#form.text) return;
    this.#read = read;
    this.#page.draw();
  }

  async #create() {
    this.#isBusy = true;
    this.#change({});
    try {
      const shown = String(this.#read.unread);
      await this.#readNames();
      // Nobody is left out before the organiser has seen it.
      const { unread } = this.#read;
      if (!unread.length || String(unread) === shown) await this.#send();
      else this.#failure = _("Some lines were left out. Check them, then tap again.");
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
    }
    this.#isBusy = false;
    this.#page.draw();
  }

  async #send() {
    const { name, format, play, boards, settings } = this.#form;
    const tournament = {
      name: name.trim() || _("Club night"),
      pairs: this.#read.pairs,
      format,
      rounds: this.#rounds,
      settings,
      play: play === "phones" && boards ? "boards" : play,
      sign_up: this.#hasSignUp,
    };
    const { code } = await requestJson("/tournaments", tournament, { host: this.#host });
    // The next evening is likely to have the same rules.
    remember(DRAFT, { ...this.#form, name: "", text: "", rounds: null });
    if (!this.#page.hasLeft) redirect(`/club/${code}`);
  }
}
