"""Play-outs by others than the network, and the grades that they confirm."""

import pytest

from tests.analysis.test_puzzles import NO_ONE_ANSWER, SOUND
from tests.endings import decisive_endings
from tests.playing import after
from twentynine import Deal, Rules
from twentynine.analysis.coach import evaluation_of
from twentynine.analysis.grading import judging
from twentynine.analysis.trials import AmongExperts, SolvedEndings
from twentynine.bots.search import GAME_POINTS, finish
from twentynine.features.puzzles.mined import Puzzle
from twentynine.game import Card, Word


UNCLEAR = Puzzle.read(NO_ONE_ANSWER).deal().view("S")
LAST_CHANCE_TO_ASK = Puzzle.read(SOUND).deal().view("S")


def tried(trial, view, actions):
    evaluation = evaluation_of(view, GAME_POINTS, 8)
    finish(evaluation.playing_round(evaluation.instinct))
    played = trial(view, evaluation, 12)
    finish(played.playing_round(actions))
    return played


@pytest.mark.parametrize("trial", [SolvedEndings, AmongExperts])
def test_a_certain_win_is_won_in_every_deal(trial):
    for deal, winning, losing in decisive_endings(20)[:6]:
        cards = min(winning), min(losing)
        played = tried(trial, deal.view(deal.turn), cards)
        assert played.share_won(cards[0]) == 1
        assert played.gap(*cards).size > 1


@pytest.mark.parametrize("trial", [SolvedEndings, AmongExperts])
def test_an_annulled_deal_is_not_won(trial):
    played = tried(trial, LAST_CHANCE_TO_ASK, [Word.REVEAL, Card("KH")])
    assert (played.is_always_annulled("KH"), played.share_won("KH")) == (True, 0)
    assert (played.is_always_annulled("reveal"), played.chance("reveal")) == (False, 1)


def test_a_move_that_always_annuls_the_deal_is_graded_with_no_chance():
    grade = finish(judging(LAST_CHANCE_TO_ASK, Card("KH")))
    assert (grade["best"], grade["chance"], grade["best_chance"]) == ("reveal", None, 1)


def test_a_gain_that_rests_on_the_networks_error_is_no_mistake():
    unchecked = finish(judging(UNCLEAR, Card("9D"), large=3))
    assert unchecked["loss"] > 1
    grade = finish(judging(UNCLEAR, Card("9D")))
    assert (grade["best"], grade["loss"]) == ("9D", 0)
    assert grade["chance"] < 0.2
    assert finish(judging(UNCLEAR, Card("9D"))) == grade


def test_a_loss_that_experts_suffer_and_the_solver_does_not_is_a_mistake():
    hands = {
        "N": "TS QC JC QS QD AC 8S JH",
        "E": "7S TH JS TD QH AH 8H 7H",
        "S": "8C 9C KD 9H KH KC AS 9S",
        "W": "8D TC 7C KS AD JD 9D 7D",
    }
    deal = after(
        Deal.from_hands(hands, rules=Rules.preset("kolkata"), dealer="S"),
        "pass 16 17 17 pass pass trump:C pass pass pass pass pass pass JD QD TD KD KS 8S JS AS 7S "
        "9S reveal 7C QS 7D QC 7H 9H JH 8H KH TC 8D",
    )
    view, cards = deal.view(deal.turn), (Card("TS"), Card("JC"))
    assert tried(SolvedEndings, view, cards).gap(*cards).size == 0
    assert finish(judging(view, Card("JC")))["loss"] >= 0.2
