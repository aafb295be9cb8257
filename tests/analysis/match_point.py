"""A short deal in which North redoubles, which is right unless North-South have two points."""

from tests.playing import after
from twentynine import Deal, records
from twentynine.bots.basic import natural_action

_RULES = "Format: 1\nRules: classic, max_stake=4, single_hand=3, match_points=4\n"
_HANDS = """\
N: JS 9S AS JH 8S 9H 7D 7C
E: KS 7H JD 8C 8H 9D TD QC
S: TS AH KD JC 7S TH 9C KC
W: QS KH AD AC QH QD 8D TC
"""
REDOUBLED = f"Dealer: W\n{_HANDS}16 pass pass pass trump:S double redouble single 7D JD 8D\n"
REDOUBLE = 6


def record_at(points):
    """It ends with that deal, after as many others, each worth a point to North-South."""
    return _RULES + "".join(_won(dealer) for dealer in "ES"[2 - points :]) + REDOUBLED


def _won(dealer):
    passes = {"E": "16 pass pass pass", "S": "pass 16 pass pass pass"}[dealer]
    deal = Deal.from_hands(_hands(), rules=records.loads(_RULES).rules, dealer=dealer)
    deal = after(deal, passes)
    while deal.turn:
        legal = deal.legal_actions()
        deal = deal.apply("pass" if "pass" in legal else natural_action(deal.view(deal.turn)))
    return "Dealer:" + records.dumps(deal).partition("Dealer:")[2]


def _hands():
    return dict(line.split(": ") for line in _HANDS.splitlines())
