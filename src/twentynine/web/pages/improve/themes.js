// One theme's teaching, or with none named, the list of them all.

/** @import { PuzzleList, Themes } from "../../protocol.js" */

import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { linkTo } from "../../lib/navigation.js";
import { Page } from "../../parts/page.js";
import { loadPuzzles, loadThemes, teaching, themeCalled } from "../../parts/teaching.js";

export default class ThemeScreen extends Page {
  /** @type {[() => Themes, PuzzleList] | undefined} */
  #loaded;
  #code;

  /** @param {URLSearchParams} _query @param {string} [code] */
  constructor(_query, code) {
    super();
    this.#code = code;
    this.attempt(async () => {
      this.#loaded = await Promise.all([loadThemes(), loadPuzzles()]);
    });
  }

  draw() {
    if (!this.#loaded) return this.show(_("Themes"), null);
    const [themes, list] = this.#loaded;
    const theme = themeCalled(this.#code);
    if (theme) {
      const all = h("a", { class: "button plain", ...linkTo("/themes") }, _("All themes"));
      return this.show(theme.name, [...teaching(theme, list), all]);
    }
    const rows = themes().themes.map(({ code, name, advice }) =>
      h(
        "a",
        { class: "listed", ...linkTo(`/themes/${code}`), "data-theme": code },
        h("span", {}, name, h("small", {}, advice)),
        icon("next"),
      ),
    );
    this.show(_("Themes"), h("div", { class: "themes" }, rows));
  }
}
