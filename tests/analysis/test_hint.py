import random

import pytest
from hypothesis import given, settings

from tests.analysis.test_trials import LAST_CHANCE_TO_ASK
from tests.endings import decisive_endings
from tests.playing import after, any_rules, dealt, random_positions, seeds
from tests.redealing import redealt
from twentynine import bots
from twentynine.analysis.grading import judging
from twentynine.analysis.hint import Hint, describe_hint, hint_for
from twentynine.analysis.reasons.facts import Facts
from twentynine.analysis.reasons.finding import proved_reasons, reasons_for
from twentynine.analysis.reasons.telling import tell
from twentynine.bots.search import finish
from twentynine.game import Bid, Card, Word
from twentynine.game.actions import as_action
from twentynine.words.language import ENGLISH

WON = "16 pass pass pass trump:S"


def reason(deal, action, instead_of=None):
    view = deal.view(deal.turn)
    reasons = proved_reasons(view, Card(action), instead_of and Card(instead_of))
    return tell(reasons, ENGLISH) or None


def test_a_hint_is_as_good_as_the_experts_choice_and_has_a_chance_for_every_card():
    view = dealt(WON, N="JS 9S 7S JH 8H 7H KC 7C").view("N")
    hint = hint_for(view)
    assert (
        hint.chances[hint.action] > hint.chances[bots.create("expert", seed=0).choose(view)] - 0.02
    )
    assert set(hint.chances) == set(view.legal_actions)
    assert hint.chances["8H"] == hint.chances["7H"]
    told = describe_hint(hint, view, ENGLISH)
    assert told["options"][0]["action"] == hint.action
    assert told["measure"] == "Our chance of making it"


@pytest.mark.slow
@settings(max_examples=4)
@given(any_rules, seeds)
def test_any_decision_gets_a_hint_that_ignores_hidden_cards(rules, seed):
    for deal in random_positions(rules, seed)[seed % 11 : -1 : 11]:
        view = deal.view(deal.turn)
        hint = hint_for(view)
        assert hint == hint_for(redealt(deal, deal.turn, random.Random(seed)).view(deal.turn))
        assert hint.action in hint.chances
        assert describe_hint(hint, view, ENGLISH)["reason"]


@pytest.mark.slow
@settings(max_examples=4)
@given(any_rules, seeds)
def test_a_move_that_a_hint_advises_or_calls_equal_is_never_an_error(rules, seed):
    for deal in random_positions(rules, seed)[seed % 7 : -1 : 7]:
        view = deal.view(deal.turn)
        for hint in hint_for(view), hint_for(view, time_limit=0):
            for action in hint.action, *hint.equal:
                assert finish(judging(view, action))["loss"] == 0


def test_with_no_time_a_hint_still_advises_and_invents_no_chances():
    view = dealt().view("N")
    told = describe_hint(hint_for(view, time_limit=0), view, ENGLISH)
    assert told["options"] == []
    assert told["reason"].startswith("The hand has ")
    assert told["numbers"] == "There was no time to work out the chances."


def test_a_hint_counts_the_points_that_are_needed_and_the_cards_that_have_gone():
    tricks = "JS 7S 8S QS 9S KS AS TS JC 7C 8C KC JH 7H AH 8H"
    hands = {"E": "7S KS 7C 7H", "S": "8S AS 8C AH", "W": "QS TS KC 8H"}
    view = dealt(f"{WON} {tricks}", N="JS 9S JC JH 9C QC 7D 8D", **hands).view("N")
    assert describe_hint(hint_for(view), view, ENGLISH)["reason"].startswith(
        "We need 2 more points, and this trick can bring them. "
        "J♣ has gone, so 9♣ is the top card in clubs. Cash 9♣"
    )


def test_an_option_that_is_always_annulled_has_no_chance():
    hint = hint_for(LAST_CHANCE_TO_ASK)
    assert (hint.action, hint.chances["reveal"], hint.chances["KH"]) == ("reveal", 1, None)


def test_in_the_last_three_tricks_a_hint_shows_a_line_that_starts_with_its_advice():
    assert not hint_for(dealt(WON).view("N")).ending
    for deal, winning, _ in decisive_endings(5):
        view = deal.view(deal.turn)
        hint = hint_for(view)
        assert hint.action in winning
        assert len(view.tricks) + len(hint.ending) == 8
        assert hint.ending[0].cards[len(view.trick)] == hint.action
        assert describe_hint(hint, view, ENGLISH)["ending"][0].startswith("For example, ")


def test_partners_sure_winner_is_a_reason_to_bank_points():
    deal = dealt(f"{WON} 7H JH 8H", N="7H", E="JH", S="8H", W="9H KH")
    assert reason(deal, "9H", "KH") == (
        "Partner's J♥ is winning, and everybody else has played. "
        "Put points on it: 9♥ adds 2 points more than K♥."
    )


def test_nothing_is_called_sure_while_someone_may_still_ask_for_the_trump():
    assert reason(dealt(f"{WON} JH 7H", N="JH", E="7H", S="9H KH"), "9H", "KH") is None


def test_a_fact_that_holds_for_both_cards_is_no_reason_to_prefer_one():
    deal = dealt(f"{WON} 7H KH 8H", N="7H", E="KH", S="8H", W="JH 9H 7S")
    assert reason(deal, "9H", "JH") is None


@pytest.mark.slow
@settings(max_examples=250)
@given(any_rules, seeds)
def test_a_card_called_sure_wins_or_loses_however_the_trick_goes_on(rules, seed):
    def winners(deal, trick):
        tricks = deal.view(None).tricks
        if len(tricks) > trick:
            return {tricks[trick].winner}
        replies = [action for action in deal.legal_actions() if action is not Word.PAIR]
        return set().union(*(winners(after(deal, reply), trick) for reply in replies))

    for deal in random_positions(rules, seed)[:-1]:
        view = deal.view(deal.turn)
        for card in (action for action in view.legal_actions if isinstance(action, Card)):
            if sure := Facts(view).sure_winner(card):
                assert winners(deal.apply(card), len(view.tricks)) == {sure[0]}
            elif Facts(view).surely_loses(card):
                won_by = winners(deal.apply(card), len(view.tricks))
                assert {seat.side for seat in won_by} == {view.seat.side.other}


def test_every_bid_gets_its_own_chance():
    chances = hint_for(dealt(N="JS 9S 7S JH").view("N")).chances
    assert len(chances) == 15
    assert chances["15"] > chances["20"] > chances["26"]


@pytest.mark.parametrize(
    ("hand", "actions", "theme", "opening"),
    [
        ("JS 9S AS JH", "", "underbids", "The hand has J♠ 9♠ A♠ for trumps, and J♥ beside them."),
        ("7S 8H QD KC", "19", "overbids", "The hand has no jack, and only one card of each suit."),
        ("7S 8S QD KC", "pass 16 pass 19 pass", "outbids-partner", "The hand has no jack, and"),
    ],
)
def test_a_bidding_hint_says_what_the_hand_is_worth(hand, actions, theme, opening):
    seat = dealt(actions).turn
    view = dealt(actions, **{seat: hand}).view(seat)
    told = describe_hint(hint_for(view), view, ENGLISH)
    assert told["reason"].startswith(opening)
    assert told["themes"][0] == theme


@pytest.mark.parametrize("hand", ["9H TD 7C AD", "TC 8C KH AS"])
def test_a_bid_as_good_as_a_pass_is_called_so_and_no_jump_is(hand):
    view = dealt(N=hand).view("N")
    hint = hint_for(view)
    assert {hint.action, *hint.equal} == {Word.PASS, Bid(15)}
    assert "do about equally well" in describe_hint(hint, view, ENGLISH)["reason"]


def test_two_jacks_double_a_bid_of_28():
    view = dealt("28 trump:S", max_stake=4, N="JS 9S AS TS", E="JH JD 7C 8C").view("E")
    told = describe_hint(hint_for(view), view, ENGLISH)
    assert told["action"] == "double"
    assert told["reason"].startswith("The defenders need 1 point to beat a bid of 28.")


def test_a_jump_is_told_from_the_lowest_bid():
    view = dealt(N="JS 9S 7S 8H").view("N")
    told = tell(reasons_for(view, Bid(17), Bid(15)), ENGLISH)
    assert told.endswith(
        "After 15 the opponents can outbid it cheaply, and 17 makes them go higher."
    )


@pytest.mark.parametrize(
    ("chances", "worse", "equal", "said"),
    [
        ((0.6, 0.62, 0.4), "7H", "8H", "About as good: 8♥."),
        ((0.6, 0.59, 0.62), "", "7H 8H", "About as good: 7♥, 8♥."),
        ((0.68, 0.74, 0.4), "8H 7H", "", 'By its chance alone "8♥" would do, but counting the'),
        ((0.0, 0.0, 0.0), "8H 7H", "", 'By its chance alone "8♥" would do, but counting the'),
        ((0.46, 0.53, 0.4), "7H", "", '"8♥" shows a higher chance, but that figure is too rough'),
        ((0.6, 0.5, None), "8H 7H", "", ""),
    ],
)
def test_the_words_account_for_every_chance_as_high_as_the_advice(chances, worse, equal, said):
    view = dealt(f"{WON} KH", N="KH", E="9H 8H 7H", S="JH AH TH QH").view("E")
    by_card = dict(zip(map(Card, ["9H", "8H", "7H"]), chances, strict=True))
    worse, equal = ([*map(as_action, each.split())] for each in (worse, equal))
    told = describe_hint(Hint(Card("9H"), by_card, (), frozenset(worse), equal), view, ENGLISH)
    assert told["numbers"].startswith(said)
    assert bool(told["numbers"]) == bool(said)
    assert {o["action"]: o["chance"] for o in told["options"]} == by_card


def test_a_choice_is_said_to_make_little_difference_only_if_no_option_is_worse():
    view = dealt(f"{WON} KH", N="KH", E="9H 8H 7H", S="JH AH TH QH").view("E")
    chances = {Card("7H"): 0.7, Card("8H"): 0.7, Card("9H"): 0.4}
    for worse in frozenset(), frozenset([Card("9H")]):
        told = describe_hint(Hint(Card("7H"), chances, (), worse, [Card("8H")]), view, ENGLISH)
        assert ("little difference" in told["reason"]) == (not worse)
