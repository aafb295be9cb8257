// Plays out another move in place of the one that was made, and gives the verdict on it.

/** @import { Attempt } from "../../protocol.js" */
/** @import { Page } from "./screen.js" */

import { requestWorded } from "../../host/api.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { underReason } from "./commentary.js";
import { diagram, movingCard } from "./diagram.js";
import { toReader } from "./own.js";
import { failed, stepper } from "./parts.js";
import { playOnButton } from "./playing-on.js";

const PAUSE = 1100;
const PAUSE_AFTER_TRICK = 2200;

export class Line {
  /** @type {(() => Attempt) | undefined} */
  #attempt;
  #failure = "";
  /** How many of the line's moves are on the table. */
  #made = 0;
  #timer = 0;
  #page;
  #action;

  /** @param {Page} page @param {string} action */
  constructor(page, action) {
    this.#page = page;
    this.#action = action;
    page.leaving.addEventListener("abort", () => clearTimeout(this.#timer));
    // An old review stored the better move without what follows it.
    if (this.#advice && this.#advice.line.length > 1) this.#playSoon();
    else this.#ask();
  }

  draw() {
    const page = this.#page;
    const [line, made] = [this.#line, this.#made];
    const position = line[made - 1]?.position ?? page.review.report.positions[page.at];
    const buttons = [
      button(_("Try again"), () => page.branch({ retry: true }), { "data-open": "retry" }),
      playOnButton(page, this.#movesToPlayOnFrom),
      button(_("Done"), page.close, { class: "button primary", "data-close": true }),
    ];
    page.frame(
      h(
        "div",
        { class: "study line", "data-line": made, "data-key": "line" },
        this.#heading(),
        diagram(page, position, line[made - 1], line[made]),
        h("p", { class: "narration", "aria-live": "polite" }, line[made - 1]?.sentences.join(" ")),
        this.#failure ? failed(this.#failure, () => this.#ask()) : this.#verdict(),
        stepper(
          made,
          line.length,
          (to) => this.step(() => to),
          buttons.slice(this.#failure ? 2 : 0),
        ),
      ),
    );
  }

  /**
   * Steps to a move at the reader's tap, and stops the automatic play.
   * @param {(at: number) => number} to
   */
  step(to) {
    clearTimeout(this.#timer);
    this.#show(Math.max(0, Math.min(to(this.#made), this.#line.length)));
  }

  get #played() {
    return this.#page.review.report.moves[this.#page.at];
  }

  /** The grade of the move that was made, if this is the move that it advises. */
  get #advice() {
    const { grade } = this.#played;
    return grade?.loss && grade.best === this.#action ? grade : null;
  }

  get #line() {
    return this.#attempt?.().line ?? this.#advice?.line ?? [];
  }

  /** Once the line has ended the deal, a player goes on from its first move, or from before it. */
  get #movesToPlayOnFrom() {
    const made = this.#line.slice(0, this.#made);
    const goesOn = (/** @type {typeof made} */ moves) => moves.at(-1)?.position.turn;
    return ([made, made.slice(0, 1)].find(goesOn) ?? []).map(({ action }) => action);
  }

  async #ask() {
    const { review, at, own, leaving } = this.#page;
    this.#failure = "";
    try {
      this.#attempt = await requestWorded(`/reviews/${review.id}/moves/${at}${toReader(own)}`, {
        action: this.#action,
      });
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
    }
    if (leaving.aborted) return;
    this.draw();
    if (this.#attempt) this.#playSoon();
  }

  #playSoon() {
    clearTimeout(this.#timer);
    if (this.#made >= this.#line.length) return;
    const { trick, last_trick: last } = this.#line[this.#made - 1]?.position ?? {};
    const play = () => {
      this.#show(this.#made + 1);
      this.#playSoon();
    };
    this.#timer = setTimeout(play, last && !trick?.length ? PAUSE_AFTER_TRICK : PAUSE);
  }

  /** @param {number} made */
  #show(made) {
    const played = made === this.#made + 1 ? this.#line[this.#made].action : "";
    this.#made = made;
    movingCard(played, () => this.draw());
  }

  #heading() {
    const move = this.#line[0]?.label;
    const grade = this.#advice
      ? { verdict: "sound", title: _("Good move") }
      : this.#attempt?.().grade;
    const title =
      this.#action === this.#played.action
        ? _("{move}, as in the game", { move })
        : _("{move} instead of {played}", { move, played: this.#played.label });
    return h(
      "header",
      { class: "branch", role: "status" },
      h("h2", {}, move ? title : !this.#failure && _("The expert is thinking…")),
      grade && h("span", { class: `tag grade ${grade.verdict}` }, grade.title),
    );
  }

  #verdict() {
    const grade = this.#advice ?? this.#attempt?.().grade;
    const caveat = _(
      "This is one way it could go with the real cards. The verdict allows for any cards that were hidden.",
    );
    return h(
      "div",
      { class: "commentary paper", tabindex: 0 },
      grade && [
        h("p", {}, grade.reason),
        ...underReason(grade, this.#page.review.report),
        h("small", {}, caveat),
      ],
    );
  }
}
