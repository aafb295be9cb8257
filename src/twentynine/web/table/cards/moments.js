// A short picture and a sound for the reveal, a Pair, a double and the end of a match.
// They lie over the table for about a second, and taps pass through them.

/** @import { Dealt, State } from "../../protocol.js" */

import { cardFace, suitIcon } from "../../art/art.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { ownSeat, sideOf } from "../../parts/names.js";
import { preferences } from "../../parts/preferences.js";
import { momentsBetween, sound } from "../turn/announcer.js";

const PIPS = 24;

export class Moments {
  element = h("div", { class: "table-moments", "aria-hidden": "true" });
  /** @type {State | null} */
  #before = null;
  /** Whether the match ended while this page was watching, and that has yet to be shown. */
  #hasJustEnded = false;

  /** @param {Dealt} state */
  notice(state) {
    const before = this.#before;
    this.#before = state;
    if (!before) return;
    this.#hasJustEnded =
      Boolean(state.table.winner) && (this.#hasJustEnded || !before.table.winner);
    momentsBetween(before, state).forEach((name, turn) => {
      this.#show(name, picture(name, state), turn);
    });
  }

  /** The next position does not follow from the last. */
  forget() {
    this.#before = null;
  }

  /** Call it when the result shows, which is after the last trick. @param {Dealt} state */
  endMatch(state) {
    if (!this.#hasJustEnded) return;
    this.#hasJustEnded = false;
    const seat = ownSeat(state);
    const isLost = seat && sideOf(seat) !== sideOf(state.table.winner);
    // Red pips are plus points, and black ones minus.
    const suits = isLost ? "SC" : "HD";
    const pips = Array.from({ length: isLost ? PIPS / 4 : PIPS }, (_slot, at) =>
      h("i", { "--at": at, "--across": (at * 0.618 + 0.1) % 1 }, suitIcon(suits[at % 2])),
    );
    this.#show(isLost ? "match-lost" : "match-won", pips, 0);
  }

  /**
   * @param {Parameters<typeof sound>[0]} name
   * @param {import("../../lib/dom.js").Children} parts
   * @param {number} turn Several that come at once take turns.
   */
  #show(name, parts, turn) {
    const delay = turn * 0.9;
    sound(name, delay);
    if (preferences.reducedMotion || document.hidden) return;
    const moment = h("div", { "data-moment-of": name, "--delay": `${delay}s` }, parts);
    this.element.append(moment);
    const animations = moment.getAnimations({ subtree: true });
    Promise.allSettled(animations.map(({ finished }) => finished)).then(() => moment.remove());
  }
}

/** @param {"reveal" | "pair" | "double"} name @param {Dealt} state */
function picture(name, { view, summary }) {
  if (name === "double") return `×${summary.worth}`;
  if (name === "reveal") return view.trump ? suitIcon(view.trump) : _("No trump");
  return ["K", "Q"].map((rank) => h("span", { class: "face" }, cardFace(rank + view.trump)));
}
