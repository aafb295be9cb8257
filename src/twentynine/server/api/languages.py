"""Which language a request is answered in."""

import re

from starlette.requests import HTTPConnection

from twentynine.words.language import Language
from twentynine.words.translations import language_for

_ACCEPTED = re.compile(r"\s*([\w-]+)\s*(?:;\s*q=([01](?:\.[0-9]*)?)\s*)?", re.IGNORECASE)


def language_of(request: HTTPConnection) -> Language:
    if asked := request.query_params.get("lang"):
        return language_for(asked)
    entries = map(_ACCEPTED.fullmatch, request.headers.get("accept-language", "").split(","))
    weights = {entry[1]: float(entry[2] or 1) for entry in entries if entry}
    return language_for(*sorted(filter(weights.get, weights), key=lambda tag: -weights[tag]))
