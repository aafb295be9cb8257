import random
import re
from xml.etree import ElementTree

from tests.playing import dealt, random_positions, random_rules
from tests.redealing import redealt, seen_by
from twentynine.game.cards import PACK

HANDS = {
    "N": "JS 9S AS JH 8S 9H 7D 7C",
    "E": "KS 7H JD 8C 8H 9D TD QC",
    "S": "TS AH KD JC 7S TH 9C KC",
    "W": "QS KH AD AC QH QD 8D TC",
}
DEAL = dealt("16 pass pass pass trump:H JS KS 7S QS 7D JD", **HANDS)


def written(thing):
    return set(re.findall(r"\b[J9ATKQ87][SHDC]\b", str(thing)))


def faces(thing):
    texts = [e.text for e in ElementTree.fromstring(thing._repr_svg_()).findall(".//{*}text")]
    suits = dict(zip("♠♥♦♣", "SHDC", strict=True))
    return {texts[n - 1].replace("10", "T") + suits[t] for n, t in enumerate(texts) if t in suits}


def test_a_view_prints_as_a_diagram():
    assert (
        f"\n{DEAL.view('S')}\n"
        == """
                North
                6 cards
West (dealer)                   East
7 cards             7D          6 cards
                ..      JD
                    ..
                South
                TS
                AH TH
                KD
                JC 9C KC

Rules: classic
Auction: N 16, E pass, S pass, W pass
Contract: 16 by North
Trump: hidden
Trick 1: N led JS KS 7S QS, N won
Card points: NS 3, EW 0
South is to play.
"""
    )
    assert faces(DEAL.view("S")) == {"7D", "JD", *DEAL.view("S").hand}


def test_a_deal_shows_every_card_and_the_trump_but_its_repr_shows_none():
    assert written(DEAL) == set(PACK)
    assert faces(DEAL) == set(PACK) - set(DEAL.view(None).tricks[0].cards)
    assert "Trump: hearts, not revealed" in str(DEAL)
    assert not written(repr(DEAL))


def test_cards_that_are_not_in_hand_are_in_brackets():
    assert "JS 9S AS (8S)" in str(dealt("", **HANDS))
    seventh = dealt("16 pass pass pass trump:seventh", seventh_card=True, **HANDS)
    assert "(7D)" in str(seventh.view("N"))
    assert "Trump: unknown, by the seventh card, not revealed" in str(seventh.view("E"))


def test_under_any_rules_a_view_shows_only_what_its_seat_has_seen():
    for seed in range(12):
        chance = random.Random(seed)
        *unfinished, end = random_positions(random_rules(chance), seed)
        assert written(end) == faces(end.view(None)) == set(PACK)
        for deal in unfinished[seed % 4 :: 4]:
            assert written(deal) == set(PACK)
            assert str(deal).isascii()
            seat = chance.choice([*"NESW", None])
            view = deal.view(seat)
            assert set(view.hand) <= written(view) & faces(view)
            assert written(view) | faces(view) <= seen_by(deal, seat)
            assert redealt(deal, seat, chance, 3).view(seat)._repr_svg_() == view._repr_svg_()
