"""The routes of challenges."""

from twentynine.features.challenge.links import (
    Challenge,
    TakenChallenge,
    challenge_from,
    taking_challenge,
)
from twentynine.features.host import Host, TableLink, table_link
from twentynine.features.review.page import finished_in
from twentynine.protocol.routes import Call, route


class ChallengeLink(Challenge):
    url: str
    """The front page."""


@route("GET", "/tables/{code}/challenge", needs_secret=True)
async def make_challenge(host: Host, call: Call) -> ChallengeLink:
    match, deal = call.number("match"), call.number("deal")
    table = await host.table(call.given["code"])
    made = await host.compute(challenge_from, table, match, deal, await host.ids())
    # The link itself holds the cards, so nothing could keep them from its reader.
    await host.check_cards(finished_in(made["record"]).deals, for_anybody=True)
    return {**made, "url": host.url("/")}


@route(
    "POST",
    "/challenges/tables",
    form=TakenChallenge,
    status=201,
    limit="records_per_minute",
    needs_secret=True,
)
async def take_challenge(host: Host, call: Call, form: TakenChallenge) -> TableLink:
    events = await host.compute(taking_challenge, host.player, form)
    await host.check_cards(finished_in(form.record).deals)
    return table_link(host, await host.open(events))
