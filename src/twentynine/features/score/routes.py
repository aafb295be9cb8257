"""The route that scores a sheet."""

from twentynine.features.host import Host
from twentynine.features.score.forms import ScoreForm
from twentynine.features.score.scoring import ScoreSheet, score_sheet
from twentynine.protocol.routes import Call, route


@route("POST", "/score-sheet", form=ScoreForm)
async def keep_score(host: Host, call: Call, form: ScoreForm) -> ScoreSheet:
    return score_sheet(form, call.language)
