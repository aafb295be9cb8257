// Chat: short lines, phrases and quick reactions.

/** @import { ChatLine, Command, Notice, React, SayPhrase } from "../../protocol.js" */
/** @import { Table } from "../table.js" */

import { loadChoices, report } from "../../host/api.js";
import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { lineForm } from "../../lib/fields.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { seatName } from "../../parts/names.js";
import { voiceCall } from "./voice-call.js";

/** @returns {[SayPhrase["phrase"], string][]} */
const phrases = () => [
  ["hello", _("Hello!")],
  ["well-played", _("Well played!")],
  ["thanks", _("Thanks!")],
  ["sorry", _("Sorry!")],
  ["one-moment", _("One moment")],
  ["play-again", _("Play again?")],
];

/** @param {ChatLine} line */
export const speaker = ({ name, seat }) => name || (seat ? seatName(seat) : _("Spectator"));

/** @param {Table} table */
export function chatButton(table) {
  if (!table.state.you.can_chat) return null;
  const unread = table.state.chat.some(({ number }) => number > table.chatRead);
  const open = () => loadChoices().then((choices) => openChat(table, choices().reactions), report);
  return button(icon("chat"), open, {
    class: unread ? "round unread" : "round",
    "aria-label": unread ? _("Chat, with new messages") : _("Chat"),
  });
}

/** @param {ChatLine | Notice} line */
function chatLine(line) {
  if (!("name" in line)) return h("p", { class: "soft" }, line.text);
  const words = h("span", { dir: "auto" }, line.text ?? line.reaction);
  return h("p", {}, h("bdi", { class: "short-name" }, speaker(line)), words);
}

/** @param {Table} table @param {string[]} reactions */
function openChat(table, reactions) {
  /** @param {string} text @param {HTMLInputElement} input */
  const say = (text, input) => {
    table.send({ type: "chat", text });
    input.value = "";
  };
  /** @param {() => void} close */
  const body = (close) => {
    const { chat, notices, you } = table.state;
    if (!you.can_chat) close();
    table.chatRead = chat.at(-1)?.number ?? 0;
    // A notice is on show for only a few seconds, so it can be read again here.
    const lines = [...chat, ...notices].sort((a, b) => a.number - b.number).map(chatLine);
    /** @param {Command} command */
    const send = (command) => {
      table.send(command);
      close();
    };
    /** @param {string} reaction */
    const react = (reaction) =>
      send({ type: "react", reaction: /** @type {React["reaction"]} */ (reaction) });
    const amongFriends = table.state.table.kind === "friends";
    const ready = phrases().map(([phrase, words]) =>
      button(words, () => send({ type: "phrase", phrase }), { "data-phrase": phrase }),
    );
    const talk = lines.length ? lines : h("p", { class: "soft" }, _("Nobody has spoken yet."));
    return [
      h("div", { class: "chat", tabindex: 0 }, h("div", {}, talk)),
      amongFriends && h("div", { class: "phrases" }, ready),
      h(
        "div",
        { class: "row reactions" },
        reactions.map((each) => button(each, () => react(each))),
      ),
      amongFriends && lineForm(_("Message"), _("Send"), say, { maxlength: 200 }),
      voiceCall(table),
    ];
  };
  openDialog(() => _("Chat"), body).addEventListener("close", table.redraw);
}
