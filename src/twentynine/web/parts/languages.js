// Which language this player reads: the community's or the browser's, until they choose another.

import { report, requestJson } from "../host/api.js";
import { openDialog } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { _, language, useCatalogue } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { community } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";

/** @type {{code: string, name: string}[]} */
let languages = [];
let wanted = "en";

async function loadLanguages() {
  if (!languages.length) ({ languages } = await requestJson("/languages"));
}

/** @param {string} code */
async function speak(code) {
  wanted = code;
  const { messages, singular } = await requestJson(`/languages/${code}`);
  if (code !== wanted) return;
  useCatalogue({ code, messages, plural: (n) => (singular.includes(n) ? 0 : 1) });
}

/** English needs no catalogue, so its readers wait for nothing. */
export async function startLanguage() {
  const tags = [recall("language", community.language), ...navigator.languages];
  const codes = tags.flatMap((tag) => (tag ? tag.split("-")[0].toLowerCase() : []));
  if (codes[0] === "en") return;
  try {
    await loadLanguages();
    await speak(codes.find((code) => languages.some((each) => each.code === code)) ?? "en");
  } catch (error) {
    report(error);
  }
}

function openLanguages() {
  /** @param {() => void} close */
  const body = (close) =>
    languages.map(({ code, name }) => {
      const choose = () => {
        remember("language", code);
        speak(code).then(close, report);
      };
      const current = code === language();
      return button(name, choose, {
        class: current ? "button primary" : "button",
        lang: code,
        "aria-pressed": String(current),
        "data-language": code,
      });
    });
  loadLanguages().then(() => openDialog(() => _("Language"), body), report);
}

/** A globe, which can be found by someone who cannot read the page. */
export function languageButton() {
  const properties = { class: "round", "aria-label": _("Language"), "data-open": "languages" };
  return button(icon("globe"), openLanguages, properties);
}

export const languageField = () =>
  button([icon("globe"), h("span", {}, _("Language"))], openLanguages, {
    "data-open": "languages",
  });
