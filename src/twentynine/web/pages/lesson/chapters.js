// The list of chapters, from which any can be started.

/** @import { Chapter, Lesson } from "../../protocol.js" */

import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { openRuleSheet } from "../../parts/settings.js";
import { isFinished } from "./progress.js";

/**
 * @param {() => Lesson} lesson @param {() => Chapter} current @param {(step: number) => void} start
 */
export function openChapters(lesson, current, start) {
  /** @param {() => void} close */
  const body = (close) => {
    const { chapters, steps } = lesson();
    /** @param {Chapter} chapter @param {number} index */
    const row = (chapter, index) => {
      const choose = () => {
        close();
        start(chapter.first);
      };
      const mark = isFinished(chapter) && h("i", { role: "img", "aria-label": _("Finished") }, "✓");
      const label = [h("b", {}, index + 1), h("span", {}, chapter.title), mark];
      const isCurrent = chapter.name === current().name;
      const properties = { "data-chapter": chapter.name, "aria-current": isCurrent && "step" };
      return h("li", {}, button(label, choose, properties));
    };
    const rules = () => openRuleSheet(steps[0].state.table.settings);
    return [
      h("ol", { class: "chapters" }, chapters.map(row)),
      button([icon("book"), _("Rules")], rules, { class: "button plain", "data-open": "rules" }),
    ];
  };
  openDialog(() => _("Chapters"), body);
}
