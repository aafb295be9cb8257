// A review's page: waits for the coach, then shows the part of the review that the address names.

/** @import { Children } from "../../lib/dom.js" */
/** @import { Decision, Report, Review, Seat } from "../../protocol.js" */
/** @import { Place } from "./address.js" */

import { RequestError, report, requestJson } from "../../host/api.js";
import { isOnDevice } from "../../host/device/ids.js";
import { hostOf } from "../../host/hosts.js";
import { damagedLink } from "../../host/packing.js";
import { dialogIsOpen, openDialog, redrawDialogs } from "../../lib/dialogs.js";
import { button, fill, h } from "../../lib/dom.js";
import { _, language } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { go, redirect, rewrite } from "../../lib/navigation.js";
import { languageButton } from "../../parts/languages.js";
import { pageBar } from "../../parts/page.js";
import { copy } from "../../parts/sharing.js";
import {
  hasRecord,
  linkOf,
  pathOf,
  placeInAddress,
  recordInAddress,
  reviewPath,
} from "./address.js";
import { Line } from "./line.js";
import { isSerious, openingMove } from "./moments.js";
import {
  byOthers,
  keepOwnMistakes,
  ownSeatAtTable,
  ownSeatIn,
  ownSource,
  reviewAtTable,
  toReader,
} from "./own.js";
import { dealList, failed } from "./parts.js";
import { Retry } from "./retry.js";
import { Study } from "./study.js";

const ASK_EVERY = 300;
// Safari allows too few changes of address to follow a finger on the chart.
const DRAG_SETTLES = 200;

/**
 * What the parts of a finished review share.
 * @typedef {object} Page
 * @property {Review & {report: Report}} review
 * @property {Seat | undefined} own The seat that the reader played.
 * @property {Seat | undefined} seat The one whose decisions are on show.
 * @property {number} at
 * @property {(body: Children) => void} frame Shows this under the page's bar.
 * @property {(element: HTMLElement) => void} cover Shows this and nothing else.
 * @property {(place: Place) => void} move Within the deal as it was played.
 * @property {(at: number) => void} drag The same, many times a second.
 * @property {(place: Place) => void} branch To a retry or a line, which Back leaves again.
 * @property {() => void} close From a retry or a line.
 * @property {AbortSignal} leaving
 */

/**
 * Saves fetching it again on the way to a retry or a line and back.
 * @type {{review: Review, code: string} | undefined}
 */
let latest;
/** Whether the entry before this one in the history is the review that it branched from. */
let hasBranched = false;

export default class ReviewScreen {
  element = h("div", { class: "review" });
  /** @type {Review | null} */
  #review = null;
  /** @type {{draw(): void, step?(to: (at: number) => number): void} | undefined} */
  #part;
  #place = placeInAddress();
  #failure = "";
  #timer = 0;
  #leaving = new AbortController();
  #id;
  #own;

  /** @param {URLSearchParams} _query @param {string} id */
  constructor(_query, id) {
    this.#id = id;
    this.#own = latest?.review.id === id ? ownSeatIn(latest.review) : ownSeatAtTable(id);
    const options = { signal: this.#leaving.signal };
    addEventListener("languagechange", () => this.#load(), options);
    addEventListener("keydown", (event) => this.#press(event), options);
    if (!this.#isBranch) hasBranched = false;
    if (latest?.review.id === id && latest.code === language()) this.#accept(latest.review);
    else this.#load();
  }

  draw() {
    if (this.#part) this.#part.draw();
    else this.#frame(this.#waiting());
  }

  leave() {
    clearTimeout(this.#timer);
    this.#leaving.abort();
  }

  get #isBranch() {
    return Boolean(this.#place.retry || this.#place.line);
  }

  /** @returns {Promise<void>} */
  async #load() {
    const code = language();
    try {
      const review = await this.#fetch();
      if (code !== language() || this.#leaving.signal.aborted) return;
      if (!review) return await this.#reviewCarriedRecord();
      if (ownSeatIn(review) !== this.#own) {
        // Only the names in a pasted record tell which seat to speak to.
        this.#own = ownSeatIn(review);
        return await this.#load();
      }
      if (review.report) latest = { review, code };
      this.#accept(review);
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
    }
    this.draw();
    redrawDialogs();
  }

  /**
   * Null for another device's review whose deal is in the address.
   * @returns {Promise<Review | null>}
   */
  async #fetch() {
    if (hasRecord() && isOnDevice(this.#id) && hostOf(this.#id) === "server") return null;
    return requestJson(`/reviews/${this.#id}${toReader(this.#own)}`).catch((error) => {
      if (error.code === "not-found" && hasRecord()) return null;
      throw error;
    });
  }

  async #reviewCarriedRecord() {
    const { id } = await requestJson("/reviews", { record: recordInAddress() }).catch((error) => {
      throw error instanceof RequestError && ["bad-record", "not-now"].includes(error.code)
        ? damagedLink()
        : error;
    });
    if (!this.#leaving.signal.aborted) redirect(reviewPath(id, this.#place));
  }

  /** @param {Review} review */
  #accept(review) {
    this.#review = review;
    this.#failure = "";
    clearTimeout(this.#timer);
    if (review.status === "working") this.#timer = setTimeout(() => this.#load(), ASK_EVERY);
    const own = this.#own;
    this.#place.seat ??= own;
    if (review.report && !this.#part) this.#begin(review, review.report, own);
    const path = pathOf(review, this.#place);
    if (!location.href.endsWith(path)) rewrite(path);
  }

  /** @param {Review} review @param {Report} study @param {Seat} [own] */
  #begin(review, study, own) {
    if (own) keepOwnMistakes(review, study, own);
    const page = this.#page(own);
    const { seat, at = openingMove(page.review, page.seat), retry, line } = this.#place;
    this.#place = study.moves[at] ? { seat, at, retry, line } : { seat, at: study.moves.length };
    if (this.#place.line) this.#part = new Line(page, this.#place.line);
    else this.#part = this.#place.retry ? new Retry(page) : new Study(page);
  }

  /** @param {Seat} [own] @returns {Page} */
  #page(own) {
    const review = () => /** @type {Page["review"]} */ (this.#review);
    const place = () => this.#place;
    /** @param {Place} [branch] */
    const path = (branch) => pathOf(review(), { seat: place().seat, at: place().at, ...branch });
    return {
      own,
      leaving: this.#leaving.signal,
      get review() {
        return review();
      },
      get seat() {
        const { seat } = place();
        return seat === "all" ? undefined : seat;
      },
      get at() {
        return place().at ?? 0;
      },
      frame: (body) => this.#frame(body),
      cover: (element) => element.parentNode || this.element.replaceChildren(element),
      move: (to) => {
        Object.assign(this.#place, to);
        rewrite(path());
      },
      drag: (at) => {
        this.#place.at = at;
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => rewrite(path()), DRAG_SETTLES);
      },
      branch: (to) => {
        if (this.#isBranch) return redirect(path(to));
        hasBranched = true;
        go(path(to));
      },
      close: () => (hasBranched ? history.back() : redirect(path())),
    };
  }

  /** @param {Children} body */
  #frame(body) {
    const review = this.#review;
    /** @param {Parameters<typeof icon>[0]} picture @param {string} label @param {() => void} act */
    const tool = (picture, label, act) =>
      button(icon(picture), act, { class: "round", "aria-label": label, "data-key": picture });
    const share = (/** @type {() => string} */ url) =>
      "share" in navigator
        ? tool("link", _("Share the link"), () => navigator.share({ url: url() }).catch(() => {}))
        : tool("link", _("Copy the link"), () => copy(url()));
    const tools = review && [
      review.deals.length > 1 &&
        !this.#isBranch &&
        tool("list", _("Other deals"), () => this.#openDeals()),
      share(() => linkOf(review, this.#place)),
    ];
    const title = review ? _("Deal {number}", { number: review.deal }) : _("Review");
    fill(this.element, pageBar(title, [languageButton(), tools]), body);
  }

  #waiting() {
    const review = this.#review;
    if (this.#failure) return failed(this.#failure, () => this.#load());
    if (review?.status === "failed") {
      return failed(_("The review could not be finished."), () => this.#open(review.deal));
    }
    const progress = h("progress", { value: review?.done ?? 0, max: review?.total || 1 });
    const notTheirs = byOthers(this.#id);
    const own = (review?.decisions ?? []).filter(({ move }) => !notTheirs.includes(move));
    const serious = own.filter(({ verdict }) => isSerious(verdict));
    const others = own.filter(({ verdict }) => !isSerious(verdict));
    const summary = h("summary", {}, _("Other decisions: {number}", { number: others.length }));
    return h(
      "div",
      { class: "pending stack" },
      h("label", { class: "stack" }, _("The expert is thinking…"), progress),
      soFar(serious),
      others.length > 0 && h("details", {}, summary, soFar(others)),
    );
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    /** @type {Record<string, (at: number) => number>} */
    const keys = {
      ArrowLeft: (at) => at - 1,
      ArrowRight: (at) => at + 1,
      Home: () => 0,
      End: () => Infinity,
    };
    if (!keys[event.key] || !this.#part?.step || dialogIsOpen()) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#part.step(keys[event.key]);
  }

  #openDeals() {
    openDialog(
      () => _("Other deals"),
      () => dealList(this.#review?.deals ?? [], (deal) => this.#open(deal), this.#own),
    );
  }

  /** @param {number} deal */
  async #open(deal) {
    try {
      // The reader may have sat elsewhere in that deal, which only the table knows.
      const source = ownSource(this.#id);
      const { id, seat } = source
        ? await reviewAtTable(source, deal)
        : {
            ...(await requestJson("/reviews", { review: this.#id, deal, seat: this.#own })),
            seat: this.#place.seat,
          };
      if (!this.#leaving.signal.aborted) redirect(reviewPath(id, { seat }));
    } catch (error) {
      report(error);
    }
  }
}

/** @param {Decision[]} decisions */
const soFar = (decisions) =>
  h(
    "ol",
    { class: "so-far stack" },
    decisions.map(({ move, verdict, title, what, why }) =>
      h(
        "li",
        { class: `moment ${verdict}`, "data-judged": move, "data-key": move },
        h("b", {}, title),
        verdict === "sound" ? what : `${what} ${why}`,
      ),
    ),
  );
