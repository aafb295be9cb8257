"""What an operator can choose about a process."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from twentynine.game import Deal
from twentynine.server.ops.limits import Limits
from twentynine.site.community import Community
from twentynine.tables import SECONDS_BETWEEN_DEALS, Shuffle


@dataclass(frozen=True)
class Timings:
    """In seconds. No flag sets these; tests hand in shorter ones."""

    between_deals: float = SECONDS_BETWEEN_DEALS
    before_cover: float = 30.0
    """How long a player may be away before a bot plays for them."""
    before_bots: float = 20.0
    """How long a player waits for a quick match before bots are offered."""
    between_polls: float = 5.0
    """The longest that a lost notice from another process delays anything."""
    for_database: float = 12.0
    """A frozen database keeps its connections open, and cannot enforce its own shorter limit."""
    to_stop: float = 10.0


@dataclass(frozen=True)
class Config:
    # It may hold a password.
    database: str | None = field(default=None, repr=False)
    limits: Limits = field(default_factory=Limits)
    proxies: tuple[str, ...] = ()
    site: Path | None = None
    community: Community = field(default_factory=Community)
    workers: int = 1
    bot_threads: int | None = None
    duties: bool = True
    compress: bool = True
    lobby_hours: float = 168.0
    queued_reviews: int | None = None
    log_level: str = "warning"
    timings: Timings = Timings()
    shuffle: Shuffle = Deal.shuffled
    calendar: Callable[[], float] = time.time
    """The time that says which day's deals are today's."""
