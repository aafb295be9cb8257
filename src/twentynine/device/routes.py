"""The protocol's routes. Those in `coach_routes` and `study_routes` are loaded when needed."""

from typing import TYPE_CHECKING, cast, get_args

from twentynine.bots._steps import Steps
from twentynine.device import lists
from twentynine.device.errors import needs_server
from twentynine.device.logs import PLAYER, Logs
from twentynine.device.requests import Reply, Request, link
from twentynine.features.lists.paging import LONGEST_PAGE, ListName
from twentynine.features.rules_form import RulesForm
from twentynine.features.score.forms import ScoreForm
from twentynine.features.setup.menu import menu, rules_described
from twentynine.game._errors import N_
from twentynine.protocol.errors import RefusalError, malformed, not_found
from twentynine.tables import Shuffle, opening, record
from twentynine.tables.commands import NewTable
from twentynine.words._catalogues import LANGUAGES, browser_catalogue

if TYPE_CHECKING:
    from twentynine.device.coach_routes import CoachRoutes


class Routes:
    def __init__(self, logs: Logs, shuffle: Shuffle) -> None:
        self._logs, self._shuffle = logs, shuffle
        self.coach: CoachRoutes | None = None

    async def answer(self, request: Request) -> Reply | Steps[Reply]:
        """Raises RefusalError."""
        language = request.language
        match request.method, *request.parts:
            case "GET", "languages":
                listed = [{"code": code, "name": name} for code, name in LANGUAGES.items()]
                return Reply.json({"languages": listed, "preferred": language.code})
            case "GET", "languages", code if code in LANGUAGES:
                return Reply.json(browser_catalogue(code))
            case "GET", "options":
                return Reply.json(menu(language))
            case "POST", "rule-sheet":
                return Reply.json(rules_described(request.form(RulesForm), language))
            case "POST", "score-sheet":
                # Most visits keep no score, and should not wait for this module.
                from twentynine.features.score.scoring import score_sheet

                return Reply.json(score_sheet(request.form(ScoreForm), language))
            case "POST", "tables":
                events = opening(PLAYER, form := request.form(NewTable), self._shuffle)
                if not form.solo:
                    raise needs_server()
                return Reply.json(link(await self._logs.open(events)), 201)
            case "GET", "tables":
                return Reply.json(await _listed(request))
            case "DELETE" | "PUT", "tables", code, "listing":
                if (number := request.number("match", range(1, 2**31))) is None:
                    raise malformed(("match",))
                change = lists.remove if request.method == "DELETE" else lists.put_back
                await change(code.upper(), number)
                return Reply(204, {}, None)
            case "GET", "tables", code:
                return Reply.json(link((await self._logs.get(code)).code))
            case "GET", "tables", _, "qr.svg":
                raise needs_server()
            case "GET", "tables", code, "record":
                number, table = request.number("match"), await self._logs.get(code)
                name = f"{table.code}-{number or table.match_number}.29"
                headers = {
                    "Content-Type": "text/plain; charset=utf-8",
                    "Content-Disposition": f'attachment; filename="{name}"',
                }
                return Reply(200, headers, record(table, number))
            case (_, "lesson" | "deals" | "reviews" | "challenges" | "statistics", *_) | (
                _,
                "tables",
                _,
                "deals" | "performance" | "challenge",
            ):
                from twentynine.device.coach_routes import CoachRoutes

                self.coach = self.coach or CoachRoutes(self._logs)
                return await self.coach.answer(request)
            case _, "position" | "puzzles", *_:
                from twentynine.device import study_routes

                return study_routes.answer(request)
            case _, "player" | "daily" | "quick" | "leaderboard", *_:
                raise RefusalError("no-server", N_("That needs a server."))
        raise not_found()


async def _listed(request: Request) -> object:
    name, before = request.query.get("list"), request.query.get("before")
    if name not in (None, *get_args(ListName)):
        raise malformed(("list",))
    limit = request.number("limit", range(1, LONGEST_PAGE + 1))
    if name is None and (limit or before is not None):
        raise malformed(("list",))
    lines = await lists.visible()
    if name:
        return lists.page(lines, cast(ListName, name), limit or LONGEST_PAGE, before)
    return {each: lists.page(lines, each, LONGEST_PAGE)["tables"] for each in get_args(ListName)}
