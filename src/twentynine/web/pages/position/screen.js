// Ask the coach: the player enters a deal as they saw it, and gets a hint at their own turn.

/** @import { Choices, Hint, PositionPage, Settings } from "../../protocol.js" */
/** @import { Asked, Entered } from "./address.js" */

import { loadChoices, report, requestWorded } from "../../host/api.js";
import { openDialog, redrawDialogs } from "../../lib/dialogs.js";
import { button, fill, h } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { go, rewrite } from "../../lib/navigation.js";
import { languageButton } from "../../parts/languages.js";
import { pageBar } from "../../parts/page.js";
import { chanceInWords, endingLines, themeAndNumbers } from "../../parts/reasons.js";
import { ruleFields } from "../../parts/settings.js";
import { copy } from "../../parts/sharing.js";
import { loadThemes, themeCalled } from "../../parts/teaching.js";
import { transcript } from "../../parts/transcript.js";
import { askedIn, keep, pathFor, queryFor } from "./address.js";
import { asideAfter, startsWith } from "./aside.js";
import { hand, keys, question, words } from "./pad.js";

export default class PositionScreen {
  element = h("div", { class: "position" });
  #asked;
  /** The latest answer, which may be behind the taps. @type {(() => PositionPage) | null} */
  #page = null;
  /** @type {(() => Hint) | null} */
  #hint = null;
  /** @type {(() => Choices) | null} */
  #choices = null;
  #failure = "";
  #isWaiting = false;
  #left = false;

  /** @param {URLSearchParams} query */
  constructor(query) {
    this.#asked = askedIn(query);
    queueMicrotask(() => this.#load());
  }

  draw() {
    if (this.#left) return;
    const page = this.#page?.();
    fill(
      this.element,
      pageBar(_("Ask the coach"), [this.#shareButton(), languageButton()]),
      h(
        "div",
        { class: "so-far paper", tabindex: 0 },
        this.#tools(),
        page?.transcript ? transcript(page.transcript, page.turn) : introduction(),
        this.#advice(),
        this.#setAside(),
      ),
      h(
        "div",
        { class: "entering", "data-accepted": !this.#isWaiting && page?.accepted },
        this.#entering(page),
      ),
    );
  }

  leave() {
    this.#left = true;
  }

  /**
   * Taps made while an answer is awaited go on the end. The next tap replaces any refused items.
   */
  get #entry() {
    const page = this.#page?.();
    return this.#asked.entry.slice(
      0,
      page && !this.#isWaiting && !this.#failure ? page.accepted : Infinity,
    );
  }

  /** @param {Partial<Asked>} changes */
  #change(changes) {
    const next = { ...this.#asked, hint: false, ...changes };
    this.#asked = { ...next, aside: asideAfter(this.#asked, next) };
    keep(this.#asked);
    return this.#load();
  }

  /** A new step in the history, so that Back undoes it. @param {Asked} asked */
  #goTo(asked) {
    keep(asked);
    go(pathFor(asked));
  }

  /** @param {number} accepted */
  #dropOvertaken(accepted) {
    const asked = this.#asked;
    const longer = asked.aside.filter(({ entry }) => entry.length > accepted);
    if (longer.length === asked.aside.length) return;
    asked.aside = longer;
    keep(asked);
    rewrite(pathFor(asked));
  }

  async #load() {
    if (this.#left) return;
    const asked = this.#asked;
    const { preset, options, entry, hint } = asked;
    const form = { preset, options, entry };
    const isCurrent = () => asked === this.#asked && !this.#left;
    rewrite(pathFor(asked));
    [this.#hint, this.#failure, this.#isWaiting] = [null, "", true];
    this.draw();
    try {
      const [page, choices] = await Promise.all([requestWorded("/position", form), loadChoices()]);
      if (!isCurrent()) return;
      // An entry is first seen from the top, where its rules and "Start again" are.
      const isOpening = !this.#page;
      [this.#page, this.#choices, this.#isWaiting] = [page, choices, false];
      this.#dropOvertaken(page().accepted);
      if (isOpening) this.draw();
      else this.#showLatest();
      if (!hint || !page().can_hint) return;
      const [advice] = await Promise.all([
        requestWorded("/position/hint", { ...form, entry: this.#entry }),
        loadThemes(),
      ]);
      if (!isCurrent()) return;
      this.#hint = advice;
    } catch (error) {
      if (!isCurrent()) return;
      [this.#failure, this.#isWaiting] = [/** @type {Error} */ (error).message, false];
    }
    this.#showLatest();
  }

  #showLatest() {
    const hadFocus = this.element.contains(document.activeElement);
    this.draw();
    const paper = /** @type {HTMLElement} */ (this.element.querySelector(".so-far"));
    const advice = /** @type {HTMLElement | null} */ (paper.querySelector(".advice"));
    // The trick in question stays in sight above the hint.
    paper.scrollTop = advice ? advice.offsetTop - 150 : paper.scrollHeight;
    const heading = /** @type {HTMLElement | null} */ (this.element.querySelector(".entering h2"));
    if (hadFocus && document.activeElement === document.body)
      heading?.focus({ preventScroll: true });
  }

  #shareButton() {
    const canShare = "share" in navigator;
    const share = () => {
      const url = location.href.replaceAll(/&aside=[^&]*/g, "");
      if (canShare) navigator.share({ url }).catch(() => {});
      else copy(url);
    };
    const label = canShare ? _("Share the link") : _("Copy the link");
    return button(icon("link"), share, { class: "round", "aria-label": label, "data-share": true });
  }

  /** @param {Entered} entered */
  #rulesName({ preset, options }) {
    const title = this.#choices?.().presets.find(({ name }) => name === preset)?.title;
    return title && !Object.keys(options ?? {}).length
      ? _("{preset} rules", { preset: title })
      : _("House rules");
  }

  #setAside() {
    const { preset, options, entry, aside } = this.#asked;
    const others = aside.filter((kept) => queryFor(kept) !== queryFor({ preset, options, entry }));
    return others.map((kept) => {
      const bringBack = () =>
        startsWith(kept.entry, entry)
          ? this.#change(kept)
          : this.#goTo({ ...kept, hint: false, aside });
      const label = ngettext(
        "Bring back {number} entry",
        "Bring back all {number} entries",
        kept.entry.length,
      );
      const hasOtherRules = queryFor({ ...kept, entry }) !== queryFor({ preset, options, entry });
      const rules = hasOtherRules && h("small", {}, this.#rulesName(kept));
      return button([label, rules], bringBack, {
        class: "button aside",
        "data-aside": kept.entry.length,
      });
    });
  }

  #tools() {
    const { entry } = this.#asked;
    const rules = this.#rulesName(this.#asked);
    // Rules that were refused are dropped too.
    const { preset, options } = this.#page ? this.#asked : { preset: "classic", options: {} };
    const again = () => this.#goTo({ preset, options, entry: [], hint: false, aside: [] });
    return h(
      "div",
      { class: "row" },
      this.#page &&
        button([icon("sliders"), rules], () => this.#openRules(), { "data-open": "settings" }),
      (entry.length > 0 || this.#failure) &&
        button(_("Start again"), again, { "data-clear": true }),
    );
  }

  #openRules() {
    /** @param {Partial<Settings>} changes */
    const change = (changes) => {
      this.#change(changes);
      redrawDialogs();
    };
    /** @param {() => Choices} choices */
    const show = (choices) =>
      openDialog(
        () => _("Rules"),
        (close) => [
          ruleFields(choices(), { ...choices().defaults, ...this.#asked }, change),
          button(_("Done"), close, { class: "button primary" }),
        ],
      );
    loadChoices().then(show, report);
  }

  #advice() {
    const hint = this.#hint?.();
    const isAwaited = this.#asked.hint && this.#page?.().can_hint && !this.#failure;
    if (!hint)
      return (
        isAwaited && h("p", { class: "advice soft", role: "status" }, _("The expert is thinking…"))
      );
    const options = hint.options.map(({ action, label, chance }) =>
      h(
        "li",
        { class: action === hint.action && "best", "--share": chance ?? 0 },
        h("span", {}, label),
        chanceInWords(chance),
      ),
    );
    return h(
      "section",
      { class: "advice", role: "status" },
      h("h2", {}, hint.advice),
      h("p", {}, hint.reason),
      endingLines(hint.ending),
      themeAndNumbers(
        themeCalled(hint.themes[0]),
        options.length > 0
          ? [
              h("p", {}, hint.numbers),
              h("small", {}, hint.measure),
              h("ol", { class: "chances" }, options),
            ]
          : hint.numbers && h("p", {}, hint.numbers),
      ),
    );
  }

  /** @param {PositionPage} [page] */
  #entering(page) {
    if (this.#failure) {
      const again = button(_("Try again"), () => this.#load(), {
        class: "button primary",
        "data-retry": true,
      });
      return [h("p", { class: "warning", role: "alert" }, this.#failure), again];
    }
    if (!page) return h("p", { class: "soft" }, _("One moment…"));
    /** @type {import("./pad.js").Pad} */
    const pad = {
      page,
      entry: this.#entry,
      add: (...items) => this.#change({ entry: [...this.#entry, ...items] }),
    };
    const undo = () => void this.#change({ entry: this.#entry.slice(0, -1) });
    const advise = () => this.#change({ entry: this.#entry, hint: true });
    const undoing = {
      "aria-label": _("Undo"),
      "data-undo": true,
      disabled: this.#entry.length === 0,
    };
    const canHint = page.can_hint && !this.#asked.hint;
    return [
      h("p", { class: "warning", role: "alert" }, !this.#isWaiting && page.notice),
      h(
        "header",
        {},
        h("h2", { "aria-live": "polite", tabindex: -1 }, question(page)),
        canHint &&
          button([icon("bulb"), _("Hint")], advise, { class: "button primary", "data-hint": true }),
      ),
      hand(pad),
      keys(pad),
      // Undo is last, where it stays put while the keys above it change.
      h("footer", {}, button(icon("undo"), undo, undoing), words(pad)),
    ];
  }
}

const introduction = () =>
  h(
    "p",
    {},
    _(
      "Enter a deal as you saw it: your own cards, the bids and the cards played. At your turn, ask for a hint.",
    ),
  );
