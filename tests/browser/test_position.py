"""Ask the coach: entering a position by tapping."""

from playwright.sync_api import expect

from tests.browser.hosts import on_static_site

SOLD = "W.JS.9S.AS.7H.16.pass.pass.pass.JD.9D.8H.7S"


def accepted(player, count):
    player.page.wait_for_selector(f"[data-accepted='{count}']")


def tap(player, selector):
    player.end_hold()
    player.page.click(selector)


def enter(player, items):
    for item in items.split():
        tap(player, f"[data-item='{item}']")
        player.page.wait_for_selector("[data-accepted]")


@on_static_site
def test_a_position_is_tapped_in_and_its_link_gives_the_same_hint(visitor):
    player = visitor()
    page = player.page
    player.open()
    player.enter("ask")
    enter(player, "W JS 9S AS 7H 16")
    tap(player, "[data-passes]")
    enter(player, "JD 9D 8H 7S JH")
    assert set(player.read("[data-item]", "data-item")) == {"9H", "AH", "TH", "KH", "QH", "reveal"}
    tap(player, "[data-key='JS']")
    player.sees("J♠ is in your own hand.")
    enter(player, "reveal trump:C 7C")
    tap(player, "[data-hint]")
    expect(page.locator(".chances li")).to_have_count(2)
    advice = page.inner_text(".advice h2")
    assert player.serious_findings() == []

    page.evaluate("localStorage.removeItem('twentynine.position')")
    page.reload()
    expect(page.locator(".advice h2")).to_have_text(advice)
    tap(player, "[data-undo]")
    accepted(player, 16)
    player.sees("East: which card?")
    expect(page.locator(".advice")).to_have_count(0)


def test_a_double_tap_passes_once_and_quick_taps_all_count(visitor):
    player = visitor()
    page, waiting = player.page, []
    player.open("/ask?entry=W")
    accepted(player, 1)
    page.route("**/position?*", lambda route: waiting.append(route))
    for card in ("JS", "9S", "9S", "AS", "7H"):
        page.click(f"[data-key='{card}']")
    while len(waiting) < 4:
        page.wait_for_timeout(10)
    for route in reversed(waiting):
        route.continue_()
    accepted(player, 5)
    page.unroute("**/position?*")
    player.end_hold()
    page.dblclick("[data-item=pass]")
    accepted(player, 6)
    assert page.url.endswith("entry=W.JS.9S.AS.7H.pass")


def test_the_entry_outlasts_leaving_other_rules_and_a_lost_connection(visitor):
    player = visitor()
    page = player.page
    player.open("/ask?entry=W.JS.9S.AS.7H")
    enter(player, "15")
    player.open("/ask")
    accepted(player, 6)

    tap(player, "[data-open=settings]")
    page.get_by_label("Dhaka").check()
    accepted(player, 5)
    player.end_hold()
    page.get_by_label("Classic").check()
    accepted(player, 6)
    page.keyboard.press("Escape")

    page.route("**/position?*", lambda route: route.abort())
    tap(player, "[data-item='16']")
    player.sees("The server cannot be reached.")
    assert "ERR_FAILED" in player.errors.pop()
    page.unroute("**/position?*")
    tap(player, "[data-retry]")
    accepted(player, 7)

    tap(player, "[data-clear]")
    accepted(player, 0)
    page.go_back()
    accepted(player, 7)


def test_what_a_change_of_rules_or_undo_cuts_off_can_be_brought_back(visitor):
    player = visitor()
    page, entry = player.page, f"{SOLD}.JH.9H.7H.AH"
    player.open(f"/ask?entry={entry}")
    accepted(player, 17)
    tap(player, "[data-open=settings]")
    page.get_by_label("Dhaka").check()
    accepted(player, 9)
    page.keyboard.press("Escape")
    tap(player, "[data-undo]")
    accepted(player, 8)
    enter(player, "20")
    tap(player, "[data-undo]")
    player.open("/ask")
    page.reload()
    accepted(player, 8)
    assert player.read("[data-aside]", "data-aside") == ["17", "9"]
    tap(player, "[data-aside='17']")
    accepted(player, 17)
    assert page.url.endswith(f"/ask?rules=classic&entry={entry}")


def test_a_damaged_link_says_what_is_wrong_and_offers_a_way_on(visitor):
    player = visitor()
    player.open(f"/ask?entry={SOLD}.JS.9H")
    player.sees("J♠ is in your own hand.")
    enter(player, "JH")
    assert player.page.url.endswith(f"{SOLD}.JH")
    player.open("/ask?rules=paris&entry=W")
    player.sees('There is no preset "paris".')
    assert "400" in player.errors.pop()
    tap(player, "[data-clear]")
    accepted(player, 0)
