// The seconds left for a turn, or until the next deal.

/** @import { State } from "../../protocol.js" */

import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";

const URGENT = 5;

export class TurnClock {
  element = h("p", { class: "turn-clock tag", role: "timer", hidden: true });
  #ticker = 0;
  /** @type {State | null} */
  #state = null;

  /** @param {State} state */
  draw(state) {
    if (state === this.#state) return;
    this.#state = state;
    this.stop();
    const { deadline, status } = state.table;
    // The wait after an annulled deal is too short to count down.
    this.element.hidden = deadline === null || Boolean(state.view?.result?.annulled);
    if (deadline === null || this.element.hidden) return;
    // Measured from the server's time, since a phone's own clock may be far out.
    const end = performance.now() + (deadline - state.now) * 1000;
    const tick = () => {
      const seconds = Math.max(0, Math.ceil((end - performance.now()) / 1000));
      this.element.textContent =
        status === "between"
          ? _("Next deal in {seconds} s", { seconds })
          : _("{seconds} s", { seconds });
      this.element.classList.toggle("loud", seconds <= URGENT);
    };
    tick();
    this.#ticker = setInterval(tick, 250);
  }

  stop() {
    clearInterval(this.#ticker);
  }
}
