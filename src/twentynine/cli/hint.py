"""`twentynine hint`: advice for the seat to act in a record."""

import sys

from twentynine.cli.common import (
    JsonOption,
    LangOption,
    RecordArgument,
    console_language,
    read_record,
)
from twentynine.game import Match, View
from twentynine.game.errors import N_, ExplainedError


def hint(file: RecordArgument, lang: LangOption = None, as_json: JsonOption = False) -> None:
    """Advise the seat to act in an unfinished record, from what that seat can see."""
    import json

    from twentynine.analysis.hint import describe_hint, hint_for
    from twentynine.terminal import coaching, drawing
    from twentynine.terminal.screen import Screen

    language = console_language(lang, as_json=as_json)
    match = read_record(file)
    view = _view_to_act(match)
    told = describe_hint(hint_for(view), view, language)
    if as_json:
        print(json.dumps({"deal": len(match.deals), "seat": view.seat} | told))
        return
    screen = Screen(None, sys.stdout)
    title = language.say("Deal {number}: {seat} is to act", number=len(match.deals), seat=view.seat)
    screen.heading(title, language)
    screen.draw(drawing.hand(view, language))
    screen.draw(coaching.hint(told, language))


def _view_to_act(match: Match) -> View:
    if not match.deals:
        raise ExplainedError(N_("The record has no deals."))
    if match.turn is None:
        raise ExplainedError(
            N_(
                "The record's last deal is over, so nobody is to act. Delete the moves from the "
                "one in question on, or grade them all with twentynine review."
            )
        )
    return match.view(match.turn)
