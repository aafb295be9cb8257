// What the player has chosen, in an export: house rules, settings, preferences, language and name,
// and their place in the lesson. Each is named here, so the server's secret can never be among
// them.

import { FACES } from "../../art/avatars.js";
import { loadChoices, RequestError, requestJson } from "../../host/api.js";
import { useCatalogue } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { startLanguage } from "../languages.js";
import { prefer, preferences } from "../preferences.js";
import { ownSettings, rememberSettings } from "../settings.js";
import { isObject, written } from "./format.js";

/**
 * @typedef {{group: "rules" | "settings" | "preferences" | "page", name: string, value: any}}
 * Choice
 */

const [SHORTEST_CLOCK, LONGEST_CLOCK] = [5, 600];
// Text no longer than a name may be, with no lone surrogate.
const SHORT_TEXT = /^\P{Cs}{1,80}$/u;
const OF_THE_PAGE = ["language", "name", "face", "home-rules", "match-deals"];
const MOST_DEALS = 99;
const PACES = ["slow", "normal", "fast", "instant"];

export const keptChoices = () => ({
  settings: ownSettings(),
  preferences: recall("preferences", {}),
  language: recall("language", undefined),
  name: recall("name", "") || undefined,
  face: recall("face", null) ?? undefined,
  "home-rules": recall("home-rules", undefined),
  "match-deals": recall("match-deals", undefined),
});

/**
 * A preset and the changes to it are one choice.
 * @param {Record<string, any>} kept @returns {Choice[]}
 */
function listed({ settings, preferences, ...kept }) {
  const { preset, options, ...others } = isObject(settings) ? settings : /** @type {any} */ ({});
  const rules =
    preset || options ? { preset: preset ?? "classic", options: options ?? {} } : undefined;
  const groups = {
    rules: { rules },
    settings: others,
    preferences: isObject(preferences) ? preferences : {},
    page: Object.fromEntries(OF_THE_PAGE.map((name) => [name, kept[name]])),
  };
  const all = Object.entries(groups).flatMap(([group, values]) =>
    Object.entries(values).map(([name, value]) => ({ group, name, value })),
  );
  return /** @type {Choice[]} */ (all.filter(({ value }) => value !== undefined));
}

/**
 * A bad setting would stop every new table from opening, so it is left out.
 * @param {Record<string, any>} file
 */
export async function soundChoices(file) {
  const given = listed(file);
  const verdicts = await Promise.all(given.map(isSound));
  return {
    choices: given.filter((_choice, at) => verdicts[at]),
    damaged: verdicts.filter((sound) => sound === false).length,
  };
}

/**
 * @param {Choice} choice
 * @returns {Promise<boolean | null>} Null for one that this version does not have.
 */
async function isSound({ group, name, value }) {
  if (group === "preferences")
    return Object.hasOwn(preferences, name) ? typeof value === "boolean" : null;
  if (group === "page") {
    if (name === "face") return FACES.includes(value);
    if (name === "home-rules") return (await loadChoices())().presets.some((p) => p.name === value);
    if (name === "match-deals") return Number.isInteger(value) && value >= 0 && value <= MOST_DEALS;
    return typeof value === "string" && SHORT_TEXT.test(value);
  }
  if (group === "rules") {
    /** @param {unknown} error */
    const refused = (error) => (error instanceof RequestError ? false : Promise.reject(error));
    return requestJson("/rule-sheet", value, { quiet: true }).then(() => true, refused);
  }
  if (name === "pace") return PACES.includes(value);
  if (name === "hints") return typeof value === "boolean";
  if (name === "clock")
    return (
      value === null ||
      (Number.isInteger(value) && value >= SHORTEST_CLOCK && value <= LONGEST_CLOCK)
    );
  if (name !== "level" && name !== "partner_level") return null;
  return (
    (name === "partner_level" && value === null) ||
    (await loadChoices())().levels.some((level) => level.name === value)
  );
}

/**
 * Takes whatever has not been chosen here yet.
 * @param {Choice[]} choices
 * @returns {Promise<{taken: Choice[], differing: Choice[]}>} `differing` were chosen otherwise
 * here.
 */
export async function takeChoices(choices) {
  const here = listed(keptChoices());
  const own = (/** @type {Choice} */ { group, name }) =>
    here.find((each) => each.group === group && each.name === name);
  const taken = choices.filter((choice) => !own(choice));
  const differing = choices.filter(
    (choice) => own(choice) && written(own(choice)?.value) !== written(choice.value),
  );
  await applyChoices(taken);
  return { taken, differing };
}

/** @param {Choice[]} choices */
export async function applyChoices(choices) {
  for (const { group, name, value } of choices) {
    if (group === "rules") rememberSettings(value);
    else if (group === "settings") rememberSettings({ [name]: value });
    else if (group === "preferences") prefer(/** @type {keyof typeof preferences} */ (name), value);
    else remember(name, value);
  }
  const language = choices.find(
    ({ group, name }) => group === "page" && name === "language",
  )?.value;
  if (language === "en")
    useCatalogue({ code: "en", messages: {}, plural: (n) => (n === 1 ? 0 : 1) });
  else if (language) await startLanguage();
  dispatchEvent(new Event("preferencechange"));
}

/** @returns {Record<string, any> | undefined} */
export const keptLesson = () => recall("lesson", undefined);

/**
 * Chapters finished on either side count.
 * @param {unknown} lesson @returns {boolean} Whether it added anything.
 */
export function addLesson(lesson) {
  if (!isObject(lesson)) return false;
  const kept = keptLesson();
  const finished = [...new Set([kept?.finished ?? [], lesson.finished ?? []].flat())];
  if (kept && finished.length === (kept.finished?.length ?? 0)) return false;
  remember("lesson", { ...lesson, ...kept, finished });
  return true;
}
