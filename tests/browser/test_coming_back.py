"""A player's own page, the daily deals, challenges and quick matches."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import on_static_site
from tests.browser.test_home import LONG, SPILLING, forgive
from tests.serving import serving

# What the first version of the device's storage had.
FIRST_STORAGE = """() => new Promise((resolve) => {
    const opening = indexedDB.open("twentynine", 1);
    opening.onupgradeneeded = () => {
        const make = (name, ...keyPath) => opening.result.createObjectStore(name, {keyPath});
        make("events", "code", "number").createIndex("command", ["code", "command"]);
        make("listings", "code", "match").put({code: "LAAAAAAA", match: 1, solo: true,
            status: "finished", seat: "S", names: {}, preset: "kolkata", score: [6, 0],
            winner: "NS", updated: 1});
        make("removals", "code", "match"), make("reviews", "id"), make("steps", "digest", "index");
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""

HIDING = """(value) => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def lobby():
    with serving(seed=15, before_bots=1) as served:
        yield served
        assert served.errors == ""


def assert_sound(player):
    script = SPILLING.replace("main, main ", ":is(.page, .result, dialog) ")
    assert player.page.evaluate(script) == []
    assert player.serious_findings() == []


def lose_a_match(player):
    player.start(match_points=1, never_revealed="score")
    player.take("28")
    player.finish_deal()


def test_a_second_device_is_linked_and_signed_out_and_the_data_is_taken_and_deleted(
    visitor, prepared
):
    phone, laptop = visitor(prepared), visitor(prepared)
    lose_a_match(phone)
    phone.open("/you")
    phone.page.get_by_label("Your name").fill(LONG)
    phone.page.click("[data-open=link]")
    code = phone.page.inner_text("dialog .code")
    assert_sound(phone)

    laptop.open(f"/#/you?code={code}")
    expect(laptop.page).to_have_url(f"{prepared.url}/you")
    laptop.page.get_by_role("button", name="Link", exact=True).click()
    expect(laptop.page.get_by_label("Your name")).to_have_value(LONG.strip())
    expect(laptop.page.locator("[data-chart=bids] li")).to_have_text([re.compile("Bid 28.*0/1")])
    assert_sound(laptop)
    laptop.page.locator(".listed").last.get_by_role("button", name="Sign out").click()
    laptop.page.click("[data-confirm]")
    laptop.page.wait_for_selector("[data-devices='1']")
    phone.page.reload()
    phone.sees("This device has been signed out.")
    phone.sees("Your statistics begin")
    forgive(phone, "401")

    with laptop.page.expect_download() as saved:
        laptop.page.get_by_role("button", name="Export my data").click()
    assert len(json.loads(saved.value.path().read_text("utf-8"))["tables"]) == 1
    laptop.page.get_by_role("button", name="Delete my data").click()
    laptop.page.click("[data-confirm]")
    laptop.sees("Your statistics begin")
    expect(laptop.page.get_by_label("Your name")).to_have_value("")


@on_static_site
def test_with_no_server_a_challenge_is_sent_and_played_and_old_storage_has_statistics(
    visitor, prepared
):
    player = visitor(prepared)
    page = player.page
    page.goto(f"{prepared.url}static/art/icon.svg")
    page.evaluate(FIRST_STORAGE)
    lose_a_match(player)
    hand = player.read(".open-hand:nth-child(3) .face", "aria-label")
    page.click("[data-open=share]")
    page.click("[data-open=challenge]")
    link = page.get_attribute("[data-share]", "data-share").split()[-1]

    page.goto(link[:-40])
    page.click("[data-start=challenge]")
    player.sees("This link is cut short")
    page.goto(link)
    page.click("[data-start=challenge]")
    player.take("27")
    player.finish_deal()
    assert player.read(".open-hand:nth-child(3) .face", "aria-label") == hand
    player.sees("You parted in the auction.")
    expect(page.locator(".choice")).to_have_text(["Bid 27", "Bid 28"])
    assert_sound(player)

    page.click("[data-command=on]")
    player.open_own_page()
    player.sees("Kolkata rules")
    expect(page.locator("[data-chart=bids] li")).to_have_text([re.compile("Bid 28.*0/1")])
    assert_sound(player)


def test_the_daily_cards_are_dealt_alike_and_the_results_follow(visitor, lobby):
    player, other = visitor(lobby), visitor(lobby)
    page = player.page
    player.remember(settings={"pace": "instant"})
    player.open("/daily?play")
    before = player.wait_for_turn(), player.hand
    player.open("/daily?play")
    assert (player.wait_for_turn(), player.hand) == before
    other.page.goto(page.url)
    other.sees("Play them first")
    other.page.get_by_role("link", name="Daily deals").click()
    assert (other.wait_for_turn(), other.hand) == before

    other.open("/daily")
    other.sees("Next deal")
    expect(other.page.locator(".figures-table b")).to_have_count(0)

    for _ in range(4):
        player.finish_deal()
        expect(page.locator("[data-open=challenge]")).to_have_count(0)
        page.click("[data-command=on]")
        expect(page.locator(".result")).to_have_count(0)
    share = re.compile(
        r"Twenty-Nine daily deals, [^·]+ · [^·]+ the expert · Streak: 1 day http\S+/daily"
    )
    expect(page.locator("[data-share]")).to_have_attribute("data-share", share)
    expect(page.locator(".figures-table b")).to_have_count(4)
    assert_sound(player)


def test_a_quick_match_seats_four_strangers_who_can_react_mute_and_leave(visitor, lobby):
    players = [visitor(lobby) for _ in range(4)]
    for player in players:
        player.remember(name=LONG)
        player.open()
    for player in players:
        player.enter("quick")
    for player in players:
        expect(player.page.locator("[data-hand] [data-card]")).to_have_count(4)
    assert len({player.page.url for player in players}) == 1
    assert len({card for player in players for card in player.hand}) == 16

    muter, talker, listener, leaver = players
    for player in (muter, leaver):
        player.page.click("[data-open=menu]")
    muter.page.get_by_role("button", name="Players").click()
    seat = talker.page.get_attribute(".seat.bottom", "data-seat")
    with muter.page.expect_response(f"**/players/{seat}*"):
        muter.page.locator(f"[data-stranger={seat}]").get_by_label("Mute").check()
    assert_sound(muter)
    talker.page.get_by_role("button", name="Chat").click()
    expect(talker.page.locator("dialog input")).to_have_count(0)
    talker.page.get_by_role("button", name="👏").click()
    expect(listener.page.locator(".saying")).to_have_text("👏")

    leaver.page.click("[data-open=leave]")
    leaver.page.click("[data-command=leave]")
    muter.sees("has left, and a bot holds")
    assert muter.page.locator(".saying, .unread").count() == 0

    leaver.enter("quick")
    leaver.sees("Looking for players: 1 of 4")
    assert leaver.page.evaluate("history.length") < 8
    with leaver.page.expect_request(lambda request: request.method == "DELETE"):
        leaver.page.evaluate(HIDING, True)
    leaver.page.evaluate(HIDING, False)
    leaver.page.wait_for_selector("[data-start=bots]")
    assert_sound(leaver)
    leaver.page.click("[data-start=bots]")
    expect(leaver.page.locator(".seat .tag", has_text="Bot")).to_have_count(3)
