// The best of the settled ratings.

/** @import { Leader } from "../../protocol.js" */

import { requestJson } from "../../host/api.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { Page } from "../../parts/page.js";

export default class LeaderboardScreen extends Page {
  /** @type {Leader[] | undefined} */
  #leaders;
  #own = "";

  constructor() {
    super();
    this.attempt(async () => {
      const [{ players }, { id }] = await Promise.all([
        requestJson("/leaderboard"),
        requestJson("/player"),
      ]);
      [this.#leaders, this.#own] = [players, id];
    });
  }

  draw() {
    const leaders = this.#leaders;
    const row = (/** @type {Leader} */ { id, name, rating }) =>
      h(
        "li",
        { "aria-current": id === this.#own && "true" },
        h("bdi", {}, name || _("A player")),
        h("b", {}, rating),
      );
    this.show(
      _("Leaderboard"),
      leaders && [
        leaders.length
          ? h("ol", { class: "leaders" }, leaders.map(row))
          : h("p", {}, _("No rating has settled yet.")),
        h("small", {}, _("A rating settles after about 30 quick matches among four people.")),
      ],
    );
  }
}
