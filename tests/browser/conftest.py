import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import HANDS, Player
from tests.serving import serving

PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


# For a module only: Playwright's event loop would get in the way of other tests' own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def server():
    with serving(seed=29) as served:
        yield served


@pytest.fixture(scope="session")
def prepared():
    """A server that always deals HANDS, with South to open a match."""
    with serving(deals=[{"dealer": "E", "hands": HANDS}] * 100) as served:
        yield served


@pytest.fixture
def visitor(browser, request):
    """Opens a new phone. Any error in its console fails the test."""
    players = []

    def visit(served=None, motion="reduce", locale="en-GB"):
        phone = {"width": 360, "height": 640}
        context = browser.new_context(viewport=phone, reduced_motion=motion, locale=locale)
        context.set_default_timeout(PATIENCE)
        url = (served or request.getfixturevalue("server")).url
        players.append(Player(context.new_page(), url))
        return players[-1]

    yield visit
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def bidder(visitor, prepared):
    """South against bots, having bid 28 on HANDS, and about to choose the trump."""

    def bid(preferences=None, **options):
        player = visitor(prepared)
        player.remember(preferences=preferences or {})
        player.start(**options)
        player.take("28")
        return player

    return bid
