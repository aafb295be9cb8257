"""Names in the narration, the score sheet, and why a deal began as it did."""

from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts

LONG_NAME = "{seat} ليلى " + "W" * 68
SMALLEST = [(360, 520), (640, 280)]
OVERFLOWING = """(selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.scrollWidth > part.clientWidth + 1
        || part.getBoundingClientRect().bottom > innerHeight + 1)
    .map((part) => part.className)"""
WATCH_RESULT = """new MutationObserver(() =>
    window.sawResult ||= !!document.querySelector(".result"))
    .observe(document, {subtree: true, childList: true})"""
CONTRACT = """async (state) =>
    (await import("/static/table/score/scoreboard.js")).contract(state).textContent"""


def assert_holds(page, selector):
    for width, height in SMALLEST:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OVERFLOWING, selector) == []
    page.set_viewport_size({"width": 360, "height": 640})


@on_both_hosts
def test_a_redeal_is_explained_and_the_scores_open_the_sheet(visitor, prepared):
    player = visitor(prepared)
    page = player.page
    scoring = {"match_deals": 8, "double_from": 21, "lost_bid": "defenders-gain"}
    player.start(all_pass="dealer-may-pass", min_bid=17, **scoring)
    page.evaluate(WATCH_RESULT)
    player.take("pass")
    player.sees("Dealt again: nobody bid.")
    assert not page.evaluate("window.sawResult")
    expect(page.locator(".contract h1")).to_have_text("Deal 1 of 8")
    player.take("28")
    player.take("trump:C")
    player.take("JS")
    expect(page.locator(".contract")).to_have_text("Target 28×2Deal 1 of 8")
    expect(page.get_by_role("log").filter(has_text="You lead J♠.")).to_contain_text(
        "Maya plays 10♠."
    )
    player.finish_deal()
    player.sees("They win the deal")
    expect(page.locator(".figures small").last).to_contain_text("beat the bid")
    assert player.read(".side .art-sixes", "data-pips") == ["0", "2"]
    page.click(".side.theirs")
    lines = page.locator(".deal-lines tbody tr")
    expect(lines).to_contain_text(["nobody bid", "Bid 28: You×2"])
    expect(lines.locator("th")).to_have_text(["–", "1"])
    expect(lines.last.locator("b")).to_have_text(["0", "+2"])
    expect(page.locator(".auction-calls li")).to_have_text(["You28"])
    assert player.serious_findings() == []
    page.keyboard.press("Escape")
    player.click("[data-command=next]")
    player.sees("Deal 2 of 8")


def test_the_deal_after_a_level_short_match_is_the_deciding_one(visitor):
    player = visitor()
    player.open()
    scored = {"annulled": None}
    for deals_scored, result, name in [
        (7, None, "Deal 8 of 8"),
        (8, scored, "Deal 8 of 8"),
        (8, None, "Deciding deal"),
        (8, {"annulled": "all-passed"}, "Deciding deal"),
        (9, scored, "Deciding deal"),
    ]:
        view = {"rules": {"match_deals": 8}, "deals_scored": deals_scored, "result": result}
        state = {"view": view, "summary": {}, "you": {"seat": "S"}, "table": {"kind": "solo"}}
        assert name in player.page.evaluate(CONTRACT, state)


@on_both_hosts
def test_a_forced_bid_is_still_explained_when_bots_take_no_time(visitor, prepared):
    player = visitor(prepared)
    player.start(min_bid=17)
    player.take("pass")
    player.page.wait_for_selector("[data-hand] [data-action]")
    player.sees("After three passes the dealer, Raju, must take it at 17.")
    player.take("JS")
    player.sees("Bid 17: Raju")
    player.page.click(".side.ours")
    expect(player.page.locator(".auction-calls li")).to_have_text(
        ["YouPass", "KiranPass", "MayaPass"]
    )
    player.sees("After three passes the dealer, Raju, must take it at 17.")


def test_a_friend_is_called_by_name_and_a_long_one_breaks_nothing(visitor, prepared):
    host, friend = visitor(prepared), visitor(prepared)
    host.start("friends", min_bid=17)
    friend.join(host, LONG_NAME, "E")
    host.page.click("[data-command=start]")
    host.take("pass")
    friend.sees("After three passes you, the dealer, must take it at 17.")
    host.sees("the dealer, \u2068{seat} ليلى WWWWWWW…\u2069, must take it")
    # A spectator's sides have the longest names.
    watcher = visitor(prepared).page
    watcher.goto(host.page.url)
    for code in ("bn", "hi", "ne", "mn", "en"):
        watcher.evaluate("(code) => localStorage['twentynine.language'] = `\"${code}\"`", code)
        watcher.reload()
        expect(watcher.locator(".remark")).to_contain_text("WWW")
        assert_holds(watcher, ".bar, .contract, .remark, .side, .figures")
    watcher.click(".side.ours")
    assert_holds(watcher, ".dialog, .dialog-body")
    friend.take("trump:C")
    host.take("JS")
    friend.page.wait_for_selector("[data-hand] [data-action]")
    friend.page.click("[data-card=KH]", force=True)
    friend.sees("You must follow spades, and you hold 8♠")


@on_both_hosts
def test_a_review_calls_a_player_by_name(visitor, prepared):
    player = visitor(prepared)
    player.remember(name="Mita")
    player.start(single_hand=3)
    player.take("28")
    player.play_until("[data-action=single]")
    player.page.click("[data-action=single]")
    player.click("[data-confirm=single]")
    player.take("7H")
    player.sees("You lose a trick, and with it the single hand.")
    player.page.click("[data-open=review]")
    player.page.wait_for_selector(".study")
    player.page.keyboard.press("Home")
    player.sees("You bid 28.")
    player.sees("Mita")
