// The lesson's steps, shown on the real table with a coach beside the hand.

/** @import { Dealt, Lesson } from "../../protocol.js" */

import { setDealInPlay } from "../../host/offline/lifecycle.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { FRONT_PAGE, linkTo } from "../../lib/navigation.js";
import { holdTapped } from "../../lib/taps.js";
import { languageButton } from "../../parts/languages.js";
import { muteButton } from "../../parts/preferences.js";
import { openTable } from "../../parts/settings.js";
import { FIRST_BOTS } from "../../parts/starting-settings.js";
import { Board } from "../../table/board.js";
import { contract } from "../../table/score/scoreboard.js";
import { Table } from "../../table/table.js";
import { Announcer } from "../../table/turn/announcer.js";
import { dock } from "../../table/turn/dock.js";
import { listenForKeys } from "../../table/turn/keyboard.js";
import { openChapters } from "./chapters.js";
import { keepPlace, markFinished, stepToResume } from "./progress.js";
import { shine, unexplained } from "./spotlight.js";

const BOT_PAUSE = 900;
// A finished trick has a longer caption to read.
const TRICK_PAUSE = 2200;

/** A table whose moves go to the coach, not to a host. */
class LessonTable extends Table {
  asked = false;

  get legal() {
    return this.asked ? this.dealt.view.legal_actions : [];
  }

  undo() {
    this.send({ type: "undo", move: this.state.move });
  }
}

export class Walkthrough {
  #announcer = new Announcer();
  #leaving = new AbortController();
  #at = 0;
  /** Wrong choices at this step. */
  #misses = 0;
  #timer = 0;
  #lesson;
  #element;
  #table;
  #board;

  /** @param {() => Lesson} lesson @param {HTMLElement} element */
  constructor(lesson, element) {
    this.#lesson = lesson;
    this.#element = element;
    this.#table = new LessonTable(
      this.#step.state,
      (command) => (command.type === "act" ? this.#answer(command.action) : this.#goBack()),
      () => this.draw(),
    );
    this.#board = new Board(this.#table, {
      bar: () => this.#bar(),
      dock: () => [this.#coach(), this.#controls()],
      talking: () => this.#isTalking,
      whyNoCard: () =>
        this.#isTalking &&
        _("There is no card to play yet. Tap “{button}”.", { button: this.#onwardLabel }),
    });
    element.replaceChildren(this.#board.element, this.#announcer.element);
    listenForKeys(this.#table, this.#leaving.signal);
    setDealInPlay(true);
    this.#jumpTo(stepToResume(lesson()));
    if (this.#isAtEnd) this.#openChapters();
  }

  draw() {
    const { element } = this.#board;
    const state = /** @type {Dealt} */ (this.#step.state);
    const hidden = unexplained(this.#steps, this.#at);
    // What a side needs comes from its target, which is explained with the score.
    const isScored = !hidden.includes("score");
    this.#table.state = isScored ? state : { ...state, notes: { ...state.notes, needs: null } };
    this.#table.asked = Boolean(this.#step.action);
    element.dataset.unexplained = hidden.join(" ");
    this.#board.draw();
    // They open the score sheet, which lists the auction.
    for (const side of element.querySelectorAll(".side:not([data-held])")) {
      side.toggleAttribute("disabled", hidden.includes("calls"));
    }
    shine(element, this.#step, this.#misses > 0);
    this.#element.dataset.step = String(this.#at);
  }

  leave() {
    clearTimeout(this.#timer);
    this.#board.leave();
    this.#leaving.abort();
    setDealInPlay(false);
  }

  get #steps() {
    return this.#lesson().steps;
  }

  get #step() {
    return this.#steps[this.#at];
  }

  get #chapter() {
    const { chapters } = this.#lesson();
    return chapters.find(({ last }) => this.#at <= last) ?? chapters[0];
  }

  get #isTalking() {
    return Boolean(this.#step.text) && !this.#step.action;
  }

  get #isAtEnd() {
    return this.#at === this.#steps.length - 1;
  }

  get #onwardLabel() {
    return this.#at === this.#chapter.last ? _("Next chapter") : _("Continue");
  }

  /** @param {string} action */
  #answer(action) {
    if (action === this.#step.action) this.#goOn();
    else this.#misses++;
  }

  #goOn() {
    const [now, next] = this.#steps.slice(this.#at);
    // After the coach has spoken, the next player need not pause over the same table.
    const isRepeat = !next.text && next.state.move === now.state.move;
    this.#show(this.#at + (isRepeat ? 2 : 1));
    if (this.#at === this.#chapter.last) markFinished(this.#chapter);
  }

  #goBack() {
    if (this.#at === 0) return;
    this.#jumpTo(this.#at - 1);
    holdTapped();
  }

  /**
   * Goes back to where the coach last spoke, since the others' moves advance by themselves.
   * @param {number} at
   */
  #jumpTo(at) {
    const steps = this.#steps;
    while (!steps[at].text) at--;
    const { state } = steps[at];
    const before = steps.find((step) => step.state.move === state.move - 1)?.state;
    this.#board.replayFrom(/** @type {Dealt} */ (before ?? state));
    this.#show(at);
  }

  /** @param {number} at */
  #show(at) {
    clearTimeout(this.#timer);
    const before = this.#step.state;
    this.#at = at;
    this.#misses = 0;
    keepPlace(this.#chapter, at);
    this.draw();
    const { text, state } = this.#step;
    this.#announcer.tell(before, state);
    if (!text) {
      const hasTrickEnded = state.view?.tricks.length !== before.view?.tricks.length;
      this.#timer = setTimeout(() => this.#goOn(), hasTrickEnded ? TRICK_PAUSE : BOT_PAUSE);
    }
    const wayOn = this.#element.querySelector("[data-lesson=continue], [data-lesson=play]");
    const isGoingBack = document.activeElement?.matches("[data-lesson=back]");
    if (wayOn instanceof HTMLElement && !isGoingBack) wayOn.focus({ preventScroll: true });
  }

  #openChapters() {
    openChapters(
      this.#lesson,
      () => this.#chapter,
      (step) => this.#jumpTo(step),
    );
  }

  #bar() {
    const exit = { class: "round", ...linkTo(FRONT_PAGE), "aria-label": _("Leave the lesson") };
    const list = { class: "round", "aria-label": _("Chapters"), "data-open": "chapters" };
    return [
      h("div", { class: "tools" }, h("a", exit, icon("close")), languageButton()),
      unexplained(this.#steps, this.#at).includes("score")
        ? h("div", { class: "contract" }, h("h1", {}, _("Learn to play")))
        : contract(this.#table.dealt),
      h(
        "div",
        { class: "tools" },
        muteButton(),
        button(icon("list"), () => this.#openChapters(), list),
      ),
    ];
  }

  #coach() {
    const { text, otherwise, state } = this.#step;
    const { chapters } = this.#lesson();
    const { title, first, last } = this.#chapter;
    const correction = this.#misses > 0 && otherwise;
    const words = correction || text || state.notes?.news.at(-1)?.sentences.join(" ");
    const mood = correction ? "correcting" : text ? "speaking" : "watching";
    const number = chapters.indexOf(this.#chapter) + 1;
    return h(
      "div",
      // Two names for one animation, so that it starts again at each miss.
      { class: `coach ${mood}`, "data-again": this.#misses % 2 === 0 },
      h(
        "p",
        { "aria-live": text ? "polite" : "off", "aria-atomic": "true" },
        withRedSuits(words ?? ""),
      ),
      h(
        "footer",
        {},
        h("span", {}, `${number}/${chapters.length} · ${title}`),
        h("progress", { value: this.#at - first, max: last - first, "aria-label": title }),
      ),
    );
  }

  #controls() {
    const back = button(icon("back"), () => this.#goBack(), {
      "aria-label": _("Back a step"),
      "data-lesson": "back",
    });
    const answers = this.#step.action
      ? dock(this.#table)
      : h(
          "div",
          { class: "prompt" },
          h("div", { class: "answers" }, this.#isTalking && this.#wayOn()),
        );
    return h("div", { class: "lesson-controls" }, h("div", {}, this.#at > 0 && back), answers);
  }

  #wayOn() {
    if (this.#isAtEnd) {
      // The lesson teaches the classic rules, so the first game has them too.
      const play = () => openTable("/tables", { solo: true, settings: FIRST_BOTS });
      return button(_("Play your first game"), play, {
        class: "button primary",
        "data-lesson": "play",
      });
    }
    return button(this.#onwardLabel, () => this.#goOn(), {
      class: "button primary",
      "data-lesson": "continue",
      // Each step has a button of its own, so that a double tap cannot skip one.
      "data-key": this.#at,
    });
  }
}

/** A newcomer finds a card by its colour first. @param {string} words */
function withRedSuits(words) {
  return words
    .split(/([♥♦])/)
    .map((part, at) => (at % 2 ? h("span", { class: "red-suit" }, part) : part));
}
