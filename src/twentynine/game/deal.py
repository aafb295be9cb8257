"""A deal as a value: applying an action returns a new deal."""

import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn

from twentynine.game.actions import Action, Move, as_action
from twentynine.game.arguments import as_int, as_rules, as_seed
from twentynine.game.cards import Cards
from twentynine.game.dealing import Table, checked_hands, shuffle_cut_and_deal
from twentynine.game.rules import CLASSIC, Rules
from twentynine.game.scoring import Result
from twentynine.game.seats import SEATS, Seat
from twentynine.game.sight import public_view, seats_view
from twentynine.game.stages import PHASE_OF, Over, Phase, Stage, first_stage, next_stage
from twentynine.game.view import View

if TYPE_CHECKING:
    from twentynine.game.diagram import Diagram


@dataclass(frozen=True, slots=True, init=False, eq=False, repr=False)
class Deal:
    """One deal with all its secrets. Make it with `shuffled` or `from_hands`."""

    _table: Table
    _stage: Stage
    _history: tuple[Move, ...]
    _legal: tuple[Action, ...]

    def __init__(self, *arguments: NoReturn, **options: NoReturn) -> None:
        raise TypeError("Make a deal with Deal.shuffled() or Deal.from_hands(hands, dealer=...)")

    @classmethod
    def shuffled(
        cls,
        rules: Rules | str = CLASSIC,
        *,
        dealer: Seat | str | None = None,
        seed: int | None = None,
    ) -> "Deal":
        """Shuffle, cut and deal; with no seed, by the operating system's randomness.

        With no dealer, one is drawn at random.
        """
        chance = random.SystemRandom() if seed is None else random.Random(as_seed(seed))
        dealer = chance.choice(SEATS) if dealer is None else Seat(dealer)
        return cls._start(shuffle_cut_and_deal(as_rules(rules), dealer, chance))

    @classmethod
    def from_hands(
        cls,
        hands: Mapping[Any, str | Iterable[str]],
        *,
        rules: Rules | str = CLASSIC,
        dealer: Seat | str,
    ) -> "Deal":
        """Eight cards for each seat, in the order dealt: the first four are the bidding cards."""
        return cls._start(Table(as_rules(rules), Seat(dealer), checked_hands(hands)))

    @classmethod
    def _start(cls, table: Table) -> "Deal":
        return cls._at(table, first_stage(table), ())

    @classmethod
    def _at(cls, table: Table, stage: Stage, history: tuple[Move, ...]) -> "Deal":
        deal = object.__new__(cls)
        object.__setattr__(deal, "_table", table)
        object.__setattr__(deal, "_stage", stage)
        object.__setattr__(deal, "_history", history)
        object.__setattr__(deal, "_legal", stage.legal_actions(table))
        return deal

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
        return self._at(table, next_stage(stage, action, table), history)

    def rewound(self, count: int) -> "Deal":
        """The deal as it stood after its first `count` actions. Negative counts from the end."""
        deal = self._start(self._table)
        for action in self.actions[: as_int("count", count)]:
            deal = deal.apply(action)
        return deal

    def view(self, seat: Seat | str | None) -> View:
        """What `seat` knows. None is a spectator."""
        return self._view(seat, (0, 0), 0)

    def _view(self, seat: Seat | str | None, score: tuple[int, int], deals_scored: int) -> View:
        public = public_view(self._table, self._stage, self._history, score, deals_scored)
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

    def __str__(self) -> str:
        """A diagram with every card and the trump showing."""
        return str(self._diagram())

    def _repr_svg_(self) -> str:
        from twentynine.game.svg import drawn

        return drawn(self._diagram())

    def _diagram(self) -> "Diagram":
        from twentynine.game.diagram import Diagram

        bidders = self.view(self.view(None).bidder)
        return Diagram.of(bidders, *map(self.view, SEATS), dealt=self.dealt)
