// The way back to the table that was last open if that is unfinished, and otherwise to the newest.

/** @import { Host } from "../../host/hosts.js" */
/** @import { DatedListed } from "../../protocol.js" */

import { hostOf } from "../../host/hosts.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { go } from "../../lib/navigation.js";
import { company, requestLists, standing } from "../../parts/listing.js";
import { lastTable, rememberTable } from "../../parts/stores/last-table.js";

export class Continue {
  /** Newest first. @type {DatedListed[]} */
  #unfinished = [];
  /** @type {Set<Host>} */
  #awaited = new Set();
  /**
   * A slower host's newer table does not replace it.
   * @type {DatedListed | undefined}
   */
  #shown;

  /** @param {() => void} redraw */
  constructor(redraw) {
    for (const [host, answer] of requestLists()) {
      this.#awaited.add(host);
      answer
        .then(({ unfinished }) => unfinished)
        .catch(() => [])
        .then((tables) => {
          this.#unfinished.push(...tables);
          this.#unfinished.sort((one, other) => other.updated - one.updated);
          this.#awaited.delete(host);
          redraw();
        });
    }
  }

  button() {
    const last = lastTable();
    const isUnchecked = last && this.#awaited.has(hostOf(last));
    const among = (/** @type {string | undefined} */ code) =>
      this.#unfinished.find((table) => table.code === code);
    const table = isUnchecked
      ? undefined
      : (among(this.#shown?.code) ?? among(last) ?? this.#unfinished[0]);
    this.#shown = table;
    const code = isUnchecked ? last : table?.code;
    if (!isUnchecked && last && last !== code) rememberTable(code ?? "");
    if (!code) return null;
    const details = table && [h("small", {}, company(table)), h("small", {}, standing(table))];
    return button([h("span", {}, _("Continue the match")), details], () => go(`/t/${code}`), {
      class: "button primary large",
      "data-start": "continue",
      "data-key": code,
    });
  }
}
