// The form for a table's settings: bots, pace, clock and house rules.

/** @import { Choices, Named, Preset, Settings } from "../protocol.js" */
/** @import { Values } from "./rule-options.js" */

import { report, requestJson, requestWorded } from "../host/api.js";
import { hostFor } from "../host/hosts.js";
import { nameFor } from "../host/identity.js";
import { openDialog } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { dropdown, segments, toggle } from "../lib/fields.js";
import { _, language, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { go } from "../lib/navigation.js";
import { community } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { optionFields, same } from "./rule-options.js";

/** @typedef {(changes: Partial<Settings>) => void} Change */

/** @returns {Partial<Settings>} */
export const ownSettings = () => recall("settings", {});

/** The community's rules hold until the player chooses some. @returns {Partial<Settings>} */
export function rememberedSettings() {
  const own = ownSettings();
  return own.preset || own.options ? own : { ...own, ...community.rules };
}

/** @param {Partial<Settings>} changes */
export function rememberSettings(changes) {
  remember("settings", { ...ownSettings(), ...changes });
}

/** All that a player chooses for a daily deal or a challenge. @param {string} path */
export const oneDealForm = (path) => ({
  name: nameFor(hostFor(path, null)),
  pace: rememberedSettings().pace,
});

/**
 * Makes a table with the remembered name and settings, and goes there.
 * @param {string} path @param {object} fields
 */
export function openTable(path, fields) {
  const table = { name: nameFor(hostFor(path, fields)), settings: rememberedSettings(), ...fields };
  const asked = location.href;
  // Starting a table without answering the offer of regional rules declines it.
  if (document.querySelector(".regional")) remember("regional-answered", true);
  // A slow answer must not pull the player away from where they have gone since.
  const arrive = (/** @type {{code: string}} */ { code }) =>
    location.href === asked && go(`/t/${code}`);
  return requestJson(path, table).then(arrive, report);
}

/**
 * For readers of the game's home languages who have chosen no rules yet. A language does not say
 * which rules someone plays, so they all get the same choice.
 */
export function regionalOffer() {
  const { preset, options } = rememberedSettings();
  const isSettled = preset || options || recall("regional-answered", false);
  if (isSettled || !["bn", "hi", "ne"].includes(language())) return null;
  /** @param {string} label @param {string} [preset] */
  const answer = (label, preset) => {
    const choose = () => {
      remember("regional-answered", true);
      if (preset) rememberSettings({ preset, options: {} });
      dispatchEvent(new Event("preferencechange"));
    };
    return button(label, choose, { "data-regional": preset ?? "decline" });
  };
  const answers = [
    answer(_("Dhaka"), "dhaka"),
    answer(_("Kolkata"), "kolkata"),
    answer(_("No, thanks")),
  ];
  return h(
    "section",
    { class: "regional", "data-key": "regional" },
    h("p", {}, _("Play by regional rules?")),
    h("small", {}, _("They follow published accounts. Your own table may differ.")),
    h("div", { class: "row" }, answers),
  );
}

/** @param {Choices} choices @param {Settings} settings */
export function settingsSummary(
  { presets, levels },
  { preset, options, level, partner_level: partner },
) {
  /** @param {Named[]} listed @param {string} chosen */
  const title = (listed, chosen) => listed.find(({ name }) => name === chosen)?.title;
  // A host plays its strongest level in place of one that it does not offer.
  const played = (/** @type {string} */ name) => title(levels, name) ?? levels.slice(-1)[0].title;
  const gaps = { preset: title(presets, preset) ?? preset, level: played(level) };
  const changes = Object.keys(options).length;
  const line = changes
    ? ngettext(
        "{preset} rules, {number} change · {level} bots",
        "{preset} rules, {number} changes · {level} bots",
        changes,
        gaps,
      )
    : _("{preset} rules · {level} bots", gaps);
  if (!partner || partner === level) return line;
  return `${line} · ${_("{level} partner", { level: played(partner) })}`;
}

/** @param {Choices} choices @param {Settings} settings @param {Change} change */
export function botFields({ levels }, settings, change) {
  /** @type {[Settings["level"], string][]} */
  const titled = levels.map(({ name, title }) => [/** @type {Settings["level"]} */ (name), title]);
  return [
    segments(
      _("Bots"),
      titled,
      settings.level,
      (level) => change({ level }),
      levels.find(({ name }) => name === settings.level)?.line,
    ),
    dropdown(
      _("Bot partner"),
      [[null, _("Same level")], ...titled],
      settings.partner_level,
      (level) => change({ partner_level: level }),
    ),
    paceField(settings, change),
  ];
}

/** @param {Settings} settings @param {Change} change */
export function paceField({ pace }, change) {
  /** @type {[Settings["pace"], string][]} */
  const paces = [
    ["slow", _("Slow")],
    ["normal", _("Normal")],
    ["fast", _("Fast")],
    ["instant", _("No wait")],
  ];
  return segments(_("Speed"), paces, pace, (pace) => change({ pace }));
}

/** @param {Settings} settings @param {Change} change */
export function clockField({ clock }, change) {
  /** @type {[number | null, string][]} */
  const clocks = [...new Set([15, 30, 60, 120, clock ?? 30])].map((count) => [
    count,
    ngettext("{number} second", "{number} seconds", count),
  ]);
  clocks.unshift([null, _("None")]);
  const help = _("A bot moves for whoever runs out.");
  return dropdown(_("Turn clock"), clocks, clock, (clock) => change({ clock }), help);
}

/** @param {Settings} settings @param {Change} change */
export const hintsField = ({ hints }, change) =>
  toggle(_("Allow hints"), hints, (hints) => change({ hints }));

/** @param {Choices} choices @param {Settings} settings @param {Change} change */
export function ruleFields({ presets, options }, settings, change) {
  const preset = presets.find(({ name }) => name === settings.preset) ?? presets[0];
  const changes = differences(preset, settings.options);
  const titles = options.filter(({ name }) => name in changes).map(({ title }) => title);
  const changed = titles.length ? _("Changed: {rules}", { rules: titles.join(", ") }) : "";
  /** @param {Preset} base @param {Values} values */
  const choose = (base, values) =>
    change({ preset: base.name, options: differences(base, values) });
  /** @param {Preset} next */
  const pick = (next) => {
    if (changed) askAboutChanges(next, changed, (keep) => choose(next, keep ? changes : {}));
    else choose(next, {});
  };
  const fields = optionFields(options, preset, changes, (values) => choose(preset, values));
  return [
    segments(
      _("House rules"),
      presets.map(({ name, title }) => [name, title]),
      preset.name,
      (name) => pick(presets.find((each) => each.name === name) ?? preset),
      // Once a rule is changed, the preset's description may no longer be true.
      changed || preset.line,
    ),
    h("details", {}, h("summary", {}, _("Change any rule")), h("div", { class: "stack" }, fields)),
    h(
      "div",
      { class: "row" },
      button(_("Read these rules"), () => openRuleSheet(settings)),
      changed && button(_("Put all back"), () => choose(preset, {}), { "data-put-back": "all" }),
    ),
  ];
}

/** @param {Preset} preset @param {Values} values @returns {Values} */
function differences(preset, values) {
  const entries = Object.entries(values);
  return Object.fromEntries(entries.filter(([name, value]) => !same(value, preset.options[name])));
}

/** @param {Preset} next @param {string} changed @param {(keep: boolean) => void} answer */
function askAboutChanges(next, changed, answer) {
  /** @param {() => void} close */
  const body = (close) => {
    const reply = (/** @type {boolean} */ keep) => () => {
      close();
      answer(keep);
    };
    return [
      h("p", {}, changed),
      button(_("Keep my changes"), reply(true), {
        class: "button primary",
        "data-changes": "keep",
      }),
      button(_("Drop my changes"), reply(false), { "data-changes": "drop" }),
    ];
  };
  openDialog(() => _("Switch to {preset} rules?", { preset: next.title }), body);
  // The tap has moved the form's mark to a preset that is not chosen yet.
  dispatchEvent(new Event("wordschange"));
}

/** @param {Settings} settings */
export function openRuleSheet({ preset, options }) {
  /** @param {() => {sections: {title: string, sentences: string[]}[]}} sheet */
  const show = (sheet) =>
    openDialog(
      () => _("The rules at this table"),
      () =>
        sheet().sections.map(({ title, sentences }) =>
          h("section", {}, h("h3", {}, title), h("p", {}, sentences.join(" "))),
        ),
    );
  requestWorded("/rule-sheet", { preset, options }).then(show, report);
}

/** @param {Settings} settings */
export function rulesButton(settings) {
  const properties = { class: "round", "aria-label": _("Rules"), "data-open": "rules" };
  return button(icon("book"), () => openRuleSheet(settings), properties);
}
