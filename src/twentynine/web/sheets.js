// Modal sheets, which rise from the bottom of a phone, and passing notices.

import { button, fill, h } from "./dom.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Children} Children */

/** @type {Map<HTMLDialogElement, () => void>} */
const open = new Map();
let opened = 0;

/**
 * Title and body are functions, so that the sheet can follow the table and the language.
 * @param {() => string} title
 * @param {(close: () => void) => Children} body
 */
export function openSheet(title, body) {
  const id = `sheet-${++opened}`;
  const dialog = h("dialog", { class: "sheet", "aria-labelledby": id });
  const close = () => dialog.close();
  const draw = () => {
    const dismiss = button(icon("close"), close, { class: "round", "aria-label": _("Close") });
    fill(
      dialog,
      h("header", {}, h("h2", { id }, title()), dismiss),
      h("div", { class: "sheet-body stack", tabindex: 0 }, body(close)),
    );
  };
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  dialog.addEventListener("close", () => {
    open.delete(dialog);
    dialog.remove();
  });
  open.set(dialog, draw);
  draw();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const redrawSheets = () => open.forEach((draw) => draw());
export const closeSheets = () => open.forEach((_draw, dialog) => dialog.close());
export const sheetIsOpen = () => open.size > 0;

const notices = h("div", { class: "notices", role: "status" });

/** Shows a sentence for a few seconds, above any open sheet. @param {string} sentence */
export function notify(sentence) {
  const host = [...open.keys()].pop() ?? document.body;
  if (notices.parentNode !== host) host.append(notices);
  const notice = h("p", { class: "notice" }, sentence);
  notices.replaceChildren(notice);
  setTimeout(() => notice.remove(), 2500 + 30 * sentence.length);
}
