// A table with friends, before the first deal.

/** @import { Choices } from "../../protocol.js" */
/** @import { Table } from "../../table/table.js" */

import { loadChoices, report } from "../../host/api.js";
import { button, fill, h } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { FRONT_PAGE, linkTo } from "../../lib/navigation.js";
import { languageButton } from "../../parts/languages.js";
import { openRuleSheet, rulesButton, settingsSummary } from "../../parts/settings.js";
import { openTableSettings } from "../../table/menu.js";
import { chatButton } from "../../table/people/chat.js";
import { invitation, nameField, seating, whyNoSeat } from "../../table/people/players.js";
import { pinButton, voiceCall } from "../../table/people/voice-call.js";

export class Lobby {
  element = h("div", { class: "lobby" });
  /** @type {(() => Choices) | null} */
  #choices = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    loadChoices().then((choices) => {
      this.#choices = choices;
      table.redraw();
    }, report);
  }

  draw() {
    const table = this.#table;
    const {
      you,
      table: { settings },
    } = table.state;
    const home = { class: "round", ...linkTo(FRONT_PAGE), "aria-label": _("Front page") };
    const summary = this.#choices ? settingsSummary(this.#choices(), settings) : _("Rules");
    const clock =
      settings.clock &&
      ngettext("{number} second for each turn", "{number} seconds for each turn", settings.clock);
    const lines = h("span", {}, summary, clock && h("small", { "data-clock": true }, clock));
    const openRules = () => (you.host ? openTableSettings(table) : openRuleSheet(settings));
    const terms = button([icon(you.host ? "sliders" : "book"), lines], openRules, {
      class: "button plain",
      "data-open": "settings",
    });
    const start = button(_("Deal the cards"), () => table.send({ type: "start" }), {
      class: "button primary large",
      "data-command": "start",
    });
    const welcome = you.seat
      ? _("Waiting for the host to deal…")
      : (whyNoSeat(table.state) ?? _("Type your name and pick a seat."));
    fill(
      this.element,
      h(
        "header",
        { class: "bar" },
        h("div", { class: "tools" }, h("a", home, icon("back")), languageButton()),
        h("h1", {}, _("Play with friends")),
        h("div", { class: "tools" }, rulesButton(settings), chatButton(table)),
      ),
      h(
        "div",
        { class: "stack" },
        h("p", { class: "welcome", hidden: you.host }, welcome),
        nameField(table),
        seating(table),
      ),
      h(
        "div",
        { class: "stack" },
        // A guest has come by the invitation already, and needs the rules and the clock first.
        you.host ? [invitation(table), terms] : [terms, voiceCall(table), invitation(table)],
        you.host && h("div", { class: "starting" }, pinButton(table), start),
        you.host && voiceCall(table),
      ),
    );
  }

  leave() {}
}
