// Steps through the deal as it was played.

/** @import { Seat } from "../../protocol.js" */
/** @import { Page } from "./screen.js" */

import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { chart } from "./chart.js";
import { commentary } from "./commentary.js";
import { diagram, movingCard } from "./diagram.js";
import { moments } from "./moments.js";
import { stepper } from "./parts.js";
import { playOnButton } from "./playing-on.js";

export class Study {
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  draw() {
    const page = this.#page;
    const { positions, moves } = page.review.report;
    const { at } = page;
    const grade = moves.at(at)?.grade;
    const show = this.#show.bind(this);
    /** @param {number} to */
    const drag = (to) => {
      page.drag(to);
      this.draw();
    };
    const branches = Boolean(grade?.loss) && [
      button(_("Try again"), () => page.branch({ retry: true }), {
        "data-open": "retry",
        "data-key": "retry",
      }),
      button(_("Better line"), () => page.branch({ line: grade?.best }), { "data-open": "line" }),
    ];
    page.frame(
      h(
        "div",
        { class: "study", "data-position": at, "data-key": "study" },
        moments(page, at, show),
        diagram(
          page,
          positions[at],
          moves[at - 1],
          moves[at],
          grade?.loss ? grade.best : undefined,
        ),
        chart(page.review, at, page.seat, drag),
        commentary(page.review, at),
        stepper(at, moves.length, show, [...(branches || []), playOnButton(page)]),
      ),
    );
  }

  /** @param {(at: number) => number} to */
  step(to) {
    this.#show(to(this.#page.at));
  }

  /** @param {number} to @param {Seat | "all"} [seat] */
  #show(to, seat) {
    const page = this.#page;
    const { moves } = page.review.report;
    const at = Math.max(0, Math.min(to, moves.length));
    const played = at === page.at + 1 ? moves[page.at].action : "";
    if (seat) page.move({ at, seat });
    else if (at !== page.at) page.move({ at });
    movingCard(played, () => this.draw());
  }
}
