// The questions that make up one line, asked one at a time. The engine's choices say which apply.

/** @import { Children } from "../../lib/dom.js" */
/** @import { ScoreChoices, ScoreLine, Seat } from "../../protocol.js" */
/** @import { Setup } from "../../parts/stores/score-sheets.js" */

import { button, h } from "../../lib/dom.js";
import { segments } from "../../lib/fields.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { holdTapped } from "../../lib/taps.js";
import { sideOf } from "../../parts/names.js";
import { nameAt, seatsOf } from "./wording.js";

/** @type {ScoreLine} */
export const BLANK = { kind: "bid" };

/** A line as it stood before the cards were played. @param {ScoreLine} line @returns {ScoreLine} */
export const withoutResult = ({ kind, player, bid, stake, pair }) =>
  kind === "thrown-in" ? BLANK : { kind, player, bid, stake, pair };

/**
 * What is still true of a line whose result is asked again, under these choices.
 * @param {ScoreLine} line @param {ScoreChoices} choices
 */
export function stillOffered(line, { bids, stakes, pair, single }) {
  if (line.kind === "single") return single ? withoutResult(line) : BLANK;
  return withoutResult({
    ...line,
    bid: bids.find(({ bid }) => bid === line.bid)?.bid,
    stake: stakes.find((stake) => stake === line.stake),
    pair: pair ? line.pair : undefined,
  });
}

/**
 * The question that a line still needs an answer to.
 * @param {ScoreLine} line @param {ScoreChoices} choices
 */
const questionFor = (line, { questions }) =>
  questions.find(
    ({ field, when }) =>
      line[field] === undefined &&
      Object.entries(when).every(([name, values]) =>
        values.includes(Reflect.get(line, name) ?? null),
      ),
  );

/**
 * A line that is being corrected, with the result that it had. Undefined if that is not enough to
 * score it.
 * @param {ScoreLine} line @param {ScoreLine} old @param {ScoreChoices} choices
 */
export function withResultOf(line, old, choices) {
  const isNamed = line.player && (line.bid || line.kind === "single");
  if (!isNamed || line.kind !== old.kind || hasResult(line)) return undefined;
  const whole = { ...line, made: old.made, points: old.points };
  const field = questionFor(whole, choices)?.field;
  if (!field) return whole;
  // Whether they took under half must be asked again if the bid has changed.
  const isAnswered = old[field] !== undefined && (field !== "under_half" || line.bid === old.bid);
  return isAnswered ? { ...whole, [field]: old[field] } : undefined;
}

/** @param {ScoreLine} line */
const hasResult = ({ points, made }) => points !== undefined || made !== undefined;

export class Entry {
  #setup;
  #choices;
  #line;
  #change;
  #finish;

  /**
   * `points: null` marks a line whose points are being asked for.
   * @param {Setup} setup @param {ScoreChoices} choices @param {ScoreLine} line So far.
   * @param {(line: ScoreLine) => void} change @param {(line: ScoreLine) => void} finish
   */
  constructor(setup, choices, line, change, finish) {
    this.#setup = setup;
    this.#choices = choices;
    this.#line = line;
    this.#change = change;
    this.#finish = finish;
  }

  /** A form, so that the radio buttons of a correction are apart from the next deal's. */
  draw() {
    return h("form", { class: "entry stack" }, this.#answers(), this.#step());
  }

  #step() {
    const line = this.#line;
    if (!line.player) return this.#who();
    if (line.kind === "single")
      return step("alone", _("Did the single hand win?"), this.#madeOrLost());
    if (!line.bid) return this.#bid();
    if (line.points === null) return this.#points();
    const question = questionFor(line, this.#choices);
    if (!question) return this.#result();
    const reply = (/** @type {string} */ label, /** @type {boolean} */ yes) =>
      option(label, yes ? "yes" : "no", () => this.#conclude({ [question.field]: yes }));
    const replies = h("div", { class: "options" }, reply(_("Yes"), true), reply(_("No"), false));
    return step(question.field, question.text, replies);
  }

  /** What has been said so far. A tap on one takes it back. */
  #answers() {
    const line = this.#line;
    const open = withoutResult(line);
    /** @param {string} label @param {string} name @param {ScoreLine} without */
    const answer = (label, name, without) =>
      button([h("bdi", {}, label), icon("close")], () => this.#change(without), {
        "data-key": name,
        "data-take-back": name,
        "aria-label": _("Change: {answer}", { answer: label }),
      });
    const result = line.points ?? (line.made ? _("Made") : _("Lost"));
    return h(
      "div",
      { class: "said" },
      line.kind === "single" && answer(_("Single hand"), "kind", BLANK),
      line.player &&
        answer(nameAt(this.#setup, line.player), "player", { ...open, player: undefined }),
      line.bid && answer(String(line.bid), "bid", { ...open, bid: undefined }),
      hasResult(line) &&
        answer(line.points === null ? _("Points") : String(result), "result", open),
    );
  }

  #who() {
    const line = this.#line;
    const grid = playerButtons(this.#setup, (player) => this.#change({ ...line, player }));
    if (line.kind === "single") return step("soloist", _("Who played alone?"), grid);
    // This button is still there for the next deal, so a double tap would enter two.
    const throwIn = () => {
      holdTapped();
      this.#finish({ kind: "thrown-in" });
    };
    const others = h(
      "div",
      { class: "row" },
      this.#choices.single &&
        option(_("Single hand"), "single", () => this.#change({ kind: "single" }), "plain"),
      option(_("Thrown in"), "thrown-in", throwIn, "plain"),
    );
    return step("bidder", _("Who won the bid?"), grid, others);
  }

  #bid() {
    const bids = this.#choices.bids.map(({ bid }) =>
      option(bid, `bid-${bid}`, () => this.#change({ ...this.#line, bid })),
    );
    return step("bid", _("What was the bid?"), h("div", { class: "options numbers" }, bids));
  }

  #result() {
    const line = this.#line;
    const { bids, stakes, pair } = this.#choices;
    const target = bids.find(({ bid }) => bid === line.bid)?.[line.pair ?? "bid"] ?? "";
    /** @type {Record<number, string>} */
    const words = { 1: _("No"), 2: _("Double"), 4: _("Redouble"), 6: _("Set") };
    /** @type {[ScoreLine["pair"], string][]} */
    const pairs = [
      [undefined, _("No")],
      ["bidders", _("Bidder's side")],
      ["defenders", _("Defenders")],
    ];
    return step(
      "result",
      _("Target {target}", { target }),
      stakes.length > 1 &&
        segments(
          _("Doubling"),
          stakes.map((stake) => [stake, words[stake]]),
          line.stake ?? stakes[0],
          (stake) => this.#change({ ...line, stake }),
        ),
      pair && segments(_("Pair"), pairs, line.pair, (pair) => this.#change({ ...line, pair })),
      this.#madeOrLost(
        option(_("Points"), "points", () => this.#change({ ...line, points: null })),
      ),
    );
  }

  /** @param {Children} [other] */
  #madeOrLost(other) {
    return h(
      "div",
      { class: "options" },
      option(_("Made"), "made", () => this.#conclude({ made: true }), "primary"),
      option(_("Lost"), "lost", () => this.#conclude({ made: false }), "danger"),
      other,
    );
  }

  #points() {
    const counts = Array.from({ length: this.#choices.most_points + 1 }, (_unused, points) =>
      option(points, `points-${points}`, () => this.#conclude({ points })),
    );
    const question = _("How many points did the bidder's side take?");
    return step("points", question, h("div", { class: "options numbers" }, counts));
  }

  /** @param {Partial<ScoreLine>} facts */
  #conclude(facts) {
    const line = { ...this.#line, ...facts };
    (questionFor(line, this.#choices) ? this.#change : this.#finish)(line);
  }
}

/** @param {Setup} setup @param {(player: Seat) => void} choose */
export function playerButtons(setup, choose) {
  const buttons = [0, 1].flatMap(seatsOf).map((player) => {
    const name = h("bdi", {}, nameAt(setup, player));
    return option(name, player, () => choose(player), `side-${sideOf(player)}`);
  });
  return h("div", { class: "options players" }, buttons);
}

/**
 * The key gives each question new buttons.
 * @param {string} name @param {string} question @param {Children[]} controls
 */
function step(name, question, ...controls) {
  const properties = { class: "stack", "data-key": name, "data-question": name };
  return h("div", properties, h("h3", { tabindex: -1 }, question), ...controls);
}

/** @param {Children} label @param {string} name @param {() => void} choose */
function option(label, name, choose, look = "") {
  return button(label, choose, { class: `button ${look}`, "data-enter": name });
}

/** The button that had the focus is gone with its question. @param {Element} within */
export function focusQuestion(within) {
  const step = within.querySelector("[data-question]");
  if (!step || step.contains(document.activeElement)) return;
  step.querySelector("h3")?.focus({ preventScroll: true });
  step.scrollIntoView({ block: "nearest" });
}
