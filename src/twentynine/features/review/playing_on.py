"""Play on from here: a table that begins in the middle of a reviewed deal."""

from dataclasses import replace

from twentynine.features.review.forms import PlayOn
from twentynine.game import Deal, IllegalAction, NotationError, Seat
from twentynine.protocol.errors import RefusalError, malformed
from twentynine.tables import events
from twentynine.tables.events import Event
from twentynine.tables.opening import changed_settings, dealt, seated
from twentynine.tables.settings import Settings


def playing_on(host: str, form: PlayOn, deal: Deal) -> list[Event]:
    """A solo table part of the way through `deal`. The moves so far cannot be taken back."""
    if not 0 <= form.position < len(deal.actions):
        raise malformed(("position",))
    reached = deal.rewound(form.position)
    try:
        for action in form.line:
            reached = reached.apply(action)
    except (IllegalAction, NotationError) as error:
        raise RefusalError.because("illegal", error) from None
    if reached.result:
        raise malformed(("line",))
    settings = replace(changed_settings(Settings(), form.settings), rules=deal.rules)
    moves = [events.Acted(action, by_bot=True) for action in reached.actions]
    made = seated(host, form.name, Seat(form.seat), settings, solo=True)
    return [*made, events.PlayedOn(), dealt(deal), *moves]
