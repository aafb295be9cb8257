// A file as text to copy, for a browser that saves no files.

import { openDialog, redrawDialogs } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { copy } from "./sharing.js";

// Android passes the clipboard between apps in a buffer of 1 MB, at two bytes for a character.
const LONGEST_PART = 200_000;

/** @param {string} name @param {string} text @param {() => void} [tryDownload] */
export function openFileAsText(name, text, tryDownload) {
  const parts = partsOf(text);
  let next = 0;
  const copyNext = async () => {
    if (await copy(parts[next])) next = (next + 1) % parts.length;
    redrawDialogs();
  };
  const label = () =>
    parts.length > 1
      ? _("Copy part {number} of {count}", { number: next + 1, count: parts.length })
      : _("Copy");
  const body = () => [
    h(
      "p",
      {},
      _("This browser may not save files. Copy the text, and paste it where you want to keep it."),
    ),
    parts.length > 1 &&
      h("p", {}, _("It is long, so paste each part straight after the one before.")),
    button(label(), copyNext, { class: "button primary", "data-copy": true }),
    tryDownload && button(_("Try to download it"), tryDownload, { class: "button plain" }),
  ];
  openDialog(() => name, body);
}

/** @param {string} text */
function partsOf(text) {
  const parts = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = start + LONGEST_PART;
    // A cut must not split an emoji, or leave a space at an end, where an app might trim it.
    while (end < text.length && /[\s\ud800-\udfff]/.test(text[end - 1] + text[end])) end++;
    parts.push(text.slice(start, end));
  }
  return parts;
}
