"""What a client is sent about a review."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from twentynine.analysis.types import BySide as BySide
from twentynine.analysis.types import (
    Decision,
    Grade,
    LineMove,
    Report,
    Theme,
    Verdict,
)
from twentynine.analysis.types import Trick as Trick
from twentynine.game import Seat
from twentynine.protocol.frames import Names

ReviewStatus = Literal["working", "done", "failed"]


class FinishedDeal(TypedDict):
    deal: int
    line: str
    annulled: bool
    game_points: BySide


class PastedDeals(TypedDict):
    """`notice` says who is to act, when the record stops in the middle of a deal."""

    deals: Sequence[FinishedDeal]
    notice: NotRequired[str]


class Review(TypedDict):
    id: str
    url: str
    status: ReviewStatus
    done: int
    total: int
    deal: int
    names: Names
    record: str
    deals: Sequence[FinishedDeal]
    report: Report | None
    decisions: Sequence[Decision]
    """Until there is a report, the reader's own that are judged so far."""
    network: str
    """The one that this host judges with now."""


class ReviewLink(TypedDict):
    """`seat` is the caller's in that deal, and `by_others` the moves of it that were not theirs."""

    id: str
    url: str
    seat: Seat | None
    by_others: Sequence[int]


class Attempt(TypedDict):
    """A move tried in a review, and how the deal would go on from it with the true cards."""

    grade: Grade
    line: Sequence[LineMove]


class OwnDeal(TypedDict):
    deal: int
    seat: Seat
    status: Literal["waiting", "working", "done"]
    is_counted: bool
    """The player's own moves are judged, which happens before the rest."""


class Decisions(TypedDict):
    count: int
    errors: int
    loss: float


class CommonTheme(Theme):
    errors: int


class CostlyDeal(TypedDict):
    """A deal with errors of one player's. `move` is the costliest of them."""

    deal: int
    errors: int
    loss: float
    move: int
    verdict: Verdict
    title: str
    what: str


class Performance(TypedDict):
    """How one player played a match. Only the contracts count deals that are not judged yet."""

    deals: Sequence[OwnDeal]
    contracts: int
    made: int
    bidding: Decisions
    play: Decisions
    theme: CommonTheme | None
    costliest: Sequence[CostlyDeal]
