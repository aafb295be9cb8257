"""The protocol's routes that look back at deals: reviews, challenges, statistics and the lesson."""

from twentynine.bots._steps import Steps
from twentynine.device import reviews
from twentynine.device.logs import PLAYER, Logs
from twentynine.device.requests import Reply, Request, link, whole_number
from twentynine.device.statistics import own_statistics
from twentynine.features.challenge.links import TakenChallenge, challenge_from, taking_challenge
from twentynine.features.lesson.page import lesson_page
from twentynine.features.review.forms import NewReview, PastedRecord, PlayOn, TriedMove
from twentynine.features.review.page import deal_list, finished_in, pasted_deals, review_link
from twentynine.features.review.performance import performance
from twentynine.features.review.playing_on import playing_on
from twentynine.features.review.retry import attempt, state_before
from twentynine.game import Match
from twentynine.protocol.errors import malformed, not_found
from twentynine.tables import finished_part, parts_played
from twentynine.tables.lineups import Part


class CoachRoutes:
    def __init__(self, logs: Logs) -> None:
        self._logs, self.reviews = logs, reviews.Reviews()

    async def answer(self, request: Request) -> Reply | Steps[Reply]:
        """Raises RefusalError."""
        language = request.language
        match request.method, *request.parts:
            case "GET", "lesson":
                return Reply.json(lesson_page(language))
            case "GET", "tables", code, "deals":
                played, _ = await self._played_at(code, request.number("match"))
                return Reply.json({"deals": deal_list(played, language, _by_name(request))})
            case "GET", "tables", code, "performance":
                played, parts = await self._played_at(code, request.number("match"))
                begun = await self.reviews.begun({n: played.deals[n - 1] for n in parts})
                return Reply.json(performance(played, parts, begun, language))
            case "GET", "tables", code, "challenge":
                table, which = await self._logs.get(code), request.number("match")
                challenge = challenge_from(table, which, request.number("deal"), {PLAYER})
                return Reply.json({**challenge, "url": "/"})
            case "POST", "challenges", "tables":
                taken = taking_challenge(PLAYER, request.form(TakenChallenge))
                return Reply.json(link(await self._logs.open(taken)), 201)
            case "GET", "statistics":
                return Reply.json(await own_statistics(self._logs, language))
            case "POST", "deals":
                record = request.form(PastedRecord).record
                return Reply.json(pasted_deals(record, language, _by_name(request)))
            case "POST", "reviews":
                form = request.form(NewReview)
                played, parts = await self._source(form)
                review = await self.reviews.add(played, form.deal)
                part = parts.get(form.deal or len(played.deals))
                return Reply.json(review_link(review, f"/r/{review}", part), 201)
            case "GET", "reviews", review:
                page = await self.reviews.page(review, f"/r/{review}", language, _by_name(request))
                return Reply.json(page)
            case "GET", "reviews", review, "moves", move:
                number = whole_number("move", move)
                return Reply.json(state_before(await self.reviews.stored(review), number, language))
            case "POST", "reviews", review, "moves", move:
                tried = whole_number("move", move), request.form(TriedMove).action
                found = await self.reviews.stored(review)
                return _replying(attempt(found, *tried, language, _by_name(request)))
            case "POST", "reviews", review, "tables":
                onward, deal = request.form(PlayOn), reviews.deal_in(await reviews.find(review))
                code = await self._logs.open(playing_on(PLAYER, onward, deal))
                return Reply.json(link(code), 201)
        raise not_found()

    async def _source(self, form: NewReview) -> tuple[Match, dict[int, Part]]:
        match form.code, form.record, form.review:
            case str(code), None, None:
                return await self._played_at(code, form.match)
            case None, str(record), None:
                return finished_in(record), {}
            case None, None, str(review):
                return finished_in((await reviews.find(review))["record"]), {}
        raise malformed()

    async def _played_at(self, code: str, match: int | None) -> tuple[Match, dict[int, Part]]:
        table = await self._logs.get(code)
        return finished_part(table, match), parts_played(table, match, {PLAYER})


def _replying(steps: Steps[object]) -> Steps[Reply]:
    return Reply.json((yield from steps))


def _by_name(request: Request) -> bool:
    return bool(request.number("names", range(2)))
