"""A review that is about its reader: their decisions, trying again, its address, and a match."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts
from tests.browser.test_coach import check_page
from tests.hosts import released
from tests.serving import serving
from twentynine import records

OLD = f"/r/{released.FACTS['review']}"


@pytest.fixture(scope="module")
def old_server(tmp_path_factory):
    with serving(database=released.database_in(tmp_path_factory.mktemp("old"))) as served:
        yield served


def tap(player, selector):
    player.end_hold()
    player.page.click(selector)


def shows(player, position):
    expect(player.page.locator(".study")).to_have_attribute("data-position", str(position))


def kept_mistakes(player):
    script = "async () => (await import('/static/parts/stores/puzzles.js')).progress().mistakes"
    return [mistake["move"] for mistake in player.page.evaluate(script)]


def test_it_opens_on_the_readers_own_errors_and_a_link_keeps_seat_and_position(visitor, old_server):
    player, friend = visitor(old_server), visitor(old_server)
    page = player.page
    player.remember(secret=released.FACTS["secret"])
    player.open(f"/review?code={released.FACTS['code']}&match=1&deal={released.DEAL}")
    player.sees("Your costliest decisions")
    assert player.read("[data-moment]", "data-moment") == ["25"]
    assert "%" not in page.inner_text(".commentary")
    tap(player, "[data-numbers]")
    assert "%" in page.inner_text(".commentary")
    tap(player, "[data-slips]")
    assert player.read("[data-moment]", "data-moment") == ["17", "26", "1"]
    assert kept_mistakes(player) == [25]

    # East's one error is too small to be among those that decided the deal.
    tap(player, "[data-open=seats]")
    tap(player, "[data-about=E]")
    shows(player, 24)
    expect(page.locator(".holding.at-bottom")).to_contain_text("East")
    page.keyboard.press("ArrowLeft")
    tap(player, "[data-open=play-on]")
    tap(player, "[data-sit=N]")
    player.wait_for_turn()
    page.go_back()
    shows(player, 23)
    assert page.url.endswith(f"{OLD}?seat=E&at=23")

    friend.page.goto(page.url)
    friend.sees("East made no clear mistake.")
    shows(friend, 23)
    friend.open(f"{OLD}?seat=S")
    friend.sees("Costliest decisions: মিতা")
    assert kept_mistakes(friend) == []
    friend.open(f"{OLD}?seat=W")
    friend.sees("West made no clear mistake.")
    friend.open(f"{OLD}?seat=<b>&at=999&retry=1")
    friend.sees("What decided the deal")
    friend.sees("network 1")


def test_a_move_is_tried_again_on_the_real_table_and_back_returns_to_the_review(
    visitor, old_server
):
    player = visitor(old_server)
    page = player.page
    player.open(f"{OLD}?seat=S")
    tap(player, "[data-open=retry]")
    page.reload()
    assert sorted(player.wait_for_turn()) == ["7H", "8D", "9H", "AH", "KH", "TS"]
    expect(page.locator(".held")).to_have_count(0)
    assert player.serious_findings() == []

    tap(player, "[data-action=TS]")
    expect(page.locator(".branch")).to_have_text("10♠, as in the gameMistake")
    tap(player, "[data-open=retry]")
    tap(player, "[data-action='8D']")
    expect(page.locator(".branch")).to_have_text("8♦ instead of 10♠Good move")
    expect(page.locator(".played")).to_have_count(4)
    expect(page.locator(".played[data-key='8D']")).to_be_visible()
    page.keyboard.press("End")
    assert int(page.get_attribute(".study", "data-line")) >= 5
    check_page(player)
    hand = player.read(".holding.at-bottom .face", "aria-label")
    tap(player, "[data-open=play-on]")
    tap(player, "[data-sit=S]")
    player.wait_for_turn()
    assert (len(player.hand), "8D" in player.hand) == (len(hand), False)
    page.go_back()
    page.wait_for_selector("[data-line]")
    page.go_back()
    shows(player, 25)

    tap(player, "[data-open=line]")
    tap(player, "[data-close]")
    shows(player, 25)
    player.open(f"{OLD}?at=13&line=AC")
    expect(page.get_by_role("alert")).to_contain_text("must follow hearts")
    assert "status of 400" in player.errors.pop()
    tap(player, "[data-close]")
    shows(player, 13)


def test_a_line_that_ends_the_deal_is_played_on_from_its_first_move(visitor, old_server):
    deal = records.loads(released.RECORD).deals[released.DEAL - 1]
    # A lead to the sixth trick.
    at = max(n for n in range(len(deal.actions)) if len(deal.rewound(n).view(None).tricks) == 4) + 1
    before, card = deal.rewound(at), deal.actions[at]
    player = visitor(old_server)
    player.open(f"{OLD}?at={at}&line={card}")
    player.page.wait_for_selector("[data-line='1']")
    player.page.keyboard.press("End")
    expect(player.page.locator(".held")).to_have_count(0)
    tap(player, "[data-open=play-on]")
    tap(player, f"[data-sit={before.turn}]")
    player.wait_for_turn()
    assert set(player.hand) == set(before.view(before.turn).hand) - {card}


@on_both_hosts
def test_a_match_ends_in_a_summary_that_leads_to_an_error_which_a_friend_can_open(
    bidder, visitor, host, server
):
    player = bidder(match_points=1, single_hand=3)
    page = player.page
    player.play_until("[data-action=single]")
    tap(player, "[data-action=single]")
    player.click("[data-confirm=single]")
    player.take("7H")
    tap(player, "[data-open=performance]")
    page.wait_for_selector("[data-performance=done]")
    player.sees("Bids made: 0 of 1")
    page.wait_for_function("() => localStorage['twentynine.puzzles']?.includes('record')")
    check_page(player)
    tap(player, "[data-costly='1']")
    expect(page.locator("[data-moment]").first).to_have_attribute("aria-current", "step")
    tap(player, "[data-open=line]")
    expect(page.locator(".branch")).to_contain_text("instead of")
    tap(player, "[data-close]")
    position = page.get_attribute("[data-position]", "data-position")
    assert ("record=" in page.url) == (host == "static")
    if host == "static":
        # A server that has never seen the deal reviews it from the address alone.
        friend, path = visitor(server), page.url.partition("#")[2]
        friend.open(path)
        friend.sees("Costliest decisions: South")
        shows(friend, position)
        expect(friend.page).to_have_url(re.compile(rf"/r/[\w-]{{22}}\?seat=S&at={position}$"))
        friend.open(path[:-21])
        expect(friend.page.get_by_role("alert")).to_contain_text("This link is cut short")
        friend.errors = [error for error in friend.errors if "status of 400" not in error]


def test_a_tap_on_download_counts_though_the_coachs_findings_come_meanwhile(bidder):
    player = bidder(match_points=1)
    page, held = player.page, []
    player.finish_deal()
    page.route("**/performance?*", lambda route: held.append(route))
    with page.expect_request("**/performance?*"):
        tap(player, "[data-open=performance]")
    download = page.get_by_role("button", name="Download")
    expect(download).to_be_enabled()
    download.hover()
    page.mouse.down()
    held.pop().continue_()
    page.unroute("**/performance?*")
    page.wait_for_selector("[data-performance=done]")
    with page.expect_download() as saved:
        page.mouse.up()
    assert records.read(saved.value.path()).winner == "EW"


def test_a_partners_level_is_set_apart_remembered_and_taken_to_the_table(visitor):
    player = visitor()
    page = player.page
    player.remember(settings={"level": "basic", "pace": "slow"})
    player.open()
    tap(player, "[data-open=settings]")
    page.get_by_label("Bot partner").select_option("expert")
    page.reload()
    player.sees("Basic bots · Expert partner")
    tap(player, "[data-start=solo]")
    tap(player, "[data-open=menu]")
    player.end_hold()
    page.get_by_role("button", name="Bots and speed").click()
    expect(page.get_by_label("Bot partner")).to_have_value("expert")
    page.get_by_label("Bot partner").select_option("null")
    player.open()
    expect(page.locator("[data-open=settings]")).to_have_text(re.compile("Basic bots$"))


def test_the_readers_decisions_show_while_the_rest_are_judged(visitor, old_server):
    player = visitor(old_server)
    told = {"move": 25, "verdict": "mistake", "title": "Mistake", "what": "You play 10♠."}

    def unfinished(route):
        so_far = {"status": "working", "report": None, "decisions": [told | {"why": "Better: 8♦."}]}
        route.fulfill(json=route.fetch().json() | so_far)

    player.page.route("**/api/v1/reviews/*", unfinished)
    player.open(OLD)
    expect(player.page.locator("[data-judged]")).to_have_text("MistakeYou play 10♠. Better: 8♦.")
    check_page(player)
    player.page.unroute_all(behavior="wait")
    shows(player, 25)
