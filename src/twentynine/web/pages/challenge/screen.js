// Where a challenge's link leads. The link holds all of it, so any host can set the table.

import { RequestError, requestJson } from "../../host/api.js";
import { damagedLink, unpacked } from "../../host/packing.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { redirect } from "../../lib/navigation.js";
import { Page } from "../../parts/page.js";
import { oneDealForm } from "../../parts/settings.js";

const PATH = "/challenges/tables";

export default class ChallengeScreen extends Page {
  #isStarting = false;
  #isDamaged = false;
  #query;

  /** @param {URLSearchParams} query */
  constructor(query) {
    super();
    this.#query = query;
  }

  draw() {
    if (this.#isDamaged)
      return this.show(
        _("A challenge"),
        h("p", { class: "trouble", role: "alert" }, damagedLink().message),
      );
    const start = () => this.attempt(() => this.#start());
    const isReply = this.#query.has("yours");
    const action = isReply ? _("See both results") : _("Play these cards");
    const label = this.#isStarting ? _("One moment…") : action;
    this.show(_("A challenge"), [
      isReply
        ? h("p", {}, _("Your friend has played the cards that you sent."))
        : [
            h(
              "p",
              {},
              _("A friend has played a deal, and asks if you can do better with the same cards."),
            ),
            h(
              "p",
              { class: "soft" },
              _(
                "The others repeat their moves until you choose differently. There is no undo or hint.",
              ),
            ),
          ],
      button(label, start, {
        class: "button primary large",
        "data-start": "challenge",
        disabled: this.#isStarting,
      }),
    ]);
  }

  async #start() {
    const query = this.#query;
    const score = (query.get("score") ?? "").split("_").map(Number);
    this.#isStarting = true;
    try {
      const [record, yours] = ["record", "yours"].map((part) => unpacked(query.get(part) ?? ""));
      const standing = { score, deals_scored: Number(query.get("deals")) };
      const challenge = { record, seat: query.get("seat"), ...standing, yours: yours || undefined };
      const { code } = await requestJson(PATH, { ...challenge, ...oneDealForm(PATH) });
      if (!this.hasLeft) redirect(`/t/${code}`);
    } catch (error) {
      this.#isDamaged =
        error instanceof RequestError && ["malformed", "bad-record"].includes(error.code);
      if (!this.#isDamaged) throw error;
    } finally {
      this.#isStarting = false;
    }
  }
}
