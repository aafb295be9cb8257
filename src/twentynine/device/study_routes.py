"""The protocol's routes for entered positions and puzzles."""

from twentynine.analysis._hint import describe_hint, hinting
from twentynine.bots._steps import Steps
from twentynine.device.requests import Reply, Request
from twentynine.device.reviews import check_coach
from twentynine.features.position.page import (
    PositionForm,
    addressing_player,
    position_page,
    view_to_advise,
)
from twentynine.features.puzzles.page import PuzzleForm, puzzle_list, puzzle_page, solving
from twentynine.game import View
from twentynine.protocol.errors import not_found
from twentynine.words._language import Language

_SECONDS_FOR_HINT = 2.0


def answer(request: Request) -> Reply | Steps[Reply]:
    """Raises RefusalError."""
    language = request.language
    match request.method, *request.parts:
        case "POST", "position":
            return Reply.json(position_page(request.form(PositionForm), language))
        case "POST", "position", "hint":
            return _hinting(view_to_advise(request.form(PositionForm)), language)
        case "GET", "puzzles":
            return Reply.json(puzzle_list())
        case "POST", "puzzles", "position":
            return Reply.json(puzzle_page(request.form(PuzzleForm), language))
        case "POST", "puzzles", "answer":
            form = request.form(PuzzleForm)
            if form.record:
                check_coach()
            return _replying(solving(form, language))
    raise not_found()


def _replying(steps: Steps[object]) -> Steps[Reply]:
    return Reply.json((yield from steps))


def _hinting(view: View, language: Language) -> Steps[Reply]:
    check_coach()
    hint = yield from hinting(view, time_limit=_SECONDS_FOR_HINT)
    return Reply.json(describe_hint(hint, view, addressing_player(language)))
