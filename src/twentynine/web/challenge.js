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
  #isDamaged = false;
  #query;

  /** @param {URLSearchParams} query */
  constructor(query) {
    super();
    this.#query = query;
  }

  draw() {
    if (this.#isDamaged) return this.show(_("A challenge"), h("p", { class: "trouble", role: "alert" }, damagedLink().message));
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
    this.#isStarting = true;
    try {
      const challenge = { record: unpacked(query.get("record") ?? ""), seat: query.get("seat"), score };
      const { code } = await requestJson("/challenges/tables", { ...challenge, ...oneDealForm() });
      if (!this.hasLeft) redirect(`/t/${code}`);
    } catch (error) {
      this.#isDamaged = error instanceof RequestError && ["malformed", "bad-record"].includes(error.code);
      if (!this.#isDamaged) throw error;
    } finally {
      this.#isStarting = false;
    }
  }
}
