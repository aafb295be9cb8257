"""Several browsers at one table."""

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=f()>"


def test_four_browsers_play_a_deal_under_bangladesh_rules(visitor, prepared):
    host = visitor(prepared)
    host.start("friends", "bangladesh")
    players = {"S": host}
    for seat, name in {"W": "Rahim", "N": "মিতা", "E": "Бат"}.items():
        players[seat] = visitor(prepared)
        players[seat].join(host, name, seat)
    host.page.click("[data-command=start]")
    host.page.wait_for_selector("[data-card]")

    opening = ["16"]
    while host.phase != "over":
        move = host.move
        [turn] = host.read(".to-act", "data-seat")
        players[turn].wait_for_move(move)
        players[turn].take(opening.pop() if opening else players[turn].actions[0])
        host.wait_past(move)

    told = {seat: player.page.inner_text(".verdict p") for seat, player in players.items()}
    assert (told["N"], told["E"]) == (told["S"], told["W"])
    assert told["S"].startswith("We made it: we needed 16")
    assert told["W"].startswith("They made it: they needed 16")
    for player in players.values():
        player.page.click("[data-command=next]")
    expect(host.page.locator("[data-card]")).to_have_count(4)


def test_a_spectator_sees_no_cards_and_does_not_disturb_a_hold(visitor, prepared):
    host, friend, spectator = (visitor(prepared) for _ in range(3))
    host.start("friends", auction="duel")
    friend.join(host, "Rahim", "W")
    host.page.click("[data-command=start]")
    host.take("16")
    friend.wait_for_turn()
    friend.take("17")
    hold = host.page.wait_for_selector("[data-action='17']")

    spectator.page.goto(host.page.url)
    spectator.sees("You are watching")
    assert spectator.hand == spectator.actions == []
    hold.click()
    expect(spectator.page.locator("[data-seat=S]")).to_contain_text("Hold 17")


def test_names_and_chat_stay_text(visitor):
    host, friend = visitor(), visitor()
    host.start("friends")
    friend.join(host, MARKUP, "W")
    host.sees(MARKUP)
    host.page.click("[data-command=start]")
    friend.page.wait_for_selector("[data-card]")
    friend.page.get_by_role("button", name="Chat").click()
    friend.page.get_by_label("Message", exact=True).fill("<b>well played</b>")
    friend.page.keyboard.press("Enter")
    host.page.get_by_role("button", name="Chat, with new messages").click()
    expect(host.page.locator(".chat")).to_have_text(f"{MARKUP}<b>well played</b>")
    assert not host.page.query_selector("img[src=x], .chat b, .saying b")


def test_a_guest_sees_the_clock_the_hosts_face_their_call_and_their_phrase(visitor):
    host, friend = visitor(), visitor(locale="bn")
    host.remember(settings={"preset": "classic", "options": {}, "clock": 60})
    host.start("friends")
    friend.page.goto(host.page.url)
    expect(friend.page.locator("[data-clock]")).to_contain_text("60")
    host.page.click("[data-open=face]")
    host.page.click("[data-face='3']")
    expect(friend.page.locator(".at-S use")).to_have_attribute("href", "#art-sitter-3")

    host.page.click("[data-open=call]")
    host.page.get_by_label("Link to the call").fill("https://call.example/room")
    host.page.keyboard.press("Enter")
    link = friend.page.locator(".voice-call a")
    expect(link.locator("small")).to_have_text("call.example")
    expect(friend.page.locator("[data-clock]")).to_be_in_viewport(ratio=1)
    assert "noopener" in link.get_attribute("rel")
    host.page.click("[data-command=unpin]")
    expect(link).to_have_count(0)

    host.page.get_by_role("button", name="Chat").click()
    host.page.click("[data-phrase=thanks]")
    friend.page.click(".unread")
    expect(friend.page.locator(".chat")).to_contain_text("ধন্যবাদ!")


def test_the_host_moves_and_removes_a_player_who_joined_by_code(visitor, server):
    host, friend = visitor(), visitor()
    host.start("friends")
    friend.page.goto(server.url)
    friend.enter("people")
    friend.page.get_by_label("Table code").fill(host.page.inner_text(".code").lower())
    friend.page.keyboard.press("Enter")
    friend.page.click("[data-sit=W]")
    host.page.click("[data-manage=W]")
    host.page.get_by_label("Move to").select_option("N")
    host.page.click("[data-manage=N]")
    host.page.click("[data-command=remove]")
    expect(friend.page.locator(".at-N")).to_contain_text("Bot")


def test_a_latecomer_waits_for_the_next_deal_unless_the_host_hands_over_the_cards(
    visitor, prepared
):
    host, friend = visitor(prepared), visitor(prepared)
    host.start("friends")
    host.page.click("[data-command=start]")
    host.wait_for_turn()
    friend.page.goto(host.page.url)
    friend.page.get_by_role("button", name="Take a seat").click()
    friend.page.click("[data-sit=W]")
    friend.sees("You play from the next deal.")
    assert friend.hand == []
    host.page.click("[data-open=menu]")
    host.page.get_by_role("button", name="Players").click()
    host.page.click("[data-manage=W]")
    host.page.click("[data-command=admit]")
    expect(friend.page.locator("[data-card]")).to_have_count(4)
