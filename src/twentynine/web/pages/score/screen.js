// Keep score: the sheet of a match played with real cards. An entry is stored first and scored
// afterwards, so that none depends on a connection.

/** @import { Children } from "../../lib/dom.js" */
/** @import { Choices, ScoreLine, ScoreSheet } from "../../protocol.js" */
/** @import { Outcome } from "./past.js" */
/** @import { Setup, Sheet } from "../../parts/stores/score-sheets.js" */

import { loadChoices } from "../../host/api.js";
import { closeDialogs, notify, openDialog, redrawDialogs } from "../../lib/dialogs.js";
import { button, fill, h, setAttribute } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { linkTo } from "../../lib/navigation.js";
import { community } from "../../lib/site.js";
import { languageButton } from "../../parts/languages.js";
import { pageBar } from "../../parts/page.js";
import { rememberedSettings, rulesButton, withLength } from "../../parts/settings.js";
import { copy } from "../../parts/sharing.js";
import { STORAGE_KEY, Store } from "../../parts/stores/score-sheets.js";
import { openAdjustment } from "./adjustment.js";
import { openCorrection } from "./correction.js";
import { EarlierSheets } from "./earlier.js";
import { BLANK, Entry, focusQuestion, stillOffered } from "./entry.js";
import { lineList } from "./lines.js";
import { askAboutPast, haveSameRules, keepingPast } from "./past.js";
import { Scoring, score } from "./scoring.js";
import { SetupForm } from "./setup.js";
import { Standing } from "./standing.js";
import { dealNumber, isDeal, sheetAsText } from "./wording.js";

export default class ScoreScreen {
  #store = new Store();
  #scoring = new Scoring(() => this.#redraw());
  #earlier = new EarlierSheets(
    () => this.#redraw(),
    (sheets) => this.#save(sheets),
  );
  /** @type {(() => Choices) | undefined} */
  #choices;
  /** @type {SetupForm | undefined} */
  #firstSetup;
  #failure = "";
  #left = false;

  #top = h("div", { class: "score-top" });
  #standings = [0, 1].map((side) => new Standing(side));
  #board = h(
    "div",
    { class: "standings" },
    this.#standings.map(({ element }) => element),
  );
  #body = h("div", { class: "score-body stack" });
  element = h("div", { class: "score-page" }, this.#top, this.#board, this.#body);

  constructor() {
    addEventListener("storage", this.#onStorage);
    this.#load();
  }

  leave() {
    this.#left = true;
    removeEventListener("storage", this.#onStorage);
    this.#scoring.stop();
  }

  draw() {
    const sheet = this.#sheet;
    const choices = this.#choices?.();
    const rules = sheet && choices && rulesButton({ ...choices.defaults, ...sheet });
    fill(this.#top, pageBar(_("Keep score"), [rules, languageButton()]));
    this.#board.hidden = !sheet || !choices;
    if (!this.#store.isReadable) {
      const why = _(
        "A newer version of the game wrote these score sheets. Reload the page to open them.",
      );
      fill(this.#body, warning(why));
    } else if (this.#failure) {
      fill(
        this.#body,
        warning(this.#failure),
        button(_("Try again"), () => this.#load()),
      );
    } else if (!choices) fill(this.#body, h("p", { class: "soft" }, _("One moment…")));
    else if (sheet) this.#drawSheet(sheet, choices);
    else {
      this.#firstSetup ??= new SetupForm(firstSetup(choices), () => this.#redraw(), this.#start);
      fill(this.#body, h("div", { class: "paper" }, this.#firstSetup.draw(choices, _("Start"))));
    }
  }

  /** @returns {Sheet | undefined} */
  get #sheet() {
    return this.#store.sheets[0];
  }

  #redraw() {
    if (this.#left) return;
    this.draw();
    redrawDialogs();
  }

  async #load() {
    this.#failure = "";
    this.#choices = await loadChoices().catch((error) => {
      this.#failure = error.message;
      return undefined;
    });
    this.#redraw();
  }

  /** @param {Sheet} sheet @param {Choices} choices */
  #drawSheet(sheet, choices) {
    const answer = this.#scoring.of(sheet);
    const { scored, isCurrent = false } = answer ?? {};
    const { failure } = this.#scoring;
    for (const [side, standing] of this.#standings.entries()) {
      standing.draw(sheet, scored?.score[side]);
    }
    setAttribute(this.element, "data-scored", isCurrent && sheet.lines.length);
    const unsaved = _("This browser is not storing the sheet. Share it before you close the page.");
    const share = { "data-score": "share", disabled: !isCurrent };
    fill(
      this.#body,
      warning(!this.#store.isLasting && unsaved),
      warning(
        failure && [
          failure,
          " ",
          _("What you enter is kept, and will be scored as soon as possible."),
        ],
      ),
      h(
        "section",
        { class: "paper stack" },
        scored ? this.#next(sheet, scored, isCurrent) : _("One moment…"),
      ),
      scored && isCurrent && clubLink(sheet, scored),
      lineList(
        sheet,
        choices,
        answer,
        (index) => this.#correct(sheet, index),
        () => this.#openSetup(sheet).querySelector("[data-score=opening]")?.scrollIntoView(),
      ),
      sheet.lines.length > 0 && h("small", {}, _("Tap a line to correct it.")),
      h(
        "div",
        { class: "row", "data-key": "tools" },
        button(
          _("Share as text"),
          () => scored && shareText(sheetAsText(choices, sheet, scored)),
          share,
        ),
        button(_("Names and rules"), () => this.#openSetup(sheet), { "data-score": "setup" }),
        button(_("New sheet"), () => this.#openNew(sheet), { "data-score": "new" }),
      ),
      this.#earlier.draw(this.#store.sheets, choices),
    );
  }

  /**
   * The next deal's questions, or the end of the match.
   * @param {Sheet} sheet @param {ScoreSheet} scored @param {boolean} isCurrent
   */
  #next(sheet, { choices, winner, verdict, upcoming, lines }, isCurrent) {
    const heading = (/** @type {Children} */ words) => h("h2", { "aria-live": "polite" }, words);
    const fresh = button(_("New sheet"), () => this.#openNew(sheet), { class: "button primary" });
    if (winner && isCurrent) {
      const spare = _("What was written after the match ended is kept, but does not count.");
      return [heading(verdict), lines.length < sheet.lines.length && warning(spare), fresh];
    }
    if (sheet.lines.length >= choices.most_lines) {
      return [
        heading(_("A score sheet holds at most {most} deals.", { most: choices.most_lines })),
        fresh,
      ];
    }
    /** @param {Partial<Sheet>} changes */
    const enter = (changes) => {
      this.#replace({ ...sheet, ...changes });
      focusQuestion(this.#body);
    };
    const finish = (/** @type {ScoreLine} */ line) =>
      enter({ lines: [...sheet.lines, line], draft: BLANK });
    const number = dealNumber(sheet, sheet.lines.length);
    const adjust = () => openAdjustment(sheet, (adjusted) => this.#replace(adjusted));
    return [
      h(
        "header",
        { class: "next-deal" },
        heading(isCurrent ? upcoming : _("Deal {number}", { number })),
        button(_("Adjust"), adjust, { class: "button plain", "data-score": "adjust" }),
      ),
      new Entry(sheet, choices, sheet.draft, (draft) => enter({ draft }), finish).draw(),
    ];
  }

  /** @param {Sheet} sheet @param {number} index */
  #correct(sheet, index) {
    const save = (/** @type {Sheet} */ corrected) => this.#replace(corrected);
    if (!isDeal(sheet.lines[index])) return openAdjustment(sheet, save, index);
    openCorrection(sheet, index, {
      answer: () => this.#sheet && this.#scoring.of(this.#sheet),
      save,
      isOnShow: (shown) => !this.#left && shown === this.#sheet,
    });
  }

  /** @param {Sheet} sheet */
  #openSetup(sheet) {
    /** @param {Sheet} changed @returns {Promise<Outcome>} */
    const tried = async (changed) => ({ sheet: changed, scored: await score(changed) });
    /** @param {Outcome} outcome */
    const choose = ({ sheet: changed, scored }) => {
      const draft = haveSameRules(sheet, changed)
        ? sheet.draft
        : stillOffered(sheet.draft, scored.choices);
      this.#replace({ ...changed, draft });
      closeDialogs();
    };
    /** @param {Setup} setup */
    const apply = async (setup) => {
      if (haveSameRules(sheet, setup) || !sheet.lines.length) {
        const outcome = await tried({ ...sheet, ...setup });
        return void (dialog.open && choose(outcome));
      }
      const [kept, rescored] = await Promise.all([
        tried(keepingPast(sheet, setup)),
        tried({ ...sheet, ...setup, past: undefined }).catch((/** @type {Error} */ error) => error),
      ]);
      if (dialog.open) askAboutPast(kept, rescored, choose);
    };
    const form = new SetupForm(sheet, redrawDialogs, apply);
    const dialog = openDialog(
      () => _("Names and rules"),
      () => this.#choices && form.draw(this.#choices(), _("Done")),
    );
    return dialog;
  }

  /** @param {Sheet} sheet */
  #openNew(sheet) {
    const form = new SetupForm({ ...sheet, opening: undefined }, redrawDialogs, this.#start);
    const kept = () =>
      sheet.lines.length > 0 && h("p", {}, _("The present sheet stays under Earlier sheets."));
    openDialog(
      () => _("New sheet"),
      () => [kept(), this.#choices && form.draw(this.#choices(), _("Start"))],
    );
  }

  /** @param {Setup} setup */
  #start = async (setup) => {
    const used = this.#store.sheets.filter(({ lines }) => lines.length);
    this.#save([{ ...setup, started: Date.now(), lines: [], draft: BLANK }, ...used]);
    closeDialogs();
    scrollTo(0, 0);
  };

  /** @param {Sheet} sheet Takes the place of the one in use. */
  #replace(sheet) {
    this.#save([sheet, ...this.#store.sheets.slice(1)]);
  }

  /**
   * A frozen tab misses `storage` events, so it may be about to change an old sheet.
   * @param {Sheet[]} sheets
   */
  #save(sheets) {
    if (this.#store.catchUp()) {
      closeDialogs();
      notify(_("Another tab changed the sheet. Check it, then try again."));
    } else this.#store.save(sheets);
    this.draw();
  }

  /** @param {StorageEvent} event */
  #onStorage = ({ key }) => {
    if (key !== STORAGE_KEY || !this.#store.catchUp()) return;
    closeDialogs();
    this.draw();
  };
}

/** @param {Sheet} sheet @param {ScoreSheet} scored */
function clubLink({ club }, { score, winner }) {
  // An imported sheet could name any address.
  if (!String(club).startsWith("/club/")) return null;
  const link = { class: winner ? "button primary" : "button", ...linkTo(`${club}&score=${score}`) };
  return h("a", { ...link, "data-score": "club" }, _("Take this score to the tournament"));
}

/** @param {Children} words */
const warning = (words) => h("p", { class: "warning", role: "alert" }, words);

/** @param {Choices} choices @returns {Setup} */
function firstSetup({ defaults }) {
  // A short match against bots says nothing of how long they play with real cards.
  const deals = Number(community.rules?.options?.match_deals ?? 0);
  const { preset, options } = { ...defaults, ...withLength(rememberedSettings(), deals) };
  return { preset, options, names: ["", "", "", ""], dealer: "N" };
}

/** Opens the phone's share sheet, or else copies. @param {string} text */
async function shareText(text) {
  if (!navigator.share) return copy(text);
  await navigator
    .share({ text })
    .catch((error) => (error.name === "AbortError" ? undefined : copy(text)));
}
