"""Keeping score for a match played with real cards."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts
from tests.browser.player import Player

STORED = json.loads((Path(__file__).parents[1] / "fixtures/browser/score-1.json").read_bytes())
SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"


def tap(player, selector):
    player.end_hold()
    player.page.click(selector)


def choose(player, label):
    player.end_hold()
    player.page.get_by_label(label, exact=True).click()


def enter(player, answers, within="main"):
    for answer in answers.split():
        tap(player, f"{within} [data-enter={answer}]")


def shows(player, deals, *totals):
    player.page.wait_for_selector(f"[data-scored='{deals}']")
    expect(player.page.locator("[data-total]")).to_have_text(list(totals))


def stored(player):
    return json.loads(player.page.evaluate("localStorage['twentynine.score']"))


def returning(visitor, score=STORED):
    player = visitor()
    player.remember(score=score)
    player.open("/score")
    return player


@on_both_hosts
def test_a_match_is_scored_corrected_and_shared(visitor):
    player = visitor()
    page = player.page
    page.add_init_script("navigator.share = async ({text}) => { window.shared = text }")
    player.open()
    page.click("[data-start=score]")
    page.get_by_label("North", exact=True).fill("Mita")
    page.get_by_label("South", exact=True).fill("<b>Anu")
    choose(player, "Kolkata")
    tap(player, "[data-score=save]")

    enter(player, "N bid-17 made")
    shows(player, 1, "+1", "0")
    player.sees("Mita and <b>Anu make the bid: they needed 17.")
    player.end_hold()
    page.dblclick("[data-enter=thrown-in]")
    player.sees("Deal 2: East deals")
    enter(player, "E bid-20")
    choose(player, "Double")
    choose(player, "Bidder's side")
    player.sees("Target 16")
    enter(player, "lost")
    player.sees("fewer than 10 points?")
    enter(player, "yes")
    shows(player, 3, "+1", "−4")
    assert player.read(".art-sixes", "data-pips") == ["1", "4"]

    # The correction wins the match at once. The later deals stay, and come back with the next one.
    tap(player, "[data-line='1']")
    tap(player, "dialog [data-take-back=player]")
    enter(player, "single S made", "dialog")
    player.sees("Mita and <b>Anu win the match by reaching +6.")
    player.sees("What was written after the match ended is kept")
    tap(player, "[data-line='1']")
    tap(player, "[data-score=delete]")
    tap(player, "[data-confirm]")
    shows(player, 2, "0", "−4")

    tap(player, "[data-score=share]")
    assert page.evaluate("shared").startswith(
        "Twenty-Nine · Kolkata rules\nMita and <b>Anu: 0\nEast-West: −4\nDeal 2: East deals\n\n"
        "1. Thrown in (0 / 0)\nNobody scores, and the same player deals again.\n\n"
        "1. East bid 20 (0 / −4)\nThe Pair lowered the target from 20 to 16."
    )


def test_a_stored_sheet_opens_whole_and_no_change_of_sheet_loses_it(visitor):
    player = returning(visitor)
    page = player.page
    shows(player, 4, "+3", "−4")
    player.sees("Deal 4: Anu deals")
    player.sees("Target 22")
    assert player.serious_findings() == []

    tap(player, "[data-score=setup]")
    choose(player, "Classic")
    tap(player, "[data-changes=drop]")
    tap(player, "[data-score=save]")
    player.sees("Deal 2: These rules have no stake of 2.")
    expect(page.locator("[data-past=rescore]")).to_be_disabled()
    assert "400" in player.errors.pop()
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    assert stored(player) == STORED

    tap(player, "[data-score=new]")
    tap(player, "[data-score=save]")
    shows(player, 0, "0", "0")
    assert stored(player)["sheets"][1:] == STORED["sheets"]
    tap(player, "text=Earlier sheets")
    expect(page.locator(".earlier b")).to_have_text(["+3", "−4", "0", "+3"])
    tap(player, "[data-score=reopen] >> nth=-1")
    shows(player, 1, "0", "+3")


def sheet_of(preset, *lines):
    lines = [{"kind": "bid", "player": "N", "bid": 17, **line} for line in lines]
    return STORED | {"sheets": [STORED["sheets"][1] | {"preset": preset, "lines": lines}]}


def test_an_opening_score_a_penalty_and_a_dealer_are_entered_corrected_and_removed(visitor):
    score = sheet_of("classic", {"made": True})
    score["sheets"][0] |= {"dealer": "N", "options": {"match_deals": 8}}
    player = returning(visitor, score)
    page = player.page
    tap(player, "[data-score=setup]")
    tap(player, "[data-score=opening] summary")
    page.get_by_label("East-West", exact=True).fill("3")
    tap(player, "[data-score=save]")
    shows(player, 1, "+1", "+3")

    tap(player, "[data-score=adjust]")
    for _ in range(2):
        tap(player, "dialog .side-1 [data-by='-1']")
    page.get_by_label("What for?").fill("<i>Revoke")
    assert player.serious_findings() == []
    tap(player, "[data-score=write]")
    for dealer in "SW":
        tap(player, "[data-score=adjust]")
        enter(player, dealer, "dialog")
    page.reload()
    shows(player, 3, "+1", "+1")
    player.sees("Deal 2 of 8: West deals")

    tap(player, "text=<i>Revoke")
    tap(player, "dialog .side-1 [data-by='1']")
    tap(player, "[data-score=write]")
    shows(player, 3, "+1", "+2")
    for line in ("<i>Revoke", "Next dealer"):
        tap(player, f"text={line}")
        tap(player, "[data-score=delete]")
        tap(player, "[data-confirm]")
    tap(player, "[data-line='0']")
    page.get_by_label("East-West", exact=True).fill("")
    tap(player, "[data-score=save]")
    shows(player, 1, "+1", "0")
    assert stored(player) == score


def test_a_correction_is_saved_at_each_tap_or_says_that_it_is_not(visitor):
    player = returning(visitor, sheet_of("kolkata", {"made": False, "under_half": True}))
    page = player.page
    shows(player, 1, "−2", "0")
    tap(player, "[data-line='1']")
    choose(player, "Double")
    shows(player, 1, "−4", "0")
    tap(player, "dialog [data-take-back=player]")
    enter(player, "E", "dialog")
    page.keyboard.press("Escape")
    shows(player, 1, "0", "−4")
    expect(page.locator("dialog")).to_have_count(0)

    # Under half of 17 says nothing about half of 16.
    tap(player, "[data-line='1']")
    tap(player, "dialog [data-take-back=bid]")
    enter(player, "bid-16", "dialog")
    choose(player, "Redouble")
    player.sees("Not saved yet.")
    page.keyboard.press("Escape")
    tap(player, "[data-score=resume]")
    enter(player, "lost no", "dialog")
    shows(player, 1, "0", "−4")
    line = {"kind": "bid", "player": "E", "bid": 16, "stake": 4, "made": False, "under_half": False}
    assert stored(player)["sheets"][0]["lines"] == [line]


def test_a_correction_that_raises_a_new_question_is_not_dropped_in_silence(visitor):
    score = sheet_of("classic", {"made": True, "pair": "defenders"})
    score["sheets"][0]["options"] = {"all_tricks_bonus": True}
    player = returning(visitor, score)
    shows(player, 1, "+1", "0")
    tap(player, "[data-line='1']")
    player.end_hold()
    player.page.locator("dialog").get_by_label("No", exact=True).click()
    tap(player, "[data-score=done]")
    tap(player, "text=Leave the deal as it is")
    assert stored(player) == score


def test_a_change_of_rules_asks_whether_past_deals_keep_their_scores(visitor):
    before = sheet_of("dhaka", {"made": True}, {"points": 3})
    player = returning(visitor, before)

    def change_to(preset):
        tap(player, "[data-score=setup]")
        choose(player, preset)
        tap(player, "[data-score=save]")
        player.sees("What about the deals so far?")

    change_to("Kolkata")
    player.sees("North-South: −1 · East-West: 0")
    assert stored(player) == before
    tap(player, "[data-past=keep]")
    enter(player, "N bid-17 points points-3")
    shows(player, 3, "−2", "0")

    # The deal after a deleted one keeps its own rules, and a correction offers a deal's own.
    tap(player, "[data-line='1']")
    expect(player.page.get_by_label("Redouble")).to_have_count(1)
    expect(player.page.get_by_label("Set", exact=True)).to_have_count(0)
    tap(player, "[data-score=delete]")
    tap(player, "[data-confirm]")
    player.page.reload()
    shows(player, 2, "−3", "0")
    player.sees("(Dhaka rules)")

    change_to("Classic")
    tap(player, "[data-past=rescore]")
    shows(player, 2, "−2", "0")
    assert "past" not in stored(player)["sheets"][0]


def test_an_entry_outlasts_a_lost_connection_and_a_restart(visitor):
    player = returning(visitor)
    page = player.page
    page.clock.install()
    shows(player, 4, "+3", "−4")
    page.route("**/api/v1/score-sheet*", lambda route: route.abort())
    enter(player, "points points-21")
    player.sees("What you enter is kept")
    player.sees("Not scored yet.")
    enter(player, "N bid-16 made no")
    assert len(stored(player)["sheets"][0]["lines"]) == 6
    page.reload()
    player.sees("What you enter is kept")
    page.unroute("**/api/v1/score-sheet*")
    page.clock.fast_forward(5000)
    shows(player, 6, "+4", "−5")
    player.errors[:] = [error for error in player.errors if "ERR_FAILED" not in error]


def test_a_second_tab_follows_the_sheet_and_never_writes_over_it(visitor):
    first = returning(visitor)
    second = Player(first.page.context.new_page(), first.url)
    second.open("/score")
    enter(second, "points points-22")
    shows(first, 5, "+3", "−3")

    # A tab hears no event for its own write, just as a frozen tab hears none for another's.
    first.page.evaluate("text => localStorage['twentynine.score'] = text", json.dumps(STORED))
    enter(first, "thrown-in")
    first.sees("Another tab changed the sheet.")
    shows(first, 4, "+3", "−4")
    assert stored(first) == STORED

    later = {"version": 2, "sheets": "in some other form"}
    second.page.evaluate("text => localStorage['twentynine.score'] = text", json.dumps(later))
    first.sees("A newer version of the game wrote these score sheets.")
    assert (stored(first), second.errors) == (later, [])


def test_long_names_fit_small_screens(visitor):
    sheet = STORED["sheets"][0] | {"names": ["শ্রীমতী" * 11, "W" * 80, "Anu " * 20, ""]}
    player = returning(visitor, STORED | {"sheets": [sheet]})
    shows(player, 4, "+3", "−4")
    for question in ("result", "bidder"):
        player.page.wait_for_selector(f"[data-question={question}]")
        for width, height in [(640, 280), (360, 520)]:
            player.page.set_viewport_size({"width": width, "height": height})
            assert not player.page.evaluate(SIDEWAYS)
        if question == "result":
            tap(player, "[data-take-back=player]")
