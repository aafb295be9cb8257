"""Solving puzzles."""

from playwright.sync_api import expect

from tests.browser.hosts import on_static_site
from tests.browser.player import Player
from tests.hosts.test_puzzles import MISTAKE, OF_EACH_KIND, SOUND_PASS
from twentynine.features.puzzles.mined import mined_puzzles

FRESH = {"version": 1, "level": 1, "answers": 0, "solved": {}, "mistakes": []}
# Answers every puzzle that comes up in the same way, and gives their ids.
ANSWER_ALL = """async ([listed, right]) => {
    const {nextPuzzle, noteAnswer} = await import("/static/parts/stores/puzzles.js");
    return right.map((isRight) => {
        const id = nextPuzzle(listed);
        if (id) noteAnswer(id, isRight);
        return id ?? null;
    });
}"""


def on_show(player):
    player.page.wait_for_selector("[data-puzzle] [data-action]")
    return player.page.get_attribute("[data-puzzle]", "data-puzzle")


def answer(player, action):
    player.end_hold()
    player.page.click(f"[data-action='{action}']")
    return player.page.get_attribute("[data-right]", "data-right") == "true"


def go_on(player):
    player.end_hold()
    player.page.click("[data-next]")
    player.page.wait_for_selector(".solution", state="detached")
    return on_show(player)


@on_static_site
def test_a_puzzle_is_solved_the_next_is_missed_and_a_reload_keeps_both(visitor):
    player = visitor()
    page = player.page
    player.open()
    player.enter("puzzles")
    first = mined_puzzles()[on_show(player)]
    assert first.difficulty == 1
    assert answer(player, first.best)
    player.sees("Solved: 1")
    assert player.serious_findings() == []

    second = mined_puzzles()[go_on(player)]
    page.reload()
    assert on_show(player) == second.id != first.id
    assert not answer(player, second.tempting)
    player.end_hold()
    player.page.click("[data-numbers]")
    player.sees(f"about {second.percent}% of the time")
    player.sees("Solved: 1")
    player.end_hold()
    page.click("[data-open=transcript]")
    expect(page.locator("dialog .transcript th")).to_have_count(4)
    kept = stored(player)
    assert (kept["answers"], kept["solved"]) == (2, {first.id: True, second.id: False})


def stored(player):
    return player.page.evaluate("JSON.parse(localStorage['twentynine.puzzles'])")


def test_an_answer_stands_through_a_lost_connection_a_second_tab_and_a_reload(visitor):
    player, puzzle = visitor(), OF_EACH_KIND["play"]
    page = player.page
    second = Player(page.context.new_page(), player.url)
    for tab in (player, second):
        tab.open(f"/puzzles?id={puzzle.id}")
        on_show(tab)
        tab.page.route("**/puzzles/answer?*", lambda route: route.abort())
    page.click(f"[data-action='{puzzle.tempting}']")
    player.sees("The server cannot be reached.")
    assert "ERR_FAILED" in player.errors.pop()
    second.page.click(f"[data-action='{puzzle.best}']")
    expect(second.page.locator("[data-retry]")).to_be_visible()

    page.unroute("**/puzzles/answer?*")
    page.reload()
    expect(page.locator(".missed")).to_have_attribute("data-card", puzzle.tempting)
    expect(page.locator(".advised")).to_have_attribute("data-card", puzzle.best)
    second.page.unroute("**/puzzles/answer?*")
    second.page.click("[data-retry]")
    expect(second.page.locator(".missed")).to_have_attribute("data-card", puzzle.tempting)
    assert stored(player) == FRESH | {"answers": 1, "solved": {puzzle.id: False}}


def test_a_missed_puzzle_counts_only_when_its_turn_comes_again(visitor):
    player, puzzle = visitor(), OF_EACH_KIND["play"]
    player.open(f"/puzzles?id={puzzle.id}")
    assert not answer(player, puzzle.tempting)
    missed = stored(player)
    player.page.reload()
    player.sees("Only your first answer counts")
    assert answer(player, puzzle.best)
    assert stored(player) == missed

    missed["solved"] = dict.fromkeys(mined_puzzles(), True) | missed["solved"]
    player.page.evaluate(
        "kept => localStorage['twentynine.puzzles'] = JSON.stringify(kept)", missed
    )
    assert go_on(player) == puzzle.id
    player.page.reload()
    assert answer(player, puzzle.best)
    assert stored(player)["solved"][puzzle.id]


def test_a_players_own_mistake_comes_first_and_a_damaged_one_can_be_skipped(visitor):
    player = visitor()
    mistakes = [{"id": "m1", "record": "?", "move": 0, "due": 0}, MISTAKE | {"id": "m2", "due": 0}]
    player.remember(puzzles=FRESH | {"mistakes": mistakes})
    player.open("/puzzles")
    assert go_on(player) == "m2"
    assert "400" in player.errors.pop()
    player.sees("From your own game")
    assert not answer(player, "28")
    missed = stored(player)
    player.page.reload()
    assert answer(player, "15")
    assert stored(player) == missed
    assert go_on(player) in mined_puzzles()


def test_a_kept_mistake_that_does_not_hold_is_dropped_unseen(visitor):
    player = visitor()
    mistakes = [SOUND_PASS | {"id": "m1", "due": 0}, MISTAKE | {"id": "m2", "due": 0}]
    player.remember(puzzles=FRESH | {"mistakes": mistakes})
    player.open("/puzzles")
    assert on_show(player) == "m2"
    assert stored(player) == FRESH | {"mistakes": mistakes[1:]}


def test_they_get_harder_with_success_and_missed_ones_come_back(visitor):
    player = visitor()
    player.open("/puzzles?id=nope")
    player.sees("There is no such puzzle.")
    assert "404" in player.errors.pop()

    def answered(listed, right, **progress):
        player.page.evaluate(
            "kept => localStorage['twentynine.puzzles'] = JSON.stringify(kept)", FRESH | progress
        )
        return player.page.evaluate(ANSWER_ALL, [listed, right])

    many = [{"id": f"p{d}-{n}", "difficulty": d} for d in range(1, 6) for n in range(40)]
    levels = [int(name[1]) for name in answered(many, [True] * 22 + [False] * 12)]
    assert (levels[0], levels[21], levels[-1]) == (1, 5, 1)

    mistake = MISTAKE | {"id": "m1", "due": 0}
    ids = answered(many, [False] * 8 + [True] * 12, mistakes=[mistake])
    assert [n for n, name in enumerate(ids) if name == "m1"] == [0, 8]

    missed, other, again, none = answered(many[:2], [False, True, True, True])
    assert (again, none) == (missed, None)
    assert other != missed
