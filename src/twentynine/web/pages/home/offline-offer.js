// The front page's offer: to download the game, and later to put it on the home screen.

import { canInstall, download, install, isOffered } from "../../host/offline/installer.js";
import { offlineState } from "../../host/offline/state.js";
import { button, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";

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

function redraw() {
  for (const element of document.querySelectorAll("div.offline")) fill(element, content());
}

/** @param {string} sentence */
const line = (sentence) => h("small", { role: "status" }, sentence);

function content() {
  if (!isOffered) return [];
  if (!isSecureContext) return [line(_("Playing offline needs an https address."))];
  if (!canInstall) return [line(_("This browser cannot keep the game for playing offline."))];
  if (offlineState() === "loading") return progress();
  if (offlineState() === "ready") return homeScreen() ?? [line(_("Ready to play offline."))];
  const properties = { class: "button plain", "data-install": true };
  return [button(_("Download to play offline (about 5 MB)"), accept, properties)];
}

function accept() {
  remember("offline", true);
  install();
}

function progress() {
  const label = _("Downloading the game…");
  const bar = h("progress", { value: download.share, "aria-label": label });
  if (!download.hasStopped) return [line(label), bar];
  const why = download.isFull
    ? _("There is no room on this device to keep the game.")
    : _("The download has stopped. It will carry on when it can.");
  const again = button(_("Try again"), install, { class: "button plain", "data-install": true });
  return [line(why), bar, again];
}

function homeScreen() {
  // Only iPhones and iPads have both of these.
  const isIos = "standalone" in navigator && navigator.maxTouchPoints > 0;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const isDue = recall("played", false) && !recall("home-screen-answered", false);
  if (isInstalled || !isDue || !(browserOffer || isIos)) return null;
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
