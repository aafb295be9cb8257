// The static site's way to its community's server, where pages/arrival reads the link.

import { unreachable } from "../host/hosts.js";
import { ownName } from "../host/identity.js";
import { packed } from "../host/packing.js";
import { notify } from "../lib/dialogs.js";
import { community } from "../lib/site.js";
import { recall } from "../lib/storage.js";
import { ownLength, ownSettings } from "./settings.js";

/**
 * What it carries follows the #, so it is in no log. The player's own choices are kept apart from
 * this site's, since only theirs should outweigh the server's for good.
 * @param {string} path
 */
function address(path) {
  const { preset, options } = ownSettings();
  const name = ownName() || undefined;
  const own = { name, language: recall("language", undefined), settings: { preset, options } };
  const site = { language: community.language ?? undefined, rules: community.rules };
  const deals = preset || options ? undefined : ownLength();
  const carried = packed(JSON.stringify({ own, site, deals }));
  const query = new URLSearchParams({ to: path, with: carried });
  return `${community.server}/#/arrival?${query}`;
}

/** @param {string} [path] A page of the server. With none, a table is opened for friends. */
export function goToServer(path = "") {
  // Otherwise the browser's error page would take the game's place.
  if (navigator.onLine) location.assign(address(path));
  else notify(unreachable());
}

/** The properties of a link that does the same. @param {string} [path] */
export function serverLink(path = "") {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goToServer(path);
  };
  return { href: address(path), onclick };
}
