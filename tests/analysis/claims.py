"""What each kind of reason claims, as a check on the real cards, which the coach never sees.

`python -m tests.analysis.claims DEALS` prints how often each kind came true.
"""

import random
import statistics
import sys
from collections import defaultdict
from types import SimpleNamespace

from twentynine import Deal, Rules
from twentynine.analysis.coach import coach
from twentynine.analysis.reasons.comparison import Comparison
from twentynine.analysis.reasons.finding import findings
from twentynine.analysis.reasons.telling import facts_in
from twentynine.bots.search import finish
from twentynine.game import Bid, Word
from twentynine.game.cards import SUITS, of_suit, pair_of, points_in, power
from twentynine.game.outlook import needs
from twentynine.kernel.bridge import continued, position_of
from twentynine.kernel.weights import new_policy

PRESETS = ("classic", "bangladesh", "kolkata", "smartbots", "dhaka")


def played_on(deal, luck):
    return continued(deal, new_policy().line(position_of(deal), luck))


class Outcome:
    """How the real deal went on after some actions, by the rules in `game`."""

    def __init__(self, deal, actions, luck):
        self.seat, start = deal.turn, deal.view(None)
        for action in actions:
            deal = deal.apply(action)
        self.end = played_on(deal, luck).view(None)
        self.tricks = self.end.tricks[len(start.tricks) :]
        self.now, self.later = self.tricks[0] if self.tricks else None, self.tricks[1:]
        self.opens = bool(self.end.reveal) and self.end.reveal.trick == len(start.tricks)
        points, side = self.end.result.game_points, self.seat.side
        self.gain = side.of(points) - side.other.of(points)
        self.won = self.gain > 0 if self.gain else None
        self.lost = self.gain < 0 if self.gain else None
        self.they_bid = bool(self.end.bidder) and self.end.bidder.side is not side
        self.our_pair = bool(self.end.pair) and self.end.pair.side is side
        if self.now:
            self.top, self.ours = top_of(self.now), self.is_ours(self.now)
            self.mine, self.partners = (
                self.now.winner is s for s in (self.seat, self.seat.partner)
            )
            self.is_ruffed = is_ruffed(self.now)
            self.they_ruff = self.is_ruffed and not self.ours
            self.own_card = self.now.cards[self.now.seats.index(self.seat)]

    def is_ours(self, trick):
        return trick.winner.side is self.seat.side

    def loses(self, card):
        return any(card in trick.cards and not self.is_ours(trick) for trick in self.tricks)

    def is_trumped(self, card):
        return self.loses(card) and any(card in t.cards and is_ruffed(t) for t in self.tricks)

    def wins_later(self, card):
        return card in map(top_of, self.later)

    def wins(self, cards):
        return sum(top_of(trick) in cards for trick in self.tricks)

    def ruffs(self, *, ours, skip=0):
        return sum(is_ruffed(t) and self.is_ours(t) == ours for t in self.tricks[skip:])

    def ruffs_in(self, suit):
        mine = [trick for trick in self.later if trick.winner is self.seat]
        return any(is_ruffed(trick) and trick.cards[0].suit is suit for trick in mine)


def top_of(trick):
    return trick.cards[trick.seats.index(trick.winner)]


def is_ruffed(trick):
    return top_of(trick).suit is not trick.cards[0].suit


class Case(SimpleNamespace):
    """A reason's facts, and the real `deal` after the better choice (`a`) and the other (`b`)."""

    def holding(self, seat, suit):
        return of_suit(self.deal.view(seat).hand, suit)

    @property
    def trump_lead(self):
        played = set(self.deal.actions)
        return sum(
            (1 if seat.side is self.view.seat.side else -1) * (card not in played)
            for seat, cards in self.deal.dealt.items()
            for card in of_suit(cards, self.a.end.trump)
        )

    @property
    def as_bidder(self):
        bid = Bid(self.bid) if hasattr(self, "bid") else self.view.legal_actions[1]
        deal, actions = self.deal.apply(bid), [bid]
        while deal.phase == "auction":
            deal, actions = deal.apply(Word.PASS), [*actions, Word.PASS]
        return Outcome(self.deal, actions, self.luck)

    @property
    def raised(self):
        return self.b if self.better is Word.PASS else self.a

    def has_good_suit(self, seat):
        suits = [of_suit(self.deal.dealt[seat][:4], suit) for suit in SUITS]
        return any(len(s) > 2 or (len(s) == 2 and "J" in (s[0].rank, s[1].rank)) for s in suits)

    def is_longest(self, cards):
        hand = self.view.hand
        return set(cards) <= set(hand) and all(len(of_suit(hand, s)) <= len(cards) for s in SUITS)

    def are_trumps(self, cards, call):
        return set(cards) == set(of_suit(self.view.hand, call.suit))

    def are_beatable(self):
        seat = self.view.seat
        rest = [c for other, cards in self.deal.dealt.items() if other is not seat for c in cards]
        return all(any(c.strength > k.strength for c in of_suit(rest, k.suit)) for k in self.cards)

    def gives_more(self):
        assert self.other.points - self.card.points == self.number
        return not self.b.ours


def _cheapest(c):
    return c.a.now.winner is not c.view.seat and c.card.points == min(
        card.points for card in c.view.legal_actions
    )


def _higher(c):
    ours, theirs = (
        [power(card, reverse=call.reverse) for card in cards]
        for cards, call in ((c.cards, c.better), (c.others, c.played))
    )
    return c.are_trumps(c.cards, c.better) and c.are_trumps(c.others, c.played) and ours > theirs


def _void(c, seat):
    assert not c.holding(seat, c.suit)
    return True


def _needed(c, side):
    assert side.of(needs(c.view)) == c.number
    assert c.a.end.target in (c.view.target, None)
    return c.number


def _top(c):
    others = [seat for seat in c.deal.dealt if seat is not c.view.seat]
    reverse = bool(c.view.reveal and c.view.call.reverse)
    rivals = [card for seat in others for card in c.holding(seat, c.card.suit)]
    assert all(power(r, reverse=reverse) < power(c.card, reverse=reverse) for r in rivals)
    return c.a.mine


def _against_worth(c):
    end = c.as_bidder.end
    taken = c.view.seat.side.of(end.card_points)
    return None if end.result.annulled else (taken > c.points) - (taken < c.points)


ALWAYS = {
    "sure-lead sure-empty": lambda c: c.a.mine,
    "sure": lambda c: c.a.mine and c.a.now.points >= c.number,
    "no-need banks": lambda c: c.a.partners and c.a.top is c.winner,
    "gives-up": lambda c: not c.b.ours,
    "surely-gives": Case.gives_more,
    "risks-less": lambda c: c.card.points < c.played.points,
    "cheapest": _cheapest,
    "pair": lambda c: c.a.end.target in (c.target, None) and c.bid == c.view.bid,
    "ask": lambda c: (
        c.number == points_in(card for _, card in c.view.trick)
        and c.seat.side is not c.view.seat.side
    ),
    "hand": lambda c: c.number == points_in(c.view.hand) and c.is_longest(c.cards),
    "hand-reversed": lambda c: (
        c.view.rules.reverse == "with-trump" and c.number == points_in(c.view.hand)
    ),
    "hand-pair": lambda c: (
        c.view.rules.pair != "off"
        and c.better.points >= c.view.rules.pair_from
        and c.cards == pair_of(c.cards[0].suit)
        and set(c.cards) <= set(c.view.hand)
    ),
    "pair-needs-more": lambda c: c.played.points < c.lowest == c.view.rules.pair_from,
    "hand-flat flat": lambda c: len({card.suit for card in c.view.hand}) == 4,
    "short-suit": lambda c: (
        c.better.seventh and max(len(of_suit(c.view.hand, s)) for s in SUITS) < 3
    ),
    "pushes": lambda c: not c.a.they_bid or c.a.end.bid >= c.bid,
    "can-bid-later": lambda c: c.view.rules.auction == "round",
    "jump": lambda c: c.bid < c.higher and Bid(c.bid) in c.view.legal_actions,
    "partner-has-it": lambda c: c.view.bidder is c.view.seat.partner and c.view.bid < c.higher,
    "partner-holds": lambda c: c.view.bidder is c.view.seat.partner and c.view.bid == c.bid,
    "longest": lambda c: c.is_longest(c.cards) and c.are_trumps(c.cards, c.better),
    "more-trumps": lambda c: c.are_trumps(c.cards, c.better) and len(c.cards) > len(c.others),
    "higher-trumps": _higher,
    "more-trumps-than-none no-trumps": lambda c: not of_suit(c.view.hand, c.played.suit),
    "not-by-luck": lambda c: c.played.seventh and c.are_trumps(c.cards, c.better),
    "can-trump": lambda c: c.b.end.trump is None and c.are_trumps(c.cards, c.better),
    "nobody-trumps": lambda c: c.a.end.trump is None and len(of_suit(c.view.hand, c.suit)) < 3,
    "jacks-first": lambda c: c.better.reverse and all(card.rank == "J" for card in c.cards),
    "beatable": Case.are_beatable,
    "raises-gain nothing-to-lose": lambda c: c.better is not Word.PASS,
    "raises-loss win-is-enough": lambda c: c.better is Word.PASS,
}
USUALLY = {
    "top": _top,
    "wins": lambda c: c.a.mine,
    "ruffs": lambda c: c.a.mine and c.a.is_ruffed,
    "partner-wins feeds no-need-to-ask": lambda c: c.a.partners,
    "partner-anyway partner-anyway-trump": lambda c: c.a.partners,
    "spares spares-trump": lambda c: c.a.mine,
    "leaves-lead": lambda c: c.a.partners and c.b.mine,
    "takes-lead": lambda c: c.a.mine and c.b.partners,
    "loses ask-in-vain": lambda c: not c.b.ours,
    "gives": Case.gives_more,
    "enough": lambda c: c.a.ours and c.a.now.points >= _needed(c, c.view.seat.side),
    "too-many": lambda c: not c.b.ours and c.b.now.points >= _needed(c, c.view.seat.side.other),
    "may-draw": lambda c: c.a.end.trump is c.card.suit,
    "opens ask-more-trumps": lambda c: c.trump_lead > 0,
    "opens-for-them ask-helps-them": lambda c: c.trump_lead < 0,
    "ask-wins": lambda c: c.a.ours,
    "ask-reverses ask-spoils": lambda c: c.a.end.call.reverse,
    "ask-costs-trump": lambda c: c.b.own_card.suit is c.b.end.trump,
    "or-thrown-in": lambda c: not c.b.gain,
    "takes-over": lambda c: c.view.bidder is c.view.seat.partner and c.as_bidder.won,
    "far-out-of-reach": lambda c: c.as_bidder.lost,
    "partner-bid": lambda c: c.has_good_suit(c.view.seat.partner),
    "partner-passed": lambda c: not c.has_good_suit(c.view.seat.partner),
    "opponent-bid": lambda c: c.has_good_suit(c.opponent),
    "opponent-passed": lambda c: not c.has_good_suit(c.opponent),
    "alone-usually": lambda c: c.a.won,
}
MORE_OFTEN_THAN_NOT = {
    "within-reach": lambda c: c.as_bidder.won,
    "out-of-reach": lambda c: c.as_bidder.lost,
    "our-bid-is-made their-bid-fails": lambda c: c.raised.won,
    "our-bid-fails their-bid-is-made": lambda c: c.raised.lost,
}
OFTEN = {
    "may-win": lambda c: c.a.mine,
    "top-may-win": _top,
    "partner-ruffs": lambda c: c.a.partners and c.a.is_ruffed,
    "partner-is-void": lambda c: _void(c, c.view.seat.partner) and c.a.partners and c.a.is_ruffed,
    "beaten nine-beaten": lambda c: c.b.top is c.top and not c.b.ours,
    "ruffed": lambda c: c.b.they_ruff,
    "overtrumped": lambda c: c.b.they_ruff and c.b.top.suit is c.other.suit,
    "opponent-is-void": lambda c: (
        _void(c, c.opponent) and c.b.they_ruff and c.b.now.winner is c.opponent
    ),
    "may-feed": lambda c: c.a.partners,
    "may-give": Case.gives_more,
    "ruffed-later": lambda c: c.b.is_trumped(c.card),
    "lost-later stranded": lambda c: c.b.loses(c.card),
    "keeps keeps-trump can-wait": lambda c: c.a.wins_later(c.other),
    "forces": lambda c: c.a.they_ruff,
    "ask-may-win": lambda c: c.a.ours,
    "competes": lambda c: c.b.they_bid and c.b.gain < 0,
    "has-chances": lambda c: c.as_bidder.won,
    "at-the-limit": lambda c: c.as_bidder.lost,
    "they-may-fail": lambda c: c.a.won if c.a.they_bid else None,
    "leaves-it-to-partner": lambda c: c.a.end.bidder is c.view.seat.partner,
    "even-bid": lambda c: c.raised.lost,
    "alone-may-win": lambda c: c.a.won,
}
# These give a difference between the two outcomes, which should be above 0 on average.
MORE = {
    "wins-more better-lead loses-more": lambda c: c.a.ours - c.b.ours,
    "ruffed-less": lambda c: c.b.they_ruff - c.a.they_ruff,
    "comes-home": lambda c: c.b.loses(c.other) - c.a.loses(c.other),
    "guards guards-nine costs": lambda c: c.b.loses(c.held) - c.a.loses(c.held),
    "sets-up": lambda c: c.a.wins_later(c.held) - c.b.wins_later(c.held),
    "catches": lambda c: c.b.loses(c.unseen) - c.a.loses(c.unseen),
    "shortens": lambda c: c.a.ruffs_in(c.suit) - c.b.ruffs_in(c.suit),
    "draws": lambda c: c.b.ruffs(ours=False) - c.a.ruffs(ours=False),
    "spends-trumps": lambda c: c.a.ruffs(ours=True) - c.b.ruffs(ours=True),
    "more-ruffs ask-lets-them-ruff": lambda c: (
        c.b.ruffs(ours=False, skip=1) - c.a.ruffs(ours=False, skip=1)
    ),
    "breaks-pair": lambda c: (c.cards == pair_of(c.other.suit)) * (c.a.our_pair - c.b.our_pair),
    "ask-for-pair": lambda c: c.a.our_pair - c.b.our_pair,
    "annuls": lambda c: bool(c.b.gain) - bool(c.a.gain),
    "avoids-annulling": lambda c: bool(c.a.gain) - bool(c.b.gain),
    "reversed-high reversed-low": lambda c: c.b and c.a.wins(c.cards) - c.b.wins(c.cards),
}
# These give the sign of the error, which should be near 0 on average.
ABOUT = {"worth": _against_worth}
WORDS = {
    "always": ALWAYS,
    "usually": USUALLY,
    "more often than not": MORE_OFTEN_THAN_NOT,
    "often": OFTEN,
    "more": MORE,
    "about": ABOUT,
}
CLAIMS = {
    kind: (word, check)
    for word, checks in WORDS.items()
    for kinds, check in checks.items()
    for kind in kinds.split()
}


def results(deals):
    """For each kind, what its check gave wherever it was found, in deals that the network plays."""
    found = defaultdict(list)
    for number in range(deals):
        chance = random.Random(number)
        start = Deal.shuffled(rules=Rules.preset(PRESETS[number % len(PRESETS)]), seed=number)
        deal = start
        for action in played_on(start, chance.getrandbits(40)).actions:
            legal = deal.legal_actions()[: 4 if deal.phase == "auction" else None]
            if others := [other for other in legal if other != action]:
                for kind, result in checked(deal, action, chance.choice(others), chance):
                    found[kind].append(result)
            deal = deal.apply(action)
    return found


def checked(deal, action, other, chance):
    """Every reason that either action has against the other, and not only those that are told."""
    view, luck = deal.view(deal.turn), chance.getrandbits(40)
    both, reverse = Comparison(view, action, other), Comparison(view, other, action)
    finish(both.playing(coach().evaluation(view), float("inf")))
    reverse.lines, reverse.other_lines = both.other_lines, both.lines
    reverse.as_bidder = both.as_bidder
    outcomes = {each: Outcome(deal, [each], luck) for each in (action, other)}
    for one in both, reverse, Comparison(view, action, None):
        told = {str(r): r for group in findings(one) for f in group for r in f.reasons}
        for reason in told.values():
            facts = {
                gap: fact[0] if isinstance(fact, tuple) and gap not in ("cards", "others") else fact
                for gap, fact in facts_in(reason).items()
            }
            a, b = outcomes[one.better], outcomes.get(one.other)
            case = Case(deal=deal, view=view, luck=luck, a=a, b=b, **facts)
            case.better, case.played = one.better, one.other
            if (result := CLAIMS[reason["kind"]][1](case)) is not None:
                yield reason["kind"], float(result)


if __name__ == "__main__":
    found = results(int(sys.argv[1]))
    for word in WORDS:
        kinds = {kind: found[kind] for kind in CLAIMS if CLAIMS[kind][0] == word}
        every = [result for each in kinds.values() for result in each]
        print(f"{word}: {statistics.mean(every):.2f} of {len(every)}")
        for kind, each in kinds.items():
            print(f"  {kind}: {statistics.mean(each):.2f} of {len(each)}" if each else f"  {kind}")
