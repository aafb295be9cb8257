// Getting text out of the page: the clipboard, a file, or the phone's share sheet.

import { request } from "../host/api.js";
import { API, hostOf } from "../host/hosts.js";
import { notify, openDialog } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

/** @param {string} text @returns {Promise<boolean>} Whether the browser allowed it. */
export async function copy(text) {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    isCopied = copyBySelecting(text);
  }
  notify(isCopied ? _("Copied.") : _("This browser does not allow copying."));
  return isCopied;
}

/** The phone's share sheet if there is one, and otherwise the clipboard. @param {string} text */
export function shareButton(text) {
  const style = { class: "button primary", "data-share": text };
  if (!navigator.share) return button(_("Copy to share"), () => copy(text), style);
  return button(_("Share"), () => navigator.share({ text }).catch(() => {}), style);
}

/** Plain http has no clipboard API. @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = h("textarea", { class: "unseen", readonly: true }, text);
  (focused?.closest("dialog") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * The browser inside an Android app saves no blob: link, and may crash on one. Some apps hide its
 * mark, but it is also the only Android browser that cannot share.
 */
const isWebView = () =>
  navigator.userAgent.includes("; wv)") ||
  (navigator.userAgent.includes("Android") && isSecureContext && !navigator.share);

/**
 * No browser says whether a download was saved, so the caller must not say that it was.
 * @param {string} name @param {string | Blob} content
 * @returns {Promise<boolean>} False if the file was offered as text to copy instead.
 */
export async function download(name, content) {
  const file = new Blob([content], { type: "application/octet-stream" });
  const followLink = () => {
    const href = URL.createObjectURL(file);
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  if (isWebView()) await offerAsText(name, file, followLink);
  else followLink();
  return !isWebView();
}

/** @param {string} name @param {Blob} file @param {() => void} [tryDownload] */
export const offerAsText = async (name, file, tryDownload) =>
  (await import("./file-as-text.js")).openFileAsText(name, await file.text(), tryDownload);

/**
 * Share sheets take only well-known kinds of file.
 * @param {string} name @param {string | Blob} content
 */
const textFile = (name, content) => new File([content], `${name}.txt`, { type: "text/plain" });

export const canShareFiles = () => navigator.canShare?.({ files: [textFile("29", "29")] }) ?? false;

/** @param {string} name @param {string | Blob} content */
export async function shareFile(name, content) {
  const file = textFile(name, content);
  /** @param {() => unknown} otherwise */
  const share = (otherwise) =>
    navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || otherwise());
  /** @param {() => void} close */
  const body = (close) => {
    const again = () => share(() => notify(_("This browser does not allow sharing."))).then(close);
    return [h("p", {}, file.name), button(_("Share"), again, { class: "button primary" })];
  };
  // A browser shares only just after a tap, so a file that was slow to come needs another.
  await share(() => openDialog(() => _("The file is ready"), body));
}

/** @typedef {number | string | null | undefined} MatchNumber Without one, the table's latest. */

/** @param {string} code @param {MatchNumber} match */
const recordPath = (code, match) =>
  `/tables/${encodeURIComponent(code)}/record${match ? `?match=${match}` : ""}`;

/** @param {string} code @param {MatchNumber} match */
const recordName = (code, match) => (match ? `${code}-${match}.29` : `${code}.29`);

/** @param {string} code @param {MatchNumber} match */
export const fetchRecord = async (code, match) => (await request(recordPath(code, match))).text();

/** @param {string} code @param {MatchNumber} match */
export async function downloadRecord(code, match) {
  const name = recordName(code, match);
  if (hostOf(code) === "device") return void (await download(name, await fetchRecord(code, match)));
  // The browsers inside chat apps may save only what has a real address.
  h("a", { href: API + recordPath(code, match), download: name }).click();
}

/** @param {string} code @param {MatchNumber} match */
export const shareRecord = async (code, match) =>
  shareFile(recordName(code, match), await fetchRecord(code, match));
