"""Play-outs by others than the network, and the grades that they confirm."""

from tests.analysis.test_puzzles import NO_ONE_ANSWER, SOUND
from tests.endings import decisive_endings
from twentynine.analysis.coach import evaluation_of
from twentynine.analysis.grading import judging
from twentynine.analysis.trials import SolvedEndings
from twentynine.bots.search import GAME_POINTS, finish
from twentynine.features.puzzles.mined import Puzzle
from twentynine.game import Card, Word

UNCLEAR = Puzzle.read(NO_ONE_ANSWER).deal().view("S")
LAST_CHANCE_TO_ASK = Puzzle.read(SOUND).deal().view("S")


def solved(view, actions):
    evaluation = evaluation_of(view, GAME_POINTS, 8)
    finish(evaluation.playing_round(evaluation.instinct))
    played = SolvedEndings(view, evaluation, 12)
    finish(played.playing_round(actions))
    return played


def test_a_certain_win_is_won_in_every_deal_and_a_certain_loss_in_none():
    for deal, winning, losing in decisive_endings(20):
        cards = min(winning), min(losing)
        played = solved(deal.view(deal.turn), cards)
        assert [played.share_won(card) for card in cards] == [1, 0]


def test_an_annulled_deal_is_not_won():
    played = solved(LAST_CHANCE_TO_ASK, [Word.REVEAL, Card("KH")])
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
