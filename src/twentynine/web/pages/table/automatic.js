// Answers that are given for the player: those they asked for, and passes that anybody would make.

/** @import { Table } from "../../table/table.js" */

import { isCard } from "../../parts/names.js";
import { preferences } from "../../parts/preferences.js";
import { asksOnAnyHand, isAgainstBots } from "../../table/turn/asking.js";

/** What will be answered without asking, if anything. @param {Table} table */
function automaticAction(table) {
  const { legal, declined, state } = table;
  const phase = state.view?.phase;
  if (!legal.length) return null;
  if (state.notes?.skippable && !asksOnAnyHand(table)) return "pass";
  if (phase === "stake" && (declined.stake || !preferences.askDoubles)) return "pass";
  if (phase === "single" && (declined.single || !preferences.askSingle)) return "pass";
  return preferences.autoForced && legal.length === 1 && isCard(legal[0]) ? legal[0] : null;
}

/** @param {Table} table @param {string} action */
function answer(table, action) {
  const { phase } = table.dealt.view;
  if (isCard(action) || table.declined[phase === "stake" ? "stake" : "single"]) {
    return table.act(action);
  }
  if (!table.legal.includes(action)) return;
  table.answered = table.state.move;
  table.send({ type: "act", move: table.answered, action, unasked: true });
}

/**
 * Among people, as long as a person might take, and drawn without looking at the cards:
 * an instant card would tell them that it was the only one. Bots cannot see the time.
 * @param {Table} table
 */
function pause({ dealt: state }) {
  if (!isAgainstBots(state)) return 900 + Math.random() * 2100;
  // A pass need not be watched, but a raise of the stake before it must be seen.
  const { phase, history, stake } = state.view;
  if (phase !== "play" && (stake === 1 || history.at(-1)?.action === "pass")) return 0;
  return { slow: 1200, normal: 800, fast: 400, instant: 0 }[state.table.settings.pace];
}

export class Automatic {
  #timer = 0;
  #planned = "";
  #skipped = -1;

  /** @param {Table} table */
  consider(table) {
    const { move } = table.state;
    const action = move === this.#skipped ? null : automaticAction(table);
    table.automatic = action;
    const plan = action ? `${move} ${action}` : "";
    if (plan === this.#planned) return;
    this.cancel();
    this.#planned = plan;
    if (action) this.#timer = setTimeout(() => answer(table, action), pause(table));
  }

  /**
   * Answering straight after an undo would make it impossible to go further back.
   * @param {number} move
   */
  skip(move) {
    this.#skipped = move;
  }

  cancel() {
    clearTimeout(this.#timer);
  }
}
