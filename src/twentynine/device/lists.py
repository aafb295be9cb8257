"""The player's lists of matches, and taking a match off them."""

from twentynine.device import storage
from twentynine.device.storage import Change, Row
from twentynine.features.lists.paging import ListName, Page, first_page, place_at, place_of
from twentynine.protocol.errors import not_found


class Lists:
    async def page(self, name: ListName, limit: int, before: str | None) -> Page:
        hidden, last = await removed(), None if before is None else place_at(before)
        lines = [
            line
            for line in await storage.read("listings")
            if _is_past(line) == (name == "past")
            and (line["code"], line["match"]) not in hidden
            and (last is None or place_of(line) < last)
        ]
        return first_page(sorted(lines, key=place_of, reverse=True), limit)

    async def remove(self, code: str, match: int) -> None:
        """No log is replayed, so that a damaged table can be removed too."""
        lines = await storage.read("listings", code := code.upper(), match)
        if not lines or lines[0]["match"] != match:
            raise not_found()
        events = [] if _is_past(lines[0]) else await storage.read("events", code)
        await storage.write([removal(code, match, events[-1]["number"] if events else None)])

    async def put_back(self, code: str, match: int) -> None:
        await storage.write([("delete", "removals", [code.upper(), match])])


async def removed() -> set[tuple[str, int]]:
    """The code and number of each hidden match."""
    hidden = set()
    for row in await storage.read("removals"):
        last = row["number"]
        since = [] if last is None else await storage.read("events", row["code"], last + 1)
        if not any(event["command"] for event in since):
            hidden.add((row["code"], row["match"]))
    return hidden


def removal(code: str, match: int, number: int | None) -> Change:
    """The match is hidden until a command is stored after event `number`, or with None for good."""
    return "put", "removals", {"code": code, "match": match, "number": number}


def _is_past(line: Row) -> bool:
    return bool(line["status"] == "finished")
