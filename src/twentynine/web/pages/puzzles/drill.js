// The counting drill: a deal plays out on the real table, stops, and asks what could be counted.

/** @import { Drill } from "../../protocol.js" */

import { requestWorded } from "../../host/api.js";
import { button, classes, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { FRONT_PAGE, linkTo, redirect, rewrite } from "../../lib/navigation.js";
import { rememberedSettings } from "../../parts/settings.js";
import { Board } from "../../table/board.js";
import { Table } from "../../table/table.js";
import { bar, soFarButton } from "./parts.js";

const [FEWEST_TRICKS, MOST_TRICKS] = [2, 6];
const TOPICS = ["trumps", "voids", "points"];
const BEFORE_FIRST_CARD = 2500;
const BETWEEN_CARDS = 900;
// The cloth keeps a finished trick for a little less than this.
const AFTER_TRICK = 1900;

export default class DrillScreen {
  element = h("div", { class: "puzzle drill" });
  /** @type {{drill: () => Drill, table: Table, board: Board} | undefined} */
  #loaded;
  /** The place of the state on show. Past the last one, the question is asked. */
  #at = 0;
  /** @type {number | undefined} */
  #answer;
  #failure = "";
  #timer = 0;
  #hasLeft = false;
  #round;

  /** @param {URLSearchParams} query With a `seed`, the round that it had before. */
  constructor(query) {
    const whole = (/** @type {string} */ name) => Number(query.get(name)?.match(/^\d{1,9}$/)?.[0]);
    this.#round = {
      topic: TOPICS.find((topic) => topic === query.get("topic")),
      tricks: inRange(whole("tricks") || FEWEST_TRICKS),
      seed: whole("seed") || Math.ceil(Math.random() * 1e8),
    };
    rewrite(pathOf(this.#round));
    this.#load();
  }

  draw() {
    if (this.#hasLeft) return;
    if (!this.#loaded)
      return fill(this.element, h("div", { class: "message stack" }, this.#message()));
    const { drill, table, board } = this.#loaded;
    const { states } = drill();
    table.state = states[Math.min(this.#at, states.length - 1)];
    this.element.classList.toggle("counting", this.#answer === undefined);
    board.draw();
  }

  leave() {
    this.#hasLeft = true;
    clearTimeout(this.#timer);
    this.#loaded?.board.leave();
  }

  async #load() {
    const { preset, options } = rememberedSettings();
    this.#failure = "";
    this.draw();
    try {
      const drill = await requestWorded("/drill", { preset, options, ...this.#round });
      if (!this.#hasLeft) this.#watch(drill);
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
      this.draw();
    }
  }

  /** From the first lead. @param {() => Drill} drill */
  #watch(drill) {
    this.#loaded?.board.leave();
    const table = new Table(
      drill().states[0],
      () => {},
      () => this.draw(),
    );
    const board = new Board(table, {
      bar: () => bar(table),
      dock: () => this.#dock(drill(), table),
      talking: () => false,
      whyNoCard: () => _("Here a bot plays your cards."),
    });
    this.#loaded = { drill, table, board };
    this.#at = 0;
    this.element.replaceChildren(board.element);
    this.draw();
    this.#goOn(drill().states, BEFORE_FIRST_CARD);
  }

  /** @param {Drill["states"]} states @param {number} delay */
  #goOn(states, delay) {
    this.#timer = setTimeout(() => {
      // Cards that were played out of sight could not be counted.
      if (document.hidden || document.querySelector("dialog")) return this.#goOn(states, delay);
      const [before, now] = [states[this.#at].view, states[++this.#at]?.view];
      this.draw();
      if (!now) return;
      this.#goOn(states, now.tricks.length === before?.tricks.length ? BETWEEN_CARDS : AFTER_TRICK);
    }, delay);
  }

  /** @param {Drill} drill @param {Table} table */
  #dock({ states, question, transcript }, table) {
    if (this.#at < states.length) {
      const news = this.#at > 0 && table.dealt.notes.news.at(-1)?.sentences.join(" ");
      const task = _("Count the points and the trumps, and see who cannot follow suit.");
      return h("p", { class: "watching", role: "status" }, news || task);
    }
    if (this.#answer === undefined) return this.#question(question);
    const isRight = this.#answer === question.answer;
    const gaps = { answer: question.choices[question.answer] };
    const { topic, tricks } = this.#round;
    const next = () => redirect(pathOf({ topic, tricks: inRange(tricks + (isRight ? 1 : -1)) }));
    return [
      h(
        "div",
        {
          class: classes("solution paper", !isRight && "wrong"),
          role: "status",
          tabindex: 0,
          "data-right": String(isRight),
        },
        h("h2", {}, isRight ? _("Right: {answer}", gaps) : _("Not quite: it is {answer}", gaps)),
        h("p", {}, question.why),
      ),
      h(
        "div",
        { class: "puzzle-ways" },
        soFarButton(() => this.#loaded?.drill().transcript ?? transcript, table),
        button(_("Next deal"), next, { class: "button primary", "data-next": true }),
      ),
    ];
  }

  /** @param {Drill["question"]} question */
  #question({ text, choices }) {
    const choose = (/** @type {number} */ at) => {
      this.#answer = at;
      this.draw();
      const wayOn = this.element.querySelector("[data-next]");
      if (wayOn instanceof HTMLElement) wayOn.focus({ preventScroll: true });
    };
    const again = () => this.#loaded && this.#watch(this.#loaded.drill);
    return [
      h(
        "div",
        { class: "puzzle-ways", "data-key": "question" },
        h("p", { role: "alert" }, h("b", {}, text)),
        button(_("Watch again"), again, { "data-again": true }),
      ),
      h(
        "div",
        { class: "drill-choices", "data-key": "choices" },
        choices.map((choice, at) =>
          button(choice, () => choose(at), { class: "button ivory", "data-choice": at }),
        ),
      ),
    ];
  }

  #message() {
    if (!this.#failure)
      return [
        h("h1", {}, _("Counting drill")),
        h("p", { class: "soft" }, _("Shuffling the cards…")),
      ];
    const again = () => redirect(pathOf({ ...this.#round, seed: undefined }));
    return [
      h("h1", {}, this.#failure),
      button(_("Try again"), again, { class: "button primary" }),
      h("a", { class: "button", ...linkTo(FRONT_PAGE) }, _("Front page")),
    ];
  }
}

/** @param {number} tricks */
const inRange = (tricks) => Math.max(FEWEST_TRICKS, Math.min(tricks, MOST_TRICKS));

/** @param {{topic?: string, tricks: number, seed?: number}} round */
function pathOf(round) {
  const given = Object.entries(round).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return `/drill?${given.join("&")}`;
}
