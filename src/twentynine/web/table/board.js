// The table during a match: puts the parts in their places and keeps them drawn.

/** @import { Children } from "../lib/dom.js" */
/** @import { Seat } from "../protocol.js" */
/** @import { Table } from "./table.js" */

import { notify } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { SEATS } from "../parts/names.js";
import { muteButton } from "../parts/preferences.js";
import { rulesButton } from "../parts/settings.js";
import { cornerButtons, Marker } from "./cards/corners.js";
import { Hand } from "./cards/hand.js";
import { Moments } from "./cards/moments.js";
import { TrickArea } from "./cards/trick.js";
import { menuButton } from "./menu.js";
import { chatButton } from "./people/chat.js";
import { plate } from "./people/seats.js";
import { hasResultSheet, result } from "./score/result.js";
import { contract, SidePanel } from "./score/scoreboard.js";
import { dock } from "./turn/dock.js";
import { HintPanel, hintButton } from "./turn/hint.js";
import { TurnClock } from "./turn/turn-clock.js";

const SAYING_TIME = 5000;

/**
 * What a guided screen, such as the lesson, puts in place of the menu, the question and the result.
 * @typedef {object} Guide
 * @property {() => Children} [tools] Replaces the menu button.
 * @property {() => Children} [bar] Replaces the whole top bar.
 * @property {() => Children} dock
 * @property {() => boolean} talking
 * @property {() => string | false} [whyNoCard] Why no card can be played just now.
 */

export class Board {
  #bar = h("header", { class: "bar" });
  #sides = [new SidePanel(true), new SidePanel(false)];
  #seats = h("div");
  #corners = h("div");
  #marker = new Marker();
  #hint = new HintPanel();
  #moments = new Moments();
  #clock = new TurnClock();
  #asking = h("div", { class: "asking" });
  #resizes = new ResizeObserver(() => this.#hint.makeRoom(this.element));
  #result = h("div", { class: "result-place" });
  #trick = this.#newTrickArea();
  /** Chat that is showing beside its seat. @type {Map<Seat, import("../protocol.js").ChatLine>} */
  #sayings = new Map();
  #table;
  #hand;
  #previous;
  #guide;

  /** @param {Table} table @param {Guide} [guide] */
  constructor(table, guide) {
    this.#guide = guide;
    this.#table = table;
    this.#previous = table.dealt;
    this.#hand = new Hand(table, guide?.whyNoCard);
    const cloth = [this.#trick.element, this.#seats, this.#marker.element, this.#corners];
    this.element = h(
      "div",
      { class: "board" },
      this.#bar,
      h(
        "div",
        { class: "sides" },
        this.#sides.map((side) => side.element),
      ),
      h("div", { class: "cloth" }, cloth),
      h("div", { class: "dock" }, this.#hint.element, this.#asking),
      this.#hand.element,
      this.#result,
      this.#clock.element,
      this.#moments.element,
    );
    this.#resizes.observe(this.element);
  }

  draw() {
    const table = this.#table;
    const state = table.dealt;
    const guide = this.#guide;
    if (!guide) this.#pointOutNews();
    fill(this.#bar, guide?.bar?.() ?? this.#barParts());
    for (const side of this.#sides) side.draw(state);
    const plates = SEATS.map((seat) => {
      const line = this.#sayings.get(seat);
      return plate(state, seat, line?.text ?? line?.reaction ?? undefined);
    });
    fill(this.#seats, plates);
    fill(this.#corners, cornerButtons(table), hintButton(table));
    fill(this.#asking, guide ? guide.dock() : dock(table));
    this.#marker.draw(state);
    this.#hand.draw(() => this.#locate(state.view.dealer));
    this.#clock.draw(state);
    this.#hint.draw(table, this.element);
    this.#trick.lingers = guide?.talking() ?? false;
    this.#trick.show(state);
    this.#moments.notice(state);
    this.#drawResult();
  }

  leave() {
    this.#trick.stop();
    this.#clock.stop();
    this.#resizes.disconnect();
  }

  /**
   * Goes to a position out of order. The next `draw` plays the last move again, so that a finished
   * trick is there to be seen.
   * @param {import("../protocol.js").Dealt} before The position one move earlier.
   */
  replayFrom(before) {
    const old = this.#trick;
    old.stop();
    this.#trick = this.#newTrickArea();
    old.element.replaceWith(this.#trick.element);
    this.#trick.show(before);
    this.#moments.forget();
  }

  #newTrickArea() {
    return new TrickArea(
      (seat, card) => this.#locate(seat, card),
      () => this.#drawResult(),
    );
  }

  #barParts() {
    const table = this.#table;
    const { settings, solo, club } = table.state.table;
    return [
      h(
        "div",
        { class: "tools" },
        this.#guide ? this.#guide.tools?.() : menuButton(table),
        muteButton(),
      ),
      contract(table.dealt),
      h(
        "div",
        { class: "tools" },
        rulesButton(settings, Boolean(club?.boards)),
        !solo && chatButton(table),
      ),
    ];
  }

  // The result waits until the last trick has been seen.
  #drawResult() {
    const over = hasResultSheet(this.#table.dealt) && !this.#trick.busy && !this.#guide;
    const arriving = over && !this.#result.hasChildNodes();
    fill(this.#result, over && result(this.#table));
    this.element.classList.toggle("over", over);
    if (over) this.#moments.endMatch(this.#table.dealt);
    const wayOn = this.#result.querySelector("[data-command]");
    if (arriving && wayOn instanceof HTMLElement) wayOn.focus({ preventScroll: true });
  }

  // A reveal, a Pair or a line of chat is too easily missed among the cards.
  #pointOutNews() {
    const [before, state] = [this.#previous, this.#table.dealt];
    this.#previous = state;
    const { view, notes } = state;
    if (view.pair && !before.view.pair) {
      const since = view.history.length - view.history.findIndex(({ action }) => action === "pair");
      const sentences = notes.news.at(-since)?.sentences;
      if (sentences) notify(sentences.join(" "));
    } else if (
      view.reveal &&
      !before.view.reveal &&
      notes.trump &&
      view.reveal.seat !== view.seat
    ) {
      notify(notes.trump);
    }
    const heard = before.chat.at(-1)?.number ?? 0;
    for (const line of state.chat) {
      const { seat } = line;
      if (!seat || line.number <= heard) continue;
      this.#sayings.set(seat, line);
      setTimeout(() => {
        if (this.#sayings.get(seat) !== line) return;
        this.#sayings.delete(seat);
        this.#table.redraw();
      }, SAYING_TIME);
    }
  }

  /** @param {Seat} seat @param {string} [card] */
  #locate(seat, card) {
    const own = seat === this.#table.state.you.seat;
    const portrait = this.#seats.querySelector(`[data-seat="${seat}"] .portrait`) ?? this.#seats;
    return (own && card && this.#hand.locate(card)) || portrait.getBoundingClientRect();
  }
}
