// Whole sentences with named gaps. Call these while drawing, with literal strings, so that
// scripts/catalogues can extract them and a change of language needs only a redraw.

/** @typedef {Record<string, string | number>} Gaps */
/**
 * @typedef {{code: string, messages: Record<string, string[]>, plural: (n: number) => number}}
 * Catalogue
 */

/** @type {Catalogue} */
let catalogue = { code: "en", messages: {}, plural: (n) => (n === 1 ? 0 : 1) };

/** Screens redraw on `languagechange`. @param {Catalogue} next */
export function useCatalogue(next) {
  catalogue = next;
  document.documentElement.lang = next.code;
  dispatchEvent(new Event("languagechange"));
}

/** @param {string} code @param {Catalogue["messages"]} messages A page's own. */
export const addMessages = (code, messages) =>
  code === catalogue.code && Object.assign(catalogue.messages, messages);

export const language = () => catalogue.code;

/** @param {string} message @param {Gaps} [gaps] */
export function _(message, gaps = {}) {
  return filled(catalogue.messages[message]?.[0] ?? message, gaps);
}

/**
 * `n` chooses the form, and fills the gap {number}.
 * @param {string} one @param {string} many @param {number} n @param {Gaps} [gaps]
 */
export function ngettext(one, many, n, gaps = {}) {
  const pattern = catalogue.messages[one]?.[catalogue.plural(n)] ?? (n === 1 ? one : many);
  return filled(pattern, { ...gaps, number: n });
}

/** @param {string} pattern @param {Gaps} gaps */
function filled(pattern, gaps) {
  return pattern.replace(/\{(\w+)\}/g, (gap, name) => String(gaps[name] ?? gap));
}
