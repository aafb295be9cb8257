// A way into the game: a picture, a name and a line on what is there.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/**
 * @param {Parameters<typeof icon>[0]} picture @param {string} name @param {string} line
 * @param {Record<string, unknown>} properties With an `href` it is a link, and otherwise a button.
 */
export const way = (picture, name, line, properties) =>
  h(
    "href" in properties ? "a" : "button",
    { class: "button way", ...properties },
    icon(picture),
    h("span", {}, h("b", {}, name), h("small", {}, line)),
  );
