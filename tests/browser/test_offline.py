"""Installing the game, and playing it with no host."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DEALS, PATIENCE
from tests.browser.deploying import WASM, hosting, release
from tests.browser.player import Player
from tests.chromium import CHROMIUM
from tests.device.stacking import stacked_site
from tests.serving import serving

READY = "[data-offline=ready]"
LAN = "192-168.test"
OFFER = """() => {
    const offer = new Event("beforeinstallprompt", {cancelable: true});
    offer.prompt = () => (window.prompted = true);
    dispatchEvent(offer);
    return offer.defaultPrevented;
}"""
# Headless Chromium has no screen to keep awake.
WAKE_LOCKS = """window.locks = new Set();
navigator.wakeLock.request = async () => {
    const lock = {release: () => locks.delete(lock)};
    locks.add(lock);
    return lock;
};
window.show = (shown) => {
    Object.defineProperty(document, "hidden", {value: !shown, configurable: true});
    if (!shown) locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
};"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return stacked_site(tmp_path_factory.mktemp("offline") / "site", deals=DEALS)


@pytest.fixture
def phone(browser, tmp_path):
    """Starts a browser, after closing the last one. They share a profile, but no HTTP cache."""
    running, profile = [], tmp_path / "profile"

    def start(url):
        while running:
            running.pop().close()
        shutil.rmtree(profile / "Default/Cache", ignore_errors=True)
        context = browser.browser_type.launch_persistent_context(
            profile,
            executable_path=CHROMIUM,
            args=[f"--host-resolver-rules=MAP {LAN} 127.0.0.1"],
            viewport={"width": 360, "height": 640},
            reduced_motion="reduce",
            locale="en-GB",
        )
        context.set_default_timeout(PATIENCE)
        running.append(context)
        return Player(context.pages[0], url)

    yield start
    running.pop().close()


def resume_hint_and_review(player, hand):
    page = player.page
    player.open()
    assert page.get_attribute("html", "data-offline") == "ready"
    player.enter("continue")
    player.wait_for_turn()
    assert player.hand == hand
    page.click("[data-hint]")
    player.sees("The expert's choice")
    player.finish_deal()
    page.click("[data-open=review]")
    page.wait_for_selector("[data-moment]")
    page.keyboard.press("Home")
    expect(page.locator(".commentary")).to_contain_text("You bid 28.")


def start_a_deal(player):
    player.start()
    player.take("28")
    player.take("trump:S")
    player.wait_for_turn()
    return player.hand


def test_after_one_visit_the_game_needs_no_host(phone, site):
    with hosting(release(1, site)) as host:
        host.cache_control = "no-store"
        player = phone(host.url)
        hand = start_a_deal(player)
        player.page.wait_for_selector(READY)
        engine = [name for name in host.asked if name.startswith("engine/")]
        assert WASM in engine
        assert len(engine) == len(set(engine))
        devtools = player.page.context.new_cdp_session(player.page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert player.errors == []
    player = phone(host.url)
    resume_hint_and_review(player, hand)
    player.start()
    assert "28" in player.wait_for_turn()


def test_a_tab_that_wakes_shows_the_moves_that_it_missed(visitor, site):
    with hosting(release(1, site)) as host:
        player = visitor(host)
        player.start()
        player.wait_for_turn()
        other = Player(player.page.context.new_page(), host.url)
        other.page.goto(player.page.url)
        other.wait_for_turn()
        other.page.workers[0].evaluate("() => { BroadcastChannel.prototype.postMessage = Object; }")
        other.take("28")
        trump = player.page.locator("[data-action='trump:S']")
        expect(other.page.locator("[data-action='trump:S']")).to_be_visible()
        expect(trump).to_have_count(0)
        player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(trump).to_be_visible()


def test_a_servers_visitor_downloads_on_request_and_then_needs_no_server(phone, site):
    with serving(options=["--site", str(site)]) as served:
        player, fetched = phone(served.url), []
        page = player.page
        page.context.on("request", lambda request: fetched.append(request))
        player.start()
        player.wait_for_turn()
        assert not re.search(r"/t/L", page.url)
        sizes = [request.sizes() for request in fetched]
        assert sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes) < 200e3
        assert page.evaluate("navigator.serviceWorker.getRegistration()") is None

        player.open()
        player.sees("To play offline, open Your page.")
        player.open_own_page()
        page.click("[data-install]")
        page.wait_for_selector("progress")
        page.reload()
        page.wait_for_selector(READY)
        player.start("friends")
        assert not re.search(r"/t/L", page.url)
        hand = start_a_deal(player)
        assert re.search(r"/t/L", page.url)
        assert player.errors == []
    player = phone(served.url)
    resume_hint_and_review(player, hand)
    for path, drawn in [("/learn", "[data-step]"), ("/review", "textarea")]:
        player.open(path)
        player.page.wait_for_selector(drawn, state="attached")


def test_a_server_that_stops_offering_the_site_frees_its_visitors(visitor, site):
    with serving(options=["--site", str(site)]) as served:
        player = visitor(served)
        page = player.page
        player.open("/you")
        page.click("[data-install]")
        page.wait_for_selector(READY)
        player.open("/you")
        page.get_by_role("button", name="Go back").click()
        page.wait_for_selector(".home")
        served._options.clear()
        served.restart()
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.wait_for_selector("[data-offline=none] [data-start]")
        assert page.evaluate("caches.keys()") == []
        assert page.evaluate("navigator.serviceWorker.getRegistration()") is None
        assert page.inner_text(".offline-news") == ""
        player.errors.clear()
        player.start()


def test_over_plain_http_play_stays_on_the_server_and_the_page_says_why(phone, site):
    with serving(options=["--site", str(site), "--public-url", f"http://{LAN}"]) as served:
        player = phone(served.url.replace("127.0.0.1", LAN))
        player.open("/you")
        player.sees("Playing offline needs an https address.")
        assert not player.page.query_selector("[data-install]")
        player.start()
        player.wait_for_turn()
        assert player.errors == []


def test_a_deal_keeps_the_screen_awake_and_the_home_screen_is_offered_once_after_it(visitor, site):
    with hosting(release(1, site)) as host:
        player = visitor(host)
        page, offer = player.page, player.page.locator("[data-home-screen=add]")
        page.add_init_script(WAKE_LOCKS)
        player.remember(settings={"level": "basic", "pace": "instant"})
        player.open()
        player.sees("Ready to play offline.")
        assert page.evaluate(OFFER)
        assert (offer.count(), page.evaluate("locks.size")) == (0, 0)

        page.click("[data-start=solo]")
        player.take("28")
        assert (offer.count(), page.evaluate("locks.size")) == (0, 1)
        assert page.evaluate("show(false), locks.size") == 0
        assert page.evaluate("show(true), locks.size") == 1
        page.go_back()
        player.sees("To put the game on your home screen, open Your page.")
        player.open_own_page()
        expect(offer).to_be_visible()
        assert page.evaluate("locks.size") == 0
        assert player.serious_findings() == []

        page.click("[data-home-screen=decline]")
        page.reload()
        player.sees("Ready to play offline.")
        page.evaluate(OFFER)
        assert offer.count() == 0

        page.evaluate("delete localStorage['twentynine.home-screen-answered']")
        page.evaluate(OFFER)
        offer.click()
        assert page.evaluate("prompted")


def test_an_iphone_is_given_the_steps(visitor, site):
    with hosting(release(1, site)) as host:
        player = visitor(host)
        player.remember(played=True)
        player.page.add_init_script("""navigator.standalone = false;
            Object.defineProperty(navigator, "maxTouchPoints", {value: 5})""")
        player.open("/you")
        player.sees("Tap Share, then Add to Home Screen.")
