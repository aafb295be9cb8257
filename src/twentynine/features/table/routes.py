"""The routes of a table."""

from twentynine.features.host import Host, TableLink, table_link
from twentynine.protocol.routes import Call, Document, route
from twentynine.tables import opening, record
from twentynine.tables.commands import NewTable


@route("POST", "/tables", form=NewTable, status=201, needs_secret=True)
async def open_table(host: Host, call: Call, form: NewTable) -> TableLink:
    return table_link(host, await host.open(opening(host.player, form, host.shuffle)))


@route("GET", "/tables/{code}")
async def find_table(host: Host, call: Call) -> TableLink:
    return table_link(host, (await host.table(call.given["code"])).code)


@route("GET", "/tables/{code}/record")
async def read_record(host: Host, call: Call) -> Document:
    match, table = call.number("match"), await host.table(call.given["code"])
    text = await host.compute(record, table, match)
    name = f"{table.code}-{match or table.match_number}.29"
    return Document(text, "text/plain; charset=utf-8", name)
