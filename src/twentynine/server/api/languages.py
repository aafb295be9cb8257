"""Which language a request is answered in, and the catalogues that the browser loads."""

import re
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from starlette.requests import HTTPConnection

from twentynine.protocol.errors import not_found
from twentynine.server.api.static import Packed
from twentynine.words._catalogues import LANGUAGES, browser_catalogue, language_for
from twentynine.words._language import Language

_ACCEPTED = re.compile(r"\s*([\w-]+)\s*(?:;\s*q=([01](?:\.[0-9]*)?)\s*)?", re.IGNORECASE)
language_routes = APIRouter(prefix="/api/v1/languages")


def language_of(request: HTTPConnection) -> Language:
    if asked := request.query_params.get("lang"):
        return language_for(asked)
    entries = map(_ACCEPTED.fullmatch, request.headers.get("accept-language", "").split(","))
    weights = {entry[1]: float(entry[2] or 1) for entry in entries if entry}
    return language_for(*sorted(filter(weights.get, weights), key=lambda tag: -weights[tag]))


async def _reader(request: Request) -> Language:
    return language_of(request)


Reader = Annotated[Language, Depends(_reader)]


@language_routes.get("")
async def languages(language: Reader) -> dict[str, Any]:
    listed = [{"code": code, "name": name} for code, name in LANGUAGES.items()]
    return {"languages": listed, "preferred": language.code}


@language_routes.get("/{code}")
def catalogue(request: Request, code: str) -> Response:
    if code not in LANGUAGES:
        raise not_found()
    return _packed(code).reply(request)


@cache
def _packed(code: str) -> Packed:
    return Packed.json(browser_catalogue(code))
