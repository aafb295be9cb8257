// The strip above the hand: what is being asked, and the buttons that answer it.

/** @import { Children } from "../../lib/dom.js" */
/** @import { Suit } from "../../protocol.js" */
/** @import { Table } from "../table.js" */

import { suitIcon } from "../../art/art.js";
import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { redirect } from "../../lib/navigation.js";
import { isCard, playerName, suitName, withName } from "../../parts/names.js";
import { prefer, preferences } from "../../parts/preferences.js";
import { openPlayers } from "../people/players.js";
import { whyOut } from "../people/strangers.js";
import { flipMayDouble, isAgainstBots, mayDouble } from "./asking.js";

/** @type {Suit[]} */
const SUITS = ["S", "H", "C", "D"];

/** @typedef {[question: Children, ...rows: Children[]]} Prompt */

/** @param {Table} table */
export function dock(table) {
  const { phase } = table.dealt.view;
  const asked = table.legal.length > 0 && (!table.automatic || phase === "play");
  const prompts = { auction, trump, stake, single, play, over: waiting };
  const [question, ...rows] = asked ? prompts[phase](table) : waiting(table);
  return h(
    "div",
    { class: asked ? `prompt asked ${phase}` : "prompt" },
    h("p", { class: "question" }, question),
    rows.map((row) => h("div", { class: "answers" }, row)),
  );
}

/**
 * The button for an action, if it is legal.
 * @param {Table} table @param {string} action @param {Children} label
 * @param {string} [kind] @param {string} [spoken]
 */
function answer(table, action, label, kind = "", spoken) {
  const properties = { class: `button ${kind}`, "data-action": action, "aria-label": spoken };
  return table.legal.includes(action) && button(label, () => table.act(action), properties);
}

/** @param {Table} table @returns {Prompt} */
function auction(table) {
  const { view, notes } = table.dealt;
  const bids = table.legal
    .filter((action) => action !== "pass")
    .map((bid) =>
      bid === notes.hold
        ? answer(table, bid, _("Hold {bid}", { bid }), "primary hold")
        : answer(table, bid, bid, "ivory bid", _("Bid {bid}", { bid })),
    );
  /** @type {Children} */
  let question = _("Will you open the bidding?");
  if (view.bidder) {
    const bid = view.bid ?? "";
    question = withName(playerName(table.state, view.bidder), (name) =>
      notes.hold
        ? _("{name} bid {bid}. Do you hold?", { name, bid })
        : _("{name} is at {bid}. Your bid?", { name, bid }),
    );
  }
  const strip = h("div", { class: "bids", "data-key": table.state.move }, bids);
  return [question, [answer(table, "pass", _("Pass")), strip]];
}

/** @param {Table} table @returns {Prompt} */
function trump(table) {
  const plain = SUITS.map((suit) =>
    answer(table, `trump:${suit}`, suitIcon(suit), "ivory suit-call", suitName(suit)),
  );
  const reversed = SUITS.map((suit) => {
    const spoken = _("Reverse, with trump: {suit}", { suit: suitName(suit) });
    const label = [suitIcon(suit), h("span", {}, _("Reverse"))];
    return answer(table, `trump:reverse-${suit}`, label, "ivory reverse-call", spoken);
  });
  const others = [
    answer(table, "trump:seventh", _("Seventh card")),
    answer(table, "trump:none", _("No trump")),
    answer(table, "trump:reverse", _("Reverse")),
  ];
  const rows = [plain, reversed, others].filter((row) => row.some(Boolean));
  return [_("Choose the trump. It stays face down."), ...rows];
}

/** @param {Table} table @returns {Prompt} */
function stake(table) {
  let question = _("Double the stake?");
  if (table.legal.includes("redouble")) question = _("You are doubled. Redouble?");
  if (table.legal.includes("set")) question = _("They have redoubled. Set?");
  return [
    question,
    [
      neverAsk("askDoubles", () => _("Stop asking about doubles?")),
      answer(table, "pass", _("Pass"), "ivory"),
      answer(table, "double", _("Double"), "danger"),
      answer(table, "redouble", _("Redouble"), "danger"),
      answer(table, "set", _("Set"), "danger"),
    ],
  ];
}

/** @param {Table} table @returns {Prompt} */
function single(table) {
  const allowed = table.legal.includes("single");
  const properties = { class: "button danger", "data-action": "single" };
  return [
    allowed
      ? _("Play alone for all eight tricks?")
      : _("A hand that cannot lose may not play alone."),
    [
      neverAsk("askSingle", () => _("Stop asking about a single hand?")),
      answer(table, "pass", _("Pass"), "ivory"),
      allowed && button(_("Single hand"), () => confirmSingle(table), properties),
    ],
  ];
}

/**
 * Asks for confirmation, since the setting outlasts the match.
 * @param {"askDoubles" | "askSingle"} preference @param {() => string} question
 */
function neverAsk(preference, question) {
  const ask = () =>
    openDialog(question, (close) => {
      const confirm = () => {
        close();
        prefer(preference, false);
      };
      return [
        h("p", {}, _("You will pass every time, at every table. You can change this in the menu.")),
        h(
          "div",
          { class: "row" },
          button(_("Keep asking"), close),
          button(_("Stop asking"), confirm, { class: "button primary", "data-confirm": "never" }),
        ),
      ];
    });
  return button(_("Never ask"), ask, { class: "button plain" });
}

/** @param {Table} table */
function confirmSingle(table) {
  const { move, view } = table.dealt;
  const points = Number(view.rules.single_hand);
  openDialog(
    () => _("Play a single hand?"),
    (close) => {
      if (table.state.move !== move) close();
      const confirm = () => {
        close();
        table.act("single");
      };
      return [
        h("p", {}, _("Your partner sits out, and there is no trump.")),
        h("p", {}, _("Win every trick for +{points}. Lose one, and it is −{points}.", { points })),
        h(
          "div",
          { class: "row" },
          button(_("Not this time"), close),
          button(_("Play alone"), confirm, { class: "button danger", "data-confirm": "single" }),
        ),
      ];
    },
  );
}

/** @param {Table} table @returns {Prompt} */
function play(table) {
  const { legal, dealt } = table;
  let question = dealt.view.trick.length ? _("Your turn") : _("Your lead");
  if (legal.includes("pair")) question = _("You hold the Pair.");
  else if (legal.includes("reveal") && legal.some(isCard))
    question = _("Ask for the trump, or play any card.");
  else if (legal.includes("reveal")) question = _("You must ask for the trump.");
  return [
    question,
    [
      answer(table, "reveal", _("Reveal the trump"), "primary"),
      answer(table, "pair", _("Say Pair!"), "primary pair"),
      playTheRest(table),
      reopenSingle(table),
    ],
  ];
}

/** Goes back to a single hand that was not asked about. @param {Table} table */
function reopenSingle({ state, send }) {
  if (!state.you.can_reopen_single || !preferences.askSingle) return null;
  return button(_("Single hand?"), () => send({ type: "undo", move: state.move, to: "single" }), {
    class: "button plain reopen",
    "data-reopen": "single",
  });
}

/** @param {Table} table */
function playTheRest({ dealt: { notes, table, you }, send }) {
  if (!you.seat || !notes.settled || table.status !== "playing") return null;
  const on = !table.seats[you.seat].autoplay;
  const label = on ? _("Play the rest for me") : _("Let me play");
  return button(label, () => send({ type: "autoplay", on }), { "data-command": "autoplay" });
}

/** @param {Table} table @returns {Prompt} */
function waiting(table) {
  const state = table.dealt;
  const { view, notes, you } = state;
  const latest = notes.news.at(-1)?.sentences.at(-1);
  const awaited =
    view.turn &&
    withName(playerName(state, view.turn), (name) => _("Waiting for {name}…", { name }));
  if (you.seat && state.table.seats[you.seat].left) {
    return [
      whyOut(state),
      [button(_("Find another match"), () => redirect("/quick"), { class: "button primary" })],
    ];
  }
  if (view.result?.annulled) return [h("b", { class: "annulled" }, notes.outcome[0])];
  if (you.waiting_for) return [_("You play from the next deal.")];
  const sit =
    !you.seat && you.can_sit.length > 0 && button(_("Take a seat"), () => openPlayers(table));
  return [latest ?? awaited ?? "", [sit, playTheRest(table), ...advanceAnswers(table)]];
}

/**
 * Among people, a player who is waiting can decline the questions still to come. Against bots,
 * they can ask for one that might be skipped.
 * @param {Table} table
 */
function advanceAnswers(table) {
  const { phase, rules, seat } = table.dealt.view;
  if (!seat || phase === "play" || phase === "over") return [];
  const doublesToCome = Number(rules.max_stake) > 1 && phase !== "single" && preferences.askDoubles;
  /** @param {string} key @param {string} label @param {boolean} on @param {() => void} flip */
  const tick = (key, label, on, flip) =>
    button(label, flip, { class: "button advance", "aria-pressed": String(on), "data-key": key });
  if (isAgainstBots(table.state)) {
    const offer = tick("may", _("I may double"), mayDouble(table), () => flipMayDouble(table));
    return [doublesToCome && phase !== "stake" && !preferences.alwaysAsk && offer];
  }
  /** @param {"stake" | "single"} question @param {string} label */
  const decline = (question, label) => {
    const flip = () => {
      table.declined[question] = !table.declined[question];
      table.redraw();
    };
    return tick(question, label, table.declined[question], flip);
  };
  return [
    doublesToCome && decline("stake", _("No double")),
    Number(rules.single_hand) > 0 &&
      preferences.askSingle &&
      decline("single", _("No single hand")),
  ];
}
