// The box that takes any code or link of ours, or a whole pasted invitation.

import { RequestError, report, requestJson } from "../host/api.js";
import { isOnDevice } from "../host/device/ids.js";
import { hasServer } from "../host/hosts.js";
import { openDialog } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { lineForm } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { goToServer } from "./server-link.js";
import { openTable } from "./settings.js";

/** A server's code has six letters and digits, and a device's has an L and seven. */
const CODE = "(?:[A-Z0-9]{6}|L[A-Z0-9]{7})";
const ALONE = new RegExp(`^${CODE}$`, "i");
const IN_LINK = new RegExp(`/t/(${CODE})(?![A-Z0-9])`, "i");
// Among other words, a code shows by its capitals or by its digits.
const IN_WORDS = [/\b(?=\w*\d)(?=\w*[A-Z])[2-9A-HJKMNP-Z]{6}\b/i, /\b[2-9A-HJKMNP-Z]{6}\b/];

// These links hold all that they need, so they open here whichever site made them.
const CARRIED = /#(\/(?:challenge|you)\?[\w=&%-]+|\/r\/\w+\?[\w=&%-]*record=[\w-]+)/;
const OPENS_ANYWHERE = /^\/challenge\?|[?&]record=/;
const PAGE = /https?:\/\/\S*?(\/r\/[\w-]+(?:\?[\w=&%-]+)?|\/daily\b|\/club\/\w+)/;
// A link code has two groups of four, and a recovery code five.
const GROUP = "[2-9A-HJKMNP-Z]{4}";
const PLAYER_CODE = new RegExp(`^(?:${GROUP}){2}(?:(?:${GROUP}){3})?$`, "i");
const PLAYER_CODE_IN_WORDS = new RegExp(`\\b${GROUP}(?:-${GROUP})+\\b`);

/** The page that a link, or a code for linking devices, leads to. @param {string} typed */
function pageIn(typed) {
  const link = (CARRIED.exec(typed) ?? PAGE.exec(typed))?.[1];
  if (link || IN_LINK.test(typed)) return link;
  const candidates = [typed, PLAYER_CODE_IN_WORDS.exec(typed)?.[0] ?? ""].map(lettersOf);
  // A few words beside a table's code can add up to as many letters.
  const isBesideCode = IN_WORDS.some((pattern) => pattern.test(typed));
  const code = !isBesideCode && candidates.find((each) => PLAYER_CODE.test(each));
  return code && `/you?code=${code.toUpperCase().replace(/(.{4})(?=.)/g, "$1-")}`;
}

/** @param {string} text */
const lettersOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

/** @param {string} typed */
function codeIn(typed) {
  const inWords = IN_WORDS.map((pattern) => pattern.exec(typed)?.[0]).find(Boolean);
  return (IN_LINK.exec(typed)?.[1] ?? ALONE.exec(lettersOf(typed))?.[0] ?? inWords)?.toUpperCase();
}

export function joinForm() {
  const attributes = { autocapitalize: "characters", spellcheck: "false", enterkeyhint: "go" };
  return lineForm(_("Table code or link"), _("Join"), join, attributes);
}

/** @param {string} text @param {HTMLInputElement} input */
async function join(text, input) {
  // A keyboard for Bengali or Devanagari types its own digits.
  const typed = text.replace(/[०-९০-৯]/g, (digit) => String((digit.charCodeAt(0) - 6) % 16));
  const page = pageIn(typed);
  if (page) return hasServer || OPENS_ANYWHERE.test(page) ? go(page) : goToServer(page);
  const code = codeIn(typed);
  if (!code) return explain(() => _("A table's code has six letters and digits."), input);
  if (!hasServer && !isOnDevice(code)) return goToServer(`/t/${code}`);
  try {
    await requestJson(`/tables/${code}`);
    if (input.isConnected) go(`/t/${code}`);
  } catch (error) {
    if (!input.isConnected) return;
    if (!(error instanceof RequestError && error.code === "no-table")) return report(error);
    explain(
      () => _("No table has the code {code}. It may be mistyped or too old.", { code }),
      input,
    );
  }
}

/** @param {() => string} reason @param {HTMLInputElement} input */
function explain(reason, input) {
  /** @param {() => void} close */
  const body = (close) => {
    const retype = () => {
      close();
      input.focus();
      input.select();
    };
    return [
      h("p", {}, reason()),
      h("p", {}, _("Ask your friend to send the link again, or open a table and invite them.")),
      button(_("Change the code"), retype, { class: "button primary" }),
      button(_("Open a new table"), () =>
        hasServer ? openTable("/tables", { solo: false }) : goToServer(),
      ),
    ];
  };
  openDialog(() => _("Table not found"), body);
}
