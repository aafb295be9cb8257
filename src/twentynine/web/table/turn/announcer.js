// Tells what changed between two snapshots to screen readers, and plays its sound.

/** @import { State } from "../../protocol.js" */

import { playSound } from "../../art/sounds.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { cardName, sideOf } from "../../parts/names.js";
import { preferences } from "../../parts/preferences.js";
import { speaker } from "../people/chat.js";

const LINES_KEPT = 12;

/** @param {Parameters<typeof playSound>[0]} name */
export function sound(name) {
  if (preferences.sounds && !document.hidden) playSound(name);
}

export class Announcer {
  element = h("div", { class: "unseen", role: "log", "aria-live": "polite" });

  /** @param {State | undefined} before @param {State} state */
  tell(before, state) {
    const heard = (before ?? state).chat.at(-1)?.number ?? 0;
    for (const line of state.chat.filter(({ number }) => number > heard)) {
      const words = line.text ?? line.reaction ?? "";
      this.#say(_("{name} says: {words}", { name: speaker(line), words }));
    }
    const { view, notes, you } = state;
    if (!view || !notes || before?.move === state.move) return;
    const news = notes.news.filter(({ move }) => move > (before?.move ?? state.move - 1));
    const sentences = [...news.flatMap((item) => item.sentences), ...notes.outcome];
    if (view.hand.some((card) => !before?.view?.hand.includes(card))) {
      sentences.push(_("You hold {cards}.", { cards: view.hand.map(cardName).join(", ") }));
    }
    if (view.legal_actions.length) sentences.push(_("It is your turn."));
    if (view.legal_actions.includes("pair")) sentences.push(_("You hold the Pair."));
    this.#say(sentences.join(" "));

    if (!before) return;
    if (view.result && !view.result.annulled) {
      const [ours, theirs] = [sideOf(you.seat), 1 - sideOf(you.seat)];
      sound(view.result.game_points[ours] > view.result.game_points[theirs] ? "win" : "lose");
    } else if (view.reveal && !before.view?.reveal) sound("reveal");
    else if (view.legal_actions.length) sound("turn");
  }

  /** @param {string} text */
  #say(text) {
    if (text) this.element.append(h("p", {}, text));
    if (this.element.childElementCount > LINES_KEPT) this.element.firstElementChild?.remove();
  }
}
