"""The lesson's route."""

from twentynine.features.host import Host
from twentynine.features.lesson.page import Lesson, lesson_page
from twentynine.protocol.routes import Call, route


@route("GET", "/lesson")
async def lesson(host: Host, call: Call) -> Lesson:
    return await host.compute(lesson_page, call.language)
