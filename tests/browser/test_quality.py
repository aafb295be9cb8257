"""Accessibility, fit and weight."""

import re
from urllib.parse import urlsplit

from tests.browser.player import SIZES
from twentynine.site.community import Community
from twentynine.site.page import server_page

MISFITS = """() => [...document.querySelectorAll(".board button")]
    .filter((button) => button.checkVisibility({visibilityProperty: true}))
    .filter((button) => !button.closest(".bids, .hand"))
    .filter((button) => {
        const {left, top, right, bottom, width, height} = button.getBoundingClientRect();
        const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        return outside || Math.min(width, height) < 43.5;
    }).map((button) => button.outerHTML.slice(0, 120))"""
BYTES_FETCHED = """() => performance.getEntries()
    .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""


def test_the_front_page_settings_and_lobby_have_no_serious_accessibility_finding(visitor):
    player = visitor()
    page = player.page
    player.open()
    assert player.serious_findings() == []
    page.click("[data-open=settings]")
    page.get_by_text("Change any rule").click()
    assert player.serious_findings() == []
    page.keyboard.press("Escape")
    player.enter("friends")
    page.wait_for_selector(".invitation")
    assert player.serious_findings() == []


def test_each_phase_is_accessible_and_its_buttons_fit_every_screen(visitor, prepared):
    player = visitor(prepared)
    player.start(seventh_card=True, no_trump=True, reverse="with-trump", single_hand=3)

    def check():
        player.wait_for_turn()
        for width, height in SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            assert player.page.evaluate(MISFITS) == []
        assert player.serious_findings() == []

    for action in ("28", "trump:S", "pass", "JS"):
        check()
        player.take(action)
    player.play_until(".result")
    check()
    player.page.get_by_role("button", name="Menu").click()
    assert player.serious_findings() == []


def test_once_play_starts_the_passes_are_gone_and_the_whole_hand_fits(bidder):
    player = bidder()
    player.take("trump:S")
    player.wait_for_turn()
    assert player.page.locator(".seat .tag").all_inner_texts() == ["Dealer", "Bid 28"]
    boxes = [card.bounding_box() for card in player.page.locator(".hand .face").all()]
    assert boxes[0]["x"] > 4
    assert boxes[-1]["x"] + boxes[-1]["width"] < 356


def test_the_first_load_up_to_a_dealt_hand_is_under_200_kb_and_has_nothing_of_the_device(visitor):
    player, fetched = visitor(), []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.start()
    assert 20_000 < player.page.evaluate(BYTES_FETCHED) < 200_000
    assert [url for url in fetched if re.search(r"/engine/|/device/(?!ids\.js)", url)] == []


def test_every_module_that_the_first_visit_fetches_is_preloaded_and_no_other(visitor):
    player = visitor()
    bare = re.sub(r'<link rel="modulepreload"[^>]*>', "", server_page(Community()).decode())
    player.page.route(f"{player.url}/", lambda to: to.fulfill(body=bare, content_type="text/html"))
    fetched = []
    player.page.on("request", lambda request: fetched.append(urlsplit(request.url).path))
    player.open()
    player.sees("Play now")
    preloaded = re.findall(r'"modulepreload" href="([^"]+)"', server_page(Community()).decode())
    scripts = {path for path in fetched if path.endswith(".js")}
    assert scripts == {"/static/main.js", "/static/cannot-start.js", *preloaded}


def test_the_trump_markers_name_has_the_words_on_it_under_every_call(visitor):
    player = visitor()
    player.open()
    names = player.page.evaluate("""async () => {
        const {Marker} = await import("/static/table/cards/corners.js");
        return ["trump:H", "trump:seventh", "trump:none", "trump:reverse"].map((call) => {
            const marker = new Marker();
            marker.draw({view: {call}, notes: {trump: "A sentence."}});
            return marker.element.getAttribute("aria-label");
        });
    }""")
    captions = ["Trump", "Seventh card", "No trump", "Reverse"]
    assert names == [f"{caption}: A sentence." for caption in captions]
