"""The routes that a page needs before any table."""

from functools import cache

from twentynine.features.host import Host
from twentynine.features.setup.menu import SheetForm, menu, rules_described
from twentynine.features.setup.replies import Choices, RulesDescribed
from twentynine.protocol.errors import not_found
from twentynine.protocol.routes import Call, route
from twentynine.words.translations import LANGUAGES, PAGES_WITH_WORDS, browser_catalogue


@route("GET", "/languages")
async def languages(host: Host, call: Call) -> object:
    listed = [{"code": code, "name": name} for code, name in LANGUAGES.items()]
    return {"languages": listed, "preferred": call.language.code}


@route("GET", "/languages/{code}")
async def catalogue(host: Host, call: Call) -> object:
    if call.given["code"] not in LANGUAGES:
        raise not_found()
    return await host.compute(_catalogue, call.given["code"])


@route("GET", "/languages/{code}/{page}")
async def page_catalogue(host: Host, call: Call) -> object:
    if call.given["code"] not in LANGUAGES or call.given["page"] not in PAGES_WITH_WORDS:
        raise not_found()
    return await host.compute(_catalogue, call.given["code"], call.given["page"])


@route("GET", "/options")
async def options(host: Host, call: Call) -> Choices:
    return menu(call.language)


@route("POST", "/rule-sheet", form=SheetForm)
async def rule_sheet(host: Host, call: Call, form: SheetForm) -> RulesDescribed:
    return rules_described(form, call.language)


_catalogue = cache(browser_catalogue)
