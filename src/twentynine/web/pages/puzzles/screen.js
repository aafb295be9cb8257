// One puzzle, on the real table: the player makes a move, and is told the best one and why.

/** @import { MistakeCheck, PuzzlePage, Solution } from "../../protocol.js" */

import { loadChoices, RequestError, requestJson, requestWorded } from "../../host/api.js";
import { notify } from "../../lib/dialogs.js";
import { button, classes, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { FRONT_PAGE, linkTo, redirect, rewrite } from "../../lib/navigation.js";
import { endingLines, themeAndNumbers } from "../../parts/reasons.js";
import { rememberedSettings } from "../../parts/settings.js";
import {
  awaitedAnswer,
  forgetMistake,
  giveAnswer,
  HARDEST,
  hasTry,
  isMistake,
  nextPuzzle,
  noteAnswer,
  progress,
  withdrawAnswer,
} from "../../parts/stores/puzzles.js";
import { loadPuzzles } from "../../parts/teaching.js";
import { Board } from "../../table/board.js";
import { Table } from "../../table/table.js";
import { dock } from "../../table/turn/dock.js";
import { listenForKeys } from "../../table/turn/keyboard.js";
import { bar, soFarButton } from "./parts.js";

export default class PuzzleScreen {
  element = h("div", { class: "puzzle" });
  #leaving = new AbortController();
  #id;
  #theme;
  /** What the host knows this puzzle by. @type {object} */
  #form = {};
  /** @type {{page: () => PuzzlePage, rules: () => string, table: Table, board: Board} | null} */
  #loaded = null;
  #answer = "";
  /** Whether the puzzle had its answer already, so that this one changes nothing. */
  #isPractice = false;
  /** @type {(() => Solution) | null} */
  #solution = null;
  /** Why there is no puzzle, or no verdict. @type {Error | null} */
  #failure = null;
  #isFinished = false;

  /** @param {URLSearchParams} query Without an `id`, the next that is due, on any `theme`. */
  constructor(query) {
    this.#id = query.get("id");
    this.#theme = query.get("theme");
    this.#open();
  }

  draw() {
    if (this.#leaving.signal.aborted) return;
    if (!this.#loaded)
      return fill(this.element, h("div", { class: "message stack" }, this.#message()));
    const { page, table, board } = this.#loaded;
    const solution = this.#solution?.();
    table.state = page().state;
    board.draw();
    for (const card of board.element.querySelectorAll("[data-card]")) {
      const name = card.getAttribute("data-card");
      card.classList.toggle("advised", name === solution?.best);
      card.classList.toggle("missed", name === this.#answer && solution?.right === false);
    }
    this.element.dataset.puzzle = this.#id ?? "";
  }

  leave() {
    this.#loaded?.board.leave();
    this.#leaving.abort();
  }

  /** @param {string} [id] Without one, it leads to the next puzzle. */
  #path(id) {
    const query = new URLSearchParams({
      ...(this.#theme && { theme: this.#theme }),
      ...(id && { id }),
    });
    return `/puzzles${String(query) && `?${query}`}`;
  }

  async #open() {
    try {
      if (!this.#id) {
        const { puzzles } = await loadPuzzles();
        const { preset = "classic" } = rememberedSettings();
        const wish = this.#theme ? { theme: this.#theme, preset } : undefined;
        this.#id = nextPuzzle(puzzles, wish) ?? null;
        this.#isFinished = !this.#id;
      }
      if (this.#id && !this.#leaving.signal.aborted) await this.#pose(this.#id);
    } catch (error) {
      this.#failure = /** @type {Error} */ (error);
    }
    this.draw();
  }

  /** @param {string} id */
  async #pose(id) {
    rewrite(this.#path(id));
    const mistake = progress().mistakes.find((each) => each.id === id);
    // One that was solved just before a reload is no longer kept.
    if (!mistake && isMistake(id) && progress().solved[id]) return redirect(this.#path());
    this.#form = mistake ? { record: mistake.record, move: mistake.move } : { id };
    if (mistake && hasTry(id) && !awaitedAnswer(id)) {
      /** @type {MistakeCheck} */
      const { holds } = await requestJson("/puzzles/check", this.#form);
      if (!holds) return this.#skip();
    }
    const [page, choices] = await Promise.all([
      requestWorded("/puzzles/position", this.#form),
      loadChoices(),
    ]);
    if (this.#leaving.signal.aborted) return;
    const { preset, options } = page().state.table.settings;
    const title = () => choices().presets.find(({ name }) => name === preset)?.title ?? preset;
    const rules = () =>
      Object.keys(options).length ? _("House rules") : _("{preset} rules", { preset: title() });
    const table = new Table(
      page().state,
      (command) => command.type === "act" && this.#submit(id, String(command.action)),
      () => this.draw(),
    );
    const board = new Board(table, {
      bar: () => bar(table),
      dock: () => this.#dock(),
      talking: () => false,
    });
    this.#loaded = { page, rules, table, board };
    this.element.replaceChildren(board.element);
    listenForKeys(table, this.#leaving.signal);
    this.#isPractice = !hasTry(id);
    const awaited = awaitedAnswer(id);
    if (awaited) this.#submit(id, awaited);
  }

  /** A mistake that cannot be posed would otherwise come up for ever. */
  #skip() {
    if (this.#id) forgetMistake(this.#id);
    if (!this.#leaving.signal.aborted) redirect(this.#path());
  }

  /** @param {string} id @param {string} tapped */
  async #submit(id, tapped) {
    if (!this.#loaded) return;
    const { table } = this.#loaded;
    this.#failure = null;
    try {
      this.#isPractice = !hasTry(id);
      const action = giveAnswer(id, tapped);
      this.#answer = action;
      if (action !== tapped) notify(onlyFirstCounts());
      table.answered = table.state.move;
      this.draw();
      this.#solution = await requestWorded("/puzzles/answer", { ...this.#form, action });
      // Another tab may have been given the verdict meanwhile.
      if (awaitedAnswer(id) === action) noteAnswer(id, this.#solution().right);
    } catch (error) {
      if (error instanceof RequestError && error.code === "illegal") {
        withdrawAnswer(id);
        notify(error.message);
        [this.#answer, table.answered] = ["", -1];
      } else this.#failure = /** @type {Error} */ (error);
    }
    this.draw();
    const wayOn = this.element.querySelector("[data-next], [data-retry]");
    if (wayOn instanceof HTMLElement) wayOn.focus({ preventScroll: true });
  }

  #dock() {
    if (!this.#loaded) return null;
    const { page, rules, table } = this.#loaded;
    const { difficulty } = page();
    const solution = this.#solution?.();
    const history = soFarButton(() => page().transcript, table);
    if (solution)
      return [
        verdict(solution, this.#isPractice),
        h(
          "div",
          { class: "puzzle-ways" },
          history,
          nextButton(() => redirect(this.#path())),
        ),
      ];
    if (this.#failure) {
      const resend = () => this.#submit(this.#id ?? "", this.#answer);
      const again = button(_("Try again"), resend, { class: "button primary", "data-retry": true });
      return h(
        "div",
        { class: "puzzle-ways" },
        h("p", { role: "alert" }, this.#failure.message),
        again,
      );
    }
    const origin = difficulty
      ? _("Difficulty {difficulty} of {hardest}", { difficulty, hardest: HARDEST })
      : _("From your own game");
    const task = this.#answer ? _("The expert is thinking…") : _("Find the best move.");
    const about = `${this.#isPractice ? onlyFirstCounts() : origin} · ${rules()}`;
    const words = h("p", { role: "status" }, h("b", {}, task), h("small", {}, about));
    return [h("div", { class: "puzzle-ways" }, words, history), !this.#answer && dock(table)];
  }

  #message() {
    const home = h("a", { class: "button", ...linkTo(FRONT_PAGE) }, _("Front page"));
    const failure = this.#failure;
    if (this.#isFinished && this.#theme) {
      const others = nextButton(() => redirect("/puzzles"));
      return [h("h1", {}, _("No puzzle on this theme is left to solve.")), others, home];
    }
    if (this.#isFinished) return [h("h1", {}, _("You have solved every puzzle.")), home];
    if (!failure)
      return [h("h1", {}, _("Puzzles")), h("p", { class: "soft" }, _("Shuffling the cards…"))];
    const retry = () => {
      this.#failure = null;
      this.draw();
      this.#open();
    };
    const isHopeless =
      failure instanceof RequestError &&
      ["not-found", "bad-record", "malformed"].includes(failure.code);
    const wayOn = isHopeless
      ? nextButton(() => this.#skip())
      : button(_("Try again"), retry, { class: "button primary" });
    return [h("h1", {}, failure.message), wayOn, home];
  }
}

const onlyFirstCounts = () => _("Only your first answer counts");

/** @param {() => void} act */
const nextButton = (act) =>
  button(_("Next puzzle"), act, { class: "button primary", "data-next": true });

/** @param {Solution} solution @param {boolean} isPractice */
function verdict({ right, title, reason, ending, numbers, theme }, isPractice) {
  const solved = Object.values(progress().solved).filter(Boolean).length;
  return h(
    "div",
    {
      class: classes("solution paper", !right && "wrong"),
      role: "status",
      tabindex: 0,
      "data-right": String(right),
    },
    h("header", {}, h("h2", {}, title), h("small", {}, _("Solved: {solved}", { solved }))),
    isPractice && h("p", { class: "soft" }, onlyFirstCounts()),
    h("p", {}, reason),
    endingLines(ending),
    themeAndNumbers(theme, numbers && h("p", {}, numbers)),
  );
}
