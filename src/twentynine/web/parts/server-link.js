// The static site's way to its community's server, where pages/arrival reads the link.

import { ownName } from "../host/identity.js";
import { packed } from "../host/packing.js";
import { language } from "../lib/i18n.js";
import { community } from "../lib/site.js";
import { rememberedSettings } from "./settings.js";

/**
 * What it carries follows the #, so it is in no log.
 * @param {string} [path] A page of the server. With none, a table is opened for friends.
 */
export function serverLink(path = "") {
  const { preset = "classic", options = {} } = rememberedSettings();
  const name = ownName() || undefined;
  const choices = JSON.stringify({ name, language: language(), settings: { preset, options } });
  return `${community.server}/#/arrival?${new URLSearchParams({ to: path, with: packed(choices) })}`;
}
