"""How much one process lets its callers ask of it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields

from twentynine.game.errors import quoted
from twentynine.game.options import nearest
from twentynine.protocol.sizes import MESSAGE_BYTES, RECORD_BYTES
from twentynine.server.ops.errors import StartError

_NUMBER = re.compile(r"[1-9][0-9]{0,8}")


@dataclass(frozen=True)
class Limits:
    """A mobile carrier puts a whole town behind one address, so an address is allowed a lot."""

    message_bytes: int = MESSAGE_BYTES
    record_bytes: int = RECORD_BYTES
    messages_per_second: int = 50
    sockets: int = 10_000
    sockets_per_address: int = 1_000
    spectators: int = 200
    requests_per_minute: int = 6_000
    tables_per_hour: int = 1_000
    # With 10,000 tables among 887 million codes, a guesser finds one in about six days.
    guesses_per_hour: int = 600
    # Against 850,000 million link codes, each of which lasts ten minutes.
    link_tries_per_hour: int = 120
    player_changes_per_hour: int = 1_000
    records_per_minute: int = 120
    # A whole class may ask at once from behind one address.
    reviews_per_minute: int = 120
    # Entering a position takes a request for each tap.
    positions_per_minute: int = 900
    hints_per_minute: int = 120

    @classmethod
    def typed(cls, settings: Iterable[str]) -> "Limits":
        """The defaults, changed by each "name=value". Raises StartError."""
        names, given = [field.name for field in fields(cls)], {}
        for setting in settings:
            typed, _, value = (part.strip() for part in setting.partition("="))
            name, digits = typed.lower().replace("-", "_"), value.replace("_", "")
            if name not in names:
                raise StartError(
                    "There is no limit {text}. Did you mean {nearest}? The limits are: {choices}",
                    text=quoted(typed),
                    nearest=nearest(name, names),
                    choices=", ".join(names),
                )
            if not _NUMBER.fullmatch(digits):
                pattern = "The limit {name} takes a whole number from 1 to 999999999, not {text}."
                raise StartError(pattern, name=name, text=quoted(value))
            given[name] = int(digits)
        return cls(**given)
