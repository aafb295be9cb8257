"""Links as pictures, for another phone's camera."""

import io
import re

import segno

from twentynine.protocol.errors import malformed
from twentynine.protocol.routes import Call, Document, route
from twentynine.server.api.host import ServerHost

_PAGE = re.compile(r"(/[A-Za-z0-9]{1,20}){1,2}")


@route("GET", "/tables/{code}/qr.svg")
async def table_qr(host: ServerHost, call: Call) -> Document:
    table = await host.table(call.given["code"])
    return Document(await host.compute(qr_svg, host.url(f"/t/{table.code}")), "image/svg+xml")


@route("GET", "/qr.svg", limit="positions_per_minute")
async def page_qr(host: ServerHost, call: Call) -> Document:
    if not _PAGE.fullmatch(page := call.given.get("page", "")):
        raise malformed(("page",))
    return Document(await host.compute(qr_svg, host.url(page)), "image/svg+xml")


def qr_svg(url: str) -> str:
    drawing = io.BytesIO()
    segno.make_qr(url).save(drawing, kind="svg", light="white", omitsize=True)
    return drawing.getvalue().decode()
