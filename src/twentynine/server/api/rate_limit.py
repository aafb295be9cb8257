"""What each address has used of its limits, counted in this process's memory."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, ip_address
from time import monotonic
from typing import Literal, NamedTuple

from starlette.requests import HTTPConnection

from twentynine.server.ops.errors import LimitError
from twentynine.server.ops.limits import Limits

SCOPE_KEY = "twentynine.allowance"
MOST_ADDRESSES = 20_000
BURST_SECONDS = 10

Rated = Literal[
    "requests_per_minute",
    "tables_per_hour",
    "guesses_per_hour",
    "link_tries_per_hour",
    "player_changes_per_hour",
    "records_per_minute",
    "reviews_per_minute",
    "positions_per_minute",
    "hints_per_minute",
]
_SECONDS = {"minute": 60, "hour": 3600}


class Bucket:
    """Holds `size` turns, and refills evenly from empty in `seconds`."""

    __slots__ = ("_filled", "_rate", "_size", "_turns")

    def __init__(self, size: int, seconds: float) -> None:
        self._size, self._rate = size, size / seconds
        self._turns, self._filled = float(size), monotonic()

    def wait(self, *, take: bool = True) -> float:
        """Seconds until there is a turn. Zero if there is one now, which is then taken."""
        now = monotonic()
        self._turns = min(self._size, self._turns + (now - self._filled) * self._rate)
        self._filled = now
        if self._turns < 1:
            return (1 - self._turns) / self._rate
        self._turns -= take
        return 0.0


class RateLimiter:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.sockets = 0
        self.sockets_from: Counter[str] = Counter()
        self.buckets: OrderedDict[str, dict[Rated, Bucket]] = OrderedDict()

    def bucket(self, address: str, limit: Rated) -> Bucket:
        own = self.buckets.setdefault(address, {})
        self.buckets.move_to_end(address)
        if len(self.buckets) > MOST_ADDRESSES:
            # The longest silent address is forgiven, so a full limiter never shuts anybody out.
            self.buckets.popitem(last=False)
        if limit not in own:
            own[limit] = Bucket(getattr(self.limits, limit), _SECONDS[limit.rpartition("_")[2]])
        return own[limit]


class Allowance(NamedTuple):
    """One address's side of the limiter. Whatever would pass a limit raises LimitError."""

    limiter: RateLimiter
    address: str

    @staticmethod
    def of(connection: HTTPConnection) -> "Allowance":
        allowance: Allowance = connection.scope[SCOPE_KEY]
        return allowance

    def spend(self, limit: Rated, *, take: bool = True) -> None:
        if wait := self.limiter.bucket(self.address, limit).wait(take=take):
            raise LimitError(limit, wait)

    def guessed(self, *, right: bool) -> None:
        """Only wrong guesses count. Once they run out, a right one must look the same."""
        self.spend("guesses_per_hour", take=not right)

    def message_pace(self) -> Callable[[], float]:
        """For one socket: called for each message, it gives the seconds that it is early by."""
        return Bucket(self.limiter.limits.messages_per_second * BURST_SECONDS, BURST_SECONDS).wait

    @contextmanager
    def socket(self) -> Iterator[None]:
        limiter = self.limiter
        self.spend("requests_per_minute")
        if limiter.sockets_from[self.address] >= limiter.limits.sockets_per_address:
            raise LimitError("sockets_per_address")
        if limiter.sockets >= limiter.limits.sockets:
            raise LimitError("sockets")
        limiter.sockets += 1
        limiter.sockets_from[self.address] += 1
        try:
            yield
        finally:
            limiter.sockets -= 1
            limiter.sockets_from[self.address] -= 1
            if not limiter.sockets_from[self.address]:
                del limiter.sockets_from[self.address]


@lru_cache(maxsize=4096)
def counted_as(host: str) -> str:
    """One subscriber has a whole IPv6 /64. Callers with no IP address all count as one."""
    try:
        number = ip_address(host)
    except ValueError:
        return ""
    if isinstance(number, IPv6Address):
        return str(number.ipv4_mapped or IPv6Address(int(number) >> 64 << 64))
    return str(number)
