"""A hand is never lost."""

from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts
from tests.serving import serving

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); }
})"""


def assert_reload_changes_nothing(player):
    before = (player.wait_for_turn(), player.move, player.hand)
    player.page.reload()
    assert (player.wait_for_turn(), player.move, player.hand) == before


def test_a_reload_in_each_phase_returns_to_the_same_hand(visitor, prepared):
    host, friend = visitor(prepared), visitor(prepared)
    host.start("friends", max_stake=2, single_hand=3)
    friend.join(host, "Rahim", "W")
    friend.page.reload()
    friend.page.wait_for_selector("[data-manage=W]")
    host.page.click("[data-command=start]")
    # South's single hand ends the deal in one trick.
    for player, phase, action in [
        (host, "auction", "28"),
        (host, "trump", "trump:S"),
        (friend, "stake", "double"),
        (host, "single", None),
        (host, "play", "7H"),
        (friend, "play", "TH"),
        (host, "over", None),
    ]:
        assert_reload_changes_nothing(player)
        assert player.phase == phase
        if action:
            player.take(action)
        elif phase == "single":
            player.page.click("[data-action=single]")
            player.click("[data-confirm=single]")


@on_both_hosts
def test_a_reload_returns_a_solo_player_to_the_same_hand_and_back_still_leads_home(bidder):
    player = bidder()
    player.take("trump:S")
    player.take("JS")
    assert_reload_changes_nothing(player)
    player.page.go_back()
    player.sees("Continue the match")


def test_a_card_played_while_the_server_is_dead_is_played_once_it_returns(bidder, prepared):
    player = bidder()
    player.take("trump:S")
    player.take("7H")
    player.play_until(".played")
    hand, move = player.hand, player.move
    action = player.actions[0]

    prepared.kill()
    player.sees("Reconnecting…")
    player.page.click(f"[data-action='{action}']")
    assert player.hand == hand
    prepared.start()
    player.wait_past(move)
    expect(player.page.get_by_text("Reconnecting…")).to_be_hidden()
    assert player.hand == [card for card in hand if card != action]
    player.play_until(".result")
    player.errors[:] = [error for error in player.errors if "WebSocket" not in error]


def test_with_storage_blocked_the_seat_survives_a_reload(visitor):
    player = visitor()
    player.page.add_init_script(BLOCK_STORAGE)
    player.open()
    player.enter("friends")
    player.page.click("[data-command=start]")
    player.page.wait_for_selector("[data-card]")
    hand = player.hand
    player.page.reload()
    player.page.wait_for_selector("[data-card]")
    assert set(hand) <= set(player.hand)


@on_both_hosts
def test_an_unknown_table_says_so_and_leads_home(visitor):
    player = visitor()
    player.open("/t/ZZZZZZ")
    player.sees("There is no table with that code.")
    player.page.get_by_role("link", name="Front page").click()
    expect(player.page.locator("[data-start=solo]")).to_be_visible()


def test_a_full_server_says_so_and_lets_the_visitor_in_once_there_is_room(visitor):
    with serving(options=["--limit", "sockets=1"]) as served:
        host, friend = visitor(served), visitor(served)
        host.start("friends")
        friend.page.goto(host.page.url)
        friend.sees("Front page")
        expect(friend.page.locator("h1")).not_to_have_text("Finding your table…")
        host.page.close()
        friend.page.wait_for_selector("[data-phase=lobby]", state="attached")
        expect(friend.page.get_by_text("Reconnecting…")).to_be_hidden()
        friend.page.close()
