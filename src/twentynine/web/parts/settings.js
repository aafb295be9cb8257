// The form for a table's settings: bots, pace, clock, length and house rules.

/** @import { Choices, Named, Preset, Settings } from "../protocol.js" */
/** @import { Values } from "./rule-options.js" */

import { report, requestJson, requestWorded } from "../host/api.js";
import { hostFor } from "../host/hosts.js";
import { nameFor } from "../host/identity.js";
import { openDialog } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { dropdown, segments, toggle } from "../lib/fields.js";
import { _, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { go } from "../lib/navigation.js";
import { community } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { optionFields, same } from "./rule-options.js";
import { keepHomeRules, startingBots, startingRules } from "./starting-settings.js";

/** @typedef {(changes: Partial<Settings>) => void} Change */

/** @returns {Partial<Settings>} */
export const ownSettings = () => recall("settings", {});

const SHORT_MATCH_DEALS = 8;

/** @param {Partial<Settings>} settings */
const namesRules = ({ preset, options }) => Boolean(preset || options);

/** By the player, or by their community. */
export const hasChosenRules = () => namesRules(ownSettings()) || Boolean(community.rules);

/** What the player has chosen, and for the rest what they start with. @returns {Partial<Settings>} */
export function rememberedSettings() {
  const own = ownSettings();
  const bots = own.level ? {} : startingBots();
  return { ...bots, ...own, ...(!namesRules(own) && givenRules()) };
}

/** The deals of a match, from a player who has chosen a length but no rules. @returns {number | null} */
export const ownLength = () => recall("match-deals", null);

const givenRules = () => withLength(community.rules ?? startingRules(), ownLength());

/** @param {Partial<Settings>} settings @param {number | null} deals @returns {Partial<Settings>} */
export const withLength = (settings, deals) =>
  deals === null ? settings : { ...settings, options: withDeals(settings.options ?? {}, deals) };

/** @param {Values} options @param {number} deals @returns {Values} */
function withDeals({ match_deals: _before, ...others }, deals) {
  return deals ? { ...others, match_deals: deals } : others;
}

/** @param {Partial<Settings>} settings */
const dealsIn = ({ options }) => Number(options?.match_deals ?? 0);

/** @param {Partial<Settings>} changes */
export function rememberSettings(changes) {
  // Choosing a length says nothing of how they play, and must not pin the community's rules.
  if (!namesRules(ownSettings()) && isOnlyLength(changes))
    remember("match-deals", dealsIn(changes));
  else remember("settings", { ...ownSettings(), ...changes });
}

/** @param {Partial<Settings>} changes */
function isOnlyLength(changes) {
  const given = givenRules();
  /** @param {Partial<Settings>} settings */
  const rest = ({ preset = "classic", options = {} }) =>
    String([preset, Object.entries(withDeals(options, 0)).sort()]);
  return (
    namesRules(changes) && dealsIn(changes) !== dealsIn(given) && rest(changes) === rest(given)
  );
}

/** All that a player chooses for a daily deal or a challenge. @param {string} path */
export const oneDealForm = (path) => ({
  name: nameFor(hostFor(path, null)),
  pace: rememberedSettings().pace,
});

/** Playing with what the front page showed answers its question, and makes those bots their own. */
function acceptStartingSettings() {
  keepHomeRules();
  const own = ownSettings();
  if (!own.level && startingBots().level) rememberSettings({ ...startingBots(), ...own });
}

/**
 * Makes a table with the remembered name and settings, and goes there.
 * @param {string} path @param {object} fields
 */
export function openTable(path, fields) {
  const table = { name: nameFor(hostFor(path, fields)), settings: rememberedSettings(), ...fields };
  const asked = location.href;
  if (!("settings" in fields)) acceptStartingSettings();
  // A slow answer must not pull the player away from where they have gone since.
  const arrive = (/** @type {{code: string}} */ { code }) =>
    location.href === asked && go(`/t/${code}`);
  return requestJson(path, table).then(arrive, report);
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
  const changes = Object.keys(withDeals(options, 0)).length;
  const line = changes
    ? ngettext(
        "{preset} rules, {number} change · {level} bots",
        "{preset} rules, {number} changes · {level} bots",
        changes,
        gaps,
      )
    : _("{preset} rules · {level} bots", gaps);
  const differs = partner && played(partner) !== played(level);
  const partners = differs ? [_("{level} partner", { level: played(partner) })] : [];
  return [lengthName(dealsIn({ options })), line, ...partners].join(" · ");
}

/** @param {number} deals */
function lengthName(deals) {
  if (!deals) return _("Full match");
  if (deals === SHORT_MATCH_DEALS) return _("Short match");
  return ngettext("{number} deal", "{number} deals", deals);
}

/**
 * A choice that is not meant for players is there only for whoever has it already.
 * @param {Named[]} all @param {string | null} chosen @returns {[any, string][]}
 */
const onOffer = (all, chosen) =>
  all.filter((one) => !one.unlisted || one.name === chosen).map(({ name, title }) => [name, title]);

/** @param {Choices} choices @param {Settings} settings @param {Change} change */
export function botFields({ levels }, settings, change) {
  const { level, partner_level } = settings;
  // The two go together, so that a newcomer who changes one keeps the other.
  return [
    segments(
      _("Bots"),
      onOffer(levels, level),
      level,
      (level) => change({ level, partner_level }),
      levels.find(({ name }) => name === level)?.line,
    ),
    dropdown(
      _("Bot partner"),
      [[null, _("Same level")], ...onOffer(levels, partner_level)],
      partner_level,
      (partner_level) => change({ level, partner_level }),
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

/** @param {number} deals @param {(deals: number) => void} change */
function lengthField(deals, change) {
  /** @type {[number, string][]} */
  const lengths = [...new Set([SHORT_MATCH_DEALS, 0, deals])].map((each) => [
    each,
    lengthName(each),
  ]);
  const help = _("A short match is {count} deals, or about ten minutes.", {
    count: SHORT_MATCH_DEALS,
  });
  return segments(_("Match"), lengths, deals, change, help);
}

/**
 * @param {Choices} choices @param {Settings} settings @param {Change} change
 * @param {{isOneDeal?: boolean}} [purpose]
 */
export function ruleFields({ presets, options }, settings, change, { isOneDeal } = {}) {
  const preset = presets.find(({ name }) => name === settings.preset) ?? presets[0];
  const changes = differences(preset, settings.options);
  // The length is a choice of its own, which stays whatever happens to the other rules.
  const [others, length] = [withDeals(changes, 0), withDeals({}, dealsIn(settings))];
  const titles = options.filter(({ name }) => name in others).map(({ title }) => title);
  const changed = titles.length ? _("Changed: {rules}", { rules: titles.join(", ") }) : "";
  /** @param {Preset} base @param {Values} values */
  const choose = (base, values) =>
    change({ preset: base.name, options: differences(base, values) });
  /** @param {Preset} next */
  const pick = (next) => {
    if (changed) askAboutChanges(next, changed, (keep) => choose(next, keep ? changes : length));
    else choose(next, length);
  };
  const fields = optionFields(options, preset, changes, (values) => choose(preset, values));
  return [
    !isOneDeal &&
      lengthField(dealsIn(settings), (deals) => choose(preset, withDeals(changes, deals))),
    segments(
      _("House rules"),
      onOffer(presets, preset.name),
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
      changed &&
        button(_("Put all back"), () => choose(preset, length), { "data-put-back": "all" }),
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
export function openRuleSheet({ preset, options }, hasBoards = false) {
  /** @param {() => {sections: {title: string, sentences: string[]}[]}} sheet */
  const show = (sheet) =>
    openDialog(
      () => _("The rules at this table"),
      () =>
        sheet().sections.map(({ title, sentences }) =>
          h("section", {}, h("h3", {}, title), h("p", {}, sentences.join(" "))),
        ),
    );
  requestWorded("/rule-sheet", { preset, options, has_boards: hasBoards }).then(show, report);
}

/** @param {Settings} settings */
export function rulesButton(settings, hasBoards = false) {
  const properties = { class: "round", "aria-label": _("Rules"), "data-open": "rules" };
  return button(icon("book"), () => openRuleSheet(settings, hasBoards), properties);
}
