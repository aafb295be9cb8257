// The title bar, and a plain page that shows it while its content is fetched.

/** @import { Children } from "../lib/dom.js" */

import { button, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { back } from "../lib/navigation.js";
import { languageButton } from "./languages.js";

/** @param {string} title @param {Children} tools */
export function pageBar(title, tools) {
  return h(
    "header",
    { class: "bar" },
    button(icon("back"), back, { class: "round", "aria-label": _("Go back") }),
    h("h1", {}, title),
    h("div", { class: "tools" }, tools),
  );
}

export class Page {
  element = h("div", { class: "page stack" });
  hasLeft = false;
  /** @type {{reason: string, work: () => Promise<unknown>} | null} */
  #failure = null;

  /** @param {string} title @param {Children} content */
  show(title, content) {
    const failure = this.#failure;
    const trouble = failure && [
      h("p", { class: "trouble", role: "alert" }, failure.reason),
      button(_("Try again"), () => this.attempt(failure.work), { "data-key": "again" }),
    ];
    const waiting = !content && !failure && h("p", { class: "soft" }, _("One moment…"));
    fill(
      this.element,
      pageBar(title, languageButton()),
      h("div", { class: "stack" }, content, waiting),
      trouble,
    );
  }

  /** If it fails, the page says why and offers it again. @param {() => Promise<unknown>} work */
  async attempt(work) {
    this.#failure = null;
    const working = work();
    this.draw();
    await working.catch((error) => (this.#failure = { reason: error.message, work }));
    if (!this.hasLeft) this.draw();
  }

  draw() {}

  leave() {
    this.hasLeft = true;
  }
}
