// Club night: the player's tournaments, and the way to a new one.

/** @import { Choices, ListedTournament } from "../../protocol.js" */

import { loadChoices, report, requestJson } from "../../host/api.js";
import { hosts } from "../../host/hosts.js";
import { when } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { linkTo } from "../../lib/navigation.js";
import { Page } from "../../parts/page.js";
import { Setup } from "./setup.js";
import { haveWords } from "./words.js";

export default class ClubScreen extends Page {
  /** @type {ListedTournament[]} */
  #listed = [];
  /** @type {(() => Choices) | undefined} */
  #choices;
  /** @type {Setup | undefined} */
  #setup;

  /** @param {URLSearchParams} query */
  constructor(query) {
    super();
    this.element.classList.add("club");
    if (query.has("new")) {
      this.#setup = new Setup(this);
      this.attempt(async () => (this.#choices = await loadChoices()));
    } else for (const host of hosts()) this.#list(host);
  }

  draw() {
    if (this.hasLeft) return;
    if (!haveWords()) return this.show(_("Club night"), null);
    if (this.#setup) {
      return this.show(_("New tournament"), this.#choices && this.#setup.draw(this.#choices()));
    }
    const start = { class: "button primary large", ...linkTo("/club?new"), "data-club": "new" };
    const line = (/** @type {ListedTournament} */ { code, name, updated }) =>
      h(
        "a",
        { class: "listed", ...linkTo(`/club/${code}`), "data-key": code },
        h("span", {}, h("bdi", {}, name), h("small", {}, when(updated))),
      );
    this.show(_("Club night"), [
      h("p", {}, _("Run a tournament for 3 to 64 pairs: who sits where, results and standings.")),
      h("a", start, _("New tournament")),
      this.#listed.length > 0 && h("section", { class: "panel" }, this.#listed.map(line)),
    ]);
  }

  /** @param {import("../../host/hosts.js").Host} host */
  async #list(host) {
    try {
      const { tournaments } = await requestJson("/tournaments", null, { host, quiet: true });
      this.#listed = [...this.#listed, ...tournaments].sort((a, b) => b.updated - a.updated);
      this.draw();
    } catch (error) {
      // A hall may have no signal, and this phone's own tournaments need none.
      if (host === hosts()[0]) report(error);
    }
  }
}
