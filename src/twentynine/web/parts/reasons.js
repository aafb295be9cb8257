// What goes under a reason of the coach's: how the deal ends, its theme, and the numbers.

/** @import { Children } from "../lib/dom.js" */
/** @import { Theme } from "../protocol.js" */

import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { linkTo } from "../lib/navigation.js";
import { percent } from "./names.js";

/** @param {readonly string[]} lines */
export const endingLines = (lines) =>
  lines.length > 0 &&
  h(
    "ol",
    { class: "ending" },
    lines.map((line) => h("li", {}, line)),
  );

/** @param {number | null} chance Null if the deal is always thrown in. */
export const chanceInWords = (chance) => (chance === null ? _("Thrown in") : percent(chance));

/** @param {Event} event */
function bringIntoView({ target }) {
  const details = /** @type {HTMLElement} */ (target).parentElement;
  // It opens only after the tap has been handled.
  requestAnimationFrame(() => details?.scrollIntoView({ block: "nearest" }));
}

/** @param {Theme} theme */
const themeLink = ({ code, name }) =>
  h("a", { class: "more", ...linkTo(`/themes/${code}`), "data-theme": code }, name);

/** @param {Theme | null | undefined} theme @param {Children} numbers They wait behind a tap. */
export const themeAndNumbers = (theme, numbers) =>
  (theme || numbers) &&
  h(
    "div",
    { class: "further" },
    numbers &&
      h(
        "details",
        {},
        h("summary", { class: "more", "data-numbers": true, onclick: bringIntoView }, _("Chances")),
        numbers,
      ),
    theme && themeLink(theme),
  );
