// One player on several devices: link codes, the recovery code, and signing out.

/** @import { Device, LinkCode, Profile } from "../../protocol.js" */

import { report, request, requestJson } from "../../host/api.js";
import { adoptName } from "../../host/identity.js";
import { when } from "../../lib/dates.js";
import { notify, openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { lineForm } from "../../lib/fields.js";
import { _ } from "../../lib/i18n.js";
import { copy } from "../../parts/sharing.js";
import { confirm } from "./data.js";

/** @param {Profile} profile @param {() => unknown} changed */
export function deviceList({ devices, has_recovery_code: hasCode }, changed) {
  /** @param {Device} device */
  const row = ({ id, name, added }) => {
    const title = added === null ? _("This device") : name || _("Another device");
    const signOut = () =>
      request(`/player/devices/${id}`, null, { method: "DELETE" }).then(changed);
    const ask = () =>
      confirm(
        () => _("Sign out"),
        () => _("That device loses your tables and history until it is linked again."),
        signOut,
      );
    return h(
      "div",
      { class: "listed", "data-key": id },
      h("span", {}, title, added !== null && h("small", {}, when(added))),
      (devices.length > 1 || hasCode) && button(_("Sign out"), ask),
    );
  };
  const newCode = () => showRecoveryCode().then(changed);
  const replace = () =>
    confirm(
      () => _("New recovery code"),
      () => _("Every older recovery code will stop working."),
      newCode,
    );
  return h(
    "section",
    { class: "panel", "data-devices": devices.length },
    h("h2", {}, _("Your devices")),
    h("div", {}, devices.map(row)),
    button(_("Link another device"), () => showLinkCode(changed).catch(report), {
      "data-open": "link",
    }),
    button(_("Enter a code"), () => openLinking(changed), { "data-open": "enter" }),
    button(_("New recovery code"), hasCode ? replace : () => newCode().catch(report), {
      "data-open": "recovery",
    }),
    !hasCode &&
      h(
        "small",
        {},
        _(
          "There is no password. A recovery code brings your history back if you lose this device.",
        ),
      ),
  );
}

/** @param {() => unknown} changed */
async function showLinkCode(changed) {
  /** @type {LinkCode} */
  const { code, qr } = await requestJson("/player/link-code", {});
  const body = () => [
    h("p", {}, _("On the other device, scan this, or open Your page and enter the code.")),
    h("img", { class: "qr", src: qr, alt: _("QR code of the link code") }),
    h("p", { class: "code" }, code),
    h("small", {}, _("It works once, for ten minutes. Whoever uses it can play as you.")),
  ];
  openDialog(() => _("Link another device"), body).addEventListener("close", changed);
}

async function showRecoveryCode() {
  const { code } = await requestJson("/player/recovery-code", {});
  const body = () => [
    h("p", {}, _("Write this down now: it is not shown again. Whoever has it can play as you.")),
    h("p", { class: "code" }, code),
    button(_("Copy"), () => copy(code)),
  ];
  openDialog(() => _("New recovery code"), body);
}

/**
 * A scanned code waits for a tap, since anybody can send a link.
 * @param {() => unknown} changed @param {string} [scanned]
 */
export function openLinking(changed, scanned) {
  /** @param {() => void} close */
  const body = (close) => {
    /** @param {Profile} profile */
    const linked = ({ name }) => {
      if (name) adoptName(name);
      close();
      notify(_("This device is linked."));
      changed();
    };
    const link = (/** @type {string} */ code) =>
      requestJson("/player/devices", { code }).then(linked, report);
    return [
      h(
        "p",
        {},
        _(
          "Use only a code of your own. This device's history is merged with that player's, which cannot be undone.",
        ),
      ),
      lineForm(_("Link code or recovery code"), _("Link"), link, {
        value: scanned,
        autocapitalize: "characters",
        spellcheck: "false",
      }),
    ];
  };
  openDialog(() => _("Enter a code"), body);
}
