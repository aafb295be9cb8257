"""Choices, hints and reviews run in steps, as a host with one thread runs them."""

import itertools
import weakref

import pytest

from tests.endings import decisive_endings
from tests.playing import dealt
from twentynine import bots
from twentynine.analysis.grading import judging
from twentynine.analysis.hint import hinting
from twentynine.analysis.review import reviewing
from twentynine.bots.levels import choosing
from twentynine.bots.search import EFFORTS, Evaluation, Searcher, finish

OPENING = dealt(N="JS 9S 7S JH")
LEAD = dealt("16 pass pass pass trump:S", N="JS 9S 7S JH 8H AD KC 7C")
# Twelve times what a unit of an evaluation's work takes on a laptop.
SECONDS_A_UNIT = 4e-6


def played_out(deal):
    while deal.turn:
        deal = deal.apply(bots.create("basic").choose(deal.view(deal.turn)))
    return deal


def searches():
    """Every kind of search, at a lead and in an ending that the solver checks."""
    ending, _, losing = next(iter(decisive_endings(1)))
    for deal, action in (LEAD, "7C"), (ending, min(losing)):
        view = deal.view(deal.turn)
        yield choosing("strong", view, seed=1)
        yield choosing("expert", view, seed=1)
        yield hinting(view)
        yield reviewing(played_out(deal.apply(action)), len(deal.actions))


def in_turns(*running):
    """Takes a step of each in turn. Returns each one's result and its number of pauses."""
    ended, pauses = {}, 0
    while left := [n for n in range(len(running)) if n not in ended]:
        for n in left:
            try:
                next(running[n])
            except StopIteration as end:
                ended[n] = end.value, pauses
        pauses += 1
    return [ended[n] for n in range(len(running))]


@pytest.fixture(scope="module")
def alone():
    return [in_turns(steps)[0] for steps in searches()]


@pytest.fixture
def evaluations(monkeypatch):
    """Every evaluation that is made, so that a test can count its work."""
    made, make = [], Evaluation.__init__

    def watched(evaluation, *arguments, **options):
        make(evaluation, *arguments, **options)
        made.append(evaluation)

    monkeypatch.setattr(Evaluation, "__init__", watched)
    return made


@pytest.fixture
def slow_clock(evaluations):
    """Only work advances it, and that includes sampling the worlds."""
    return lambda: SECONDS_A_UNIT * sum(evaluation.work for evaluation in evaluations)


@pytest.mark.parametrize("level", bots.LEVELS)
def test_every_level_chooses_in_steps_as_its_bot_does(level):
    view = LEAD.view("N")
    [(action, pauses)] = in_turns(choosing(level, view, seed=3))
    assert action == bots.create(level, seed=3).choose(view)
    assert (pauses > 0) == (level in EFFORTS)


def test_searches_taken_in_turns_do_not_disturb_each_other(alone):
    assert in_turns(*searches(), *searches()) == alone * 2


def test_one_bot_can_think_about_two_views_at_once():
    bot, views = bots.create("expert", seed=1), [OPENING.view("N"), LEAD.view("N")]
    assert in_turns(*map(bot.thinking, views)) == [in_turns(bot.thinking(v))[0] for v in views]


@pytest.mark.parametrize("share", [0.05, 0.5, 1])
def test_a_dropped_search_is_freed_at_once_and_changes_no_later_one(share, alone, evaluations):
    for steps, (_, pauses) in zip(searches(), alone, strict=True):
        for _ in range(max(2, int(share * pauses))):
            next(steps)
        evaluation = weakref.ref(evaluations.pop())
        steps.close()
        assert evaluation() is None
    assert [in_turns(steps)[0] for steps in searches()] == alone


def test_no_step_does_much_work(evaluations):
    for steps in (*searches(), hinting(OPENING.view("N"))):
        evaluations.clear()
        work = [0, *(sum(e.work for e in evaluations) for _ in steps), evaluations[0].work]
        assert max(after - before for before, after in itertools.pairwise(work)) < 3000


@pytest.mark.parametrize("limit", [0, 0.01, 0.03, 0.1, 0.3])
@pytest.mark.parametrize("deal", [OPENING, LEAD], ids=["opening", "lead"])
def test_a_slow_processor_keeps_to_the_time_limit(deal, limit, evaluations, slow_clock):
    view = deal.view("N")
    expert = Searcher(EFFORTS["expert"], 1, slow_clock)
    assert expert.choose(view, time_limit=limit) in view.legal_actions
    assert min(limit, 0.1) / 10 <= slow_clock() <= limit
    evaluations.clear()
    advice, spent = finish(hinting(view, time_limit=limit, clock=slow_clock)).action, slow_clock()
    evaluations.clear()
    # The least that a hint can cost is a look by the network, and the review's check of the advice.
    assert finish(judging(view, advice))["loss"] == 0
    assert limit / 10 <= spent <= max(limit, 10 * SECONDS_A_UNIT) + slow_clock()


@pytest.mark.parametrize(
    ("actions", "hand", "sensible"),
    [
        ("17 pass pass pass", {"N": "JH 9H AH 7S"}, "trump:H"),
        ("15 16 17", {"W": "7S 8H QD KC"}, "pass"),
        ("16 pass pass pass trump:S 9H", {"N": "9H", "E": "JH 7H"}, "JH"),
    ],
)
def test_cut_short_while_sampling_worlds_it_still_plays_sensibly(
    actions, hand, sensible, evaluations, slow_clock
):
    deal = dealt(actions, **hand)
    expert = Searcher(EFFORTS["expert"], 1, slow_clock)
    assert expert.choose(deal.view(deal.turn), time_limit=0.008) == sensible
    assert evaluations[0].play_outs == 0
    assert 0 < slow_clock() <= 0.008
