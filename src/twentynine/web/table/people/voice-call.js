// The link to the friends' voice call, which the host pins.

/** @import { Table } from "../table.js" */

import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { lineForm } from "../../lib/fields.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";

/** @param {Table} table */
export function voiceCall(table) {
  const { call, you } = table.state;
  if (!call) return null;
  const link = { class: "button", href: call.url, target: "_blank", rel: "noopener noreferrer" };
  const remove = { class: "round", "aria-label": _("Remove the link"), "data-command": "unpin" };
  return h(
    "div",
    { class: "voice-call" },
    h("a", link, _("Join the call"), h("small", { dir: "ltr" }, call.host)),
    you.host && button(icon("close"), () => table.send({ type: "call", url: null }), remove),
  );
}

/** For a host who has pinned none. @param {Table} table */
export function pinButton(table) {
  const { call, you } = table.state;
  if (call || !you.host) return null;
  const properties = { class: "button plain", "data-open": "call" };
  return button([icon("link"), _("Pin a voice call")], () => askForLink(table), properties);
}

/** It stays open until the table has the link, so that a refused one can be mended. @param {Table} table */
function askForLink(table) {
  /** @param {() => void} close */
  const body = (close) => {
    if (table.state.call || !table.state.you.host) close();
    const pin = (/** @type {string} */ url) => table.send({ type: "call", url });
    return [
      h("p", {}, _("Start a call in any app, and paste its link. Everybody here will see it.")),
      lineForm(_("Link to the call"), _("Pin"), pin, { inputmode: "url", autocapitalize: "none" }),
    ];
  };
  openDialog(() => _("Pin a voice call"), body);
}
