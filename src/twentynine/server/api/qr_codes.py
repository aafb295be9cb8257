"""Links as pictures, for another phone's camera."""

import io

import segno

from twentynine.protocol.routes import Call, Document, route
from twentynine.server.api.host import ServerHost


@route("GET", "/tables/{code}/qr.svg")
async def table_qr(host: ServerHost, call: Call) -> Document:
    table = await host.table(call.given["code"])
    return Document(await host.compute(qr_svg, host.url(f"/t/{table.code}")), "image/svg+xml")


def qr_svg(url: str) -> str:
    drawing = io.BytesIO()
    segno.make_qr(url).save(drawing, kind="svg", light="white", omitsize=True)
    return drawing.getvalue().decode()
