"""The protocol's routes for entered positions and puzzles."""

from asyncio import Lock, to_thread
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from twentynine.analysis._hint import describe_hint
from twentynine.bots._steps import finish
from twentynine.features.position.page import (
    PositionForm,
    addressing_player,
    position_page,
    view_to_advise,
)
from twentynine.features.puzzles.page import PuzzleForm, puzzle_list, puzzle_page, solving
from twentynine.game._errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.server.api.access import player_calling
from twentynine.server.api.languages import Reader
from twentynine.server.api.messages import body_as
from twentynine.server.api.rate_limit import Allowance
from twentynine.server.api.static import Packed
from twentynine.server.runtime.services import Services
from twentynine.server.storage.players import queue

_Puzzle = Annotated[PuzzleForm, Depends(body_as(PuzzleForm))]
_Position = Annotated[PositionForm, Depends(body_as(PositionForm))]


def study_routes(services: Services) -> APIRouter:
    api, cache, coach = APIRouter(prefix="/api/v1"), services.cache, services.coach
    # Most entries take a millisecond, but ruling out cards that would have meant a redeal takes
    # hundreds. One at a time, they cannot use up the threads that other requests need.
    fitting = Lock()

    async def refuse_in_rated_match(request: Request) -> None:
        player = await player_calling(services, request)
        code = await cache.store.read(queue.table_of, player) if player else None
        if code and (await cache.get(code)).table.is_rated:
            raise RefusalError(
                "not-now", N_("The coach can advise you once your rated match is over.")
            )

    @api.post("/position")
    async def position(request: Request, form: _Position, language: Reader) -> dict[str, Any]:
        Allowance.of(request).spend("positions_per_minute")
        async with fitting:
            return dict(await to_thread(position_page, form, language))

    @api.post("/position/hint")
    async def position_hint(request: Request, form: _Position, language: Reader) -> dict[str, Any]:
        allowance = Allowance.of(request)
        allowance.spend("hints_per_minute")
        await refuse_in_rated_match(request)
        view = await to_thread(view_to_advise, form)
        hint = await coach.hint(view, allowance.address)
        return await to_thread(describe_hint, hint, view, addressing_player(language))

    @api.get("/puzzles")
    def puzzles(request: Request) -> Response:
        return _listed().reply(request)

    @api.post("/puzzles/position")
    async def puzzle(request: Request, form: _Puzzle, language: Reader) -> dict[str, Any]:
        Allowance.of(request).spend("records_per_minute" if form.record else "positions_per_minute")
        return dict(await to_thread(puzzle_page, form, language))

    @api.post("/puzzles/answer")
    async def answer(request: Request, form: _Puzzle, language: Reader) -> dict[str, Any]:
        allowance = Allowance.of(request)
        allowance.spend("hints_per_minute")
        steps = await to_thread(solving, form, language)
        return dict(await coach.search(lambda: finish(steps), allowance.address))

    return api


@lru_cache(maxsize=1)
def _listed() -> Packed:
    return Packed.json(puzzle_list())
