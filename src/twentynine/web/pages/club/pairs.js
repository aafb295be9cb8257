// The pairs: signing up, saying which player one is, and the organiser's changes.

/** @import { Evening } from "./evening.js" */

import { API } from "../../host/hosts.js";
import { ownName } from "../../host/identity.js";
import { notify, openDialog } from "../../lib/dialogs.js";
import { button, classes, h } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { redirect } from "../../lib/navigation.js";
import { openRuleSheet } from "../../parts/settings.js";
import { linkPanel } from "../../table/people/players.js";
import { roundsField, signUpField, textField } from "./fields.js";
import { pairText, personName } from "./words.js";

/** @param {Evening} evening */
export function pairsTab(evening) {
  const { state } = evening;
  const { is_organiser: isOrganiser, you } = state;
  const qrCode = { src: `${API}/qr.svg?page=/club/${state.code}`, alt: _("QR code of the link") };
  const invitation = h("p", {}, _("Players open this link on their own phones."));
  const canClaim = you === null && evening.host === "server" && state.pairs.length > 0;
  return [
    h(
      "div",
      { class: "stack" },
      isOrganiser && evening.host === "server" && linkPanel(state.url, qrCode, [invitation]),
      state.sign_up &&
        you === null &&
        button(_("Sign up"), () => openNewPair(evening, true), {
          class: isOrganiser ? "button" : "button primary",
          "data-club": "sign-up",
        }),
      canClaim && h("p", {}, _("If you are playing, tap your name.")),
    ),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, ngettext("{number} pair", "{number} pairs", state.pairs.length)),
      h(
        "ol",
        {},
        state.pairs.map((_names, pair) => pairLine(evening, pair, canClaim)),
      ),
    ),
    h(
      "div",
      { class: "row" },
      isOrganiser && button(_("Add a pair"), () => openNewPair(evening), { "data-club": "add" }),
      button(_("Rules"), () => openRuleSheet(state.settings, state.play === "boards")),
      isOrganiser &&
        button(_("Settings"), () => openSettings(evening), { "data-club": "settings" }),
    ),
  ];
}

/** @param {Evening} evening @param {number} pair @param {boolean} canClaim */
function pairLine(evening, pair, canClaim) {
  const { state } = evening;
  const people = [2 * pair, 2 * pair + 1].map((person) => {
    const name = h("bdi", {}, personName(state, person));
    const hasPhone = state.with_phones.includes(person);
    if (canClaim && !hasPhone) {
      return button(name, () => confirmClaim(evening, person), { "data-claim": person });
    }
    const isWaited = state.play !== "cards" && !hasPhone;
    const note = person === state.you ? _("You") : isWaited && _("Not here yet");
    return h("span", { class: classes(person === state.you && "own") }, name, h("small", {}, note));
  });
  const edit = {
    class: "round",
    "aria-label": `${_("Change the pair")}: ${pairText(state, pair)}`,
    "data-edit": pair,
  };
  return h(
    "li",
    { class: "listed" },
    h(
      "div",
      { class: "both" },
      people,
      state.withdrawn.includes(pair) && h("small", {}, _("Withdrawn")),
    ),
    state.is_organiser && button(icon("pencil"), () => openPair(evening, pair), edit),
  );
}

/**
 * A dialog with one request, which closes once that has succeeded.
 * @param {() => string} title @param {() => import("../../lib/dom.js").Child[]} content
 * @param {() => Promise<boolean>} send @param {string} [kind]
 */
function ask(title, content, send, kind = "primary") {
  openDialog(title, (close) => [
    content(),
    button(title(), async () => (await send()) && close(), {
      class: `button ${kind}`,
      "data-club": "confirm",
    }),
  ]);
}

/** @param {Evening} evening @param {number} person */
function confirmClaim(evening, person) {
  ask(
    () => _("This is me"),
    () => [
      h("h3", {}, personName(evening.state, person)),
      h("p", {}, pairText(evening.state, person >> 1)),
    ],
    () => evening.change("PUT", `/people/${person}`),
  );
}

/** @param {string[]} names It is changed in place. @param {string[]} [labels] */
function nameFields(names, labels = [1, 2].map((number) => _("Player {number}", { number }))) {
  return labels.map((label, at) => textField(label, names[at], (name) => (names[at] = name)));
}

/** @param {string[]} names */
function hasBoth(names) {
  const isWhole = names.every((name) => name.trim());
  if (!isWhole) notify(_("A pair needs two names."));
  return isWhole;
}

/** @param {Evening} evening */
function openNewPair(evening, isOwn = false) {
  const names = [isOwn ? ownName() : "", ""];
  ask(
    () => (isOwn ? _("Sign up") : _("Add a pair")),
    () => nameFields(names, isOwn ? [_("Your name"), _("Your partner's name")] : undefined),
    async () => hasBoth(names) && evening.change("POST", isOwn ? "/sign-up" : "/pairs", { names }),
  );
}

/** @param {Evening} evening @param {number} pair */
function openPair(evening, pair) {
  const names = [...evening.state.pairs[pair]];
  /** @param {() => void} close */
  const body = (close) => {
    const { state } = evening;
    /** @param {unknown} form */
    const send = async (form) => (await evening.change("PUT", `/pairs/${pair}`, form)) && close();
    const isOut = state.withdrawn.includes(pair);
    const free = (/** @type {number} */ person) =>
      button(
        _("Free the name {name} for another phone", { name: personName(state, person) }),
        () => evening.change("DELETE", `/people/${person}`),
        { "data-key": person },
      );
    return [
      nameFields(names),
      state.play !== "cards" &&
        h("small", {}, _("Whoever has a new name must tap it on their phone.")),
      button(_("Save the names"), () => hasBoth(names) && send({ names }), {
        class: "button primary",
        "data-club": "save",
      }),
      button(
        isOut ? _("Bring the pair back") : _("Withdraw the pair"),
        () => send({ withdrawn: !isOut }),
        {
          "data-club": "withdraw",
        },
      ),
      state.with_phones.filter((person) => person >> 1 === pair).map(free),
    ];
  };
  openDialog(() => _("Change the pair"), body);
}

/** @param {Evening} evening */
function openSettings(evening) {
  let { name } = evening.state;
  const change = (/** @type {object} */ form) => evening.change("PUT", "", form);
  const remove = async () => {
    const isDeleted = await evening.change("DELETE", "");
    if (isDeleted) redirect("/club");
    return isDeleted;
  };
  const warning = () => [
    h("p", {}, _("Its pairs and results are deleted for everybody, for good.")),
  ];
  /** @param {() => void} close */
  const body = (close) => {
    const { format, round_count: rounds, begun, sign_up: isOpen } = evening.state;
    return [
      textField(_("Name of the tournament"), name, (typed) => (name = typed)),
      format === "swiss" && roundsField(rounds, Math.max(1, begun), (rounds) => change({ rounds })),
      evening.host === "server" && signUpField(isOpen, (isOpen) => change({ sign_up: isOpen })),
      button(_("Done"), async () => (await change({ name: name.trim() || null })) && close(), {
        class: "button primary",
      }),
      button(
        _("Delete the tournament"),
        () => ask(() => _("Delete the tournament"), warning, remove, "danger"),
        {
          class: "button plain",
          "data-club": "delete",
        },
      ),
    ];
  };
  openDialog(() => _("Settings"), body);
}
