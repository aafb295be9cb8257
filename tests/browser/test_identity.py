"""One player with one name, who can leave a table and is never left with no way on."""

import json

from playwright.sync_api import expect

from tests.browser.test_coming_back import assert_sound, lose_a_match
from tests.server.clients import Client
from tests.serving import serving


def enter(player, text):
    player.open("/people")
    box = player.page.get_by_label("Table code")
    box.fill(text)
    box.press("Enter")


def shared_text(player):
    player.page.click("[data-open=share]")
    player.page.click("[data-open=challenge]")
    return player.page.get_attribute("[data-share]", "data-share")


def test_a_browser_that_has_lost_its_storage_gets_its_seat_and_name_back(visitor):
    player = visitor()
    page = player.page
    player.start("friends")
    page.get_by_label("Your name").fill("Mita")
    page.keyboard.press("Tab")
    expect(page.locator(".at-S bdi")).to_have_text("Mita")
    page.evaluate("localStorage.clear()")
    page.reload()
    page.wait_for_selector("[data-command=start]")
    player.open("/you")
    expect(page.get_by_label("Your name")).to_have_value("Mita")


def test_a_name_follows_the_player_from_device_to_device(visitor):
    phone, laptop = visitor(), visitor()
    phone.remember(name="Mita")
    phone.open("/you")
    phone.page.click("[data-open=link]")
    enter(laptop, f"My code is {phone.page.inner_text('dialog .code')}.")
    laptop.page.get_by_role("button", name="Link", exact=True).click()
    expect(laptop.page.get_by_label("Your name")).to_have_value("Mita")

    laptop.start("friends")
    laptop.page.get_by_label("Your name").fill("Mita Roy")
    laptop.page.keyboard.press("Tab")
    expect(laptop.page.locator(".at-S bdi")).to_have_text("Mita Roy")
    # The phone's page is still open, and knows only the old name.
    phone.page.keyboard.press("Escape")
    phone.page.click(".bar .round >> nth=0")
    phone.enter("friends")
    expect(phone.page.locator(".at-S bdi")).to_have_text("Mita Roy")
    laptop.open("/you")
    expect(laptop.page.get_by_label("Your name")).to_have_value("Mita Roy")


def test_the_menu_leaves_a_table_of_friends(visitor, prepared):
    host, guest = Client(prepared).host(), visitor(prepared)
    guest.open(f"/t/{host.code}")
    guest.page.click("[data-sit=W]")
    guest.page.wait_for_selector("[data-manage=W]")
    host.send("start")
    guest.page.click("[data-open=menu]")
    guest.page.click("[data-open=leave]")
    guest.page.click("[data-command=leave]")
    guest.page.wait_for_selector("[data-start=solo]")
    assert host.until(lambda state: state["view"] and state["table"]["seats"]["W"]["bot"])
    expect(guest.page.locator("[data-start=continue]")).to_have_count(0)
    host.close()


def test_a_challenges_result_is_listed_and_goes_back_to_its_sender(visitor, prepared):
    sender, friend = visitor(prepared), visitor(prepared)
    lose_a_match(sender)
    friend.remember(settings={"pace": "instant"})
    enter(friend, shared_text(sender))
    friend.page.click("[data-start=challenge]")
    friend.take("27")
    friend.finish_deal()
    friend.page.click("[data-command=on]")
    friend.open_own_page()
    friend.page.get_by_role("link", name="A challenge").click()
    enter(sender, shared_text(friend))
    sender.page.get_by_role("button", name="See both results").click()
    expect(sender.page.locator(".choice")).to_have_text(["Bid 28", "Bid 27"])
    assert_sound(sender)


def test_next_deal_after_midnight_says_that_the_day_is_over(visitor):
    player = visitor()
    player.open("/daily?play&day=2026-12-31")
    player.sees("That day is over")
    player.sees("Play today's deals")


def test_missed_turns_in_a_quick_match_bring_a_warning_and_then_a_way_on(visitor):
    with serving(before_bots=0) as served:
        player, other = visitor(served), Client(served)
        page, states = player.page, []

        def relay(socket):
            """Three clocks take minutes, so the server's word on them is put in by hand."""
            server = socket.connect_to_server()
            server.on_message(lambda text: states.append((socket, text)) or socket.send(text))

        def tell(changes):
            states[0][0].send(json.dumps({"type": "change", "set": changes, "drop": {}, "add": {}}))

        page.route_web_socket("**/socket", relay)
        other.http("/quick", {})
        player.open("/quick")
        page.click("[data-start=bots]")
        page.wait_for_selector("[data-card]")
        tell({"you.clocks_left": 1})
        player.sees("Miss 1 more turn, and you lose this match.")
        seat = page.get_attribute(".seat.bottom", "data-seat")
        tell({"you.clocks_left": 0, f"table.seats.{seat}.left": True, "view.legal_actions": []})
        player.sees("You missed too many turns")
        expect(page.get_by_role("button", name="Find another match")).to_be_visible()
        page.close()
