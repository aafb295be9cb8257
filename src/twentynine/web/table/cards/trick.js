// The middle of the table. It trails the snapshots, a card at a time, so that every card is
// seen to land and a finished trick can be read.

/** @import { Dealt, Play, Seat } from "../../protocol.js" */

import { h } from "../../lib/dom.js";
import { face } from "../../parts/cards.js";
import { cardName, placeOf } from "../../parts/names.js";
import { dealKey } from "../table.js";
import { sound } from "../turn/announcer.js";
import { arrive, depart } from "./motion.js";

const READING_TIME = { slow: 2400, normal: 1400, fast: 900, instant: 600 };
// The result covers the cloth, so a deal's last cards stay at least this long at any speed.
const BEFORE_RESULT = 1600;
const BETWEEN_CARDS = 140;
const MOST_CARDS_BEHIND = 8;

/** @typedef {Play & {winner?: Seat}} Step The last card of a trick names its winner. */

/** @param {Dealt} state @returns {Step[]} */
function stepsOf({ view }) {
  const finished = view.tricks.flatMap(({ seats, cards, winner }) =>
    cards.map((card, at) => ({
      seat: seats[at],
      card,
      ...(at === cards.length - 1 && { winner }),
    })),
  );
  return [...finished, ...view.trick];
}

export class TrickArea {
  element = h("div", { class: "trick" });
  /** Keeps a finished trick on the cloth while it is being talked about. */
  lingers = false;
  /** @type {Step[]} */
  #steps = [];
  #shown = 0;
  /** @type {Map<Seat, HTMLElement>} */
  #lying = new Map();
  /** Who is about to gather the cards that lie here. @type {Seat | undefined} */
  #winner;
  /** @type {Seat | null} */
  #viewer = null;
  #deal = "";
  #readingTime = 0;
  #isOver = false;
  #timer = 0;
  #locate;
  #onIdle;

  /**
   * @param {(seat: Seat, card?: string) => DOMRect} locate Where a seat, or its card, is.
   * @param {() => void} onIdle
   */
  constructor(locate, onIdle) {
    this.#locate = locate;
    this.#onIdle = onIdle;
  }

  get busy() {
    return this.#timer !== 0;
  }

  /** @param {Dealt} state */
  show(state) {
    const steps = stepsOf(state);
    const deal = `${dealKey(state)} ${state.you.seat}`;
    const follows = this.#steps.every(({ card }, at) => steps[at]?.card === card);
    const ownPlay = steps.findIndex(
      ({ seat }, at) => at >= this.#steps.length && seat === state.you.seat,
    );
    const fresh = deal !== this.#deal || !follows;
    this.#deal = deal;
    this.#steps = steps;
    this.#viewer = state.you.seat;
    this.#readingTime = READING_TIME[state.table.settings.pace];
    this.#isOver = Boolean(state.view.result);
    for (const played of this.element.querySelectorAll("[data-played]")) {
      const name = cardName(played.getAttribute("data-played") ?? "");
      played.firstElementChild?.setAttribute("aria-label", name);
    }
    if (fresh) return this.#jumpTo(steps.length);
    if (this.#mustCatchUp(state)) return this.#catchUp(steps.length - state.view.trick.length);
    // A player who has already played to the next trick needs no pause to read this one.
    if (ownPlay > this.#shown) this.#jumpTo(ownPlay);
    else if (ownPlay >= 0) this.stop();
    if (steps.length - this.#shown > MOST_CARDS_BEHIND) this.#jumpTo(steps.length - 4);
    if (!this.busy) this.#advance();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /**
   * A player must not choose a card while looking at an earlier trick. Only one who is to lead,
   * at a table that pauses, is left to read the trick just won.
   * @param {Dealt} state
   */
  #mustCatchUp({ view, table }) {
    if (!view.legal_actions.length || this.lingers) return false;
    const isBehind = this.#winner || this.#shown < this.#steps.length - view.trick.length;
    return Boolean(isBehind) && (view.trick.length > 0 || table.settings.pace === "instant");
  }

  /**
   * Sweeps the last trick to its winner, and lays the next.
   * @param {number} start The next one's first step.
   */
  #catchUp(start) {
    const last = this.#steps[start - 1];
    this.#jumpTo(start - 1);
    this.#lay(last);
    if (last.winner) this.#gather(last.winner);
    for (const step of this.#steps.slice(start)) this.#throw(step);
    this.#shown = this.#steps.length;
  }

  /** @param {number} count */
  #jumpTo(count) {
    this.stop();
    for (const element of this.#lying.values()) element.remove();
    this.#lying.clear();
    this.#winner = undefined;
    this.#shown = count;
    let start = count;
    while (start > 0 && !this.#steps[start - 1].winner) start--;
    for (const step of this.#steps.slice(start, count)) this.#lay(step);
  }

  #advance() {
    const step = this.#steps[this.#shown];
    if (this.#winner && (step || !this.lingers)) this.#gather(this.#winner);
    if (!step) return;
    this.#shown++;
    this.#throw(step);
    this.#winner = step.winner;
    if (step.winner) this.#lying.get(step.winner)?.classList.add("winning");
    const resume = () => {
      this.#timer = 0;
      this.#advance();
      if (!this.busy) this.#onIdle();
    };
    const pause = step.winner ? this.#readingTime : BETWEEN_CARDS;
    const isLast = this.#isOver && this.#shown === this.#steps.length;
    this.#timer = setTimeout(resume, isLast ? Math.max(pause, BEFORE_RESULT) : pause);
  }

  /** @param {Play} play */
  #throw(play) {
    const scale = play.seat === this.#viewer ? 1.15 : 0.4;
    arrive(this.#lay(play), this.#locate(play.seat, play.card), { scale });
    sound("card");
  }

  /** @param {Play} play */
  #lay({ seat, card }) {
    const properties = { class: `played ${placeOf(seat, this.#viewer)}`, "data-played": card };
    const element = h("div", properties, face(card));
    this.#lying.set(seat, element);
    return this.element.appendChild(element);
  }

  /** @param {Seat} winner */
  #gather(winner) {
    const pile = this.#locate(winner);
    for (const element of this.#lying.values()) {
      element.classList.replace("played", "swept");
      element.removeAttribute("data-played");
      depart(element, pile);
    }
    this.#lying.clear();
    this.#winner = undefined;
    sound("gather");
  }
}
