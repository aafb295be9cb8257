"""Finding the route for a request, and running it. Both hosts do that in this one way."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Any

from twentynine.features import FEATURES
from twentynine.features.host import Host
from twentynine.protocol.errors import not_found, too_long
from twentynine.protocol.forms import read_body
from twentynine.protocol.routes import Call, Route, routes_in


def subject_of(path: str) -> str:
    match path.split("/")[1:]:
        case ["tables", _, subject, *_] | [subject, *_]:
            return subject
    return ""


def routes_about(subject: str) -> list[Route]:
    return [each for name in FEATURES if subject in FEATURES[name] for each in routes_of(name)]


@cache
def routes_of(feature: str) -> list[Route]:
    return routes_in([import_module(f"{__package__}.{feature}.routes")])


def find(routes: Iterable[Route], method: str, path: str) -> tuple[Route, dict[str, str]]:
    """The route, and the parts of the path that it names. Raises RefusalError."""
    for route in routes:
        if route.method == method and (parts := route.parts_in(path)) is not None:
            return route, parts
    raise not_found()


async def answer(route: Route, host: Host, call: Call, body: bytes) -> Any:
    """Whatever the route's handler returns. Raises RefusalError."""
    if len(body) > host.largest_body(route.body):
        raise too_long()
    if route.needs_secret:
        await host.identify()
    form: list[object] = [read_body(route.form, body.strip())] if route.form else []
    if route.limit:
        host.spend(route.limit)
    return await route.handler(host, call, *form)
