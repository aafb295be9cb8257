"""A match: deals in order, and the score that they add up to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from twentynine.game.actions import Action
from twentynine.game.arguments import as_rules, checked, wrong_type
from twentynine.game.deal import Deal
from twentynine.game.errors import N_, DealError
from twentynine.game.rules import CLASSIC, Rules
from twentynine.game.seats import Seat, Side
from twentynine.game.view import View


def winner_at(score: tuple[int, int], rules: Rules, deals_scored: int = 0) -> Side | None:
    """Who has won a match that stands at `score` after so many scored deals, if anybody has."""
    is_over = max(map(abs, score)) >= rules.match_points or 0 < rules.match_deals <= deals_scored
    if is_over and score[0] != score[1]:
        return Side.NS if score[0] > score[1] else Side.EW
    return None


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Match:
    """An immutable match. `headers` are a record's labels, such as "Player-N".

    `comment` is the remark at the top of a record. It does not count in comparing matches.
    """

    rules: Rules
    comment: str = field(compare=False)
    _headers: tuple[tuple[str, str], ...]
    # The last deal is kept apart, so that an action costs the same however long the match is.
    _earlier: tuple[Deal, ...]
    _earlier_score: tuple[int, int]
    _earlier_scored: int
    _last: Deal | None

    def __init__(
        self,
        rules: Rules | str = CLASSIC,
        deals: Iterable[Deal] = (),
        *,
        headers: Mapping[str, str] | None = None,
        comment: str = "",
    ) -> None:
        if not isinstance(deals, Iterable):
            raise wrong_type("deals", "a list of deals", deals)
        if not isinstance(headers, Mapping | None):
            raise wrong_type("headers", "a dict", headers)
        labels = tuple(
            (checked("a header's name", key, str), checked(f"the header {key}", value, str))
            for key, value in (headers or {}).items()
        )
        self._fill(rules=as_rules(rules), comment=checked("comment", comment, str), _headers=labels)
        self._fill(_earlier=(), _earlier_score=(0, 0), _earlier_scored=0, _last=None)
        played = []
        for deal in deals:
            self._check_next(deal)
            self._fill(_earlier_score=self.score, _earlier_scored=self.deals_scored, _last=deal)
            played.append(deal)
        self._fill(_earlier=tuple(played[:-1]))

    @property
    def headers(self) -> Mapping[str, str]:
        return MappingProxyType(dict(self._headers))

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Every deal, annulled ones too. Only the last can be unfinished."""
        return (*self._earlier, self._last) if self._last else ()

    @property
    def deal(self) -> Deal:
        """The latest deal, finished or not."""
        if self._last is None:
            raise DealError(N_("No cards have been dealt yet"))
        return self._last

    @property
    def turn(self) -> Seat | None:
        """The seat to act. None between deals, and when the match is won."""
        return self._last.turn if self._last else None

    @property
    def score(self) -> tuple[int, int]:
        if self._last is None or self._last.result is None:
            return self._earlier_score
        (north_south, east_west), gain = self._earlier_score, self._last.result.game_points
        return north_south + gain[0], east_west + gain[1]

    @property
    def deals_scored(self) -> int:
        """How many deals have been played out and not annulled."""
        result = self._last.result if self._last else None
        return self._earlier_scored + (result is not None and not result.annulled)

    @property
    def winner(self) -> Side | None:
        return winner_at(self.score, self.rules, self.deals_scored)

    @property
    def next_dealer(self) -> Seat | None:
        """Who must deal next. None before the first deal, during one, and after the match."""
        if self._last is None or self._last.result is None or self.winner:
            return None
        dealer = self._last.dealer
        return dealer if self._last.result.annulled else self.rules.next_seat(dealer)

    def with_deal(self, deal: Deal) -> "Match":
        """The match with `deal` added as its next deal."""
        self._check_next(deal)
        return self._changed(
            _earlier=self.deals,
            _earlier_score=self.score,
            _earlier_scored=self.deals_scored,
            _last=deal,
        )

    def deal_next(self, seed: int | None = None) -> "Match":
        """The match with a freshly shuffled deal. The first dealer is drawn at random."""
        return self.with_deal(Deal.shuffled(rules=self.rules, dealer=self.next_dealer, seed=seed))

    def apply(self, action: Action | str | int) -> "Match":
        """The match after an action in its latest deal."""
        return self._changed(_last=self.deal.apply(action))

    def rewound(self, count: int) -> "Match":
        """The match with only the first `count` actions of its latest deal."""
        return self._changed(_last=self.deal.rewound(count))

    def view(self, seat: Seat | str | None) -> View:
        """What `seat` knows of the latest deal, with the match score."""
        return self.deal._view(seat, self.score, self.deals_scored)

    def _starting_at(self, score: tuple[int, int], deals_scored: int = 0) -> "Match":
        """A match with no deals yet, as if earlier ones had brought it to this score."""
        return self._changed(_earlier_score=score, _earlier_scored=deals_scored)

    def _check_next(self, deal: Deal) -> None:
        checked("deal", deal, Deal)
        if self.winner:
            raise DealError(N_("The match is already won, so there is no next deal"))
        if self.turn:
            raise DealError(N_("The deal before is not finished: {seat} is to act"), seat=self.turn)
        if deal.rules != self.rules:
            raise DealError(N_("The deal is played by other rules than the match"))
        if self.next_dealer not in (None, deal.dealer):
            raise DealError(
                N_("It is {seat}'s turn to deal, not {dealer}'s"),
                seat=self.next_dealer,
                dealer=deal.dealer,
            )

    def _changed(self, **fields: object) -> "Match":
        # It runs on every action, and `copy.copy` would cost more than the action does.
        match = object.__new__(type(self))
        for name in Match.__slots__:
            object.__setattr__(match, name, fields[name] if name in fields else getattr(self, name))
        return match

    def _fill(self, **fields: object) -> None:
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        return f"<Match of {len(self.deals)} deals, score {self.score}>"
