"""The score sheet for real cards agrees with the engine, and offers only what it accepts."""

import itertools
import random
from collections import Counter

import pytest

from tests.playing import random_match, random_rules
from twentynine import Rules
from twentynine.features.score.forms import PastRules, ScoreForm, ScoreLine
from twentynine.features.score.scoring import score_sheet
from twentynine.protocol.errors import RefusalError
from twentynine.words.language import ENGLISH

NAMES = ("Mita", "Raj", "Anu", "")


def scored(*lines, preset="classic", names=NAMES, dealer="N", past=(), opening=(0, 0), **options):
    lines = [ScoreLine(**line) for line in lines]
    return score_sheet(
        ScoreForm(preset, options, names, dealer, lines, list(past), opening), ENGLISH
    )


def bid(player="N", bid=16, **facts):
    return {"kind": "bid", "player": player, "bid": bid, **facts}


def adjustment(*change):
    return {"kind": "adjustment", "change": change}


def asked(line, choices):
    return [
        question["field"]
        for question in choices["questions"]
        if all(line.get(name) in values for name, values in question["when"].items())
    ]


def entered(deal, choices, counting):
    """What the players would say of a deal, answering only what they are asked."""
    view, result = deal.view(None), deal.result
    if result.annulled:
        return {"kind": "thrown-in"}
    if view.soloist:
        won = all(trick.winner is view.soloist for trick in view.tricks)
        return {"kind": "single", "player": str(view.soloist), "made": won}
    side = view.bidder.side
    taken = side.of(result.card_points)
    line = bid(str(view.bidder), view.bid, stake=view.stake)
    if view.pair:
        line["pair"] = "bidders" if view.pair.side is side else "defenders"
        [offer] = [each for each in choices["bids"] if each["bid"] == view.bid]
        assert offer[line["pair"]] == result.target
    line |= {"points": taken} if counting else {"made": taken >= result.target}
    truth = {
        "all_tricks": all(trick.winner.side is side for trick in view.tricks),
        "under_half": 2 * taken < view.bid,
    }
    return line | {field: truth[field] for field in asked(line, choices)}


def test_the_facts_of_played_deals_give_the_engines_own_score():
    seen = Counter()
    for seed in range(250):
        chance = random.Random(seed)
        rules = random_rules(chance).replace(match_points=chance.randint(1, 12))
        rules = rules.replace(match_deals=chance.choice([0, 2, 4]))
        match = random_match(rules, seed, deals=8)
        house = {"preset": rules.base, "dealer": str(match.deals[0].dealer), **rules.changes()}
        choices = scored(**house)["choices"]
        for counting in (True, False):
            lines = [entered(deal, choices, counting) for deal in match.deals]
            sheet = scored(*lines, **house)
            assert [(line["dealer"], line["game_points"]) for line in sheet["lines"]] == [
                (deal.dealer, deal.result.game_points) for deal in match.deals
            ], seed
            assert (sheet["score"], sheet["winner"]) == (match.score, match.winner), seed
            assert sheet["next_dealer"] == match.next_dealer, seed
            seen.update(fact for line in lines for fact in line.items())
    rare = {("all_tricks", True), ("under_half", True), ("pair", "bidders"), ("pair", "defenders")}
    assert seen.keys() >= rare | {("stake", 6), ("kind", "single"), ("kind", "thrown-in")}


@pytest.mark.parametrize("seed", range(6))
def test_whatever_the_choices_offer_is_accepted(seed):
    rules = random_rules(random.Random(seed)).replace(all_tricks_bonus=True, under_half=True)
    house = {"preset": rules.base, **rules.changes()}
    choices = scored(**house)["choices"]
    pairs = [None, "bidders", "defenders"] if choices["pair"] else [None]
    results = [{"made": True}, {"made": False}]
    results += [{"points": points} for points in range(choices["most_points"] + 1)]
    for offer, pair in itertools.product(choices["bids"], pairs):
        lines = [
            bid(bid=offer["bid"], stake=choices["stakes"][-1], pair=pair, **r) for r in results
        ]
        assert all(len(asked(line, choices)) <= 1 for line in lines)
        answered = [
            line | dict.fromkeys(asked(line, choices), yes)
            for line in lines
            for yes in (True, False)
        ]
        assert scored(*answered, **house)["lines"]


@pytest.mark.parametrize(
    ("line", "house", "why"),
    [
        (
            bid(made=True),
            {},
            "Mita and Anu make the bid: they needed 16. Mita and Anu gain 1 game point.",
        ),
        (
            bid("E", 17, stake=2, pair="defenders", points=8),
            {"preset": "kolkata"},
            "The defenders' Pair raised the target from 17 to 21. "
            "Raj and West fall short: they needed 21 and took 8. The stake was raised to 2. "
            "That is under half the bid of 17, so the loss counts twice. "
            "Raj and West lose 4 game points.",
        ),
        (bid(bid=17, pair="bidders", points=15), {}, "The Pair lowered the target from 17 to 15."),
        (bid(bid=15, pair="bidders", made=True), {}, "A Pair cannot move the target past 15."),
        (bid(bid=28, pair="defenders", made=True), {}, "A Pair cannot move the target past 28."),
        (
            bid(bid=18, pair="bidders", points=16),
            {"preset": "bangladesh", "names": ("",) * 4},
            "A Pair does not lower a bid under 19. North-South fall short",
        ),
        (
            {"kind": "single", "player": "S", "made": True},
            {"single_hand": 3, "names": ("", "", "{side}\n<b>", "")},
            "{side} <b> wins all eight tricks alone. North and {side} <b> gain 3 game points.",
        ),
    ],
)
def test_it_says_why(line, house, why):
    assert " ".join(scored(line, **house)["lines"][0]["reasons"]).startswith(why)


def test_deals_after_the_match_is_won_do_not_count():
    sheet = scored(*[bid(made=False)] * 2, bid(made=True), match_points=2)
    assert (len(sheet["lines"]), sheet["score"], sheet["next_dealer"]) == (2, (-2, 0), None)
    assert sheet["verdict"] == "Raj and West win the match, as Mita and Anu have fallen to -2."


def test_an_opening_score_and_adjustments_move_the_score_and_not_the_deal():
    sheet = scored(bid(made=True), adjustment(-2, 1), opening=(3, -1), match_deals=8)
    assert (sheet["score"], sheet["upcoming"]) == ((2, 0), "Deal 2 of 8: Raj deals")
    assert sheet["lines"][1]["reasons"] == [
        "Mita and Anu lose 2 game points.",
        "Raj and West gain 1 game point.",
    ]


def test_an_opening_score_or_a_penalty_can_end_the_match():
    assert scored(adjustment(0, -1), opening=(0, -5))["winner"] == "NS"
    sheet = scored(bid(made=False), opening=(6, 0))
    assert (sheet["winner"], sheet["lines"]) == ("NS", [])


def test_the_deal_goes_round_from_a_changed_dealer():
    played = bid(made=True)
    sheet = scored(played, {"kind": "dealer", "player": "W"}, {"kind": "thrown-in"}, played)
    assert [line["dealer"] for line in sheet["lines"]] == ["N", "W", "W", "W"]
    assert sheet["upcoming"] == "Deal 3: Mita deals"


@pytest.mark.parametrize(
    ("bidders", "heading"),
    [
        ("N", "Deal 2 of 2: Raj deals"),
        ("NN", "Mita and Anu are ahead after the last deal, and win the match."),
        ("NE", "Deciding deal: Anu deals"),
        ("NEE", "Raj and West win the deciding deal, and with it the match."),
    ],
)
def test_a_match_of_so_many_deals_says_where_it_stands(bidders, heading):
    lines = [bid(player, made=True) for player in bidders]
    sheet = scored({"kind": "thrown-in"}, *lines, match_deals=2)
    told = (heading, None) if sheet["winner"] else (None, heading)
    assert (sheet["verdict"], sheet["upcoming"]) == told


def test_a_match_cut_short_by_a_change_of_rules_had_no_deciding_deal():
    past = [PastRules("classic", {}, 3)]
    sheet = scored(*[bid(made=True)] * 3, past=past, match_deals=2)
    assert (sheet["score"], "are ahead" in sheet["verdict"]) == ((3, 0), True)


def test_deals_before_a_change_of_rules_keep_their_own():
    past = [PastRules("dhaka", {}, 1), PastRules("kolkata", {}, 2)]
    sheet = scored(bid(points=3, stake=2), bid(points=3), bid(points=3), past=past)
    assert [line["game_points"] for line in sheet["lines"]] == [(-2, 0), (-2, 0), (-1, 0)]
    assert [each["stakes"] for each in sheet["past_choices"]] == [[1, 2, 4], [1, 2, 4, 6]]


@pytest.mark.parametrize(
    ("before", "after", "counted", "winner"),
    [(2, 6, 4, None), (6, 2, 4, "NS"), (6, 3, 4, None), (2, 2, 2, "NS")],
)
def test_a_change_of_the_matchs_length_drops_no_deal(before, after, counted, winner):
    past = [PastRules("classic", {"match_points": before}, 4)]
    sheet = scored(*[bid(made=True)] * 3, bid(made=False), past=past, match_points=after)
    assert (len(sheet["lines"]), sheet["winner"]) == (counted, winner)


@pytest.mark.parametrize(
    ("line", "options", "cause"),
    [
        (bid(bid=14, made=True), {}, "The bid must be from 15 to 28."),
        (bid(bid=29, made=True), {}, "The bid must be from 15 to 28."),
        (bid(bid=None, made=True), {}, '"bid" is missing'),
        (bid(stake=2, made=True), {}, "no stake of 2"),
        (bid(stake=3, made=True), {"max_stake": 6}, "no stake of 3"),
        (bid(pair="bidders", made=True), {"pair": "off"}, "no Pair"),
        (bid(), {}, "either the points"),
        (bid(points=20, made=False), {}, "either the points"),
        (bid(points=29), {}, "from 0 to 28"),
        (bid(points=-1), {}, "from 0 to 28"),
        (bid(points=27, all_tricks=True), {}, "all eight"),
        (bid(made=False, all_tricks=True), {}, "all eight"),
        (bid(made=True, pair="defenders", all_tricks=True), {}, "all eight"),
        (bid(made=True, under_half=True), {}, "disagree"),
        (bid(points=8, under_half=True), {}, "disagree"),
        (bid(bid=17, made=False), {"under_half": True}, "fewer than 9 points?"),
        (bid(points=28), {"all_tricks_bonus": True}, "all eight tricks?"),
        ({"kind": "single", "player": "N", "made": True}, {}, "no single hand"),
        ({"kind": "single", "player": "N"}, {"single_hand": 3}, '"made" is missing'),
        ({"kind": "thrown-in", "bid": 16}, {}, '"bid" does not belong'),
        ({"kind": "adjustment"}, {}, '"change" is missing'),
        (adjustment(0, -100), {}, "from -99 to +99"),
        ({"kind": "dealer"}, {}, '"player" is missing'),
    ],
)
def test_an_impossible_line_is_refused_with_its_number_and_cause(line, options, cause):
    with pytest.raises(RefusalError, match=r"^Deal 2: ") as refused:
        scored(bid(points=20), {"kind": "thrown-in"}, line, **options)
    assert cause in str(refused.value)


def test_classic_rules_ask_nothing_more():
    choices = scored()["choices"]
    assert (choices["questions"], choices["stakes"], choices["single"]) == ([], [1], False)
    assert choices["most_points"] == Rules().top_bid
