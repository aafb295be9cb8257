// The player's own page: name and rating, playing offline, tables, statistics, devices and data.

/** @import { Host } from "../../host/hosts.js" */
/** @import { Choices, Profile, Statistics } from "../../protocol.js" */

import { loadChoices, report, requestJson } from "../../host/api.js";
import { hasDevice, hasServer, hosts } from "../../host/hosts.js";
import { heardName, ownName, sendName } from "../../host/identity.js";
import { h } from "../../lib/dom.js";
import { _, language } from "../../lib/i18n.js";
import { linkTo, rewrite } from "../../lib/navigation.js";
import { community } from "../../lib/site.js";
import { savedGamesButton } from "../../parts/backup/saved-games.js";
import { faceButton } from "../../parts/face-picker.js";
import { offlineOffer } from "../../parts/offline-offer.js";
import { Page } from "../../parts/page.js";
import { nameInput } from "../../table/people/players.js";
import { ratingLine } from "../../table/people/strangers.js";
import { added, charts } from "./charts.js";
import { dataButtons } from "./data.js";
import { deviceList, openLinking } from "./devices.js";
import { loadLists } from "./table-list.js";

export default class PlayerScreen extends Page {
  /** @type {Profile | undefined} */
  #profile;
  /** @type {Map<Host, Statistics>} */
  #statistics = new Map();
  #language = language();
  /** @type {ReturnType<typeof loadLists>} */
  #lists = [];
  /** @type {(() => Choices) | undefined} */
  #choices;
  #hadDevice = hasDevice();

  /** @param {URLSearchParams} query */
  constructor(query) {
    super();
    this.#reload();
    addEventListener("offlinechange", this.#offlineChanged);
    loadChoices().then(
      (choices) => {
        this.#choices = choices;
        this.draw();
      },
      // The lists can do without the titles of the rules.
      () => {},
    );
    const code = query.get("code");
    if (!code || !hasServer) return;
    rewrite("/you");
    openLinking(this.#reload, code);
  }

  draw() {
    if (this.#language !== language()) return void this.#reload();
    const [profile, counted] = [this.#profile, [...this.#statistics.values()]];
    const isPartial = counted.length < hosts().length || counted.some(({ uncounted }) => uncounted);
    const onlyHere = counted.length === 1 && this.#statistics.has("device") && hasServer;
    this.show(_("Your page"), [
      h(
        "div",
        { class: "stack" },
        this.#nameAndFace(),
        profile && rating(profile),
        savedGamesButton(this.#reload),
      ),
      offlineOffer(),
      h(
        "div",
        { class: "stack" },
        this.#lists.map((list) => list.section(this.#choices?.())),
      ),
      h(
        "div",
        { class: "stack", "data-statistics": isPartial ? "partial" : "whole" },
        counted.length > 0 && charts(counted.reduce(added)),
        onlyHere
          ? h("small", {}, _("These are only the matches on this device."))
          : isPartial && h("small", {}, _("Counting…")),
      ),
      h("div", { class: "stack" }, profile && deviceList(profile, this.#reload)),
      h("div", { class: "stack" }, profile && dataButtons(profile, this.#reload)),
      h("a", { class: "button plain", ...linkTo("/about"), "data-open": "about" }, _("About")),
    ]);
  }

  leave() {
    super.leave();
    removeEventListener("offlinechange", this.#offlineChanged);
  }

  #offlineChanged = () => this.#hadDevice !== hasDevice() && this.#reload();

  /** A name is for other people to see, so it needs a server. */
  #nameAndFace() {
    const name = this.#profile && nameInput(ownName(), (name) => sendName(name).catch(report));
    const face = faceButton(() => this.draw());
    return h("div", { class: "who-you-are" }, name || h("span", {}, _("Your face")), face);
  }

  /** One host that is out of reach does not hold up the other. */
  #reload = () => {
    this.#language = language();
    this.#hadDevice = hasDevice();
    this.#lists = loadLists(() => this.draw());
    return this.attempt(async () => {
      const parts = await Promise.allSettled([
        hasServer && this.#loadProfile(),
        ...hosts().map((host) => this.#count(host)),
      ]);
      for (const part of parts) if (part.status === "rejected") throw part.reason;
    });
  };

  async #loadProfile() {
    /** @type {Profile} */
    const profile = await requestJson("/player", null, { quiet: true });
    this.#profile = profile;
    heardName(profile.name);
    this.draw();
  }

  /** @param {Host} host */
  async #count(host) {
    do {
      this.#statistics.set(host, await requestJson("/statistics", null, { host, quiet: true }));
      this.draw();
    } while (this.#statistics.get(host)?.uncounted && !this.hasLeft);
  }
}

/** @param {Profile} profile */
const rating = ({ rating }) =>
  community.quickMatches &&
  h(
    "div",
    { class: "field" },
    h("span", {}, ratingLine(rating)),
    h("a", { class: "button", ...linkTo("/leaderboard") }, _("Leaderboard")),
  );
