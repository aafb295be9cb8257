// A record inside a link, as base64url, which chat apps leave whole.

import { _ } from "../lib/i18n.js";
import { RequestError } from "./api.js";

export const damagedLink = () =>
  new RequestError({
    code: "bad-record",
    message: _("This link is cut short or damaged. Ask for it again."),
  });

/** @param {string} record */
export function packed(record) {
  const bytes = String.fromCharCode(...new TextEncoder().encode(record));
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export function unpacked(text) {
  try {
    const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    throw damagedLink();
  }
}
