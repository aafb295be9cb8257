// The player's own cards, fanned along the bottom edge.

/** @import { Table } from "../table.js" */

import { cardFace } from "../../art/art.js";
import { notify } from "../../lib/dialogs.js";
import { h, setAttribute } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { sorted } from "../../parts/cards.js";
import { cardName } from "../../parts/names.js";
import { preferences } from "../../parts/preferences.js";
import { dealKey } from "../table.js";
import { sound } from "../turn/announcer.js";
import { Drag, putBack } from "./drag.js";
import { arrive } from "./motion.js";

export class Hand {
  element = h("div", { class: "hand", role: "group", "data-hand": true });
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  /**
   * Where each card was when it left, for the trick to fly it from.
   * @type {Map<string, DOMRect>}
   */
  #left = new Map();
  #lifted = { card: "", move: -1 };
  #deal = "";
  #drag = new Drag(this.element, ({ dataset }) => this.#play(dataset.card ?? ""));
  #table;
  #whyNoCard;

  /** @param {Table} table @param {() => string | false} [whyNoCard] A guide's own reason. */
  constructor(table, whyNoCard) {
    this.#table = table;
    this.#whyNoCard = whyNoCard;
  }

  /** @param {string} card */
  locate(card) {
    return this.#left.get(card);
  }

  /** @param {() => DOMRect} dealer Where new cards come from. */
  draw(dealer) {
    const state = this.#table.dealt;
    const held = sorted(state.view.hand);
    const sameDeal = this.#deal === dealKey(state);
    this.#deal = dealKey(state);
    this.element.setAttribute("aria-label", _("Your hand"));
    if (!sameDeal || held.join() !== sorted([...this.#cards.keys()]).join()) {
      this.#rearrange(held, sameDeal, dealer);
    }
    for (const [card, element] of this.#cards) this.#mark(element, card);
  }

  /** @param {string[]} held @param {boolean} sameDeal @param {() => DOMRect} dealer */
  #rearrange(held, sameDeal, dealer) {
    // The card in the air was chosen for a turn that is over.
    this.#drag.cancel();
    /** @type {Map<string, DOMRect>} */
    const before = new Map();
    for (const [card, element] of this.#cards) before.set(card, element.getBoundingClientRect());
    for (const [card, element] of this.#cards) {
      if (sameDeal && held.includes(card)) continue;
      this.#left.set(card, before.get(card) ?? dealer());
      before.delete(card);
      this.#cards.delete(card);
      element.remove();
    }
    const elements = held.map((card, index) => {
      const element = this.#cards.get(card) ?? this.#create(card);
      element.style.setProperty("--turn", String(index - (held.length - 1) / 2));
      if (!element.parentNode) this.element.insertBefore(element, this.element.children[index]);
      return element;
    });
    let dealtNow = 0;
    held.forEach((card, index) => {
      const from = before.get(card);
      if (from) arrive(elements[index], from);
      else arrive(elements[index], dealer(), { scale: 0.3, delay: 70 * dealtNow++ });
    });
    if (dealtNow > 1) sound("deal");
  }

  /** @param {string} card */
  #create(card) {
    const properties = { type: "button", "data-card": card, onclick: () => this.#tap(card) };
    const picture = h("span", { class: "face", "aria-hidden": "true" }, cardFace(card));
    const element = h("button", properties, picture);
    this.#cards.set(card, element);
    return element;
  }

  /** @param {HTMLElement} element @param {string} card */
  #mark(element, card) {
    const { legal, dealt } = this.#table;
    const barred = legal.length > 0 && card in dealt.notes.why_not;
    const inPair = legal.includes("pair") && "KQ".includes(card[0]) && card[1] === dealt.view.trump;
    const name = cardName(card);
    setAttribute(element, "data-action", legal.includes(card) && card);
    setAttribute(element, "aria-label", barred ? _("{name}, cannot be played", { name }) : name);
    element.classList.toggle("barred", barred);
    element.classList.toggle("in-pair", inPair);
    element.classList.toggle("lifted", this.#isLifted(card));
    const isOnItsWay = this.#isLifted(card) && !legal.length;
    if (!isOnItsWay && !this.#drag.holds(element)) putBack(element);
  }

  /** @param {string} card */
  #isLifted(card) {
    return this.#lifted.card === card && this.#lifted.move === this.#table.state.move;
  }

  /** @param {string} card */
  #tap(card) {
    const table = this.#table;
    const isSure = !preferences.confirmCards || this.#isLifted(card);
    if (isSure || !table.legal.includes(card)) return void this.#play(card);
    this.#lifted = { card, move: table.state.move };
    table.redraw();
  }

  /** @param {string} card @returns {boolean} Whether it is on its way to the trick. */
  #play(card) {
    const table = this.#table;
    if (!table.legal.includes(card)) {
      const reason = this.#whyNoCard?.() || whyNot(table.dealt, card);
      if (reason) notify(reason);
      return false;
    }
    // A played card stays lifted until the server has it, which shows on a slow connection.
    this.#lifted = { card, move: table.state.move };
    table.act(card);
    // The lesson can refuse a card at once, with no server to wait for.
    const isRefused = table.legal.includes(card);
    if (isRefused) this.#lifted.card = "";
    table.redraw();
    return !isRefused;
  }
}

/** @param {import("../../protocol.js").Dealt} state @param {string} card */
function whyNot({ view, notes }, card) {
  if (view.phase !== "play") return _("The card play has not begun.");
  return view.turn === view.seat ? notes.why_not[card] : _("It is not your turn.");
}
