// Waiting for a quick match. The server seats only those who keep asking.

/** @import { Choices, Waiting } from "../../protocol.js" */

import { loadChoices, RequestError, requestJson } from "../../host/api.js";
import { nameFor } from "../../host/identity.js";
import { button, classes, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { back, go, redirect } from "../../lib/navigation.js";
import { rulesName } from "../../parts/listing.js";
import { SEATS } from "../../parts/names.js";
import { Page } from "../../parts/page.js";
import { rememberedSettings } from "../../parts/settings.js";

const ASK_EVERY = 1000;
const PASSING = ["unavailable", "too-many"];

const withdraw = () => requestJson("/quick", null, { method: "DELETE", quiet: true });

export default class QuickScreen extends Page {
  #form = { preset: "", name: nameFor("server"), bots: false };
  /** @type {Waiting} */
  #waiting = { code: null, people: 1, offers_bots: false };
  /** @type {(() => Choices) | undefined} */
  #choices;
  #isCutOff = false;
  #isRefused = false;
  #wake = () => {};

  /** @param {URLSearchParams} query */
  constructor(query) {
    super();
    this.#form.preset = query.get("rules") ?? rememberedSettings().preset ?? "classic";
    this.attempt(() => this.#wait());
    document.addEventListener("visibilitychange", this.#showOrHide);
    loadChoices().then(
      (choices) => (this.#choices = choices),
      () => {},
    );
  }

  draw() {
    const { people, offers_bots: offersBots } = this.#waiting;
    const accept = () => {
      this.#form.bots = true;
      this.#wake();
      this.draw();
    };
    const chairs = SEATS.map((_seat, index) =>
      h("span", { class: classes(index < people && "taken") }, icon("person")),
    );
    const status = this.#isCutOff
      ? _("Reconnecting…")
      : _("Looking for players: {count} of 4", { count: people });
    const offer = { class: "button primary", "data-start": "bots", disabled: this.#form.bots };
    // The offer comes last, so that it moves no button from under a finger.
    const waiting = h(
      "div",
      { class: "queue stack" },
      h("div", { class: "chairs" }, chairs),
      h("h2", { role: "status" }, status),
      h("small", {}, rulesName(this.#form, this.#choices?.())),
      h("p", { class: "soft" }, _("Each turn has a clock. Leaving a match counts as a loss.")),
      button(_("Cancel"), back),
      offersBots && [
        button(_("Fill the empty seats with bots"), accept, offer),
        h("small", {}, _("A match with bots is not rated.")),
      ],
    );
    this.show(_("Quick match"), this.#isRefused ? [] : waiting);
  }

  leave() {
    super.leave();
    document.removeEventListener("visibilitychange", this.#showOrHide);
    this.#wake();
  }

  /**
   * Somebody who has closed the page, or is looking at another app, must not be seated unawares.
   */
  #showOrHide = () => (document.hidden ? withdraw().catch(() => {}) : this.#wake());

  async #wait() {
    this.#isRefused = false;
    while (!this.hasLeft) {
      if (!document.hidden) await this.#ask();
      if (this.hasLeft) break;
      if (this.#waiting.code) return redirect(`/t/${this.#waiting.code}`);
      this.draw();
      await new Promise((wake) => {
        this.#wake = () => wake(null);
        setTimeout(wake, ASK_EVERY);
      });
    }
    // Leave only once no request is under way, since one would join the queue again.
    const { code } = await withdraw();
    if (code) go(`/t/${code}`);
  }

  async #ask() {
    try {
      this.#waiting = await requestJson("/quick", this.#form, { quiet: true });
      this.#isCutOff = false;
    } catch (error) {
      this.#isCutOff = true;
      this.#isRefused = error instanceof RequestError && !PASSING.includes(error.code);
      if (this.#isRefused) throw error;
    }
  }
}
