// Who runs this site, what it stores and where, and the licences.

import { hasServer } from "../../host/hosts.js";
import { isOffered } from "../../host/offline/installer.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { linkTo } from "../../lib/navigation.js";
import { community, siteRoot } from "../../lib/site.js";
import { Page } from "../../parts/page.js";
import { serverLink } from "../../parts/server-link.js";

export default class AboutScreen extends Page {
  draw() {
    const { title, contact, release } = community;
    const ownPage = community.server ? serverLink("/you") : linkTo("/you");
    const licences = { class: "button", href: new URL("licences.txt", siteRoot) };
    this.show(_("About"), [
      section(_("Who runs this site"), [
        title && h("b", { dir: "auto" }, title),
        contact
          ? h("p", { dir: "auto", "data-contact": true }, contact)
          : h("p", {}, _("No contact is given. Ask whoever sent you the link.")),
      ]),
      section(_("What is stored, and where"), [
        storage().map((line) => line && h("p", {}, line)),
        h("a", { class: "button", ...ownPage }, _("Your page")),
      ]),
      section(_("Licences"), [
        h(
          "p",
          {},
          _("Twenty-Nine {release} is free software, under the MIT licence.", { release }),
        ),
        isOffered && [
          h("p", {}, _("Offline play uses Pyodide and Python, which have licences of their own.")),
          h("a", licences, _("Read the licences")),
        ],
      ]),
    ]);
  }
}

function storage() {
  const server = hasServer ? location.host : community.server?.split("//")[1];
  return [
    _("This browser keeps your name, settings, score sheets and progress."),
    isOffered && _("Matches played on this device stay on it. Export them to keep a copy."),
    server &&
      _(
        "The server at {server} keeps the matches played there, with names, chat and ratings, and any record that is pasted there for review. A cookie tells it who you are.",
        { server },
      ),
    server &&
      _(
        "On your page there you can export your data, or delete it. Your moves in other people's matches stay, without your name. So do pasted records, and backups for a while.",
      ),
    _("The game has no advertising or tracking, and asks for no email address or password."),
  ];
}

/** @param {string} heading @param {import("../../lib/dom.js").Children} content */
const section = (heading, content) =>
  h("section", { class: "about stack" }, h("h2", {}, heading), content);
