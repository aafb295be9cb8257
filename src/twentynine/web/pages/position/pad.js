// The question about the next item of an entry, and the buttons that answer it.

/** @import { Children } from "../../lib/dom.js" */
/** @import { PositionPage, Seat } from "../../protocol.js" */

import { cardFace, suitIcon } from "../../art/art.js";
import { notify } from "../../lib/dialogs.js";
import { button, classes, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { sorted } from "../../parts/cards.js";
import { cardName, isCard, seatName } from "../../parts/names.js";
import { cardIndex, relation } from "../../parts/transcript.js";

/**
 * @typedef {object} Pad
 * @property {PositionPage} page
 * @property {string[]} entry With any taps that the page does not show yet.
 * @property {(...items: string[]) => Promise<void>} add
 */

const PLAYER = "S";
const PACK = [..."SHCD"].flatMap((suit) => [..."J9ATKQ87"].map((rank) => rank + suit));

/** @param {PositionPage} page */
export function question({ wanted, turn, phase, outcome }) {
  const name = !turn || turn === PLAYER ? _("You") : seatName(turn);
  const moves = {
    auction: _("{name}: bid or pass?", { name }),
    trump: _("Which trump did you choose?"),
    stake: _("{name}: raise the stake?", { name }),
    single: _("{name}: a single hand?", { name }),
    play: _("{name}: which card?", { name }),
    over: "",
  };
  return {
    dealer: _("Who dealt?"),
    "first-four": _("Tap your first four cards."),
    "own-seventh": _("Tap your seventh card, which lay face down."),
    "second-four": _("Tap the rest of your cards."),
    call: _("{name}: which trump call?", { name }),
    trump: _("What was the trump?"),
    seventh: _("What was the seventh card?"),
    action: phase && moves[phase],
    nothing: outcome.join(" "),
  }[wanted];
}

/** @param {PositionPage} page */
const playsOwnCard = ({ wanted, turn, phase }) =>
  wanted === "action" && turn === PLAYER && phase === "play";

/** On the player's own turn, their cards are the buttons. @param {Pad} pad */
export function hand(pad) {
  const { page } = pad;
  const isAsked = playsOwnCard(page);
  const cards = sorted(page.hand).map((card) =>
    isAsked
      ? cardButton(pad, card, h("span", { class: "face" }, cardFace(card)))
      : h("span", { class: "chip", role: "img", "aria-label": cardName(card) }, cardIndex(card)),
  );
  const properties = {
    class: classes("own-cards", isAsked && "asked"),
    role: "group",
    "aria-label": _("Your hand"),
  };
  return page.wanted !== "dealer" && h("div", properties, cards);
}

/**
 * @param {Pad} pad @param {string} item @param {Children} label
 * @param {Record<string, unknown>} [properties]
 */
const answer = ({ page, add }, item, label, properties) =>
  // Each question has buttons of its own, so that a double tap cannot answer two.
  button(label, () => add(item), { "data-item": item, "data-key": page.accepted, ...properties });

/** @param {string} item */
const isBid = (item) => Number(item) > 0;
/** @param {string} item */
const isCall = (item) => item === "secret" || item.startsWith("trump:");

/** The seats, the bids, the trump calls or the whole pack. @param {Pad} pad */
export function keys(pad) {
  const { choices, wanted, why_not: whyNot } = pad.page;
  if (wanted === "dealer") {
    const seats = choices.map(({ item, label }) => {
      const where = h("small", {}, relation(/** @type {Seat} */ (item), PLAYER));
      return answer(pad, item, [label, where], { class: `button at-${item}` });
    });
    return h("div", { class: "seating" }, seats);
  }
  const bids = choices
    .filter(({ item }) => isBid(item))
    .map(({ item, label }) =>
      answer(pad, item, item, { class: "button ivory", "aria-label": label }),
    );
  if (bids.length) return h("div", { class: "bid-keys" }, bids);
  const calls = choices
    .filter(({ item }) => isCall(item))
    .map(({ item, label }) => {
      const suit = /[SHDC]$/.exec(item)?.[0];
      return answer(pad, item, [suit && suitIcon(suit), label], { class: "button ivory" });
    });
  if (calls.length) return h("div", { class: "call-keys" }, calls);
  const wantsCard = Object.keys(whyNot).length > 0 || choices.some(({ item }) => isCard(item));
  if (!wantsCard || playsOwnCard(pad.page)) return null;
  return h(
    "div",
    { class: "pack" },
    PACK.map((card) => cardButton(pad, card, cardIndex(card))),
  );
}

/** The answers that are one word, such as a pass. @param {Pad} pad */
export function words(pad) {
  const { choices, wanted, passes, accepted } = pad.page;
  const isWord = (/** @type {string} */ item) =>
    wanted === "action" && ![isBid, isCall, isCard].some((is) => is(item));
  const allPass = () => pad.add(...Array(passes).fill("pass"));
  return [
    ...choices
      .filter(({ item }) => isWord(item))
      .map(({ item, label }) => answer(pad, item, label)),
    passes > 0 &&
      button(_("All pass from here"), allPass, { "data-passes": true, "data-key": accepted }),
  ];
}

/** @param {Pad} pad @param {string} card @param {Children} picture */
function cardButton({ page, entry, add }, card, picture) {
  const whyNot = page.why_not[card];
  const isTapped = !page.notice && entry.includes(card, page.accepted);
  return button(picture, () => (whyNot ? notify(whyNot) : isTapped || add(card)), {
    class: classes("card-key", (whyNot || isTapped) && "barred"),
    "data-item": !whyNot && card,
    "data-key": card,
    "aria-label": whyNot ? _("{name}, cannot be played", { name: cardName(card) }) : cardName(card),
  });
}
