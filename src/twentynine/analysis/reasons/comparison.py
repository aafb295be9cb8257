"""Two choices, each played out in the same possible deals."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from twentynine.analysis.reasons.facts import Facts
from twentynine.analysis.reasons.telling import Reason, reason
from twentynine.bots.search import Evaluation, Steps
from twentynine.bots.search.lines import Line, played_out
from twentynine.game import Action, Bid, Card, Phase, Seat, View, Word
from twentynine.game.cards import PACK_POINTS
from twentynine.game.dealing import HAND_SIZE
from twentynine.game.tricks import Trick

USUALLY = 0.7
LIKELY = 0.55
OFTEN = 0.4
"""The least shares of the lines for "usually", "more often than not" and "often"."""
CLEAR = 0.2
SLIGHT = 0.07
"""A difference between two shares that is plain to see, and the least that is ever told."""
LAST_RESORT = 0.05
"""The weight of a finding that is told only for want of any other."""
PROVED = 0.3
"""The least weight of what is proved, so that it is told when the lines show nothing better."""
TRICK = PACK_POINTS / HAND_SIZE
"""The points in an average trick."""

_LINES = 192
_LINES_A_STEP = 4
# With fewer lines than this, a share is too rough to put into words.
_FEWEST_LINES = 48
# A difference is put into words only beyond this many standard errors.
_SIGNIFICANT = 3.0
# A possible deal in which the choice changes the result counts this many times over.
_DECISIVE = 4
_FEWEST_DECISIVE = 8

Measure = Callable[[Line], float]


class Finding(NamedTuple):
    """A count and what follows from it, with roughly the card points that they account for."""

    weight: float
    reasons: Sequence[Reason]


def found(weight: float, count: Reason | None, *rest: Reason | None) -> Iterator[Finding]:
    """Nothing, if there is no count to lead with."""
    if count and weight > 0:
        yield Finding(weight, [count, *filter(None, rest)])


class Comparison:
    """With no lines, every share and difference is 0, so only what can be proved is found."""

    def __init__(self, view: View, better: Action, other: Action | None) -> None:
        self.view, self.facts, self.better, self.other = view, Facts(view), better, other
        self.seat = self.facts.seat
        self._side = self.seat, self.seat.partner
        self._known_gaps: dict[Measure, list[float]] = {}
        self.lines: list[Line] = []
        self.other_lines: list[Line] = []
        self.as_bidder: list[Line] = []
        """In the auction, the lines in which this seat bids and all others pass.

        The bid is the better choice, or the lowest one if it is better to pass.
        """

    def playing(self, evaluation: Evaluation, deadline: float) -> Steps[None]:
        if self.other is None:
            return
        openings: list[tuple[tuple[Action, ...], list[Line]]]
        openings = [((self.better,), self.lines), ((self.other,), self.other_lines)]
        for number in range(_LINES):
            world = number % evaluation.size
            # Each round moves every possible deal on to another.
            if not world and not (yield from evaluation.playing_round([self.better], deadline)):
                break
            if not number and self.view.phase is Phase.AUCTION:
                openings.append((_unopposed_bid(evaluation, self.better), self.as_bidder))
            if number % _LINES_A_STEP == 0:
                yield
                if evaluation.is_out_of_time(deadline):
                    break
            for first, lines in openings:
                position = evaluation.position(world, *first)
                lines.append(played_out(self.view, position, first, luck=number << 20))
        if len(self.lines) < _FEWEST_LINES:
            self.lines, self.other_lines, self.as_bidder = [], [], []

    def after(self, measure: Measure) -> float:
        """The mean after the better choice. For a yes or no, that is the share of the lines."""
        return mean(measure, self.lines)

    def instead(self, measure: Measure) -> float:
        return mean(measure, self.other_lines)

    def rise(self, measure: Measure) -> float:
        """How much higher it is after the better choice, or 0 if that could be luck."""
        gaps = self._gaps(measure)
        if not gaps:
            return 0.0
        size = sum(gaps) / len(gaps)
        error = math.sqrt(sum([(gap - size) ** 2 for gap in gaps])) / len(gaps)
        return size if abs(size) > _SIGNIFICANT * error else 0.0

    def weight(self, measure: Measure) -> float:
        """Like `rise`, but going most by the lines whose result the choice changes."""
        pairs = zip(self.lines, self.other_lines, strict=True)
        counts = [_DECISIVE if one.gain > two.gain else 1 for one, two in pairs]
        total = sum([n * gap for n, gap in zip(counts, self._gaps(measure), strict=True)])
        return total / sum(counts) if counts else 0.0

    def when_it_gains(self, measure: Measure) -> float:
        """Like `after`, but only in the lines whose result the choice changes."""
        return mean(measure, [one for one, _ in self._decisive()])

    def when_it_loses(self, measure: Measure) -> float:
        """The same lines, after the other choice."""
        return mean(measure, [two for _, two in self._decisive()])

    def explains(self, measure: Measure, least: float = SLIGHT) -> bool:
        """Whether it rises by `least`, or rises in most of the lines whose result changes."""
        in_decisive = self.when_it_gains(measure) - self.when_it_loses(measure)
        return self.rise(measure) >= least or (in_decisive >= LIKELY and self.weight(measure) > 0)

    def _decisive(self) -> list[tuple[Line, Line]]:
        pairs = zip(self.lines, self.other_lines, strict=True)
        decisive = [(one, two) for one, two in pairs if one.gain > two.gain]
        return decisive if len(decisive) >= _FEWEST_DECISIVE else []

    def trick_weight(self) -> float:
        """What winning the current trick more often accounts for."""
        return self.weight(self.we_win) * (1 + self.after(lambda line: line.tricks[0].points))

    def so(self, kind: str, **facts: object) -> Reason:
        """A conclusion, which names whichever of the two choices are cards."""
        moves = {"card": self.better, "other": self.other}
        return reason(kind, **{g: m for g, m in moves.items() if isinstance(m, Card)}, **facts)

    def is_ours(self, trick: Trick) -> bool:
        return trick.winner in self._side

    def we_win(self, line: Line) -> bool:
        """This method and the next four look only at the current trick."""
        return self.is_ours(line.tricks[0])

    def they_win(self, line: Line) -> bool:
        return not self.is_ours(line.tricks[0])

    def seat_wins(self, line: Line) -> bool:
        return line.tricks[0].winner is self.seat

    def partner_wins(self, line: Line) -> bool:
        return line.tricks[0].winner is self.seat.partner

    def they_ruff(self, line: Line) -> bool:
        return self.they_win(line) and is_ruffed(line.tricks[0])

    def our_later_ruffs(self, line: Line) -> int:
        return sum([is_ruffed(trick) and self.is_ours(trick) for trick in line.tricks[1:]])

    def their_later_ruffs(self, line: Line) -> int:
        return sum([is_ruffed(trick) and not self.is_ours(trick) for trick in line.tricks[1:]])

    def has_more_trumps(self) -> bool:
        """Usually, and of those not yet played."""
        return self.after(lambda line: self._trump_lead(line) > 0) >= USUALLY

    def has_fewer_trumps(self) -> bool:
        return self.after(lambda line: self._trump_lead(line) < 0) >= USUALLY

    def _trump_lead(self, line: Line) -> int:
        return sum(
            [
                1 if seat in self._side else -1
                for trick in line.tricks
                for seat, card in zip(trick.seats, trick.cards, strict=True)
                if card.suit is line.trump and card not in self.facts.trick
            ]
        )

    def loses(self, card: Card) -> Measure:
        """Whether the card ends in a trick of the opponents."""
        return lambda line: card in line.trick_with and not self.is_ours(line.trick_with[card])

    def _gaps(self, measure: Measure) -> list[float]:
        if measure not in self._known_gaps:
            pairs = zip(self.lines, self.other_lines, strict=True)
            self._known_gaps[measure] = [measure(one) - measure(two) for one, two in pairs]
        return self._known_gaps[measure]


def mean(measure: Measure, lines: Sequence[Line]) -> float:
    return sum(map(measure, lines)) / len(lines) if lines else 0.0


def winning_card(trick: Trick) -> Card:
    return trick.cards[trick.seats.index(trick.winner)]


def is_ruffed(trick: Trick) -> bool:
    return winning_card(trick).suit is not trick.cards[0].suit


def wins_with(card: Card) -> Measure:
    """Whether the card wins a trick."""
    return lambda line: card in line.trick_with and winning_card(line.trick_with[card]) is card


def falls_with(card: Card, caught: Card) -> Measure:
    """Whether the two end in one trick."""
    return lambda line: card in line.trick_with and caught in line.trick_with[card].cards


def holds(seat: Seat, card: Card) -> Measure:
    def measure(line: Line) -> bool:
        trick = line.trick_with.get(card)
        return trick is not None and trick.seats[trick.cards.index(card)] is seat

    return measure


def _unopposed_bid(evaluation: Evaluation, better: Action) -> tuple[Action, ...]:
    deal = evaluation.possible_deal(0)
    start = len(deal.actions)
    deal = deal.apply(next(a for a in (better, *deal.legal_actions()) if isinstance(a, Bid)))
    while deal.phase is Phase.AUCTION:
        deal = deal.apply(Word.PASS)
    return deal.actions[start:]
