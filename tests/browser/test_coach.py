"""Hints and the review."""

import json

from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts
from tests.browser.player import SIZES

SIDEWAYS_SCROLL = "() => document.documentElement.scrollWidth - innerWidth"


def check_page(player):
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate(SIDEWAYS_SCROLL) == 0
    assert player.serious_findings() == []


@on_both_hosts
def test_a_hint_marks_one_card_gives_each_a_chance_at_a_tap_and_goes_with_the_move(bidder):
    player = bidder()
    page = player.page
    player.take("trump:S")
    page.click("[data-hint]")
    player.sees("The expert's choice")
    assert player.read("[data-chance]", "data-chance") == []
    player.end_hold()
    page.click("[data-numbers]")
    expect(page.locator(".hand [data-chance$='%']")).to_have_count(8)
    expect(page.locator(".sides")).to_be_visible()
    assert player.serious_findings() == []
    [advised] = player.read(".advised", "data-action")
    player.take(advised)
    expect(page.locator(".hint, .advised, [data-chance]")).to_have_count(0)


def test_a_bidding_hint_names_the_hands_trumps(visitor, prepared):
    player = visitor(prepared)
    player.start()
    player.wait_for_turn()
    player.page.click("[data-hint]")
    player.sees("The hand has J♠ K♠ Q♠ for trumps.")
    assert player.serious_findings() == []


def test_a_hint_shows_its_ending_teaches_at_the_table_and_says_what_is_thrown_in(visitor, prepared):
    def changed(text):
        frame = json.loads(text)
        if hint := frame.get("hint"):
            hint |= {
                "ending": ["First.", "Second."],
                "themes": ["underbids"],
                "numbers": "Figures.",
            }
            hint["options"][0]["chance"] = None
        return json.dumps(frame)

    def relay(socket):
        socket.connect_to_server().on_message(lambda text: socket.send(changed(text)))

    player = visitor(prepared)
    page = player.page
    page.route_web_socket("**/socket", relay)
    player.start()
    player.wait_for_turn()
    page.click("[data-hint]")
    expect(page.locator(".hint .ending li")).to_have_text(["First.", "Second."])
    assert "Figures." not in page.inner_text(".hint")
    page.click("[data-numbers]")
    player.sees("Figures.")
    assert player.read(".advised", "data-chance") == ["Thrown in"]
    page.click("[data-theme]")
    expect(page.locator("dialog [data-teaching=underbids]")).to_be_visible()
    assert "/t/" in page.url


def test_friends_have_hints_only_once_the_host_allows_them(visitor, prepared):
    host = visitor(prepared)
    page = host.page
    host.start("friends")
    page.click("[data-command=start]")
    host.wait_for_turn()
    assert not page.query_selector("[data-hint]")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Bots and speed").click()
    page.get_by_label("Allow hints").check()
    page.keyboard.press("Escape")
    expect(page.locator("[data-hint]")).to_be_visible()


@on_both_hosts
def test_a_deal_is_reviewed_from_its_result_its_link_and_its_record_and_played_on(bidder, visitor):
    player = bidder(match_points=1)
    page = player.page
    player.finish_deal()
    expect(page.locator(".result footer .button")).to_have_text(["Review", "Share", "Rematch"])
    page.click("[data-open=share]")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download").click()
    page.keyboard.press("Escape")
    page.click("[data-open=review]")
    study = page.locator(".study")
    player.sees("Your costliest decisions")
    moment = page.locator("[data-moment]").first
    expect(study).to_have_attribute("data-position", moment.get_attribute("data-moment"))
    check_page(player)

    page.keyboard.press("Home")
    expect(page.locator(".held")).to_have_count(16)
    expect(page.locator(".commentary")).to_contain_text("You bid 28.")
    page.click("[data-go=next]")
    page.keyboard.press("ArrowRight")
    expect(study).to_have_attribute("data-position", "2")
    page.click(".plot")
    assert 15 < int(study.get_attribute("data-position")) < 25
    page.keyboard.press("End")
    expect(page.locator("[data-open=play-on]")).to_be_disabled()
    moment.click()
    expect(moment).to_have_attribute("aria-current", "step")

    link = page.url
    player.open()
    player.open_own_page()
    page.get_by_role("link", name="Against bots").click()
    page.wait_for_selector("[data-performance=done]")
    page.click("[data-deal='1']")
    page.wait_for_selector(".study")
    expect(page).to_have_url(link)

    friend = visitor(player)
    friend.page.goto(link)
    friend.sees("Costliest decisions: South")
    friend.page.reload()
    friend.sees("Costliest decisions: South")
    friend.open("/review")
    friend.page.fill("textarea", saved.value.path().read_text("utf-8"))
    check_page(friend)
    friend.page.get_by_role("button", name="Review").click()
    friend.page.wait_for_selector(".study")
    friend.page.keyboard.press("Home")
    for _ in range(2):
        friend.page.click("[data-go=next]")
    expect(friend.page.locator(".held")).to_have_count(32)
    friend.sees("Hindsight")
    friend.page.click("[data-open=play-on]")
    friend.page.click("[data-sit=S]")
    assert len(friend.wait_for_turn()) == 8
    friend.sees("Target 28")


@on_both_hosts
def test_a_record_that_cannot_be_read_says_why(visitor, host):
    player = visitor()
    player.open("/review")
    player.page.fill("textarea", "not a record")
    player.page.get_by_role("button", name="Review").click()
    expect(player.page.get_by_role("alert")).to_contain_text("not a match record")
    if host == "server":  # The browser logs its refusal.
        assert "status of 4" in player.errors.pop()
