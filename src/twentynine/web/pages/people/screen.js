// The ways to play with other people. A static site has them as links to its community's server.

import { hasServer } from "../../host/hosts.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { linkTo } from "../../lib/navigation.js";
import { community } from "../../lib/site.js";
import { joinForm } from "../../parts/join.js";
import { Page } from "../../parts/page.js";
import { serverLink } from "../../parts/server-link.js";
import { openTable } from "../../parts/settings.js";
import { way } from "../../parts/ways.js";

export default class PeopleScreen extends Page {
  #isOpening = false;

  draw() {
    if (!hasServer && !community.server) return this.show(_("People"), withoutServer());
    const invite = this.#isOpening ? _("One moment…") : _("Open a table and send its link.");
    const friends = hasServer
      ? { onclick: () => this.#open(), disabled: this.#isOpening }
      : serverLink();
    this.show(_("People"), [
      way("people", _("Play with friends"), invite, { ...friends, "data-start": "friends" }),
      joinForm(),
      clubNight(),
      community.quickMatches && [
        way("globe", _("Quick match"), _("Play with whoever is online."), to("quick")),
        way("chart", _("Leaderboard"), _("The best at quick matches."), to("leaderboard")),
      ],
    ]);
  }

  async #open() {
    this.#isOpening = true;
    this.draw();
    await openTable("/tables", { solo: false });
    this.#isOpening = false;
    if (!this.hasLeft) this.draw();
  }
}

/** @param {string} page */
const to = (page) => ({ ...(hasServer ? linkTo : serverLink)(`/${page}`), "data-start": page });

const clubNight = () =>
  way("list", _("Club night"), _("Pairings and standings for a tournament."), {
    ...linkTo("/club"),
    "data-start": "club",
  });

const withoutServer = () => [
  h("p", {}, _("Friends' tables and quick matches need a server, and this site has none.")),
  h(
    "p",
    {},
    _("You can still challenge a friend to play your cards: finish a deal, and tap Share."),
  ),
  way("pencil", _("Keep score"), _("With real cards"), {
    ...linkTo("/score"),
    "data-start": "score",
  }),
  clubNight(),
];
