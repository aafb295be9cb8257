// Picks the deal to review from a pasted record.

/** @import { PastedDeals } from "../../protocol.js" */

import { requestJson, requestWorded } from "../../host/api.js";
import { button, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { currentPage, go, rewrite } from "../../lib/navigation.js";
import { languageButton } from "../../parts/languages.js";
import { pageBar } from "../../parts/page.js";
import { dealList } from "./parts.js";

const EXAMPLE = `Rules: classic
Dealer: W
N: JS 9S AS JH 8S 9H 7D 7C
E: KS 7H JD 8C 8H 9D TD QC
S: TS AH KD JC 7S TH 9C KC
W: QS KH AD AC QH QD 8D TC
Bidding: 16 pass pass pass
Trump: S
Play: JS KS 7S QS`;

// The record's reader numbers lines by Python's line breaks.
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python ends a line at these too.
const LINE = /[^\n\v\f\x1c-\x1e\x85\u2028\u2029]*(?:.|$)/gs;
const STORAGE_KEY = "twentynine.pasted";

/**
 * What is in the box, and whether its deals were listed.
 * @typedef {{text: string, isListed: boolean}} Draft
 */
/** @type {Draft | undefined} */
let latest;

/**
 * The address says whether this visit has a draft, so a new visit starts empty.
 * @returns {Draft}
 */
function recallDraft() {
  const empty = { text: "", isListed: false };
  if (!currentPage().query.has("pasted")) return empty;
  try {
    return latest ?? JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null") ?? empty;
  } catch {
    return empty;
  }
}

/** For this tab only, since a pasted chat may be private. @param {Draft} draft */
function keepDraft(draft) {
  latest = draft;
  if (!currentPage().query.has("pasted")) rewrite("/review?pasted");
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
  } catch {
    // Where storage is blocked, Back still finds `latest`.
  }
}

export default class Chooser {
  element = h("div", { class: "chooser stack" });
  /** @type {(() => PastedDeals) | null} */
  #listed = null;
  #record = "";
  #failure = "";
  #isListing = false;
  #left = false;
  #draft = recallDraft();

  constructor() {
    if (this.#draft.isListed) this.#list(this.#draft.text);
  }

  draw() {
    const { deals, notice } = this.#listed?.() ?? {};
    fill(
      this.element,
      pageBar(_("Review a deal"), languageButton()),
      this.#form(),
      h("p", { class: "failure", role: "alert" }, this.#refusal()),
      this.#isListing && h("p", { class: "soft" }, _("One moment…")),
      notice && h("p", { role: "status", "data-notice": true }, notice),
      deals && dealList(deals, (deal) => this.#open(deal)),
      deals?.length === 0 && !notice && h("p", {}, _("No deal is finished yet.")),
      example(),
    );
  }

  leave() {
    this.#left = true;
  }

  #form() {
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      const { deals, notice } = (await this.#list(this.#box.value)) ?? {};
      if (deals?.length === 1 && !notice) this.#open(deals[0].deal);
    };
    const oninput = () => keepDraft({ text: this.#box.value, isListed: false });
    const area = { required: true, rows: 7, spellcheck: "false", autocapitalize: "off", oninput };
    return h(
      "form",
      { class: "stack", onsubmit },
      h(
        "label",
        { class: "stack" },
        _("Paste the record of a game."),
        h("textarea", area, this.#draft.text),
      ),
      h("button", { class: "button primary" }, _("Review")),
    );
  }

  get #box() {
    return /** @type {HTMLTextAreaElement} */ (this.element.querySelector("textarea"));
  }

  /** A refusal gives a line's number and the cause, and below them that line. A tap goes to it. */
  #refusal() {
    const [cause, line] = this.#failure.split("\n");
    const number = Number(/\d+/.exec(cause)?.[0]);
    return [cause, line && button(line, () => this.#goToLine(number), { class: "bad-line" })];
  }

  /** @param {number} number */
  #goToLine(number) {
    const box = this.#box;
    const through = (box.value.match(LINE) ?? []).slice(0, number);
    const end = through.join("").trimEnd().length;
    box.setSelectionRange(end, end);
    box.focus();
  }

  /** @param {string} record */
  async #list(record) {
    this.#record = record;
    this.#failure = "";
    this.#isListing = true;
    this.draw();
    this.#listed = await requestWorded("/deals", { record }).catch((error) => this.#fail(error));
    this.#isListing = false;
    if (!this.#left) keepDraft({ text: this.#box.value, isListed: this.#box.value === record });
    this.draw();
    return this.#listed?.();
  }

  /** @param {number} deal */
  #open(deal) {
    requestJson("/reviews", { record: this.#record, deal }).then(
      ({ id }) => this.#left || go(`/r/${id}`),
      (error) => this.#fail(error),
    );
  }

  /** @param {Error} error */
  #fail({ message }) {
    this.#failure = message;
    this.draw();
    return null;
  }
}

function example() {
  return h(
    "div",
    { class: "soft" },
    h("p", {}, _("A record starts like this:")),
    h("pre", { "data-example": true, lang: "en" }, EXAMPLE),
  );
}
