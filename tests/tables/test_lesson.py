"""The lesson is a real match, and what the coach says of it is true."""

import json
import re
from itertools import pairwise

import pytest

from tests.redealing import seen_by
from tests.server.test_leaks import cards_in
from twentynine import Deal, Match
from twentynine.features.lesson.deals import DEALS
from twentynine.features.lesson.page import lesson_page
from twentynine.words.language import ENGLISH

LESSON = lesson_page(ENGLISH)
STEPS = LESSON["steps"]
ORDER = "J9ATKQ87"


@pytest.fixture(scope="module")
def matches():
    """The match at each step, as the engine alone plays it."""
    matches, finished = [], []
    for prepared in DEALS:
        deal = after(Deal.from_hands(prepared.hands, dealer=prepared.dealer), prepared.unshown)
        for beat in (beat for chapter in prepared.chapters for beat in chapter.beats):
            matches.append(Match(deals=[*finished, deal]))
            deal = after(deal, beat.action or "")
        assert deal.view("S").result
        finished.append(deal)
    return matches


def after(deal, actions):
    for action in actions.split():
        deal = deal.apply(action)
    return deal


def suit(cards, letter):
    return {card for card in cards if card.suit == letter}


def worth(cards):
    return sum(card.points for card in cards)


def winners(deal):
    """South's legal cards that take the trick, whatever the others play."""

    def wins(now):
        if not now.view("S").trick:
            return now.view("S").tricks[-1].winner == "S"
        return all(wins(now.apply(action)) for action in now.legal_actions())

    return {card for card in deal.legal_actions() if wins(deal.apply(card))}


def others_trumps(deal):
    return [card for seat in "NEW" for card in suit(deal.view(seat).hand, "H")]


def last_trick(view):
    """Its winner, and who played what."""
    trick = view.tricks[-1]
    return trick.winner, " ".join(map("{}:{}".format, trick.seats, trick.cards))


def on_cloth(view):
    return " ".join(f"{seat}:{card}" for seat, card in view.trick)


def legal(view):
    return " ".join(sorted(view.legal_actions))


def pack(deal):
    return [card for hand in deal.dealt.values() for card in hand]


def played_for(deal, bid):
    """The second deal's end, had South bid this and not said Pair. South's side takes 25."""
    script = [beat.action or "" for chapter in DEALS[1].chapters for beat in chapter.beats]
    play = " ".join(script[script.index("trump:H") :]).replace("pair", "")
    return after(deal, f"pass 18 {bid} pass pass pass {play}").view("S")


def target_after_pair(bidder, bid):
    """South holds the Pair in the second deal."""
    deal = Deal.from_hands(DEALS[1].hands, dealer="W")
    deal = after(deal, "pass " * "NES".index(bidder) + f"{bid} pass pass pass trump:H")
    return after(deal, "JS KS TS QS 7S 9S reveal 7H AS pair").view("S").target


# A phrase of the coach's, and what must hold of the deal and of South's view wherever it is said.
CLAIMS = {
    "You and North are partners": lambda deal, view: view.seat.partner == "N",
    "Each is of one suit": lambda deal, view: {card.suit for card in view.hand} == set("SHCD"),
    "A suit has eight": lambda deal, view: {c.rank for c in suit(pack(deal), "S")} == set(ORDER),
    "Going clockwise": lambda deal, view: view.rules.direction == "clockwise",
    "West led a diamond": lambda deal, view: (view.trick[0], legal(view)) == (("W", "JD"), "9D KD"),
    "the order is J 9 A 10 K Q 8 7": lambda deal, view: (
        view.tricks[-1].winner == "W"
        and min(view.tricks[-1].cards, key=lambda card: ORDER.index(card.rank)) == "JD"
    ),
    "West's jack, J♦, wins": lambda deal, view: (
        last_trick(view) == ("W", "W:JD N:7D E:TD S:KD") and view.turn == "W"
    ),
    "beats the ace": lambda deal, view: ("E", "AD") in view.trick and winners(deal) == {"9D"},
    "your first trick": lambda deal, view: [trick.winner for trick in view.tricks] == ["W", "S"],
    "A jack is worth 3": lambda deal, view: (
        {card.rank: card.points for card in pack(deal) if card.points}
        == {"J": 3, "9": 2, "A": 1, "T": 1}
    ),
    "28 in all": lambda deal, view: (worth(suit(pack(deal), "C")), worth(pack(deal))) == (7, 28),
    "nine and ace give your side 3": lambda deal, view: (
        {"9D", "AD"} < set(view.tricks[-1].cards) and view.card_points[0] == 3
    ),
    "may lead any card": lambda deal, view: set(view.legal_actions) == set(view.hand),
    "North's jack wins": lambda deal, view: (
        last_trick(view) == ("N", "S:7H W:QH N:JH E:KH") and view.card_points[0] == 3 + 3
    ),
    "led the highest club": lambda deal, view: (
        view.trick[0] == ("N", "JC") and [c for c in view.legal_actions if c.points] == ["AC"]
    ),
    "Your side has 10": lambda deal, view: view.card_points[0] == 10,
    "North chose this trump": lambda deal, view: (view.bidder, view.trump) == ("N", None),
    "You have no heart, so": lambda deal, view: (
        view.trick[0] == ("N", "8H") and legal(view) == "reveal"
    ),
    "Spades are trump": lambda deal, view: view.trump == "S",
    "Even your lowest trump": lambda deal, view: (
        ("E", "9H") in view.trick and winners(deal) == {"7S", "TS"}
    ),
    "you never have to": lambda deal, view: (
        view.rules.asker == "free" and last_trick(view) == ("S", "N:8H E:9H S:7S W:TH")
    ),
    "Lead 8♣": lambda deal, view: not view.trick,
    "North had no club left": lambda deal, view: last_trick(view) == ("N", "S:8C W:9C N:KS E:TC"),
    "A trump has been led": lambda deal, view: (
        view.trick[0][1].suit == view.trump and suit(view.hand, view.trump)
    ),
    "last card": lambda deal, view: len(view.hand) == 1,
    "took 24 of the 28": lambda deal, view: (len(view.tricks), view.card_points) == (8, (24, 4)),
    "four cards each and an auction": lambda deal, view: (
        view.phase == "auction" and len(view.hand) == 4
    ),
    "from 15 to 28": lambda deal, view: (
        set(deal.legal_actions()) == {"pass", *map(str, range(15, 29))}
    ),
    "Whoever bids highest": lambda deal, view: (
        ((end := played_for(deal, 22)).bidder, end.target) == ("S", 22)
    ),
    "that is the stake": lambda deal, view: (
        [played_for(deal, bid).result.game_points for bid in (25, 26)] == [(1, 0), (-1, 0)]
    ),
    "1 game point already": lambda deal, view: view.score == (1, 0),
    "either bids higher": lambda deal, view: (
        set(deal.apply("26").legal_actions()) == {"pass", "27", "28"}
    ),
    "West is the dealer": lambda deal, view: (view.dealer, view.turn) == ("W", "N"),
    "East bid 18. Four hearts": lambda deal, view: (
        (view.bidder, view.bid) == ("E", 18) and len(suit(view.hand, "H")) == 4
    ),
    "Three passes in a row": lambda deal, view: (
        (view.phase, view.bidder) == ("trump", "S") and suit(view.hand, "H") == set(view.hand)
    ),
    "Only you know": lambda deal, view: (
        len(view.hand) == 8 and [seat for seat in "NESW" if deal.view(seat).trump] == ["S"]
    ),
    "Your target is 19": lambda deal, view: (view.target, view.trump, view.turn) == (19, "H", "N"),
    "led the highest spade": lambda deal, view: view.trick[0] == ("N", "JS"),
    "Even the bidder must ask": lambda deal, view: (view.bidder, legal(view)) == ("S", "reveal"),
    "Win the trick with your lowest": lambda deal, view: winners(deal) == suit(view.hand, "H"),
    "are the Pair": lambda deal, view: {"KH", "QH"} <= set(view.hand) and view.trump == "H",
    "You may say Pair": lambda deal, view: (
        view.rules.pair == "after-win" and view.tricks[-1].winner == "S"
    ),
    "from 19 to 15": lambda deal, view: (
        (view.bid, view.target) == (19, 15) and target_after_pair("S", 17) == 15
    ),
    "Your side has 7": lambda deal, view: (
        (view.card_points[0], view.target) == (7, 15) and "JC" in view.hand and others_trumps(deal)
    ),
    "draws out": lambda deal, view: "JH" in winners(deal) and others_trumps(deal),
    "you had five": lambda deal, view: (
        len(suit(deal.dealt["S"], "H")) == 5
        and len(suit(view.tricks[-1].cards, "H")) == 1 + 3
        and "JC" in winners(deal)
    ),
    "16 points and needed 15": lambda deal, view: (view.card_points[0], view.target) == (16, 15),
    "With no diamond": lambda deal, view: (
        on_cloth(view) == "E:9D" and set(view.legal_actions) == set(view.hand)
    ),
    "last two tricks": lambda deal, view: len(winners(deal)) == len(view.hand) == 2,
    "has 2 game points": lambda deal, view: view.result and view.score == (2, 0),
    "your cards are weak": lambda deal, view: worth(view.hand) == 0,
    "the dealer has to bid 15": lambda deal, view: (
        (forced := after(deal, "pass pass pass").view("S")).bidder == view.dealer
        and forced.bid == 15
    ),
    "East bids 16": lambda deal, view: (view.bidder, view.bid, worth(view.hand)) == ("E", 16, 0),
    "may still bid after passing": lambda deal, view: "19" in view.legal_actions,
    "are the defenders": lambda deal, view: (view.bidder, view.trump) == ("E", None),
    "by 4, up to 28": lambda deal, view: [target_after_pair("E", n) for n in (18, 26)] == [22, 28],
    "take 11": lambda deal, view: view.target == 18 == worth(pack(deal)) - 11 + 1,
    "cannot beat East's jack": lambda deal, view: (
        (on_cloth(view), legal(view)) == ("E:JS", "7S TS")
    ),
    "your only heart": lambda deal, view: legal(view) == "QH",
    "trumped with 8♦": lambda deal, view: (
        (view.reveal.seat, view.trump, on_cloth(view)) == ("E", "D", "N:9H E:8D")
        and winners(deal) == {"TD"}
    ),
    "needs just 1 more": lambda deal, view: (
        last_trick(view) == ("S", "N:9H E:8D S:TD W:KH") and view.card_points[0] == 10
    ),
    "North trumps": lambda deal, view: (
        last_trick(view) == ("N", "S:8C W:9C N:QD E:TC") and view.card_points[0] == 13
    ),
    "cannot beat East's 9♦": lambda deal, view: view.trick[-1] == ("E", "9D") and not winners(deal),
    "took 15 and needed 18": lambda deal, view: (
        (view.card_points[1], view.target, view.score[1]) == (15, 18, -1)
    ),
    "stays at 2": lambda deal, view: (view.score[0], view.result.game_points[0]) == (2, 0),
    "with 6 game points": lambda deal, view: view.rules.match_points == 6,
}
# These say nothing that the engine could check.
UNCHECKED = ("your hand is sorted", "One suit is chosen")

# Each term, and a phrase of the step that says what it is.
TERMS = {
    "partner": "You and North are partners",
    "hand": "These cards are your hand",
    "suit|spade|heart|club|diamond": "Each is of one suit",
    "jack|ace": "the jack J",
    "trick": "those four are a trick",
    "lead|led": "To play first is to lead",
    "follow": "which is to play the same suit",
    "point": "A jack is worth 3",
    "trump": "It is the trump",
    "reveal|ask": "which reveals it",
    "trumping|trumped": "That is called trumping",
    "deal": "make one deal",
    "auction": "an auction: a contest",
    "bid": "A bid is a number",
    "bidder|target": "Whoever bids highest is the bidder",
    "game point|stake|score": "that is the stake",
    "pass": "To pass is",
    "dealer": "who gives out the cards",
    "pair": "are the Pair",
    "defender": "are the defenders",
    "match": "wins the match with",
}


def said_at(phrase):
    return [at for at, step in enumerate(STEPS) if phrase in (step["text"] or "")]


@pytest.mark.parametrize("claim", CLAIMS)
def test_the_coach_tells_the_truth(matches, claim):
    assert said_at(claim)
    for at in said_at(claim):
        assert CLAIMS[claim](matches[at].deal, matches[at].view("S"))


def test_no_step_goes_unchecked():
    texts = [step["text"] for step in STEPS if step["text"]]
    assert [t for t in texts if not any(phrase in t for phrase in (*CLAIMS, *UNCHECKED))] == []


def read_at(at):
    """What the coach can show at a step. A pause that follows its words has no caption."""
    step = STEPS[at]
    notes = step["state"]["notes"]
    if step["text"]:
        refusals = notes["why_not"].values() if step["action"] else ()
        return " ".join([step["text"], step["otherwise"] or "", *refusals])
    is_repeat = step["state"]["move"] == STEPS[at - 1]["state"]["move"]
    return "" if is_repeat else " ".join(notes["news"][-1]["sentences"])


@pytest.mark.parametrize("term", TERMS)
def test_a_term_is_first_used_where_it_is_explained(term):
    used = re.compile(rf"\b({term})(s|es|ed|ding)?\b", re.IGNORECASE)
    first_use = next(at for at in range(len(STEPS)) if used.search(read_at(at)))
    assert [first_use] == said_at(TERMS[term])
    assert not any(used.search(chapter["title"]) for chapter in LESSON["chapters"])


def test_each_step_is_the_engines_and_shows_only_what_south_sees(matches):
    for step, match in zip(STEPS, matches, strict=True):
        view = match.view("S")
        assert json.loads(json.dumps(step["state"]["view"])) == view.to_dict()
        assert view.result or cards_in(step) <= seen_by(match.deal, "S")
        if spotlight := step["spotlight"]:
            cloth = view.tricks[-1].cards if view.tricks and not view.trick else ()
            there = {"hand": view.hand, "trick": cloth}.get(spotlight["area"], ())
            assert set(spotlight["cards"]) <= set(there)


def test_a_client_that_knows_no_chapters_can_play_the_steps_through():
    for step, following in pairwise(STEPS):
        view, moves = step["state"]["view"], following["state"]["move"] - step["state"]["move"]
        if step["action"]:
            assert step["action"] in view["legal_actions"]
            assert step["text"]
            assert step["otherwise"]
            assert moves == 1
        elif step["text"]:
            assert moves == 0 or view["result"]
        else:
            assert (view["turn"] != "S", moves) == (True, 1)
    assert (bool(STEPS[-1]["text"]), STEPS[-1]["action"]) == (True, None)


def test_no_step_offers_what_only_a_host_could_do():
    for state in (step["state"] for step in STEPS):
        assert not state["you"]["can_hint"]
        assert not state["you"]["can_undo"]
        assert not state["notes"]["settled"]


def test_chapters_are_short_and_begin_and_end_with_the_coach_talking():
    chapters = [STEPS[each["first"] : each["last"] + 1] for each in LESSON["chapters"]]
    assert [step for chapter in chapters for step in chapter] == STEPS
    for chapter in chapters:
        texts = [step["text"] for step in chapter if step["text"]]
        assert len(texts) <= 15
        assert all(len(text) <= 140 and len(re.findall(r"[.!?]", text)) <= 2 for text in texts)
        assert all(end["text"] and not end["action"] for end in (chapter[0], chapter[-1]))
