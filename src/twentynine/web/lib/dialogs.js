// Modal dialogs, which rise from the bottom of a phone, and notices that show for a few seconds.

import { button, fill, h } from "./dom.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Children} Children */

/** @type {Map<HTMLDialogElement, () => void>} */
const open = new Map();
let opened = 0;

/**
 * Title and body are functions, so that the dialog can follow the table and the language.
 * @param {() => string} title
 * @param {(close: () => void) => Children} body
 */
export function openDialog(title, body) {
  const id = `dialog-${++opened}`;
  const content = h("div", { class: "dialog-content" });
  const dialog = h("dialog", { class: "dialog", "aria-labelledby": id }, content);
  const close = () => dialog.close();
  const draw = () => {
    const dismiss = button(icon("close"), close, { class: "round", "aria-label": _("Close") });
    fill(
      content,
      h("header", {}, h("h2", { id }, title()), dismiss),
      h("div", { class: "dialog-body stack", tabindex: 0 }, body(close)),
    );
  };
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  dialog.addEventListener("close", () => {
    open.delete(dialog);
    placeNotices();
    dialog.remove();
  });
  open.set(dialog, draw);
  draw();
  document.body.append(dialog);
  dialog.showModal();
  placeNotices();
  return dialog;
}

export function redrawDialogs() {
  for (const draw of open.values()) draw();
}

export function closeDialogs() {
  for (const dialog of open.keys()) dialog.close();
}

export const dialogIsOpen = () => open.size > 0;

const notices = h("div", { class: "notices", role: "status" });
const tableNotices = h("div", { class: "notices high", role: "log", "aria-live": "polite" });
placeNotices();

// Whatever is outside the top dialog is dimmed, and hidden from screen readers.
function placeNotices() {
  ([...open.keys()].pop() ?? document.body).append(notices, tableNotices);
}

/** @param {string} sentence @param {number} milliseconds */
function passing(sentence, milliseconds) {
  const notice = h("p", { class: "notice" }, sentence);
  setTimeout(() => notice.remove(), milliseconds + 30 * sentence.length);
  return notice;
}

/** Shows a sentence near the hand, in place of the last one. @param {string} sentence */
export const notify = (sentence) => notices.replaceChildren(passing(sentence, 2500));

export const clearNotice = () => notices.replaceChildren();

/**
 * Adds a sentence at the top. It stays longer, as nobody is expecting it.
 * @param {string} sentence
 */
export const notifyAtTop = (sentence) => tableNotices.append(passing(sentence, 6000));
