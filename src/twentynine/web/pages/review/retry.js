// Try again: the real table as that seat saw it, waiting for another move.

/** @import { State } from "../../protocol.js" */
/** @import { Page } from "./screen.js" */

import { requestWorded } from "../../host/api.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { Board } from "../../table/board.js";
import { Table } from "../../table/table.js";
import { dock } from "../../table/turn/dock.js";
import { listenForKeys } from "../../table/turn/keyboard.js";
import { failed } from "./parts.js";

export class Retry {
  /** @type {{state: () => State, table: Table, board: Board} | undefined} */
  #loaded;
  #failure = "";
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#load();
  }

  draw() {
    if (!this.#loaded) {
      const waiting = h("p", { class: "pending" }, _("One moment…"));
      return this.#page.frame(this.#failure ? failed(this.#failure, () => this.#load()) : waiting);
    }
    const { state, table, board } = this.#loaded;
    table.state = state();
    this.#page.cover(board.element);
    board.draw();
  }

  async #load() {
    const { review, at, leaving } = this.#page;
    try {
      const state = await requestWorded(`/reviews/${review.id}/moves/${at}`);
      if (leaving.aborted) return;
      this.#begin(state);
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
    }
    this.draw();
  }

  /** @param {() => State} state */
  #begin(state) {
    const page = this.#page;
    const table = new Table(
      state(),
      (command) => command.type === "act" && page.branch({ line: command.action }),
      () => page.leaving.aborted || this.draw(),
    );
    const board = new Board(table, {
      tools: () =>
        button(icon("close"), page.close, {
          class: "round",
          "aria-label": _("Close"),
          "data-close": true,
        }),
      dock: () => this.#question(table),
      talking: () => false,
    });
    listenForKeys(table, page.leaving);
    page.leaving.addEventListener("abort", () => board.leave());
    this.#loaded = { state, table, board };
  }

  /** @param {Table} table */
  #question(table) {
    const { label } = this.#page.review.report.moves[this.#page.at];
    const prompt = dock(table);
    prompt.prepend(
      h("p", { class: "task" }, _("In the game: {move}. What else?", { move: label })),
    );
    return prompt;
  }
}
