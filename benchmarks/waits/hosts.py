"""The waits that both hosts have, by way of the protocol."""

import json
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Any

from benchmarks.waits.games import Games
from benchmarks.waits.timing import Stopwatch, Wait
from twentynine import Match, records
from twentynine.protocol.sizes import RECORD_BYTES

_SECONDS_BETWEEN_ASKING = 0.1


class Host(ABC):
    games: Games
    stopwatch: Stopwatch

    @abstractmethod
    def ask(self, path: str, form: object = None, method: str | None = None) -> Any:
        """A POST of the form, or with none a GET. Raises if it is refused."""

    @abstractmethod
    def connect(self, code: str) -> tuple[Callable[[str], None], Callable[[], str]]:
        """How to send on the table's socket, and how to receive. Any earlier socket is closed."""

    @abstractmethod
    def store(self, match: Match) -> str:
        """As if it had been played here. Returns the code of its table."""

    @abstractmethod
    def store_matches(self) -> None:
        """The games' stored matches, unless they are here already."""

    @cached_property
    def long_table(self) -> str:
        return self.store(self.games.long_match)

    def timed(self, path: str, form: object = None, method: str | None = None) -> Any:
        self.stopwatch.restart()
        return self.ask(path, form, method)

    def with_matches(self) -> "Host":
        self.store_matches()
        return self


class Seat:
    """South at a solo table. Like the page, it asks for changes."""

    def __init__(self, host: Host, code: str) -> None:
        host.stopwatch.restart()
        self._send, self._receive = host.connect(code)
        self._send(json.dumps({"type": "hello", "secret": SECRET, "lang": "en", "changes": True}))
        state = self.hear("state")
        self.move, self.status = state["move"], state["table"]["status"]
        self.legal = state["view"]["legal_actions"]

    def tell(self, kind: str, **fields: object) -> None:
        command = {"type": kind, "id": secrets.token_hex(8), "move": self.move}
        self._send(json.dumps(command | fields))

    def hear(self, kind: str) -> Any:
        while (frame := json.loads(self._receive()))["type"] != kind:
            if frame["type"] == "error" and frame["code"] != "stale":
                raise RuntimeError(frame["message"])
        return frame

    def step(self) -> None:
        """Make the next move, or wait for it."""
        if self.status == "between":
            self.tell("next")
        elif self.legal:
            self.tell("act", action="pass" if "pass" in self.legal else self.legal[0])
        before = self.move
        while self.move == before:
            news = self.hear("change")["set"]
            self.move = news.get("move", self.move)
            self.status = news.get("table.status", self.status)
            self.legal = news.get("view.legal_actions", self.legal)


SECRET = secrets.token_urlsafe(32)


def _moves(host: Host, code: str, count: int) -> None:
    seat = Seat(host, code)
    first = seat.move
    host.stopwatch.restart()
    while seat.move < first + count:
        seat.step()
    host.stopwatch.steps = seat.move - first


def _new_table(host: Host, level: str) -> str:
    form = {"solo": True, "settings": {"level": level, "pace": "instant"}}
    return str(host.timed("/tables", form)["code"])


def _hint(host: Host) -> None:
    seat = Seat(host, _new_table(host, "basic"))
    while not seat.legal:
        seat.step()
    host.stopwatch.restart()
    seat.tell("hint")
    seat.hear("hint")


def _review(host: Host) -> str:
    """The path of a review that is done."""
    path = "/reviews/" + host.timed("/reviews", {"record": records.dumps(host.games.deal)})["id"]
    while (status := host.ask(path)["status"]) != "done":
        if status == "failed":
            raise RuntimeError("the review failed")
        time.sleep(_SECONDS_BETWEEN_ASKING)
    return path


def _retry(host: Host) -> None:
    lead = host.games.first_lead
    host.timed(f"{_review(host)}/moves/{len(lead.actions)}", {"action": lead.legal_actions()[-1]})


def _count(host: Host) -> Host:
    host.with_matches().stopwatch.restart()
    while host.ask("/statistics")["uncounted"]:
        pass
    return host


def _paste(host: Host) -> None:
    record = records.dumps(host.games.long_match)
    # The whole body has to fit in the limit.
    while len(json.dumps({"record": record})) > RECORD_BYTES:
        record = record.rpartition("\nDealer: ")[0]
    host.timed("/deals", {"record": record})


def _score(host: Host) -> None:
    lines = [
        {"kind": "bid", "player": "N", "bid": 16, "made": number % 2 == 0}
        for number in range(14 * host.games.scale)
    ]
    host.timed("/score-sheet", {"lines": lines})


def _entry(host: Host) -> dict[str, list[str]]:
    return {"entry": ["E", *host.games.deal.dealt["S"][:4]]}


def _puzzle(host: Host) -> dict[str, str]:
    form = {"id": host.games.chance.choice(host.ask("/puzzles")["puzzles"])["id"]}
    state = host.ask("/puzzles/position", form)["state"]
    return form | {"action": state["view"]["legal_actions"][0]}


def _challenge(host: Host) -> None:
    link = host.timed(f"/tables/{host.long_table}/challenge?deal={_a_scored_deal(host)}")
    host.ask("/challenges/tables", link)


def _a_scored_deal(host: Host) -> int:
    return max(n for n, deal in enumerate(host.games.long_match.deals, 1) if deal.result.target)


WAITS = [
    Wait("stored matches: lists", lambda at: at.with_matches().timed("/tables"), 10),
    Wait("stored matches: first statistics", _count, 10, shows="figures so far"),
    Wait(
        "stored matches: statistics", lambda at: _count(at).timed("/statistics"), 10, shows="a line"
    ),
    Wait("stored matches: progress", lambda at: _count(at).timed("/progress"), 10, shows="a line"),
    Wait("long match: open", lambda at: Seat(at, at.long_table), 10),
    Wait("long match: a move", lambda at: _moves(at, at.long_table, 90), 1),
    Wait("long match: record", lambda at: at.timed(f"/tables/{at.long_table}/record"), 10),
    Wait("long match: deals", lambda at: at.timed(f"/tables/{at.long_table}/deals"), 10),
    Wait("long match: how I did", lambda at: at.timed(f"/tables/{at.long_table}/performance"), 10),
    Wait("long match: challenge", _challenge, 10),
    Wait("long match: paste", _paste, 10),
    Wait("score sheet, from 14 lines", _score, 10),
    Wait("options", lambda at: at.ask("/options")),
    Wait("rule sheet", lambda at: at.ask("/rule-sheet?lang=bn", {"preset": "dhaka"})),
    Wait("lesson", lambda at: at.ask("/lesson")),
    Wait("new table", lambda at: _new_table(at, "basic")),
    Wait("a move among experts", lambda at: _moves(at, _new_table(at, "expert"), 12)),
    Wait("hint", _hint),
    Wait("ask: an entry", lambda at: at.timed("/position", _entry(at))),
    Wait("ask: advice", lambda at: at.timed("/position/hint", _entry(at))),
    Wait("puzzle", _puzzle),
    Wait("puzzle's answer", lambda at: at.timed("/puzzles/answer", _puzzle(at))),
    Wait("themes", lambda at: at.ask("/themes")),
    Wait("drill", lambda at: at.ask("/drill", {"seed": at.games.chance.getrandbits(32)})),
    Wait("review a deal", _review, shows="a bar"),
    Wait("review: try another move", _retry),
    # These leave work going on, which would slow whatever came next.
    Wait(
        "long match: begin a review", lambda at: at.timed("/reviews", {"code": at.long_table}), 10
    ),
    Wait("daily deal", lambda at: at.ask("/daily", {})),
]
