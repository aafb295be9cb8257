// What the server keeps of a player: taking a copy, and deleting it.

/** @import { Profile } from "../../protocol.js" */

import { report, request } from "../../host/api.js";
import { replaceSecret, secret } from "../../host/hosts.js";
import { notify, openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { remember } from "../../lib/storage.js";
import { download } from "../../parts/sharing.js";

/** @param {Profile} profile @param {() => unknown} changed */
export function dataButtons({ id, avoided }, changed) {
  const save = async () =>
    download("twentynine-player.json", await (await request("/player/export")).blob());
  const forgive = () =>
    request("/player/avoided", null, { method: "DELETE" }).then(changed, report);
  const erase = async () => {
    const erased = secret;
    await request("/player", null, { method: "DELETE" });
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
