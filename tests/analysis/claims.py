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
from twentynine.analysis.reasons.finding import findings, told_from
from twentynine.analysis.reasons.telling import facts_in
from twentynine.bots.search import finish
from twentynine.game import Bid, Seat, Word
from twentynine.game.cards import SUITS, of_suit, pair_of, points_in, power
from twentynine.game.deductions import Deductions
from twentynine.kernel.bridge import continued, position_of
from twentynine.kernel.weights import new_policy

PRESETS = ("classic", "bangladesh", "kolkata", "smartbots", "dhaka")
LISTS = ("cards", "others", "jacks")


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
        self.their_pair = bool(self.end.pair) and not self.our_pair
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
        """With a seventh card that is face down."""
        return set(of_suit(self.deal.dealt[seat], suit)) - set(self.deal.actions)

    def out(self, suit):
        return {c for seat in Seat if seat is not self.view.seat for c in self.holding(seat, suit)}

    def beats(self, card, other):
        reverse = bool(self.view.reveal and self.view.call.reverse)
        is_higher = power(card, reverse=reverse) > power(other, reverse=reverse)
        return card.suit is other.suit and is_higher

    def above(self, card, seats):
        return {c for seat in seats for c in self.holding(seat, card.suit) if self.beats(c, card)}

    def takes_the_lead(self, card):
        return Deductions(self.view).takes_the_lead(card)

    def needed(self, side):
        target, top = self.view.target, self.view.rules.top_bid
        goal = target if self.view.bidder.side is side else top - target + 1
        return goal - side.of(self.view.card_points)

    @property
    def opponents(self):
        return [seat for seat in Seat if seat.side is not self.view.seat.side]

    @property
    def trump(self):
        return self.deal.view(self.view.bidder).trump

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


def _higher(c):
    ours, theirs = (
        [power(card, reverse=call.reverse) for card in cards]
        for cards, call in ((c.cards, c.better), (c.others, c.played))
    )
    return c.are_trumps(c.cards, c.better) and c.are_trumps(c.others, c.played) and ours > theirs


def _winning(c, seat):
    """The card is that seat's, and wins the trick as it stands."""
    cards = tuple(card for _, card in c.view.trick)
    return c.view.trick[Deductions(c.view).ranking.winning_position(cards)] == (seat, c.winner)


def _jacks(c):
    return {card for card in c.view.hand if card.rank == "J"}


def _could_be_trumps(c):
    suit = c.view.call.suit if c.view.call else c.cards[0].suit
    return set(c.cards) == set(of_suit(c.view.hand, suit))


def _equal(c):
    rivals = [*c.out(c.cards[0].suit), *([Deductions(c.view).winning()[1]] if c.view.trick else [])]
    between = [card for card in rivals if c.beats(c.cards[0], card) and c.beats(card, c.cards[-1])]
    return not between and len({card.suit for card in c.cards}) == 1


# Every fact, against the real cards.
FACTS = {
    "few-out": lambda c: len(c.out(c.suit)) == c.number == 8 - c.seen,
    "none-out": lambda c: not c.out(c.suit),
    "many-out": lambda c: len(c.out(c.suit)) == c.facts["out"],
    "opponent-out": lambda c: c.opponent in c.opponents and not c.holding(c.opponent, c.suit),
    "partner-out": lambda c: not c.holding(c.view.seat.partner, c.suit),
    "long-suit": lambda c: len(of_suit(c.view.hand, c.suit)) == c.mine,
    "only-card": lambda c: c.holding(c.view.seat, c.held.suit) == {c.held},
    "two-cards": lambda c: c.holding(c.view.seat, c.suit) == set(c.cards),
    "higher-out": lambda c: all(k in c.out(k.suit) and c.beats(k, c.held) for k in c.cards),
    "between": lambda c: all(
        k in c.out(k.suit) and c.beats(k, c.lower) and c.beats(c.held, k) for k in c.cards
    ),
    "lower-out": lambda c: c.unseen in c.out(c.held.suit) and c.beats(c.held, c.unseen),
    "still-out": lambda c: c.unseen in c.out(c.unseen.suit),
    "top-card": lambda c: not c.above(c.held, Seat),
    "now-top": lambda c: not c.above(c.held, Seat) and set(c.cards) <= set(c.deal.actions),
    "top-in-hand": lambda c: (
        c.above(c.held, Seat) == set(c.cards) <= c.holding(c.view.seat, c.suit)
    ),
    "equal-cards": _equal,
    "trumps-out": lambda c: c.out(c.trump) == set(c.cards) and len(c.cards) == c.number,
    "trump-count": lambda c: (
        (len(c.holding(c.view.seat, c.trump)), len(c.out(c.trump))) == (c.mine, c.number)
    ),
    "their-trumps-gone": lambda c: not any(c.holding(seat, c.trump) for seat in c.opponents),
    "last-trump": lambda c: c.holding(c.view.seat, c.trump) == {c.held},
    "partner-called": lambda c: c.view.bidder is c.view.seat.partner and not c.view.reveal,
    "opponent-called": lambda c: c.view.bidder is c.opponent and not c.view.reveal,
    "partner-chose": lambda c: (
        c.view.bidder is c.view.seat.partner
        and c.view.call.suit is c.trump
        and c.trump not in c.view.voids[c.view.bidder]
        and len(c.out(c.trump)) == c.number
    ),
    "holds-pair": lambda c: c.cards == pair_of(c.cards[0].suit) and {*c.cards} <= {*c.view.hand},
    "will-reverse": lambda c: c.deal.view(c.view.bidder).call.reverse and not c.view.reveal,
    "may-reverse": lambda c: c.view.rules.reverse != "off" and not c.view.reveal,
    "partner-winning": lambda c: _winning(c, c.view.seat.partner),
    "partner-has-trick": lambda c: _winning(c, c.view.seat.partner) and len(c.view.trick) == 3,
    "partner-unbeaten": lambda c: _winning(c, c.view.seat.partner) and not c.above(c.winner, Seat),
    "opponent-ahead": lambda c: _winning(c, c.opponent) and c.opponent in c.opponents,
    "opponent-unbeaten": lambda c: _winning(c, c.opponent) and not c.above(c.winner, Seat),
    "partner-has-played": lambda c: (
        _winning(c, c.opponent) and c.view.seat.partner in dict(c.view.trick)
    ),
    "opponent-winning": lambda c: (
        _winning(c, c.opponent) and c.number == points_in(card for _, card in c.view.trick)
    ),
    "empty-trick": lambda c: not points_in(card for _, card in c.view.trick),
    "plays-last": lambda c: c.a.now.seats[-1] is c.view.seat,
    "partner-to-play": lambda c: (
        c.top in c.out(c.top.suit) and c.view.seat.partner not in dict(c.view.trick)
    ),
    "needs can-reach": lambda c: c.number == c.needed(c.view.seat.side),
    "has-enough": lambda c: c.needed(c.view.seat.side) <= 0,
    "they-need they-can-reach": lambda c: c.number == c.needed(c.view.seat.side.other),
    "suit": _could_be_trumps,
    "suit-and-jacks": lambda c: _could_be_trumps(c) and set(c.jacks) == _jacks(c) - set(c.cards),
    "jacks": lambda c: set(c.jacks) == _jacks(c) and c.is_longest(c.view.hand[:1]),
    "jacks-worth": lambda c: set(c.jacks) == _jacks(c) and c.points == points_in(c.jacks),
    "no-jack": lambda c: not _jacks(c) and c.is_longest(c.cards),
    "no-jack-flat": lambda c: not _jacks(c) and c.is_longest(c.view.hand[:1]),
    "one-jack": lambda c: len(_jacks(c)) == 1 and c.is_longest(c.cards),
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
    "to-beat": lambda c: c.bid == c.view.bid == c.view.rules.top_bid - c.number + 1,
}
# The plain statements among the conclusions.
ALWAYS = FACTS | {
    "take trump-it beat-it": lambda c: c.takes_the_lead(c.card) and not c.takes_the_lead(c.other),
    "cash-safely": lambda c: c.a.mine,
    "feed": lambda c: c.card.points - c.other.points == c.number > 0,
    "give-least": lambda c: c.other.points - c.card.points == c.number > 0,
    "keep-higher": lambda c: c.beats(c.other, c.card) and not c.takes_the_lead(c.other),
    "trump-first": lambda c: c.card.suit is c.trump is not c.other.suit,
    "cash-before-reversing": lambda c: c.better.reverse and all(k.rank in "J9" for k in c.cards),
    "under-trump": lambda c: c.other.suit is c.trump and not c.takes_the_lead(c.other),
    "keep-trump keep-for-trumping": lambda c: c.other.suit is c.trump is not c.card.suit,
    "stop-drawing": lambda c: not any(c.holding(seat, c.other.suit) for seat in c.opponents),
    "keep-pair": lambda c: c.other.rank in "KQ" and c.view.rules.pair != "off",
    "before-reversing": lambda c: c.other.strength < c.card.strength,
    "ask-wastes-trump": lambda c: c.view.rules.asker != "free",
    "ask-to-win": lambda c: not c.takes_the_lead(c.other),
    "pair": lambda c: c.a.end.target in (c.target, None) and c.bid == c.view.bid,
    "pair-needs-more": lambda c: c.played.points < c.lowest == c.view.rules.pair_from,
    "flat": lambda c: len({card.suit for card in c.view.hand}) == 4,
    "short-suit": lambda c: (
        c.better.seventh and max(len(of_suit(c.view.hand, s)) for s in SUITS) < 3
    ),
    "shut-out too-cheap": lambda c: not c.a.they_bid or c.a.end.bid >= c.bid,
    "better-than-partner": lambda c: c.view.bidder is c.view.seat.partner,
    "cannot-spare": lambda c: (
        c.number == c.view.rules.top_bid - c.bid < c.points == 3 * (4 - len(_jacks(c)))
    ),
    "let-them-fail": lambda c: (
        (c.opponent, c.theirs) == (c.view.bidder, c.view.bid)
        and c.view.rules.top_bid - c.number == c.theirs - 1
    ),
    "pass-for-now": lambda c: c.view.rules.auction == "round",
    "jump": lambda c: c.bid < c.higher and Bid(c.bid) in c.view.legal_actions,
    "partner-has-it": lambda c: c.view.bidder is c.view.seat.partner and c.view.bid < c.higher,
    "partner-holds": lambda c: c.view.bidder is c.view.seat.partner and c.view.bid == c.bid,
    "longest": lambda c: c.is_longest(c.cards) and c.are_trumps(c.cards, c.better),
    "more-trumps": lambda c: c.are_trumps(c.cards, c.better) and len(c.cards) > len(c.others),
    "higher-trumps": _higher,
    "jack-wins-anyway": lambda c: c.jacks[0].suit is c.played.suit and c.jacks[0] in _jacks(c),
    "more-trumps-than-none no-trumps": lambda c: not of_suit(c.view.hand, c.played.suit),
    "not-by-luck": lambda c: c.played.seventh and c.are_trumps(c.cards, c.better),
    "can-trump": lambda c: c.b.end.trump is None and c.are_trumps(c.cards, c.better),
    "nobody-trumps": lambda c: c.a.end.trump is None and len(of_suit(c.view.hand, c.suit)) < 3,
    "jacks-anyway": lambda c: set(c.jacks) == _jacks(c),
    "jacks-first": lambda c: c.better.reverse and all(card.rank == "J" for card in c.cards),
    "beatable": Case.are_beatable,
    "nothing-to-lose": lambda c: c.better is not Word.PASS,
    "win-is-enough": lambda c: c.better is Word.PASS,
    "stay-for-the-reply": lambda c: c.deal.apply(c.played).phase == "stake",
}
USUALLY = {
    "spare spare-trump": lambda c: c.a.mine,
    "not-over-partner not-trump-partner leave-to-partner": lambda c: c.a.partners,
    "ask-cannot-win": lambda c: not c.b.ours,
    "open-trump ask-for-trumps": lambda c: c.trump_lead > 0,
    "keep-hidden": lambda c: c.trump_lead < 0,
    "ask-to-reverse ask-would-reverse": lambda c: c.a.end.call.reverse,
    "or-thrown-in": lambda c: not c.b.gain,
    "pass-and-throw-in": lambda c: not c.a.gain,
    "partner-passed": lambda c: not c.has_good_suit(c.view.seat.partner),
    "strong-hand": lambda c: c.as_bidder.won,
    "alone-usually": lambda c: c.a.won,
}
MORE_OFTEN_THAN_NOT = {
    "spare-at-a-risk spare-trump-at-a-risk": lambda c: c.a.mine,
    "worth-a-bid": lambda c: c.as_bidder.won,
    "pass-and-defend too-little": lambda c: c.as_bidder.lost,
    "raise-on-made raise-on-fail": lambda c: c.raised.won,
    "stay-on-made stay-on-fail": lambda c: c.raised.lost,
    "lead-to-partner": lambda c: bool(c.above(c.card, [c.view.seat.partner])),
}
OFTEN = {
    "force": lambda c: c.a.they_ruff,
    "stay-on-even": lambda c: c.raised.lost,
    "alone-may-win": lambda c: c.a.won,
    "feed-in-hope feed-for-a-trump feed-at-a-risk give-before-lost": lambda c: c.a.ours,
    "may-be-trumped trick-may-be-trumped may-be-overtrumped": lambda c: c.b.they_ruff,
    "may-be-captured nine-may-be-captured trick-may-be-lost": lambda c: c.b.loses(c.other),
    "keep keep-second": lambda c: c.a.wins_later(c.other),
    "worth-the-points": lambda c: c.a.loses(c.card),
    "catch": lambda c: c.a.mine,
    "hide-their-trumps": lambda c: c.trump_lead < 0,
}
# These give a difference between the two outcomes, which should be above 0 on average.
MORE = {
    "try-to-take trump-high make-sure cash cash-at-a-risk": lambda c: c.a.ours - c.b.ours,
    "likely-theirs ask-to-protect reach-it deny-it": lambda c: c.a.ours - c.b.ours,
    "lead-to-void lead-to-likely-void put-partner-in": lambda c: c.a.partners - c.b.partners,
    "cash-early use-or-lose bank": lambda c: c.b.loses(c.card) - c.a.loses(c.card),
    "guard guard-nine": lambda c: c.b.loses(c.held) - c.a.loses(c.held),
    "drive-out": lambda c: c.a.wins_later(c.held) - c.b.wins_later(c.held),
    "worth-the-trick": lambda c: c.b.ours - c.a.ours,
    "take-the-lead": lambda c: c.a.mine - c.b.mine,
    "keep-to-catch": lambda c: c.a.wins_later(c.other) - c.b.wins_later(c.other),
    "keep-likely-trump lead-from-length": lambda c: (
        (c.other.suit is c.trump) - (c.card.suit is c.trump)
    ),
    "empty-suit": lambda c: c.a.ruffs_in(c.suit) - c.b.ruffs_in(c.suit),
    "draw draw-first force-out": lambda c: c.b.ruffs(ours=False) - c.a.ruffs(ours=False),
    "ask-to-pair": lambda c: c.a.our_pair - c.b.our_pair,
    "their-pair": lambda c: c.b.their_pair - c.a.their_pair,
    "throw-in": lambda c: bool(c.b.gain) - bool(c.a.gain),
    "not-thrown-in": lambda c: bool(c.a.gain) - bool(c.b.gain),
    "play-for-partner play-for-opponent": lambda c: (c.a.gain > c.b.gain) - (c.a.gain < c.b.gain),
    "reversed-high reversed-low": lambda c: c.b and c.a.wins(c.cards) - c.b.wins(c.cards),
}
WORDS = {
    "always": ALWAYS,
    "usually": USUALLY,
    "more often than not": MORE_OFTEN_THAN_NOT,
    "often": OFTEN,
    "more": MORE,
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
        told = {str(r): r for f in findings(one) for r in f.reasons}
        told |= {str(r): r for r in told_from(one)}
        for reason in told.values():
            facts = {
                gap: fact[0] if isinstance(fact, tuple) and gap not in LISTS else fact
                for gap, fact in facts_in(reason).items()
            }
            a, b = outcomes[one.better], outcomes.get(one.other)
            case = Case(deal=deal, view=view, luck=luck, a=a, b=b, facts=facts)
            vars(case).update({gap: fact for gap, fact in facts.items() if gap != "out"})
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
