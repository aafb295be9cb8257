// Tells what changed between two snapshots to screen readers, and plays its sound.

/** @import { State } from "../../protocol.js" */

import { playSound, vibrate } from "../../art/sounds.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { cardName, sideOf } from "../../parts/names.js";
import { preferences } from "../../parts/preferences.js";
import { speaker } from "../people/chat.js";
import { dealKey } from "../table.js";

const LINES_KEPT = 12;
// After a lost connection, whatever came more than this many moves ago is old news.
const RECENT_MOVES = 10;
/** @type {Record<string, "reveal" | "pair" | "double">} */
const MOMENTS = {
  reveal: "reveal",
  pair: "pair",
  double: "double",
  redouble: "double",
  set: "double",
};

/** @param {Parameters<typeof playSound>[0]} name @param {number} [delay] In seconds. */
export function sound(name, delay = 0) {
  if (!preferences.sounds || document.hidden) return;
  if (delay) return void setTimeout(() => sound(name), delay * 1000);
  playSound(name);
  vibrate(name);
}

/**
 * What has happened since `before` that deserves a moment.
 * @param {State} before @param {State} state
 */
export function momentsBetween(before, state) {
  const seen = dealKey(before) === dealKey(state) ? (before.view?.history.length ?? 0) : 0;
  const moves = state.view?.history.slice(seen).slice(-RECENT_MOVES) ?? [];
  return [...new Set(moves.flatMap(({ action }) => MOMENTS[action ?? ""] ?? []))];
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

    // A moment has a sound of its own.
    if (!before || state.table.winner || momentsBetween(before, state).length) return;
    if (view.result && !view.result.annulled) {
      const [ours, theirs] = [sideOf(you.seat), 1 - sideOf(you.seat)];
      sound(view.result.game_points[ours] > view.result.game_points[theirs] ? "win" : "lose");
    } else if (view.legal_actions.length) sound("turn");
  }

  /** @param {string} text */
  #say(text) {
    if (text) this.element.append(h("p", {}, text));
    if (this.element.childElementCount > LINES_KEPT) this.element.firstElementChild?.remove();
  }
}
