// The offer to download the game, and later to put it on the home screen. It is made on the
// player's page, and the front page has a line on it.

import { canInstall, download, install, isOffered } from "../host/offline/installer.js";
import { offlineState } from "../host/offline/state.js";
import { button, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";

/** @type {(Event & {prompt(): Promise<unknown>}) | null} */
let browserOffer = null;

// Left alone, Chrome would make its own offer at first sight, or in the middle of a deal.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  browserOffer = /** @type {typeof browserOffer} */ (event);
  redraw();
});
addEventListener("appinstalled", stopOffering);
addEventListener("offlinechange", redraw);
addEventListener("offlineprogress", redraw);

/** It keeps itself up to date, and is empty when there is nothing to say. */
export const offlineOffer = () => h("div", { class: "offline", hidden: !isOffered }, content());

/** The same for the front page, which has no room for another control. */
export const offlineNews = () => h("div", { class: "offline-news" }, news());

function redraw() {
  for (const element of document.querySelectorAll(".offline-news")) fill(element, news());
  for (const element of document.querySelectorAll("div.offline")) fill(element, content());
}

/** @param {string} sentence */
const line = (sentence) => h("small", { role: "status" }, sentence);

function news() {
  if (!isOffered || !isSecureContext || !canInstall) return null;
  if (offlineState() === "loading") return line(download.hasStopped ? whyStopped() : downloading());
  if (offlineState() === "ready" && !isHomeScreenDue()) return line(_("Ready to play offline."));
  const offer =
    offlineState() === "ready"
      ? _("To put the game on your home screen, open Your page.")
      : _("To play offline, open Your page.");
  return h("small", { class: "offered" }, offer);
}

function content() {
  if (!isOffered) return [];
  if (!isSecureContext) return [line(_("Playing offline needs an https address."))];
  if (!canInstall) return [line(_("This browser cannot keep the game for playing offline."))];
  if (offlineState() === "loading") return progress();
  if (offlineState() !== "ready") {
    return [button(_("Download to play offline (about 6 MB)"), accept, { "data-install": true })];
  }
  return isHomeScreenDue() ? homeScreen() : [line(_("Ready to play offline."))];
}

function accept() {
  remember("offline", true);
  install();
}

const downloading = () => _("Downloading the game…");

const whyStopped = () =>
  download.isFull
    ? _("There is no room on this device to keep the game.")
    : _("The download has stopped. It will carry on when it can.");

function progress() {
  const label = downloading();
  const bar = h("progress", { value: download.share, "aria-label": label });
  if (!download.hasStopped) return [line(label), bar];
  const again = button(_("Try again"), install, { class: "button plain", "data-install": true });
  return [line(whyStopped()), bar, again];
}

function isHomeScreenDue() {
  // Only iPhones and iPads have both of these.
  const isIos = "standalone" in navigator && navigator.maxTouchPoints > 0;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const isDue = recall("played", false) && !recall("home-screen-answered", false);
  return !isInstalled && isDue && Boolean(browserOffer || isIos);
}

function homeScreen() {
  const decline = button(_("No, thanks"), stopOffering, { "data-home-screen": "decline" });
  const add = button(_("Install"), prompt, { class: "button primary", "data-home-screen": "add" });
  return [
    h(
      "section",
      { class: "stack" },
      h("p", {}, _("Put the game on your home screen, and open it like any other app.")),
      !browserOffer && iosSteps(),
      h("div", { class: "row" }, decline, browserOffer && add),
    ),
  ];
}

const iosSteps = () => [
  h("p", {}, h("b", {}, _("Tap Share, then Add to Home Screen."))),
  h("small", {}, _("Otherwise Safari may delete your games after a week without a visit.")),
  h("small", {}, _("To bring your games along, export them here and import them there.")),
];

function prompt() {
  browserOffer?.prompt();
  stopOffering();
}

function stopOffering() {
  remember("home-screen-answered", true);
  redraw();
}
