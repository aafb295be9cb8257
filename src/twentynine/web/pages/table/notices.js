// Shows each of a table's notices once, even one that came while the page was closed or hidden.

/** @import { State } from "../../protocol.js" */

import { notifyAtTop } from "../../lib/dialogs.js";
import { recall, remember } from "../../lib/storage.js";

const TABLES_REMEMBERED = 20;

/** Each table's code, and the last notice shown there. @returns {[string, number][]} */
const remembered = () => recall("notices", []);

export class Notices {
  /** @type {number | undefined} */
  #shown;

  /** @param {State} state */
  show({ notices, table: { code, solo } }) {
    const latest = notices.at(-1)?.number ?? 0;
    if (solo || document.hidden || latest === this.#shown) return;
    // What happened before a first visit is not news.
    const shown = this.#shown ?? new Map(remembered()).get(code) ?? latest;
    for (const { number, text } of notices) if (number > shown) notifyAtTop(text);
    this.#shown = latest;
    const others = remembered().filter(([other]) => other !== code);
    remember("notices", [...others, [code, latest]].slice(-TABLES_REMEMBERED));
  }
}
