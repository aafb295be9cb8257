// What the server keeps of a player: taking a copy, and deleting it.

/** @import { Profile } from "../../protocol.js" */

import { report, request } from "../../host/api.js";
import { replaceSecret, secret, unreachable } from "../../host/hosts.js";
import { notify, openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { remember } from "../../lib/storage.js";
import { download } from "../../parts/sharing.js";

const NEW_LINE = 10;
// Milliseconds.
const UNNOTICED = 500;

/** @param {Profile} profile @param {() => unknown} changed */
export function dataButtons({ id, avoided }, changed) {
  const save = async () =>
    download("twentynine-player.json", await withProgress(() => _("Export my data"), exported));
  const forgive = () =>
    request("/player/avoided", null, { method: "DELETE" }).then(changed, report);
  const erase = async () => {
    const erased = secret;
    await withProgress(
      () => _("Delete my data"),
      () => request("/player", null, { method: "DELETE", quiet: true }),
    );
    replaceSecret(erased);
    remember("last-table", "");
    notify(_("Your data is deleted."));
    changed();
  };
  const warning = () =>
    _(
      "Your name, chat, rating and history leave this server for good, and all your devices are signed out. Games kept on this device stay.",
    );
  return [
    avoided > 0 &&
      button(_("Clear muted and avoided players ({count})", { count: avoided }), forgive, {
        "data-key": "avoided",
      }),
    h(
      "div",
      { class: "row" },
      button(_("Export my data"), () => save().catch(report)),
      button(_("Delete my data"), () => confirm(() => _("Delete my data"), warning, erase)),
    ),
    h("small", {}, _("Your player id is {id}.", { id })),
  ];
}

/** @param {(share: number) => void} progress */
async function exported(progress) {
  const response = await request("/player/export");
  const tables = Number(response.headers.get("Table-Count")) || 1;
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  const parts = [];
  let lines = 0;
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      for (const byte of part.value) if (byte === NEW_LINE) lines++;
      progress(lines / tables);
    }
    const file = new Blob(parts, { type: "application/json" });
    // An export that fails on the way is cut short, and must not pass for a copy.
    JSON.parse(await file.text());
    return file;
  } catch {
    throw new Error(unreachable());
  }
}

/**
 * For work that takes longer with each match played. If it is slow, a dialog shows a bar.
 * @template T
 * @param {() => string} title @param {(progress: (share: number) => void) => Promise<T>} work
 */
function withProgress(title, work) {
  const bar = h("progress", { "aria-label": _("One moment…") });
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const timer = setTimeout(() => {
    dialog = openDialog(title, () => [h("p", {}, _("One moment…")), bar]);
  }, UNNOTICED);
  return work((share) => bar.setAttribute("value", String(share))).finally(() => {
    clearTimeout(timer);
    dialog?.close();
  });
}

/**
 * For what cannot be undone.
 * @param {() => string} action @param {() => string} warning @param {() => Promise<unknown>} work
 */
export function confirm(action, warning, work) {
  openDialog(action, (close) => [
    h("p", {}, warning()),
    button(action(), () => work().then(close, report), {
      class: "button danger",
      "data-confirm": true,
    }),
    button(_("Cancel"), close),
  ]);
}
