// Whose turn it is, and the clock, at the top of any dialog that covers a table with friends.

/** @import { Table } from "../../table/table.js" */

import { closeDialogs } from "../../lib/dialogs.js";
import { button, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { playerName, withName } from "../../parts/names.js";
import { TurnClock } from "../../table/turn/turn-clock.js";

export class TurnBanner {
  #words = h("span", { "aria-live": "polite" });
  #clock = new TurnClock();
  // It also shows on others' turns, so that the dialog does not shift under a finger.
  #element = button([icon("back"), this.#words, this.#clock.element], closeDialogs, {
    class: "turn-banner",
    hidden: true,
  });
  #dialogs = new MutationObserver(() => this.#place());

  constructor() {
    this.#dialogs.observe(document.body, { childList: true });
  }

  /** @param {Table} table */
  draw(table) {
    const { state } = table;
    const turn = state.view?.turn;
    const isOurs = table.legal.length > 0 && !table.automatic;
    const awaited =
      turn && withName(playerName(state, turn), (name) => _("Waiting for {name}…", { name }));
    this.#element.hidden = state.table.solo || (!turn && state.table.deadline === null);
    this.#element.classList.toggle("your-turn", isOurs);
    fill(this.#words, isOurs ? _("Your turn") : turn !== state.you.seat && awaited);
    this.#clock.draw(state);
  }

  leave() {
    this.#dialogs.disconnect();
    this.#clock.stop();
    this.#element.remove();
  }

  // Only what is inside the top dialog can be tapped, or read by a screen reader.
  #place() {
    const top = [...document.querySelectorAll("dialog[open]")].pop();
    if (top && !top.contains(this.#element)) top.prepend(this.#element);
  }
}
