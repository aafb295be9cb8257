"""Which day it is. A day is a date such as 2026-12-29, and ends at each player's own midnight."""

from datetime import date, timedelta

from twentynine.protocol.errors import malformed

UTC_OFFSETS = range(-12 * 60, 14 * 60 + 1)
"""How many minutes a clock can be ahead of UTC."""


def day_at(seconds: float, utc_offset: int = 0) -> str:
    return (date(1970, 1, 1) + timedelta(seconds=seconds + 60 * utc_offset)).isoformat()


def open_days(seconds: float) -> list[str]:
    """The two or three dates that it is somewhere in the world, in order."""
    return sorted({day_at(seconds, offset) for offset in (UTC_OFFSETS[0], 0, UTC_OFFSETS[-1])})


def typed_day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise malformed(("day",)) from None
