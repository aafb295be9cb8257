// Answers that the player has asked to have given for them.

/** @import { Table } from "../../table/table.js" */

import { isCard } from "../../parts/names.js";
import { preferences } from "../../parts/preferences.js";

/** What will be answered without asking, if anything. @param {Table} table */
function automaticAction({ legal, declined, state }) {
  const phase = state.view?.phase;
  if (!legal.length) return null;
  if (phase === "stake" && (declined.stake || !preferences.askDoubles)) return "pass";
  if (phase === "single" && (declined.single || !preferences.askSingle)) return "pass";
  return preferences.autoForced && legal.length === 1 && isCard(legal[0]) ? legal[0] : null;
}

/**
 * Among friends, as long as a person might take, and drawn without looking at the cards:
 * an instant card would tell them that it was the only one. Bots cannot see the time.
 * @param {Table} table
 */
function pause({ state }) {
  if (!state.table.solo) return 900 + Math.random() * 2100;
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
    if (action) this.#timer = setTimeout(() => table.act(action), pause(table));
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
