"""The routes of Ask the coach."""

from twentynine.analysis.hint import describe_hint, hinting
from twentynine.analysis.types import Hint
from twentynine.bots.steps import Steps
from twentynine.features.host import Host
from twentynine.features.position.page import (
    PositionForm,
    PositionPage,
    addressing_player,
    position_page,
    view_to_advise,
)
from twentynine.protocol.routes import Call, route


# Most entries take a millisecond, but ruling out cards that would have meant a redeal takes longer.
@route("POST", "/position", form=PositionForm, limit="positions_per_minute", one_at_a_time=True)
async def position(host: Host, call: Call, form: PositionForm) -> PositionPage:
    return await host.compute(position_page, form, call.language)


@route("POST", "/position/hint", form=PositionForm, limit="hints_per_minute")
async def hint(host: Host, call: Call, form: PositionForm) -> Steps[Hint]:
    await host.check_coaching()
    view = await host.compute(view_to_advise, form)

    def advising() -> Steps[Hint]:
        found = yield from hinting(view, time_limit=host.seconds_for_hint())
        return describe_hint(found, view, addressing_player(call.language))

    return advising()
