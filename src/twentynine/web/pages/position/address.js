// An entered position lives in the page's address, so that a reload or a link brings it back.

/** @import { Settings } from "../../protocol.js" */

import { recall, remember } from "../../lib/storage.js";
import { rememberedSettings } from "../../parts/settings.js";

/**
 * @typedef {Pick<Settings, "preset" | "options"> & {entry: string[]}} Entered
 * @typedef {Entered & {hint: boolean, aside: Entered[]}} Asked
 * `aside` has the entries that Undo or a change of rules has cut short, to be brought back.
 */

const KEY = "position";

/**
 * With no query, the entry that was last open here.
 * @param {URLSearchParams} query @returns {Asked}
 */
export function askedIn(query) {
  const given = query.has("entry") ? query : new URLSearchParams(recall(KEY, ""));
  const entered = enteredIn(given);
  const aside = given.getAll("aside").map((text) => enteredIn(new URLSearchParams(text)));
  if (!query.has("entry") && !entered.entry.length && !aside.length) {
    const { preset = "classic", options = {} } = rememberedSettings();
    return { preset, options, entry: [], hint: false, aside };
  }
  return { ...entered, hint: given.has("hint"), aside };
}

/** @param {URLSearchParams} query @returns {Entered} */
const enteredIn = (query) => ({
  preset: query.get("rules") ?? "classic",
  options: optionsIn(query),
  entry: query.get("entry")?.split(".").filter(Boolean) ?? [],
});

/** Text that is not JSON is passed on, for the host to refuse. @param {URLSearchParams} query */
function optionsIn(query) {
  const text = query.get("options") ?? "{}";
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @param {Entered & Partial<Asked>} asked @returns {string} */
export function queryFor({ preset, options, entry, hint, aside = [] }) {
  const query = new URLSearchParams({ rules: preset });
  if (JSON.stringify(options) !== "{}") query.set("options", JSON.stringify(options));
  for (const entered of aside) query.append("aside", queryFor(entered));
  query.set("entry", entry.join("."));
  if (hint) query.set("hint", "1");
  return query.toString();
}

/** @param {Asked} asked */
export const pathFor = (asked) => `/ask?${queryFor(asked)}`;

/** A slip of the thumb onto Back must not lose forty taps. @param {Asked} asked */
export const keep = (asked) => remember(KEY, queryFor(asked));
