// Learn to play: fetches the lesson, and says so if it does not come.

import { requestWorded } from "../../host/api.js";
import { button, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { FRONT_PAGE, linkTo } from "../../lib/navigation.js";
import { Walkthrough } from "./walkthrough.js";

export default class LessonScreen {
  element = h("div", { class: "lesson" });
  /** @type {Walkthrough | undefined} */
  #walkthrough;
  #failure = "";
  #hasLeft = false;

  constructor() {
    this.#load();
  }

  draw() {
    if (this.#walkthrough) return this.#walkthrough.draw();
    const ways = [
      button(_("Try again"), () => this.#load(), { class: "button primary" }),
      h("a", { class: "button", ...linkTo(FRONT_PAGE) }, _("Front page")),
    ];
    const title = h("h1", {}, this.#failure || _("Learn to play"));
    const below = this.#failure ? ways : h("p", { class: "soft" }, _("Shuffling the cards…"));
    fill(this.element, h("div", { class: "message stack" }, title, below));
  }

  leave() {
    this.#hasLeft = true;
    this.#walkthrough?.leave();
  }

  async #load() {
    this.#failure = "";
    this.draw();
    const lesson = await requestWorded("/lesson").catch((error) => {
      this.#failure = error.message;
      this.draw();
    });
    if (lesson && !this.#hasLeft) this.#walkthrough = new Walkthrough(lesson, this.element);
  }
}
