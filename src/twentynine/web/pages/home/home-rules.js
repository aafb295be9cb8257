// The question of how they play at home. It stands beside Play, and never holds it up.

import { openDialog } from "../../lib/dialogs.js";
import { button, classes, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { hasChosenRules, ownLength, rememberSettings, withLength } from "../../parts/settings.js";
import { isHomeRulesAnswered, keepHomeRules, localPreset } from "../../parts/starting-settings.js";

const question = () => _("How do you play at home?");

/** Null once it is answered, by the player or by their community. */
export function homeRulesButton() {
  if (hasChosenRules() || isHomeRulesAnswered()) return null;
  return button([icon("home"), question()], () => openDialog(question, answers), {
    class: "button ivory",
    "data-open": "home-rules",
    "data-key": "home-rules",
  });
}

/** @param {() => void} close */
function answers(close) {
  const local = localPreset();
  /** @param {string} preset @param {string} name @param {string} line */
  const answer = (preset, name, line) => {
    const choose = () => {
      keepHomeRules(preset);
      // "Not sure" gives way to a community's rules, unless it has turned down the local ones.
      if (preset !== "classic" || local) {
        rememberSettings(withLength({ preset, options: {} }, ownLength()));
      }
      close();
      dispatchEvent(new Event("preferencechange"));
    };
    return button(h("span", {}, h("b", {}, name), h("small", {}, line)), choose, {
      class: classes("button way", preset === local && "primary"),
      "data-home-rules": preset,
    });
  };
  return [
    answer("dhaka", _("As in Bangladesh"), _("Anticlockwise, with seventh card and doubles.")),
    answer("kolkata", _("As in Kolkata"), _("Clockwise, with reverse and stakes up to 6.")),
    answer("classic", _("Not sure"), _("Start with the plain game.")),
    h("small", {}, _("Every house differs a little. You can change any rule later.")),
  ];
}
