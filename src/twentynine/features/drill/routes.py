"""The route of the counting drill."""

from twentynine.features.drill.page import Drill, DrillForm, drill
from twentynine.features.host import Host
from twentynine.protocol.routes import Call, route


@route("POST", "/drill", form=DrillForm, limit="hints_per_minute", one_at_a_time=True)
async def round_of_drill(host: Host, call: Call, form: DrillForm) -> Drill:
    return await host.compute(drill, form, call.language)
