// When something happened, in the player's language.

import { _, language } from "./i18n.js";

/** The time if it was today, and otherwise the date. @param {number} seconds Since 1970. */
export function when(seconds) {
  const [date, now] = [new Date(seconds * 1000), new Date()];
  if (date.toDateString() === now.toDateString()) {
    const clock = `${date.getHours()}:${String(date.getMinutes()).padStart(2, "0")}`;
    return _("Today, {time}", { time: byIntl(date, { timeStyle: "short" }) ?? clock });
  }
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return byIntl(date, { day: "numeric", month: "short", year }) ?? byCatalogue(date, Boolean(year));
}

/** @param {string} day Such as 2026-12-25. */
export function dayName(day) {
  // With a time and no zone it is read as local, so the date stays the same everywhere.
  const date = new Date(`${day}T12:00`);
  return byIntl(date, { day: "numeric", month: "short" }) ?? byCatalogue(date, false);
}

/**
 * Null where the browser lacks the language, as Chromium does Nepali and Mongolian.
 * @param {Date} date @param {Intl.DateTimeFormatOptions} options
 */
function byIntl(date, options) {
  // The browser's own tag has the region, which says whether the day or the month comes first.
  const tag = navigator.languages.find((each) => each.startsWith(`${language()}-`)) ?? language();
  if (Intl.DateTimeFormat.supportedLocalesOf(tag).length === 0) return null;
  // Some list a language, but have only placeholders such as M12 for its months.
  if (/^M\d/.test(date.toLocaleDateString(tag, { month: "short" }))) return null;
  // Use Latin digits in every language, as the scores do.
  return date.toLocaleString(tag, { ...options, numberingSystem: "latn" });
}

/** @param {Date} date @param {boolean} withYear */
function byCatalogue(date, withYear) {
  const day = { day: date.getDate() };
  const words = [
    _("{day} January", day),
    _("{day} February", day),
    _("{day} March", day),
    _("{day} April", day),
    _("{day} May", day),
    _("{day} June", day),
    _("{day} July", day),
    _("{day} August", day),
    _("{day} September", day),
    _("{day} October", day),
    _("{day} November", day),
    _("{day} December", day),
  ][date.getMonth()];
  return withYear ? _("{date} {year}", { date: words, year: date.getFullYear() }) : words;
}
