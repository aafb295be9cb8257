// One tournament as this page knows it, kept up to date, and the changes that can be asked of it.

/** @import { TournamentPage } from "../../protocol.js" */

import { RequestError, report, request, requestJson } from "../../host/api.js";
import { hostOf } from "../../host/hosts.js";

const ASK_EVERY = 3_000;
const ASK_FROM_ELSEWHERE_EVERY = 10_000;

export class Evening {
  /** @type {TournamentPage | undefined} */
  latest;
  isCutOff = false;
  #pause = ASK_EVERY;
  #isStopped = false;
  #changed;

  /** @param {string} code @param {() => void} changed */
  constructor(code, changed) {
    this.host = hostOf(code);
    this.path = `/tournaments/${encodeURIComponent(code)}`;
    this.#changed = changed;
  }

  /** For code that runs only once it has come. */
  get state() {
    return /** @type {TournamentPage} */ (this.latest);
  }

  /** Rejects if it cannot be had at all, or has been deleted. */
  async follow() {
    this.#take(await this.read(""));
    while (!this.#isStopped) {
      await new Promise((resolve) => setTimeout(resolve, this.#pause));
      // A phone in a pocket is taken to its seat as soon as it is looked at.
      if (!document.hidden && !this.#isStopped) await this.#refresh();
    }
  }

  slowDown() {
    this.#pause = ASK_FROM_ELSEWHERE_EVERY;
  }

  stop() {
    this.#isStopped = true;
  }

  /** @param {string} path */
  read(path) {
    return requestJson(this.path + path, null, { host: this.host });
  }

  /** @param {string} path */
  async file(path) {
    return (await request(this.path + path, null, { host: this.host })).blob();
  }

  /**
   * False if it was refused, in which case the player has been told why.
   * @param {string} method @param {string} path @param {unknown} [body]
   */
  async change(method, path, body) {
    try {
      const reply = await request(this.path + path, body, { method, host: this.host });
      if (reply.status !== 204) this.#take(await reply.json());
      return true;
    } catch (error) {
      report(error);
      // A control may be showing a choice that was not made.
      this.#changed();
      return false;
    }
  }

  async #refresh() {
    // A live round's tables move on while the tournament's version stays the same.
    const query = this.state.is_live ? "" : `?unless=${this.state.version}`;
    try {
      const reply = await request(this.path + query, null, { host: this.host, quiet: true });
      this.#take(reply.status === 204 ? this.state : await reply.json());
    } catch (error) {
      if (error instanceof RequestError && error.code === "not-found") {
        this.latest = undefined;
        throw error;
      }
      this.isCutOff = true;
      this.#changed();
    }
  }

  /** @param {TournamentPage} state */
  #take(state) {
    // A slow answer must not undo a change that was made meanwhile.
    if (state.version < (this.latest?.version ?? 0)) return;
    if (!this.isCutOff && JSON.stringify(state) === JSON.stringify(this.latest)) return;
    [this.latest, this.isCutOff] = [state, false];
    this.#changed();
  }
}
