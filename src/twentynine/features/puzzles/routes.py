"""The routes of puzzles."""

from twentynine.bots.steps import Steps
from twentynine.features.host import Host
from twentynine.features.puzzles.page import (
    MistakeCheck,
    PuzzleForm,
    PuzzleList,
    PuzzlePage,
    Solution,
    checking,
    puzzle_list,
    puzzle_page,
    solving,
)
from twentynine.protocol.routes import Call, route


@route("GET", "/puzzles")
async def puzzles(host: Host, call: Call) -> PuzzleList:
    return await host.compute(puzzle_list)


@route("POST", "/puzzles/position", form=PuzzleForm)
async def puzzle(host: Host, call: Call, form: PuzzleForm) -> PuzzlePage:
    host.spend("records_per_minute" if form.record else "positions_per_minute")
    return await host.compute(puzzle_page, form, call.language)


@route("POST", "/puzzles/check", form=PuzzleForm, limit="hints_per_minute")
async def check(host: Host, call: Call, form: PuzzleForm) -> Steps[MistakeCheck]:
    return await host.compute(checking, form)


@route("POST", "/puzzles/answer", form=PuzzleForm, limit="hints_per_minute")
async def answer(host: Host, call: Call, form: PuzzleForm) -> Steps[Solution]:
    return await host.compute(solving, form, call.language)
