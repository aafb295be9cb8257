// One player's side of a table: the latest snapshot, and what they can ask of it.

/** @import { Command, Dealt, Hint, State, Stranger } from "../protocol.js" */

export class Table {
  /** The last move that this player answered. No action is offered for it again. */
  answered = -1;
  /** Questions declined in advance, for this deal only. */
  declined = { stake: false, single: false };
  /** The action about to be taken for the player. @type {string | null} */
  automatic = null;
  /** The number of the last chat line that the player has seen. */
  chatRead = 0;
  /**
   * The move that a hint is wanted for, and the hint once it comes.
   * @type {{move: number, hint?: Hint, showsChances?: boolean} | null}
   */
  advice = null;
  /** At a quick match, the people's ratings and whom the player has muted. @type {Stranger[]} */
  strangers = [];

  /** @param {State} state @param {(command: Command) => void} send @param {() => void} redraw */
  constructor(state, send, redraw) {
    this.state = state;
    this.send = send;
    this.redraw = redraw;
    this.chatRead = state.chat.at(-1)?.number ?? 0;
  }

  /** The state, for code that runs only once cards are out. */
  get dealt() {
    return /** @type {Dealt} */ (this.state);
  }

  get legal() {
    return this.answered === this.state.move ? [] : (this.state.view?.legal_actions ?? []);
  }

  /** @param {string} action */
  act(action) {
    if (this.legal.includes(action)) this.#answer({ type: "act", move: this.state.move, action });
  }

  askForHint() {
    this.advice = { move: this.state.move };
    this.send({ type: "hint", move: this.state.move });
    this.redraw();
  }

  undo() {
    if (this.state.you.can_undo) this.#answer({ type: "undo", move: this.state.move });
  }

  /** @param {Command} command */
  #answer(command) {
    this.answered = this.state.move;
    this.send(command);
    this.redraw();
  }
}

/** Differs from each deal at a table to the next. @param {State} state */
export const dealKey = ({ table }) => `${table.match}.${table.deal}`;
