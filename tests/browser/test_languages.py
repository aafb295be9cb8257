"""Each player's own language, and proof that no words bypass the catalogue."""

import re
from pathlib import Path

from playwright.sync_api import expect

import twentynine
from tests.browser.hosts import on_both_hosts

WEB = Path(twentynine.__file__).parent / "web"
MESSAGE = re.compile(r'\b(?:_|ngettext)\(\s*"([^"]+)"')
BENGALI = re.compile("[\u0980-\u09ff]")
WORD = re.compile("[A-Za-z]{2,}")
# Keys, commands, records, links, table codes and the names of languages are the same for everybody.
WORDS_ON_PAGE = """() => [document.title, ...[...document.querySelectorAll("body *")]
    .filter((element) => !element.closest("svg, kbd, code, pre, .code, .address, [data-language]"))
    .flatMap((element) => [
        ...["aria-label", "aria-valuetext", "alt", "placeholder", "title"]
            .map((name) => element.getAttribute(name)),
        ...[...element.childNodes].map((node) => node.nodeValue),
    ])].filter(Boolean)"""


def pseudo_catalogue():
    """Every message of the page, with its letters outside the gaps replaced."""
    sources = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    messages = {
        message: [re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", message)] * 2
        for message in MESSAGE.findall(sources)
    }
    return {"code": "mn", "messages": messages, "singular": [1]}


def tour(player):
    """Plays a deal and visits every screen, pausing wherever there is something to read."""
    page = player.page
    page.wait_for_selector("[data-start]")
    yield
    page.click("[data-open=home-rules]")
    yield
    page.keyboard.press("Escape")
    page.click("[data-open=settings]")
    page.wait_for_selector("dialog")
    yield
    page.keyboard.press("Escape")
    page.click("[data-open=you]")
    page.wait_for_selector("[data-statistics=whole]")
    yield
    if page.query_selector("[data-open=saved]"):
        page.click("[data-open=saved]")
        yield
    page.go_back()
    for way in ("improve", "people"):
        player.enter(way)
        page.wait_for_selector(".page .way")
        yield
        page.go_back()
    if not player.url.endswith("/"):
        player.enter("friends")
        page.wait_for_selector(".invitation")
        yield
        player.open()
    page.click("[data-start=solo]")
    page.click("[data-hint]")
    page.wait_for_selector(".advised")
    yield
    player.take("28")
    while actions := player.wait_for_turn():
        yield
        player.take(actions[0])
    yield
    for opener in ("[data-open=rules]", "[data-open=menu]"):
        page.click(opener)
        page.wait_for_selector("dialog")
        yield
        page.keyboard.press("Escape")
    page.click(".result [data-open=review]")
    page.click("[data-open=play-on]")
    yield
    for path, ready in (("/review", "textarea"), ("/learn", ".coach")):
        player.open(path)
        page.wait_for_selector(ready)
        yield


@on_both_hosts
def test_a_bengali_browser_plays_and_reviews_a_deal_in_bengali(visitor, prepared):
    player = visitor(prepared, locale="bn-BD")
    player.remember(settings={"level": "basic", "pace": "instant"})
    player.open()
    for _ in tour(player):
        texts = player.page.evaluate(WORDS_ON_PAGE)
        assert BENGALI.search(texts[0])
        assert [text for text in texts if WORD.search(text) and not BENGALI.search(text)] == []


def test_every_word_comes_from_the_catalogue_or_the_server(visitor, prepared):
    player = visitor(prepared, locale="mn")
    page = player.page
    served = []

    def overhear(route):
        response = route.fetch()
        served.append(response.text())
        route.fulfill(response=response)

    page.route("**/api/**", overhear)
    page.route("**/languages/mn*", lambda route: route.fulfill(json=pseudo_catalogue()))
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: served.append(text))
    )
    player.remember(settings={"level": "basic", "pace": "instant"})
    player.open()
    for _ in tour(player):
        shown = set(WORD.findall(" ".join(page.evaluate(WORDS_ON_PAGE))))
        assert page.title().startswith("жж")
        assert shown - set(WORD.findall(" ".join(served))) == set()


def test_a_change_of_language_redraws_one_players_table_and_is_remembered(visitor, prepared):
    host, friend = visitor(prepared), visitor(prepared)
    page = host.page
    page.route("**/languages/mn*", lambda route: route.fulfill(json=pseudo_catalogue()))
    host.start("friends")
    friend.join(host, "Rahim", "W")
    page.click("[data-command=start]")
    host.wait_for_turn()
    page.click("[data-open=menu]")
    page.click("[data-open=languages]")
    page.click("[data-language=mn]")
    expect(page.locator("dialog h2")).to_have_text(["жжжж"])
    expect(page).to_have_title("жжжжжж-жжжж")
    expect(page.locator("[data-action=pass]")).to_have_text("жжжж")
    friend.sees("Bidding")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "mn")
