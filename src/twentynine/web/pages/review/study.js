// Steps through the deal as it was played.

/** @import { Seat } from "../../protocol.js" */
/** @import { Page } from "./screen.js" */

import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { SEATS, seatName } from "../../parts/names.js";
import { openTable, rememberedSettings } from "../../parts/settings.js";
import { chart } from "./chart.js";
import { commentary } from "./commentary.js";
import { diagram, movingCard } from "./diagram.js";
import { moments } from "./moments.js";
import { stepper } from "./parts.js";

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
    const playOn = button(_("Play on from here"), () => this.#playOn(), {
      "data-open": "play-on",
      "data-key": "play-on",
      disabled: at === moves.length,
    });
    const branches = grade?.loss && [
      button(_("Try again"), () => page.branch({ retry: true }), {
        "data-open": "retry",
        "data-key": "retry",
      }),
      button(_("Better line"), () => page.branch({ line: grade.best }), { "data-open": "line" }),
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
        chart(page.review.report, at, page.seat, drag),
        commentary(page.review, at, branches ? playOn : null),
        stepper(at, moves.length, show, branches || playOn),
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

  #playOn() {
    const { review, at: position, seat: reader } = this.#page;
    const { level, partner_level, pace } = rememberedSettings();
    const fields = { position, settings: { level, partner_level, pace } };
    const likeliest = reader ?? review.report.moves[position].seat;
    const seats = () =>
      SEATS.map((seat) =>
        button(
          seatName(seat),
          () => openTable(`/reviews/${review.id}/tables`, { ...fields, seat }),
          {
            class: `button at-${seat}${seat === likeliest ? " primary" : ""}`,
            "data-sit": seat,
          },
        ),
      );
    openDialog(
      () => _("Play on from here"),
      () => [
        h("p", {}, _("Pick a seat. Bots play the other three.")),
        h("div", { class: "seating" }, seats()),
      ],
    );
  }
}
