// The corners of the cloth: the trump marker, the last trick and undo.

/** @import { Dealt } from "../../protocol.js" */
/** @import { Table } from "../table.js" */

import { cardFace, suitIcon, trumpMarker } from "../../art/art.js";
import { notify, openDialog } from "../../lib/dialogs.js";
import { button, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { face } from "../../parts/cards.js";
import { nameInDeal, seatLabel, suitName } from "../../parts/names.js";

export class Marker {
  #pile = trumpMarker();
  #caption = h("span", { class: "corner-caption" });
  #sentence = "";
  element = button(
    [h("span", { class: "marker-pile" }, this.#pile.element), this.#caption],
    () => notify(this.#sentence),
    { class: "corner marker-corner", "data-marker": true },
  );

  /** @param {Dealt} state */
  draw({ view, notes }) {
    this.element.hidden = !notes.trump || Boolean(view.soloist);
    this.#sentence = notes.trump ?? "";
    const faceUp = Boolean(view.reveal);
    const reverse = Boolean(view.call?.includes("reverse"));
    this.#pile.show({
      faceUp,
      suit: faceUp ? view.trump : null,
      reverse: faceUp && reverse,
      seventhCard: faceUp ? view.seventh_card : null,
    });
    const seventh = view.call === "trump:seventh";
    let caption = seventh ? _("Seventh card") : _("Trump");
    if (reverse) caption = _("Reverse");
    else if (view.call === "trump:none") caption = _("No trump");
    else if (faceUp && view.trump) caption = suitName(view.trump);
    // Only the bidder is sent a trump that is still face down.
    const rank = view.seventh_card?.[0].replace("T", "10");
    const peek = !faceUp && view.trump && h("span", { class: "peek" }, rank, suitIcon(view.trump));
    fill(this.#caption, caption, peek);
    // Someone who steers by voice names the button by the words that they see on it.
    this.element.setAttribute("aria-label", `${this.#caption.textContent}: ${this.#sentence}`);
  }
}

/** @param {Table} table */
export function cornerButtons(table) {
  const { view, you } = table.dealt;
  const cards = view.tricks
    .at(-1)
    ?.cards.map((card) => h("span", { class: "face" }, cardFace(card)));
  const pile = h("span", { class: "last-pile", "aria-hidden": "true" }, cards);
  return [
    button([pile, _("Last trick")], () => openLastTrick(table), {
      class: "corner last-corner",
      hidden: !cards,
    }),
    button([icon("undo"), _("Undo")], () => table.undo(), {
      class: "corner undo-corner",
      hidden: !you.can_undo,
    }),
  ];
}

/** @param {Table} table */
export function openLastTrick({ dealt: state }) {
  const trick = state.view.tricks.at(-1);
  if (!trick) return;
  const figures = () =>
    trick.seats.map((seat, at) =>
      h(
        "figure",
        { class: seat === trick.winner && "winning" },
        face(trick.cards[at]),
        h("figcaption", {}, seatLabel(state, seat)),
      ),
    );
  const gaps = () => ({
    leader: nameInDeal(state, trick.seats[0]),
    winner: nameInDeal(state, trick.winner),
  });
  openDialog(
    () => _("Last trick"),
    () => [
      h("div", { class: "last-trick" }, figures()),
      h("p", {}, _("{leader} led, and {winner} won it.", gaps())),
    ],
  );
}
