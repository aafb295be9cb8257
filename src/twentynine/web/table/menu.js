// Everything at a table that is not a move.

/** @import { Choices, Settings, State } from "../protocol.js" */
/** @import { Table } from "./table.js" */

import { loadChoices, report } from "../host/api.js";
import { openDialog } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { FRONT_PAGE, go } from "../lib/navigation.js";
import { openFaces } from "../parts/face-picker.js";
import { languageField } from "../parts/languages.js";
import { preferenceFields } from "../parts/preferences.js";
import {
  botFields,
  clockField,
  hintsField,
  paceField,
  rememberSettings,
  ruleFields,
} from "../parts/settings.js";
import { openPlayers } from "./people/players.js";
import { openStrangers } from "./people/strangers.js";
import { reviewLink, tally } from "./score/result.js";
import { recordButtons } from "./score/share.js";
import { openSummary } from "./score/summary.js";
import { alwaysAskField } from "./turn/asking.js";
import { keyboardHelp } from "./turn/keyboard.js";

/** @param {Table} table */
export function menuButton(table) {
  const properties = { class: "round", "aria-label": _("Menu"), "data-open": "menu" };
  return button(icon("menu"), () => openMenu(table), properties);
}

/** @param {Table} table */
function openMenu(table) {
  /** @param {() => void} close */
  const body = (close) => {
    const {
      you,
      view,
      table: { kind, deal, match, status, club },
    } = table.state;
    /**
     * @param {Parameters<typeof icon>[0]} picture @param {string} label @param {() => void} open
     */
    const item = (picture, label, open) =>
      button([icon(picture), label], () => {
        close();
        open();
      });
    return [
      h(
        "div",
        { class: "menu" },
        view && item("chart", _("Score sheet"), () => openSummary(() => table.dealt)),
        you.host && item("bot", _("Bots and speed"), () => openTableSettings(table)),
        kind === "friends" && item("people", _("Players"), () => openPlayers(table)),
        kind === "quick" && you.seat && item("people", _("Players"), () => openStrangers(table)),
        kind !== "friends" &&
          you.seat &&
          item("person", _("Your face"), () => openFaces(() => table.redraw())),
        club && item("list", _("Club night"), () => go(`/club/${club.tournament}`)),
        item("home", _("Front page"), () => go(FRONT_PAGE)),
      ),
      canLeave(table.state) &&
        button(_("Leave the table"), () => confirmLeaving(table), { "data-open": "leave" }),
      match > 1 && h("p", { class: "soft" }, tally(table.state)),
      languageField(),
      view && you.seat && alwaysAskField(table),
      preferenceFields(),
      keyboardHelp(),
      (deal > 1 || status !== "playing") &&
        !club?.is_on && [reviewLink(table), recordButtons(table)],
    ];
  };
  openDialog(() => _("Menu"), body);
}

/** @param {State} state */
function canLeave({ table, you }) {
  if (table.kind === "quick") return Boolean(you.can_chat && !table.winner);
  return table.kind === "friends" && Boolean(you.seat ?? you.waiting_for);
}

/** @param {Table} table */
function confirmLeaving(table) {
  let isLeaving = false;
  const leave = () => {
    isLeaving = true;
    table.send({ type: "sit", seat: null });
  };
  /** @param {() => void} close */
  const body = (close) => {
    // The page is left only once the server has heard, or the others would wait for this seat.
    if (!canLeave(table.state)) queueMicrotask(isLeaving ? () => go(FRONT_PAGE) : close);
    isLeaving &&= canLeave(table.state);
    const cost =
      table.state.table.kind === "quick"
        ? _("A bot takes your cards, and the match counts as your loss.")
        : _("A bot takes your seat. The deals that you have played stay yours.");
    return [
      h("p", {}, cost),
      button(_("Keep playing"), close, { class: "button primary" }),
      button(_("Leave the table"), leave, { class: "button danger", "data-command": "leave" }),
    ];
  };
  openDialog(() => _("Leave the table"), body);
}

/** For the host. Rules can change only between matches. @param {Table} table */
export function openTableSettings(table) {
  /** Changes build on each other without waiting for the host. */
  let settings = table.state.table.settings;
  /** @param {Partial<Settings>} changes */
  const change = (changes) => {
    settings = { ...settings, ...changes };
    rememberSettings(changes);
    table.send({ type: "settings", settings: changes });
    table.redraw();
  };
  /** @param {() => Choices} choices */
  const show = (choices) =>
    openDialog(
      () => _("Table settings"),
      (close) => {
        const { solo, kind, status } = table.state.table;
        const done = button(_("Done"), close, { class: "button primary" });
        if (kind === "daily" || kind === "challenge") return [paceField(settings, change), done];
        return [
          botFields(choices(), settings, change),
          !solo && clockField(settings, change),
          !solo && hintsField(settings, change),
          (status === "lobby" || status === "finished") && ruleFields(choices(), settings, change),
          done,
        ];
      },
    );
  loadChoices().then(show, report);
}
