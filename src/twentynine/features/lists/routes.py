"""The routes of a player's lists."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict, cast, get_args

from twentynine.features.host import Host
from twentynine.features.lists.paging import LONGEST_PAGE, ListName, Page
from twentynine.protocol.errors import malformed
from twentynine.protocol.routes import Call, route
from twentynine.tables.lists import DatedListed

_MATCHES = range(1, 2**31)


class BothLists(TypedDict):
    unfinished: Sequence[DatedListed]
    past: Sequence[DatedListed]
    next: NotRequired[Mapping[str, str]]
    """The cursor of each list that has an older page."""


@route("GET", "/tables", needs_secret=True)
async def read_lists(host: Host, call: Call) -> Page | BothLists:
    name, before = call.given.get("list"), call.given.get("before")
    limit = call.number("limit", range(1, LONGEST_PAGE + 1))
    if name in get_args(ListName):
        return await host.lists.page(cast(ListName, name), limit or LONGEST_PAGE, before)
    if name is not None or limit or before is not None:
        raise malformed(("list",))
    pages = {each: await host.lists.page(each, LONGEST_PAGE, None) for each in get_args(ListName)}
    both = BothLists(unfinished=pages["unfinished"]["tables"], past=pages["past"]["tables"])
    if cursors := {each: page["next"] for each, page in pages.items() if page["next"]}:
        both["next"] = cursors
    return both


@route("DELETE", "/tables/{code}/listing", needs_secret=True)
async def remove(host: Host, call: Call) -> None:
    await host.lists.remove(call.given["code"], call.needed_number("match", _MATCHES))


@route("PUT", "/tables/{code}/listing", needs_secret=True)
async def put_back(host: Host, call: Call) -> None:
    await host.lists.put_back(call.given["code"], call.needed_number("match", _MATCHES))
