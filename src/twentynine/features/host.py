"""What a feature may ask of its host: the server, or the device."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import TYPE_CHECKING, ParamSpec, Protocol, TypedDict, TypeVar

from twentynine.game import Deal, Match, Rules, Seat
from twentynine.protocol.routes import BodyLimit
from twentynine.tables import Event, Shuffle, Table
from twentynine.tables.events import Attempted
from twentynine.tables.lineups import Person

# A device loads these only with their features.
if TYPE_CHECKING:
    from twentynine.analysis.review import Step
    from twentynine.features.daily.deals import Attempt, Rivals
    from twentynine.features.documents import Documents
    from twentynine.features.lists.paging import ListName, Page
    from twentynine.features.review.page import Review
    from twentynine.features.statistics.results import ListedResult

P = ParamSpec("P")
T = TypeVar("T")


class Lists(Protocol):
    async def page(self, name: "ListName", limit: int, before: str | None) -> "Page": ...

    async def remove(self, code: str, match: int) -> None: ...

    async def put_back(self, code: str, match: int) -> None: ...


class Reviews(Protocol):
    async def add(
        self, match: Match, deal: int, origin: Table | str | None, reader: Seat | None
    ) -> str:
        """Start work on a deal, the reader's moves first, and give its review's id.

        `origin` is a table, or another id.
        """

    async def judge_if_idle(
        self, match: Match, deal: int, origin: Table | str | None, moves: Sequence[int]
    ) -> float:
        """Work on these moves alone, behind all other work. Gives the seconds to wait for them."""

    async def find(self, review: str, *, resume: bool = False) -> "Review":
        """With `resume`, somebody is waiting for it to be finished."""

    async def begun(self, match: Match, deals: Iterable[int]) -> "dict[int, Review]":
        """How far these deals are judged. Each review has its deal alone."""

    async def steps_of(self, digests: Iterable[str]) -> "dict[str, dict[int, Step]]": ...


class Results(Protocol):
    async def find(self, most: int) -> "tuple[list[ListedResult], int]":
        """The caller's results so far, and how many matches are still to be worked out.

        It works out no more than `most`, the newest first.
        """

    async def people(self, ids: Set[str]) -> Mapping[str, Person]:
        """The player that each id in a log stands for now."""


class DailyDeals(Protocol):
    @property
    def is_ranked(self) -> bool: ...

    @property
    def now(self) -> Callable[[], float]: ...

    async def cards(self, day: str, number: int) -> Deal:
        """The same for all of this host's players. Its rules and dealer mean nothing."""

    async def begin(self, which: Attempted, events: Sequence[Event]) -> None:
        """Store this table, unless the caller has one for that deal. The expert plays it too."""

    async def attempts(self, day: str) -> "Mapping[int, Attempt]": ...

    async def played(self) -> Mapping[str, int]:
        """How many deals the caller has finished, for each day that they have begun."""

    async def rivals(self, day: str, rules: Rules) -> "Rivals": ...


class Host(Protocol):
    """One is made for each request. Any method may raise RefusalError."""

    @property
    def player(self) -> str:
        """The caller's id, for a route that needs a secret."""

    @property
    def shuffle(self) -> Shuffle: ...

    @property
    def lists(self) -> Lists: ...

    @property
    def reviews(self) -> Reviews: ...

    @property
    def results(self) -> Results: ...

    @property
    def daily(self) -> DailyDeals: ...

    @property
    def documents(self) -> "Documents": ...

    @property
    def has_other_people(self) -> bool: ...

    async def identify(self) -> None:
        """Refuse a caller who is no player."""

    async def ids(self) -> Set[str]:
        """All that logs may know the caller by. Empty for a caller with no secret."""

    async def table(self, code: str) -> Table: ...

    async def open(self, events: Sequence[Event]) -> str:
        """Store a new table for the caller, and give its code."""

    async def change(self, code: str, decide: Callable[[Table], Sequence[Event]]) -> None:
        """Store the events that `decide` makes of a table as it is now."""

    async def compute(self, work: Callable[P, T], *given: P.args, **named: P.kwargs) -> T:
        """Do work that takes milliseconds, without holding up other people."""

    async def check_cards(self, deals: Iterable[Deal], *, for_anybody: bool = False) -> None:
        """Refuse if these cards must be kept from the caller, or from anybody at all."""

    async def check_coaching(self) -> None:
        """Refuse a caller who may not have advice just now."""

    def seconds_for_hint(self) -> float: ...

    def spend(self, limit: str) -> None: ...

    def largest_body(self, limit: BodyLimit) -> int: ...

    def url(self, path: str) -> str:
        """A page's address, as other people can open it."""


class TableLink(TypedDict):
    code: str
    url: str


def table_link(host: Host, code: str) -> TableLink:
    return {"code": code, "url": host.url(f"/t/{code}")}
