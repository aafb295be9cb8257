import json
import math
import random
import statistics

import pytest
from hypothesis import given, settings

from tests.analysis import claims
from tests.bots.positions import position
from tests.playing import any_rules, dealt, random_positions, seeds
from tests.redealing import redealt
from twentynine.analysis.reasons.finding import proved_reasons, reasons_for
from twentynine.analysis.reasons.sentences import KINDS
from twentynine.analysis.reasons.sentences.counts import COUNTS
from twentynine.analysis.reasons.sentences.retired import RETIRED
from twentynine.analysis.reasons.telling import reason, tell, themes_of
from twentynine.analysis.reasons.themes import THEMES
from twentynine.analysis.report import grade_told
from twentynine.bots.search.lines import played_out
from twentynine.game import Bid, Word
from twentynine.game.actions import as_action
from twentynine.kernel.bridge import position_of
from twentynine.words.language import ENGLISH
from twentynine.words.translations import LANGUAGES, language_for

WON = "16 pass pass pass trump:S"
# The least share of real deals for each word. The coach asks more of its own lines.
LEAST = {"usually": 0.65, "more often than not": 0.5, "often": 0.35, "more": 0.05}


def found(deal, better, other):
    return reasons_for(deal.view(deal.turn), as_action(better), as_action(other))


def told(deal, better, other):
    return tell(found(deal, better, other), ENGLISH)


@pytest.fixture(scope="module")
def results():
    return claims.results(10)


def test_every_kind_has_a_check_and_every_theme_a_kind():
    # These speak of the search's own numbers, and not of the cards.
    remarks = {"close", "borderline", "no-count", "settled", "as-good-as-won", "as-good-as-lost"}
    assert claims.CLAIMS.keys() == KINDS.keys() - RETIRED.keys() - remarks
    assert {KINDS[kind].theme for kind in claims.CLAIMS} == {*THEMES, None}


@pytest.mark.slow
@pytest.mark.parametrize("word", claims.WORDS)
def test_reasons_come_true_with_the_real_cards_as_often_as_they_say(word, results):
    kinds = {kind: each for kind, each in results.items() if claims.CLAIMS[kind][0] == word}
    every = [result for each in kinds.values() for result in each]
    assert len(every) >= 10
    if word == "always":
        assert [kind for kind, each in kinds.items() if not all(each)] == []
        return
    for kind, each in [*kinds.items(), ("all together", every)]:
        # Three times the standard error of a coin's tosses, and a deal may be counted twice.
        luck = 3 * math.sqrt(0.5 / len(each))
        assert statistics.mean(each) >= LEAST[word] - luck, kind


@settings(max_examples=40)
@given(any_rules, seeds)
def test_a_line_is_what_the_rules_make_of_the_same_actions(rules, seed):
    for deal in random_positions(rules, seed)[seed % 5 : -1 : 5]:
        action = random.Random(seed).choice(deal.legal_actions())
        view, real = deal.view(deal.turn), claims.Outcome(deal, [action], seed)
        line = played_out(view, position_of(deal.apply(action)), (action,), seed)
        assert (line.tricks, line.gain, line.pair) == (real.tricks, real.gain, real.end.pair)
        assert (line.revealed_in == 0) == (real.opens and not view.reveal)
        if real.gain and not real.end.soloist:
            assert (line.bidder, line.bid) == (real.end.bidder, real.end.bid)
            assert (line.call, line.trump) == (real.end.call, real.end.trump)
            assert line.points == view.seat.side.of(real.end.card_points)


@pytest.mark.slow
@settings(max_examples=8)
@given(any_rules, seeds)
def test_any_two_choices_get_reasons_that_ignore_hidden_cards_and_can_be_stored(rules, seed):
    chance = random.Random(seed)
    for deal in random_positions(rules, seed)[seed % 7 : -1 : 7]:
        if len(deal.legal_actions()) > 1:
            pair = chance.sample(deal.legal_actions(), 2)
            reasons = found(deal, *pair)
            assert found(redealt(deal, deal.turn, chance), *pair) == reasons
            assert len(reasons) <= 3
            if reasons and deal.phase == "play" and pair[0] is not Word.PAIR:
                assert reasons[0]["kind"] in COUNTS
            stored = json.loads(json.dumps(reasons))
            for language in map(language_for, LANGUAGES):
                assert bool(tell(stored, language)) == bool(reasons)


@pytest.mark.parametrize(
    ("deal", "better", "other", "theme", "words"),
    [
        (
            dealt(f"{WON} 7H 8H 9H", N="7H", E="8H", S="9H", W="JH KH"),
            "JH",
            "KH",
            "takes-trick",
            "Everybody else has played to this trick. J♥ takes the trick, and K♥ gives it up.",
        ),
        (
            dealt(f"{WON} JH", N="JH", E="9H 7H"),
            "7H",
            "9H",
            "feeds-opponents",
            "North's J♥ is winning, and nothing higher in its suit is still out. Give away as",
        ),
        (
            dealt(f"{WON} JH 7H 9H", N="JH", E="7H", S="9H AH", W="TH QH"),
            "QH",
            "TH",
            "feeds-opponents",
            "North's J♥ is winning, and partner has already played. Give away as little",
        ),
        (
            dealt(f"{WON} JC 7C", N="JC JS 9S 7S", E="7C", S="9C 8C QC KC 7H 8H 7D 8D", W="AS TS"),
            "8C",
            "9C",
            "risks-ruff",
            "6 of the 8 clubs are in hand or played, so only 2 are still out. "
            "So an opponent may trump this trick: play 8♣, and do not risk 9♣.",
        ),
        (
            dealt(
                f"{WON} 7H AH 8H QH 7D 8D QD reveal",
                reveal="optional",
                N="9S AS KS 7S 7H JC 7C 8C",
                E="AH 7D",
                S="8H 8D",
                W="QH QD",
            ),
            "9S",
            "AS",
            "cashes-winner",
            "J♠ is still out, and beats 9♠. Play 9♠ now, not A♠, to bank its 2 points",
        ),
        (
            dealt(f"{WON} JH 7H", N="JH", E="7H", S="9H 8H"),
            "9H",
            "8H",
            "feeds-partner",
            "Put points on it: 9♥ adds 2 points more than 8♥.",
        ),
        (
            dealt(
                f"{WON} JH 7H 9H",
                reveal="optional",
                N="JH",
                E="7H",
                S="9H",
                W="JS 9S JD 9D JC 9C 7C 7D",
            ),
            "reveal",
            "7C",
            "asks-for-trump",
            "North's J♥ is winning, with 5 points in the trick.",
        ),
        (
            dealt("16 pass pass pass", N="JS 9S 7S JH"),
            "trump:S",
            "trump:H",
            "chooses-trump",
            "J♠ 9♠ 7♠ would be more trumps than J♥",
        ),
        (
            dealt("16 pass pass pass", "bangladesh", S="7S 8S QS AH"),
            "trump:reverse-S",
            "trump:S",
            "chooses-trump",
            "Reversing makes 7♠ 8♠",
        ),
        (
            dealt("27 pass pass pass trump:S", max_stake=2, E="JS JH JD 9C"),
            "double",
            "pass",
            "doubles",
            "The defenders need 2 points to beat a bid of 27. The hand holds J♠ J♥ J♦, worth 9",
        ),
        (
            dealt(WON, single_hand=3, N="JS 9S AS TS 7S JH 9D 7C"),
            "pass",
            "single",
            "single-hand",
            "and 9♦ 7♣ can be beaten.",
        ),
        (dealt(N="JS 9S 7S JH"), "15", "24", "overbids", "15 is enough for now, and 24 makes"),
    ],
)
def test_a_plain_error_is_put_in_a_players_words(deal, better, other, theme, words):
    assert theme in themes_of(found(deal, better, other))
    assert words in told(deal, better, other)


def test_equal_cards_have_no_reason_between_them():
    assert found(dealt(f"{WON} JH", N="JH", E="8H 7H"), "7H", "8H") == []


def test_a_bid_over_partner_names_the_partner_and_the_pair():
    hands = {"N": "JS AS 7H 8C", "S": "JD KD QD 8D"}
    words = tell(reasons_for(position("16 pass", **hands), Bid(17), Word.PASS), ENGLISH)
    assert "K♦ Q♦ would be the Pair" in words
    assert "Partner has the bid, but choosing this trump is worth going to 17" in words
    without = reasons_for(position("16 pass", **hands, pair="off"), Bid(17), Word.PASS)
    assert "Pair" not in tell(without, ENGLISH)


def test_a_partners_pass_speaks_only_against_bidding():
    deal = dealt("pass pass", S="TD KS 7C TC")
    assert "Partner passed" in told(deal, "pass", "15")
    assert "Partner passed" not in told(deal, "15", "pass")


def test_a_pair_does_not_crowd_out_the_reason_to_jump():
    words = told(dealt(N="JD KD QD 9H"), "17", "15")
    assert "would be the Pair" in words
    assert "17 makes them go higher" in words


def test_a_pair_is_a_reason_only_for_a_bid_that_it_helps():
    deal = dealt("16", "dhaka", dealer="E", N="JS JH 7C 8C", W="KD AD QD 9H")
    assert "A Pair does not lower a bid under 19." in told(deal, "19", "17")
    assert "does not lower" not in told(deal, "20", "19")
    assert "Pair" not in told(deal, "17", "pass")


def test_the_longest_suit_is_no_reason_to_reverse():
    view = dealt("16 pass pass pass", "bangladesh", S="7S 8S QS JH").view("S")
    reasons = proved_reasons(view, as_action("trump:reverse-S"), as_action("trump:S"))
    assert tell(reasons, ENGLISH) == (
        "Reversing makes 7♠ 8♠ high once the trump is shown. Until then, J♥ can still win."
    )


@pytest.mark.parametrize(("call", "has_trumps"), [("trump:D", True), ("trump:seventh", False)])
def test_a_redouble_calls_only_the_called_suit_trumps(call, has_trumps):
    deal = dealt(
        f"16 pass pass pass {call} double", max_stake=4, seventh_card=True, N="JD 9D JS 7C"
    )
    words = tell(proved_reasons(deal.view("N"), Word.REDOUBLE, Word.PASS), ENGLISH)
    assert ("J♦ 9♦ for trumps" in words) == has_trumps


def test_a_reason_that_an_earlier_release_stored_is_still_told():
    stored = [{"kind": "sure", "card": "JH", "number": 5}]
    assert tell(stored, ENGLISH) == "J♥ is sure to win this trick, which holds 5 points."
    assert themes_of(stored) == ["takes-trick"]


def test_a_kind_from_a_later_release_is_passed_over():
    stored = [{"kind": "squeeze", "card": "JS"}, reason("flat")]
    assert tell(stored, ENGLISH).startswith("The hand has one card of each")
    assert themes_of(stored) == ["chooses-trump"]


@pytest.mark.parametrize(
    ("best_chance", "chance", "said"),
    [
        (0.7, 0.6, "wins the deal 70% of the time against 60%"),
        (0.6, 0.6, "counting the stake and the scoring"),
        (0.0, 0.0, "counting the stake and the scoring"),
        (0.4, 0.6, "counting the stake and the scoring"),
    ],
)
def test_a_review_quotes_chances_only_where_they_explain_the_loss(best_chance, chance, said):
    grade = {"best": "pass", "loss": 0.2, "chance": chance, "best_chance": best_chance}
    shown = grade_told(grade, None, as_action("16"), dealt(), ENGLISH)
    assert shown["reason"].startswith("The hand has ")
    assert shown["reason"].endswith('"Pass" is better than "Bid 16".')
    assert "%" not in shown["reason"]
    assert said in shown["numbers"]
