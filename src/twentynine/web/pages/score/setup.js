// The form for a sheet's names, first dealer, opening score and rules.

/** @import { Choices } from "../../protocol.js" */
/** @import { Setup } from "../../parts/stores/score-sheets.js" */

import { button, h } from "../../lib/dom.js";
import { dropdown } from "../../lib/fields.js";
import { _ } from "../../lib/i18n.js";
import { SEATS, seatName } from "../../parts/names.js";
import { pointsFields } from "../../parts/points.js";
import { ruleFields } from "../../parts/settings.js";
import { nameAt, partners } from "./wording.js";

export class SetupForm {
  #setup;
  #submit;
  #redraw;
  #failure = "";
  #isBusy = false;

  /**
   * @param {Setup} setup @param {() => void} redraw
   * @param {(setup: Setup) => Promise<void>} submit Rejects with an error that can be shown.
   */
  constructor({ preset, options, names, dealer, opening }, redraw, submit) {
    this.#setup = { preset, options, names, dealer, opening };
    this.#redraw = redraw;
    this.#submit = submit;
  }

  /** @param {Choices} choices @param {string} verb */
  draw(choices, verb) {
    const setup = this.#setup;
    const names = SEATS.map((seat, index) =>
      h("input", {
        type: "text",
        class: `at-${seat}`,
        value: setup.names[index],
        maxlength: 80,
        autocomplete: "off",
        autocapitalize: "words",
        placeholder: seatName(seat),
        "aria-label": seatName(seat),
        oninput: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
          this.#change({
            names: setup.names.map((name, at) => (at === index ? currentTarget.value : name)),
          }),
      }),
    );
    const dealers = SEATS.map(
      (seat) => /** @type {[typeof seat, string]} */ ([seat, nameAt(setup, seat)]),
    );
    const opening = pointsFields(
      (side) => partners(setup, side),
      setup.opening ?? [0, 0],
      (points) => this.#change({ opening: points.some(Boolean) ? points : undefined }),
    );
    const start = { class: "button primary", "data-score": "save", disabled: this.#isBusy };
    return h(
      "div",
      { class: "score-setup stack" },
      h(
        "fieldset",
        {},
        h("legend", {}, _("Players")),
        h("div", { class: "places" }, names),
        h("small", {}, _("Write the names as you sit, with partners opposite.")),
      ),
      dropdown(_("First dealer"), dealers, setup.dealer, (dealer) => this.#change({ dealer })),
      h(
        "details",
        { "data-score": "opening", open: Boolean(setup.opening) },
        h("summary", {}, _("Opening score")),
        h("div", { class: "stack" }, opening),
      ),
      ruleFields(choices, { ...choices.defaults, ...setup }, (changes) => this.#change(changes)),
      h(
        "footer",
        { class: "stack" },
        h("p", { class: "warning", role: "alert" }, this.#failure),
        button(verb, () => this.#send(), start),
      ),
    );
  }

  /** @param {Partial<Setup>} changes */
  #change(changes) {
    this.#setup = { ...this.#setup, ...changes };
    this.#failure = "";
    this.#redraw();
  }

  async #send() {
    this.#isBusy = true;
    this.#change({});
    await this.#submit(this.#setup).catch((error) => (this.#failure = error.message));
    this.#isBusy = false;
    this.#redraw();
  }
}
