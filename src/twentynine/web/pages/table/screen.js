// A table's page: joins the socket to the lobby or the board.

/** @import { Refusal, State } from "../../protocol.js" */

import { Connection } from "../../host/connection.js";
import { isOnDevice } from "../../host/device/ids.js";
import { hasServer } from "../../host/hosts.js";
import { heardName } from "../../host/identity.js";
import { setDealInPlay } from "../../host/offline/lifecycle.js";
import { closeDialogs, notify, redrawDialogs } from "../../lib/dialogs.js";
import { button, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { FRONT_PAGE, linkTo, redirect } from "../../lib/navigation.js";
import { remember } from "../../lib/storage.js";
import { ownFace } from "../../parts/face-picker.js";
import { joinForm } from "../../parts/join.js";
import { rememberTable } from "../../parts/stores/last-table.js";
import { Board } from "../../table/board.js";
import { whyNoSeat } from "../../table/people/players.js";
import { clockWarning, loadStrangers } from "../../table/people/strangers.js";
import { dealKey, Table } from "../../table/table.js";
import { Announcer } from "../../table/turn/announcer.js";
import { listenForKeys } from "../../table/turn/keyboard.js";
import { Automatic } from "./automatic.js";
import { Lobby } from "./lobby.js";
import { Notices } from "./notices.js";
import { TurnBanner } from "./turn-banner.js";

const LAST_LOOK = 20_000;

export default class TableScreen {
  #stage = h("div");
  #link = h("p", { class: "link-state", role: "status" });
  #announcer = new Announcer();
  #noSeat = h("p", { class: "no-seat" });
  #warning = h("p", { class: "clock-warning", role: "alert" });
  element = h(
    "div",
    {},
    this.#stage,
    this.#noSeat,
    this.#warning,
    this.#link,
    this.#announcer.element,
  );
  #automatic = new Automatic();
  #notices = new Notices();
  #banner = new TurnBanner();
  #leaving = new AbortController();
  #online = true;
  /** The face that this page last gave the table. @type {number | null} */
  #face = null;
  #whyOffline = "";
  #whyUnsaved = "";
  /** @type {Table | null} */
  #table = null;
  /** @type {Board | Lobby | null} */
  #shown = null;
  /** @type {{reason: string, worthRetrying: boolean, code?: string} | null} */
  #ended = null;
  #code;
  #connection;

  /** @param {URLSearchParams} _query @param {string} typed */
  constructor(_query, typed) {
    const code = typed.toUpperCase();
    rememberTable(code);
    this.#code = code;
    this.#connection = new Connection(code, {
      state: (state) => this.#receive(state),
      hint: (move, hint) => {
        if (this.#table?.advice?.move === move) this.#table.advice.hint = hint;
        this.draw();
      },
      refused: (refusal) => this.#refused(refusal),
      unsaved: (reason) => {
        this.#whyUnsaved = reason;
        this.#drawLink();
      },
      ended: (reason, worthRetrying, code) => {
        if (code === "round-on" && this.#table) return this.#toTournament();
        this.#ended = { reason, worthRetrying, code };
        setDealInPlay(false);
        closeDialogs();
        this.draw();
      },
      online: (online, reason = "") => {
        this.#online = online;
        this.#whyOffline = reason;
        if (this.#table) this.#drawLink();
        else this.draw();
      },
    });
    const options = { signal: this.#leaving.signal };
    addEventListener("languagechange", () => this.#retell(), options);
    const catchUp = () => this.#table && this.#notices.show(this.#table.state);
    document.addEventListener("visibilitychange", catchUp, options);
  }

  draw() {
    const table = this.#table;
    this.#drawLink();
    if (this.#leaving.signal.aborted) return;
    // The lobby and the result have their own place for this.
    const isPlaying = table?.state.table.status === "playing" && !this.#ended;
    fill(this.#noSeat, isPlaying && whyNoSeat(table.state));
    fill(this.#warning, isPlaying && clockWarning(table.state));
    if (!table || this.#ended) return this.#drawMessage();
    const Wanted = table.state.view ? Board : Lobby;
    if (!(this.#shown instanceof Wanted)) {
      this.#shown?.leave();
      this.#shown = new Wanted(table);
      this.#stage.replaceChildren(this.#shown.element);
    }
    this.#automatic.consider(table);
    this.#showFace(table);
    this.#shown.draw();
    this.#banner.draw(table);
    this.element.dataset.move = String(table.state.move);
    this.element.dataset.phase = table.state.view?.phase ?? "lobby";
    redrawDialogs();
  }

  leave() {
    this.#connection.close();
    this.#automatic.cancel();
    this.#shown?.leave();
    this.#banner.leave();
    this.#leaving.abort();
    setDealInPlay(false);
  }

  /**
   * Sends it once for each pick, so that two devices of one player do not keep overruling each other.
   * @param {Table} table
   */
  #showFace({ state: { you, table }, send }) {
    const face = ownFace();
    if (table.solo || !you.seat || !you.can_chat || face === this.#face) return;
    this.#face = face;
    if (face !== you.face) send({ type: "face", face });
  }

  // Clears announcements in the old language, and asks for the hint on show in the new one.
  #retell() {
    const table = this.#table;
    this.#announcer.element.replaceChildren();
    if (table?.advice?.hint && table.advice.move === table.state.move) table.askForHint();
  }

  /** @param {State} state */
  #receive(state) {
    const before = this.#table?.state;
    if (!this.#table) {
      this.#table = new Table(
        state,
        (command) => this.#connection.send(command),
        () => this.draw(),
      );
      listenForKeys(this.#table, this.#leaving.signal);
    }
    const muted = this.#table.strangers.filter((each) => each.muted).map(({ seat }) => seat);
    this.#table.state = {
      ...state,
      chat: state.chat.filter(({ seat }) => !seat || !muted.includes(seat)),
    };
    if (!before || before.table.winner !== state.table.winner) loadStrangers(this.#table);
    const { you, table: facts } = state;
    if (facts.kind === "friends" && you.name && you.name !== before?.you.name) heardName(you.name);
    const { club, status } = facts;
    if ((facts.rated ? !facts.winner : club?.is_on) && you.seat && !before)
      remember("quick-match", true);
    if (club && before?.you.seat && !you.seat) return this.#toTournament();
    if (club && status === "finished" && before && before.table.status !== status) {
      const timer = setTimeout(() => this.#toTournament(), LAST_LOOK);
      this.#leaving.signal.addEventListener("abort", () => clearTimeout(timer));
    }
    this.#whyUnsaved = "";
    // A table that was left at an annulled deal under an earlier release has no timer running.
    const isOverdue = state.view?.result?.annulled && (facts.deadline ?? Infinity) < state.now;
    if (!before && isOverdue && you.seat) this.#table.send({ type: "next", move: state.move });
    setDealInPlay(Boolean(state.view && !state.view.result));
    if (before && dealKey(before) !== dealKey(state)) {
      this.#table.declined = { stake: false, single: false };
    } else if (
      before?.view &&
      state.view &&
      state.view.history.length < before.view.history.length
    ) {
      this.#automatic.skip(state.move);
    }
    this.draw();
    // A pass that is made for the player is not their turn, so it has no chime.
    const { view } = state;
    const unasked = view && this.#table.automatic === "pass" && { ...view, legal_actions: [] };
    this.#announcer.tell(before, { ...this.#table.state, view: unasked || view });
    this.#notices.show(state);
  }

  /** Its page takes players to their next seats, and gives back one that a bot has taken. */
  #toTournament() {
    redirect(`/club/${this.#table?.state.table.club?.tournament}`);
  }

  /** @param {Refusal} refusal */
  #refused({ code, message }) {
    // A stale command needs no message: the newer snapshot shows what happened instead.
    // A failure of the storage stays on show until a move is saved.
    if (code !== "stale" && code !== "storage") notify(message);
    if (this.#table) {
      this.#table.answered = -1;
      this.#table.advice = null;
    }
    this.draw();
  }

  #drawLink() {
    // Until there is a table, the reason is the page's heading.
    const reason = this.#table && this.#whyOffline && h("small", {}, this.#whyOffline);
    const trouble = this.#online ? this.#whyUnsaved : [_("Reconnecting…"), reason];
    fill(this.#link, !this.#ended && trouble);
  }

  #drawMessage() {
    const home = h("a", { class: "button", ...linkTo(FRONT_PAGE) }, _("Front page"));
    const again = button(_("Try again"), () => location.reload(), { class: "button primary" });
    const reason = this.#ended?.reason ?? this.#whyOffline;
    const title = h("h1", {}, reason || _("Finding your table…"));
    const step = this.#ended?.worthRetrying === false && this.#nextStep();
    const ways = [this.#ended?.worthRetrying && again, !this.#online || reason ? home : null];
    const message = h("div", { class: "message stack", "data-key": "message" }, title, step, ways);
    fill(this.#stage, message);
  }

  #nextStep() {
    if (this.#ended?.code === "signed-out") return null;
    if (this.#ended?.code === "round-on") {
      return h("a", { class: "button primary", ...linkTo("/club") }, _("Club night"));
    }
    if (this.#ended?.code === "withheld") {
      return h("a", { class: "button primary", ...linkTo("/daily?play") }, _("Daily deals"));
    }
    if (!hasServer || isOnDevice(this.#code)) {
      return h(
        "p",
        {},
        _(
          "A game against bots stays in the browser where it began. Open it there, or start a new one on the front page.",
        ),
      );
    }
    return [
      h("p", {}, _("Check the code, or ask for a new link: an unused table expires.")),
      joinForm(),
    ];
  }
}
