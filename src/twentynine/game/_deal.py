"""A deal as a value: applying an action returns a new deal."""

import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from twentynine.game._actions import Action, Move, as_action
from twentynine.game._cards import Cards
from twentynine.game._dealing import Table, checked_hands, shuffle_cut_and_deal
from twentynine.game._rules import CLASSIC, Rules
from twentynine.game._scoring import Result
from twentynine.game._seats import SEATS, Seat
from twentynine.game._sight import public_view, seats_view
from twentynine.game._stages import PHASE_OF, Over, Phase, Stage, first_stage, next_stage
from twentynine.game._view import View


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Deal:
    """One deal with all its secrets. Make it with `shuffled` or `from_hands`."""

    _table: Table
    _stage: Stage
    _history: tuple[Move, ...]
    _legal: tuple[Action, ...]

    @classmethod
    def shuffled(
        cls, *, rules: Rules = CLASSIC, dealer: Seat | str | None = None, seed: int | None = None
    ) -> "Deal":
        """Shuffle, cut and deal; with no seed, by the operating system's randomness.

        With no dealer, one is drawn at random.
        """
        chance = random.SystemRandom() if seed is None else random.Random(seed)
        dealer = chance.choice(SEATS) if dealer is None else Seat(dealer)
        return cls._start(shuffle_cut_and_deal(rules, dealer, chance))

    @classmethod
    def from_hands(
        cls, hands: Mapping[Any, str | Iterable[str]], *, rules: Rules = CLASSIC, dealer: Seat | str
    ) -> "Deal":
        """Eight cards for each seat, in the order dealt: the first four are the bidding cards."""
        return cls._start(Table(rules, Seat(dealer), checked_hands(hands)))

    @classmethod
    def _start(cls, table: Table) -> "Deal":
        if not isinstance(table.rules, Rules):
            raise TypeError(f"rules must be Rules, as from Rules.preset(), not {table.rules!r}")
        stage = first_stage(table)
        return cls(table, stage, (), stage.legal_actions(table))

    @property
    def rules(self) -> Rules:
        return self._table.rules

    @property
    def dealer(self) -> Seat:
        return self._table.dealer

    @property
    def dealt(self) -> dict[Seat, Cards]:
        """All eight cards of every seat, in the order dealt."""
        return dict(self._table.hands)

    @property
    def history(self) -> tuple[Move, ...]:
        return self._history

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple([action for _, action in self._history if action is not None])

    @property
    def phase(self) -> Phase:
        return PHASE_OF[type(self._stage)]

    @property
    def turn(self) -> Seat | None:
        """The seat to act, or None when the deal is over."""
        return self._stage.turn

    @property
    def result(self) -> Result | None:
        stage = self._stage
        return stage.result if type(stage) is Over else None

    def legal_actions(self) -> tuple[Action, ...]:
        return self._legal

    def apply(self, action: Action | str | int) -> "Deal":
        """The deal after the seat to act takes `action`. Raises IllegalAction, with the reason."""
        table, stage, action = self._table, self._stage, as_action(action)
        if stage.turn is None or action not in self._legal:
            raise stage.refusal(action, table)
        history = (*self._history, Move(stage.turn, action))
        stage = next_stage(stage, action, table)
        return Deal(table, stage, history, stage.legal_actions(table))

    def rewound(self, count: int) -> "Deal":
        """The deal as it stood after its first `count` actions. Negative counts from the end."""
        deal = self._start(self._table)
        for action in self.actions[:count]:
            deal = deal.apply(action)
        return deal

    def view(self, seat: Seat | str | None) -> View:
        """What `seat` knows. None is a spectator."""
        return self._view(seat, (0, 0))

    def _view(self, seat: Seat | str | None, score: tuple[int, int]) -> View:
        public = public_view(self._table, self._stage, self._history, score)
        if seat is None:
            return public
        return self._seats_view(seat if type(seat) is Seat else Seat(seat), public)

    def _seats_view(self, seat: Seat, public: View) -> View:
        return seats_view(seat, public, self._table, self._stage, self._history, self._legal)

    def _identity(self) -> tuple[object, ...]:
        return self.rules, self.dealer, tuple(self._table.hands.values()), self._history

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deal) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        # No cards: a deal that finds its way into a log must not give them away.
        return f"<Deal by {self.dealer}: {self.phase}, {len(self._history)} actions>"
