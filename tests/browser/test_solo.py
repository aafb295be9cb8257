"""One person against three bots. What the page does by itself is tested on one host only."""

from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts
from tests.browser.player import HANDS
from tests.serving import serving
from twentynine import records


@on_both_hosts
def test_one_tap_deals_a_hand(visitor):
    player = visitor()
    player.open()
    player.page.click("[data-start=solo]")
    expect(player.page.locator("[data-hand] [data-card]")).to_have_count(4)


@on_both_hosts
def test_a_whole_match_ends_with_every_hand_a_record_and_a_rematch(visitor):
    player = visitor(motion="no-preference")
    player.start(match_points=1)
    player.play_until("[data-command=rematch]")
    page = player.page
    expect(page.locator(".open-hand .face")).to_have_count(32)
    page.click("[data-open=share]")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download").click()
    page.keyboard.press("Escape")
    winner = records.read(saved.value.path()).winner
    player.sees("We win the match!" if winner == "NS" else "They win the match")

    player.click("[data-command=rematch]")
    assert len(player.hand) == 4
    page.go_back()
    player.open_own_page()
    player.sees("Past matches")
    page.get_by_role("link", name="Against bots Us 0").click()
    expect(page.locator("[data-card]")).to_have_count(4)


def test_beating_the_bots_offers_the_next_level_and_it_keeps_the_rules(visitor, prepared):
    player = visitor(prepared)
    player.start(match_deals=1, never_revealed="score")
    while (actions := player.wait_for_turn()) and player.phase == "auction":
        player.take(next(action for action in actions if action != "pass"))
    player.take("trump:S")
    player.finish_deal()
    player.sees("We are ahead after the last deal, and win the match.")
    player.end_hold()
    player.page.dblclick("[data-next-level=strong]")
    player.sees("Will you open the bidding?")
    player.sees("Deal 1 of 1")
    player.open()
    player.sees("1 deal · Classic rules, 1 change · Strong bots")
    player.open_own_page()
    expect(player.page.locator("[data-key=unfinished] .listed")).to_have_count(1)


def test_a_face_picked_on_the_players_own_page_sits_at_the_table(visitor):
    player = visitor()
    player.open("/you")
    for control in ("[data-open=face]", "[data-face='3']"):
        player.end_hold()
        player.page.click(control)
    player.start()
    expect(player.page.locator(".seat.bottom .avatar use")).to_have_attribute(
        "href", "#art-sitter-3"
    )


def test_a_card_that_cannot_be_played_says_why(visitor):
    player = visitor()
    player.start(match_points=99)
    player.play_until(".barred")
    move = player.move
    player.page.click(".barred")
    expect(player.page.locator(".notice")).to_contain_text("must")
    assert player.move == move
    assert not player.page.query_selector(".barred[data-action]")


@on_both_hosts
def test_the_pair_is_offered_and_moves_the_target(bidder):
    player = bidder()
    for action in ("trump:S", "JS", "9S"):
        player.take(action)
    player.wait_for_turn()
    assert player.read(".in-pair", "data-card") == ["KS", "QS"]
    player.take("pair")
    player.sees("Target 24")
    player.page.get_by_role("button", name="Last trick").click()
    expect(player.page.locator("dialog figure")).to_have_count(4)


@on_both_hosts
def test_every_trump_call_has_a_button_and_a_seventh_card_stays_out_of_the_hand(bidder):
    player = bidder(seventh_card=True, no_trump=True, reverse="with-trump")
    assert len(player.wait_for_turn()) == 10
    player.click(".undo-corner")
    player.take("28")
    player.take("trump:seventh")
    player.wait_for_turn()
    assert sorted(player.hand) == sorted(["JS", "KS", "QS", "9H", "9S", "AS", "7H"])
    expect(player.page.locator(".peek")).to_have_text("J")


def test_a_single_hand_needs_confirming(bidder):
    player = bidder(single_hand=3)
    player.take("trump:S")
    player.page.click("[data-action=single]")
    assert player.phase == "single"
    player.click("[data-confirm=single]")
    player.sees("Sits out")


def test_a_question_declined_in_advance_is_not_asked(bidder):
    player = bidder(single_hand=3, preferences={"askSingle": False})
    player.take("trump:S")
    assert "JS" in player.wait_for_turn()


def test_a_double_declined_while_waiting_is_not_asked(visitor, prepared):
    host, friend = visitor(prepared), visitor(prepared)
    host.start("friends", max_stake=2)
    friend.join(host, "Rahim", "W")
    host.page.click("[data-command=start]")
    friend.page.get_by_role("button", name="No double").click()
    host.take("28")
    host.take("trump:S")
    friend.page.wait_for_selector("[data-phase=play]", state="attached")


def test_a_forced_card_plays_itself(bidder):
    player = bidder(pair="off", preferences={"autoForced": True})
    for action in ("trump:S", "JS", "9S", "AS", "KS", "QS", "JD", "9H"):
        player.take(action)
    expect(player.page.locator(".result")).to_be_visible()


@on_both_hosts
def test_the_rest_is_played_for_whoever_asks_once_the_result_is_settled(bidder):
    player = bidder(pair="off")
    for action in ("trump:S", "JS", "9S", "9H"):
        player.take(action)
    player.play_until("[data-command=autoplay]")
    player.page.click("[data-command=autoplay]")
    expect(player.page.locator(".result h2")).to_have_text("They win the deal")


def test_the_keyboard_alone_bids_plays_and_undoes(visitor, prepared):
    player = visitor(prepared)
    player.start()

    def press(*keys):
        player.wait_for_turn()
        move = player.move
        for key in keys:
            player.page.keyboard.press(key)
        player.wait_past(move)

    press("ArrowLeft", "Enter")
    press("ArrowRight", "Enter")
    player.sees("Target 28")
    press("1")
    assert "JS" not in player.hand
    press("u")
    assert player.hand[0] == "JS"


@on_both_hosts
def test_changed_rules_are_remembered_and_played(visitor):
    player = visitor()
    page = player.page
    player.open()
    page.click("[data-open=settings]")
    page.get_by_role("radio", name="Kolkata").check()
    page.get_by_text("Change any rule").click()
    page.get_by_label("Bids run from").select_option("17")
    page.reload()
    player.sees("Kolkata rules, 1 change")
    page.click("[data-start=solo]")
    page.get_by_role("button", name="Rules", exact=True).click()
    expect(page.locator("dialog")).to_contain_text("from 17")


def test_unlikely_calls_are_not_asked_but_stay_within_reach(visitor):
    hands = HANDS | {"S": HANDS["E"], "E": HANDS["S"]}
    with serving(deals=[{"dealer": "E", "hands": hands}]) as served:
        player = visitor(served)
        player.start(max_stake=2, single_hand=3)
        player.sees("Maya")
        while player.wait_for_turn() and player.phase == "auction":
            player.take("pass")
        assert player.phase == "play"
        player.click("[data-reopen=single]")
        assert player.wait_for_turn() == ["pass", "single"]
        player.page.close()
