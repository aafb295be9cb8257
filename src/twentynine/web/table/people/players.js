// Who sits where, and how to bring in more people.

/** @import { Seat, State } from "../../protocol.js" */
/** @import { Table } from "../table.js" */

import { requestJson } from "../../host/api.js";
import { API } from "../../host/hosts.js";
import { nameFor, ownName, typeName } from "../../host/identity.js";
import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { dropdown } from "../../lib/fields.js";
import { _, ngettext } from "../../lib/i18n.js";
import { faceButton } from "../../parts/face-picker.js";
import { playerName, SEATS, seatName } from "../../parts/names.js";
import { copy } from "../../parts/sharing.js";
import { avatar } from "./seats.js";
import { pinButton, voiceCall } from "./voice-call.js";

const LONGEST_NAME = 80;
const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** What a visitor who cannot sit down can do instead. @param {State} state */
export function whyNoSeat({ table, you }) {
  if (table.kind !== "friends" || you.seat || you.waiting_for || you.can_sit.length > 0)
    return null;
  if (!you.can_chat) return _("The host has removed you from this match. You can still watch.");
  const isFull = Object.values(table.seats).every(({ bot, waiting }) => !bot || waiting !== null);
  return isFull
    ? _("The table is full. You can watch and chat until a seat is free.")
    : _("You can take a seat after this deal.");
}

/** @param {Table} table */
export function nameField(table) {
  const { name, can_chat: canChat } = table.state.you;
  if (!canChat) return null;
  return h(
    "div",
    { class: "who-you-are" },
    nameInput(name || ownName(), (name) => table.send({ type: "name", name })),
    faceButton(() => table.redraw()),
  );
}

/** @param {string} value @param {(name: string) => unknown} change */
export function nameInput(value, change) {
  /** @param {Event} event */
  const typed = (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    // The server counts code points, and `maxlength` would count some of them twice.
    const points = [...field.value];
    if (points.length > LONGEST_NAME) field.value = points.slice(0, LONGEST_NAME).join("");
    return field.value.trim();
  };
  const input = h("input", {
    type: "text",
    autocomplete: "nickname",
    value,
    oninput: (/** @type {Event} */ event) => typeName(typed(event)),
    onchange: (/** @type {Event} */ event) => change(typed(event)),
  });
  return h(
    "label",
    { class: "field name-field" },
    h("span", { class: "caption" }, _("Your name")),
    input,
  );
}

/** @param {Table} table */
export function seating(table) {
  const count = table.state.table.spectators;
  const watching = ngettext("{number} watching", "{number} watching", count);
  const middle = h("small", {}, _("Partners sit opposite."), count > 0 && h("b", {}, watching));
  return h(
    "div",
    { class: "seating" },
    SEATS.map((seat) => chair(table, seat)),
    middle,
  );
}

/** @param {Table} table @param {Seat} seat */
function chair(table, seat) {
  const { state } = table;
  const { bot, host, present, waiting } = state.table.seats[seat];
  const own = seat === state.you.seat;
  const awaited = waiting !== null;
  const free = !own && !awaited && state.you.can_sit.includes(seat);
  let note = host ? _("Host") : seatName(seat);
  if (free) note = _("Sit here");
  else if (awaited) note = _("From the next deal");
  else if (own) note = _("You");
  else if (bot) note = _("Bot");
  else if (!present) note = _("Away");
  const content = [
    avatar(state, seat, free || (awaited && bot)),
    h("bdi", {}, waiting || (free || (awaited && bot) ? seatName(seat) : playerName(state, seat))),
    h("small", {}, note),
  ];
  const properties = { class: `chair at-${seat}` };
  const sit = () => table.send({ type: "sit", seat, name: nameFor("server") });
  if (free) return button(content, sit, { ...properties, "data-sit": seat });
  const manages = own || state.you.waiting_for === seat || (state.you.host && (awaited || !bot));
  if (!manages) return h("div", properties, content);
  return button(content, () => openChair(table, seat), { ...properties, "data-manage": seat });
}

/** What the host, or its player, can do with a seat. @param {Table} table @param {Seat} seat */
function openChair(table, seat) {
  /** @param {() => void} close */
  const body = (close) => {
    const {
      you,
      table: { status, seats: sitters },
    } = table.state;
    /** @param {import("../../protocol.js").Command} command */
    const send = (command) => {
      table.send(command);
      close();
    };
    const own = seat === (you.seat ?? you.waiting_for);
    const stand = own && button(_("Stand up and watch"), () => send({ type: "sit", seat: null }));
    const { bot, owner, waiting } = sitters[seat];
    // The host's role can pass, and the player can leave, while this dialog is open.
    if (!own && (!you.host || (bot && waiting === null))) return void close();
    if (!you.host) return stand;
    /** @param {"admit" | "free" | "remove"} type @param {string} label @param {string} [kind] */
    const sends = (type, label, kind = "") =>
      button(label, () => send({ type, seat }), { class: `button ${kind}`, "data-command": type });
    /** @type {[Seat, string][]} */
    const seats = SEATS.map((each) => [each, seatName(each)]);
    const move = (/** @type {Seat} */ to) => send({ type: "swap", seats: [seat, to] });
    return [
      waiting !== null && sends("admit", _("Hand over these cards now")),
      status !== "playing" && dropdown(_("Move to"), seats, seat, move),
      stand || [
        sends("free", _("Give the seat to a bot")),
        !owner && sends("remove", _("Remove and bar from this match"), "danger"),
      ],
    ];
  };
  openDialog(() => table.state.table.seats[seat].waiting || playerName(table.state, seat), body);
}

/**
 * The address that other phones can open, which may not be the one in this browser.
 * @type {Map<string, string | null>} Null until the server has answered.
 */
const links = new Map();

/** @param {Table} table */
export function invitation(table) {
  const { code } = table.state.table;
  const here = `${location.origin}/t/${code}`;
  if (!links.has(code)) {
    links.set(code, null);
    // The address in the browser will do if this fails.
    requestJson(`/tables/${code}`)
      .catch(() => ({ url: here }))
      .then(({ url }) => links.set(code, url) && table.redraw());
  }
  const known = links.get(code);
  const qrCode = {
    src: `${API}/tables/${code}/qr.svg`,
    alt: _("QR code of the link to this table"),
  };
  const heading = [h("small", {}, _("Table code")), h("p", { class: "code" }, code)];
  return linkPanel(known ?? here, qrCode, heading, Boolean(known));
}

/** @param {string} url @param {Record<string, string>} qrCode @param {Node[]} heading */
export function linkPanel(url, qrCode, heading, isKnown = true) {
  const share =
    "share" in navigator
      ? button(_("Share the link"), () => navigator.share({ url }).catch(() => {}))
      : button(_("Copy the link"), () => copy(url));
  return h(
    "div",
    { class: "invitation paper" },
    isKnown && THIS_COMPUTER.test(new URL(url).hostname) ? onlyHere() : h("img", qrCode),
    h("div", {}, heading, share),
    h("small", { class: "address" }, url),
  );
}

/** It takes the place of the QR code, which no phone could follow. */
function onlyHere() {
  return h(
    "p",
    { class: "only-here" },
    _(
      "No friend can open this link: it works only on this computer. For friends on your Wi-Fi, restart the server with:",
    ),
    ["twentynine", "scripts/run"].map((command) =>
      h("code", {}, `${command} serve --host 0.0.0.0`),
    ),
  );
}

/** @param {Table} table */
export function openPlayers(table) {
  openDialog(
    () => _("Players"),
    () => [
      h("p", { hidden: !whyNoSeat(table.state) }, whyNoSeat(table.state)),
      nameField(table),
      seating(table),
      invitation(table),
      voiceCall(table) ?? pinButton(table),
    ],
  );
}
