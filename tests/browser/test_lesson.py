"""The lesson, as a newcomer takes it."""

import re

from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts

LATER_TERMS = re.compile(r"trump|bid|target|stake|dealer|point|needs|auction", re.IGNORECASE)


def learner(visitor, **kept):
    player = visitor()
    player.remember(**kept)
    player.page.clock.install()
    player.open("/learn")
    player.page.wait_for_selector(".coach")
    return player


def tap(player, selector):
    player.end_hold()
    player.page.click(selector)


def coach_says(player, words):
    expect(player.page.locator(".coach p")).to_contain_text(words)


def test_the_table_shows_no_term_before_the_coach_has_explained_it(visitor):
    player = learner(visitor)
    assert not LATER_TERMS.search(player.page.inner_text(".board"))
    player.follow_lesson_until("text=Next chapter")
    assert not LATER_TERMS.search(player.page.inner_text(".board"))
    player.follow_lesson_until("[data-spotlight=points]")
    assert set(LATER_TERMS.findall(player.page.inner_text(".board"))) == {"point"}
    player.follow_lesson_until("[data-spotlight=trump]")
    expect(player.page.locator(".marker-corner")).to_be_visible()


@on_both_hosts
def test_a_reload_resumes_and_back_restores_the_cards(visitor):
    player = learner(visitor, lesson={"chapter": "gone", "step": "x", "finished": 3})
    page = player.page
    expect(page.locator("[data-lesson=back]")).to_have_count(0)
    tap(player, "[data-card=KD]")
    player.sees("There is no card to play yet")
    player.follow_lesson_until("text=You have won your first trick")
    trick = player.read("[data-played]", "data-played")
    assert len(trick) == 4

    page.reload()
    coach_says(player, "You have won your first trick")
    assert player.read("[data-played]", "data-played") == trick
    tap(player, "[data-lesson=back]")
    coach_says(player, "Which of your cards beats")
    assert (player.actions, player.read("[data-played]", "data-played")) == (["9D"], trick[:3])
    # The other players' moves are passed over.
    page.keyboard.press("u")
    coach_says(player, "your hand is sorted")
    assert player.read("[data-played]", "data-played") == ["JD", "7D", "TD", "KD"]

    tap(player, "[data-open=chapters]")
    assert player.read(".chapters .button:has(i)", "data-chapter") == ["tricks"]
    assert player.serious_findings() == []
    tap(player, "[data-open=rules]")
    player.sees("The rules at this table")


@on_both_hosts
def test_a_defender_is_corrected_and_goes_on_to_a_first_game(visitor):
    player = learner(visitor)
    page = player.page
    tap(player, "[data-open=chapters]")
    tap(player, "[data-chapter=passing]")
    player.follow_lesson_until("[data-action=pass]")
    step = player.read("[data-step]", "data-step")
    tap(player, "[data-action='17']")
    coach_says(player, "would probably cost you a game point")
    assert player.read("[data-step]", "data-step") == step
    assert player.serious_findings() == []

    player.follow_lesson_until("[data-action='7S']")
    expect(page.locator(".advised")).to_have_count(0)
    tap(player, "[data-card=TS]")
    assert player.read(".advised", "data-card") == ["7S"]

    player.follow_lesson_until("text=Play your last card")
    expect(page.locator("[data-command]")).to_have_count(0)
    player.follow_lesson_until("[data-lesson=play]")
    tap(player, "[data-lesson=play]")
    page.wait_for_selector("[data-phase]", state="attached")
    assert len(player.hand) == 4
    page.go_back()
    expect(page.locator(".chapters i")).to_have_count(2)


def test_a_lesson_that_did_not_come_can_be_asked_for_again(visitor):
    player = visitor()
    player.page.route("**/lesson*", lambda route: route.abort(), times=1)
    player.open("/learn")
    player.page.get_by_role("button", name="Try again").click()
    coach_says(player, "Four people play")
    assert "ERR_FAILED" in player.errors.pop()
