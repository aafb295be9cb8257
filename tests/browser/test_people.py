"""Seats, the host's role and names, as people come and go."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import HANDS, SIZES
from tests.serving import serving

LONG_NAMES = ["মোহাম্মদ আব্দুর রহমান চৌধুরী", "W" * 80]
# Text that runs off the screen or out of its box, unless it is a name that ends in an ellipsis.
OVERFLOWING = """() => [...document.querySelectorAll("h1, h2, p, small, bdi, figcaption, .round")]
    .filter((element) => element.checkVisibility({visibilityProperty: true}))
    .filter((element) => !element.closest(".unseen") && !element.matches(".open-hand bdi"))
    .filter((element) => {
        const {left, right} = element.getBoundingClientRect();
        const cut = element.scrollWidth > element.clientWidth + 1;
        const mayCut = element.matches("bdi, figcaption, .open-hand p");
        return left < -1 || right > innerWidth + 1 || (cut && !mayCut);
    }).map((element) => element.outerHTML.slice(0, 120))"""


@pytest.fixture
def pair(visitor, prepared):
    """The host at South and a friend at West, in the lobby."""

    def seat(name="Rahim", served=prepared):
        host, friend = visitor(served), visitor(served)
        host.start("friends")
        friend.join(host, name, "W")
        return host, friend

    return seat


def open_players(player):
    player.page.click("[data-open=menu]")
    player.page.get_by_role("button", name="Players").click()


def notices(player):
    return player.page.locator("[aria-live].notices .notice")


def play_until(host, friend, selector):
    """Both take the first action on offer until `selector` is on the host's page."""
    while not host.page.query_selector(selector):
        for player in (host, friend):
            if actions := player.actions:
                player.take(actions[0])


def test_after_one_state_the_page_follows_a_deal_by_changes_alone(visitor, prepared):
    player, kinds = visitor(prepared), []
    player.page.on(
        "websocket",
        lambda socket: socket.on("framereceived", lambda f: kinds.append(json.loads(f)["type"])),
    )
    player.start()
    player.take("28")
    player.finish_deal()
    followed = player.page.inner_html(".result")
    assert kinds.count("state") == 1
    assert kinds.count("change") >= 8
    player.page.reload()
    assert player.page.inner_html(".result") == followed


def test_a_change_leaves_the_earlier_state_as_it_was(visitor, server):
    page = visitor().page
    page.goto(server.url)
    before = {"move": 1, "view": {"sizes": {"N": 8, "S": 8}, "history": [1], "news": [1, 2]}}
    change = {
        "set": {"move": 2, "view.sizes.S": 7},
        "drop": {"view.news": 1},
        "add": {"view.history": [2], "view.news": [3]},
    }
    script = """async ([state, change]) =>
        [(await import("/static/host/changes.js")).changed(state, change), state]"""
    after = {"move": 2, "view": {"sizes": {"N": 8, "S": 7}, "history": [1, 2], "news": [2, 3]}}
    assert page.evaluate(script, [before, change]) == [after, before]


def test_a_freed_player_may_sit_again_and_a_removed_one_can_neither_sit_nor_chat(pair):
    host, friend = pair()
    host.page.click("[data-manage=W]")
    host.page.get_by_role("button", name="Give the seat to a bot").click()
    expect(notices(friend)).to_contain_text(["You may sit down again."])
    friend.page.click("[data-sit=W]")
    friend.page.get_by_role("button", name="Chat").click()
    friend.page.wait_for_selector(".chat")
    host.page.click("[data-manage=W]")
    host.page.get_by_role("button", name="Remove and bar from this match").click()
    expect(notices(host).last).to_have_text("The host has removed Rahim from this match.")
    expect(notices(friend).last).to_contain_text("removed you")
    expect(friend.page.locator("dialog, [data-sit], [aria-label^=Chat], input")).to_have_count(0)

    friend.page.reload()
    friend.page.wait_for_selector(".seating")
    assert notices(friend).count() == 0


def test_a_notice_at_the_board_covers_neither_the_hand_nor_the_question(pair):
    host, friend = pair("W" * 80)
    host.page.click("[data-command=start]")
    host.wait_for_turn()
    host.page.clock.install()
    host.page.clock.pause_at("2100-01-01")
    open_players(friend)
    friend.page.click("[data-manage=W]")
    friend.page.get_by_role("button", name="Stand up and watch").click()
    expect(notices(host)).to_contain_text(["a bot holds West's cards"])
    # Outside an open dialog, a screen reader would not be told.
    expect(friend.page.locator("dialog .notice")).to_contain_text(["You have stood up"])
    for width, height in SIZES:
        host.page.set_viewport_size({"width": width, "height": height})
        notice = notices(host).bounding_box()
        for part in (".hand", ".prompt"):
            box = host.page.locator(part).bounding_box()
            above = notice["y"] + notice["height"] <= box["y"]
            assert above or notice["x"] + notice["width"] <= box["x"]


def test_the_controls_follow_the_role_of_host(pair):
    with serving(deals=[{"dealer": "E", "hands": HANDS}], before_cover=1) as served:
        host, friend = pair(served=served)
        table = host.page.url
        assert not friend.page.query_selector("[data-command=start], [data-manage=S]")
        host.page.goto(served.url)
        expect(notices(friend)).to_contain_text(["You are the host now."])
        friend.page.wait_for_selector("[data-command=start]")
        friend.page.click("[data-manage=S]")
        friend.page.wait_for_selector("[data-command=free]")
        assert not friend.page.query_selector("[data-command=remove]")
        host.page.goto(table)
        host.page.wait_for_selector("[data-command=start]")
        expect(friend.page.locator("dialog, [data-command=start]")).to_have_count(0)
        for player in (host, friend):
            player.page.goto(served.url, wait_until="networkidle")


def test_a_result_stays_with_those_who_played_when_they_change_seats(pair):
    host, friend = pair()
    host.page.click("[data-command=start]")
    host.take("16")
    play_until(host, friend, ".result")

    def shown(player):
        return [player.page.inner_text(part) for part in (".result-body", ".sides", ".contract")]

    before = shown(host), shown(friend)
    assert "Rahim" in before[0][0]
    open_players(host)
    host.page.click("[data-manage=W]")
    host.page.get_by_label("Move to").select_option("S")
    expect(host.page.locator(".at-S")).to_contain_text("Rahim")
    friend.page.wait_for_selector(".seat.bottom[data-seat=S]", state="attached")
    assert (shown(host), shown(friend)) == before


def test_the_name_field_takes_80_code_points(visitor):
    host = visitor()
    host.start("friends")
    host.page.get_by_label("Your name").fill("𠮷" * 81)
    host.page.keyboard.press("Tab")
    expect(host.page.locator(".at-S bdi")).to_have_text("𠮷" * 80)


@pytest.mark.parametrize(
    "name",
    [LONG_NAMES[0], LONG_NAMES[1]],
    ids=["bengali", "widest"],
)
def test_a_long_name_fits_a_small_phone_wherever_it_is_shown(pair, name):
    host, friend = pair(name)
    page = host.page

    def check(selector):
        page.wait_for_selector(selector)
        assert page.evaluate(OVERFLOWING) == []

    host.sees(name)
    check(".seating")
    page.click("[data-manage=W]")
    check("[data-command=free]")
    page.keyboard.press("Escape")
    page.click("[data-command=start]")
    friend.page.wait_for_selector("[data-card]")
    friend.page.get_by_role("button", name="Chat").click()
    friend.page.get_by_role("button", name="👍").click()
    page.get_by_role("button", name="Chat, with new messages").click()
    check(".chat bdi")
    page.keyboard.press("Escape")
    host.take("16")
    friend.take("27")
    check(".question bdi")
    play_until(host, friend, ".last-corner:not([hidden])")
    check(".contract bdi")
    page.click(".last-corner")
    check(".last-trick")
    page.keyboard.press("Escape")
    play_until(host, friend, ".result")
    check(".result")
    page.goto(host.url + page.get_attribute("[data-open=review]", "href"))
    check(".holding bdi")
