// Where a challenge's link leads. The link holds all of it, so any host can set the table.

import { RequestError, requestJson } from "./api.js";
import { button, h } from "./dom.js";
import { _ } from "./i18n.js";
import { redirect } from "./navigation.js";
import { damagedLink, unpacked } from "./packing.js";
import { Page } from "./page.js";
import { oneDealForm } from "./settings.js";

export class Screen extends Page {
  #isStarting = false;
  #query;

  /** @param {URLSearchParams} query */
  constructor(query) {
    super();
    this.#query = query;
  }

  draw() {
    const start = () => this.attempt(() => this.#start());
    const label = this.#isStarting ? _("One moment…") : _("Play these cards");
    this.show(_("A challenge"), [
      h("p", {}, _("A friend has played a deal, and asks if you can do better with the same cards.")),
      h("p", { class: "soft" }, _("The others repeat their moves until you choose differently. There is no undo or hint.")),
      button(label, start, { class: "button primary large", "data-start": "challenge", disabled: this.#isStarting }),
    ]);
  }

  async #start() {
    const query = this.#query;
    const score = (query.get("score") ?? "").split("_").map(Number);
    const challenge = { record: unpacked(query.get("record") ?? ""), seat: query.get("seat"), score };
    this.#isStarting = true;
    try {
      const { code } = await requestJson("/challenges/tables", { ...challenge, ...oneDealForm() });
      if (!this.hasLeft) redirect(`/t/${code}`);
    } catch (error) {
      throw error instanceof RequestError && ["malformed", "bad-record"].includes(error.code) ? damagedLink() : error;
    } finally {
      this.#isStarting = false;
    }
  }
}
