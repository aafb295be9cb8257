// The ways to get better: the lesson, puzzles, the coach and reviews.

import { _ } from "../../lib/i18n.js";
import { linkTo } from "../../lib/navigation.js";
import { canSearch } from "../../parts/can-search.js";
import { Page } from "../../parts/page.js";
import { way } from "../../parts/ways.js";

export default class ImproveScreen extends Page {
  draw() {
    this.show(_("Improve"), [
      way("bulb", _("Learn to play"), _("New to the game? Start here."), to("learn")),
      way("target", _("Puzzles"), _("Find the best move."), to("puzzles")),
      canSearch() && [
        way("question", _("Ask the coach"), _("Get a hint for a deal played anywhere."), to("ask")),
        way("chart", _("Review a deal"), _("See where it was won or lost."), to("review")),
      ],
    ]);
  }
}

/** @param {string} page */
const to = (page) => ({ ...linkTo(`/${page}`), "data-start": page });
