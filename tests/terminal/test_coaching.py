import pytest

from tests.terminal.sitting import Display, match_after, played
from twentynine.analysis.review import review_steps
from twentynine.terminal import coaching
from twentynine.terminal.screen import Screen
from twentynine.words.language import ENGLISH

LOST_SINGLE = match_after("pass pass pass trump:H single KD AD JD", single_hand=3)


def drawn(picture):
    display = Display()
    Screen(None, display).draw(picture)
    return " ".join(display.getvalue().split())


@pytest.fixture(scope="module")
def steps():
    """South's single hand is a blunder, the first move a slip, and every other move good."""
    steps = review_steps(LOST_SINGLE.deal)
    for step, action in zip(steps, LOST_SINGLE.deal.actions, strict=True):
        if step["grade"] and action != "single":
            step["grade"] |= {"best": action, "loss": 0.0}
    steps[0]["grade"] |= {"best": "16", "loss": 0.1, "reasons": []}
    steps[0].pop("line", None)
    return steps


def test_good_moves_slips_and_numbers_are_folded_away(steps):
    folded, whole = (
        drawn(coaching.review(LOST_SINGLE.deal, steps, ENGLISH, unfold_by=command))
        for command in ("--all", None)
    )
    for shown in ("Good move ", "Slip ", "game points more"):
        assert (shown in folded, shown in whole) == (False, True)
    assert (folded.count("Blunder"), folded.count("A single hand must win")) == (2, 1)
    assert f"Good moves: {whole.count('Good move')}. Slips: 1." in folded


def test_a_hint_draws_its_ending_its_numbers_and_an_option_with_no_chance():
    options = [
        {"action": "16", "label": "Bid 16", "chance": 0.4},
        {"action": "pass", "label": "Pass", "chance": None},
    ]
    told = {"action": "16", "advice": "Advice.", "reason": "Why.", "ending": ["One.", "Two."]}
    told |= {"numbers": "Note.", "measure": "Chance", "options": options}
    assert drawn(coaching.hint(told, ENGLISH)) == (
        f"Advice. Why. One. Two. Chance Bid 16 40% {'█' * 8} Pass - always thrown in Note."
    )


def test_at_the_table_only_a_finished_deal_is_reviewed():
    assert "only once it is over" in played(match_after(), "review")[1]
    _, shown = played(LOST_SINGLE, "review", "Review  all", terminal=True)
    _, folded, whole = shown.split("What decided the deal")
    assert ("review all" in folded, "review all" in whole) == (True, False)
