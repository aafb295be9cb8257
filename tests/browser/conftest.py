import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hosts import static_site
from tests.browser.player import HANDS, Player
from tests.chromium import ARGUMENTS, CHROMIUM
from tests.serving import serving

PATIENCE = 60_000
DEALS = [{"dealer": "E", "hands": HANDS}] * 100
expect.set_options(timeout=PATIENCE)


# For a module only: Playwright's event loop would get in the way of other tests' own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=ARGUMENTS)


@pytest.fixture(scope="session")
def server():
    with serving(seed=29) as served:
        yield served


@pytest.fixture(scope="session")
def prepared_server():
    with serving(deals=DEALS) as served:
        yield served


@pytest.fixture(scope="session")
def static(tmp_path_factory):
    with static_site(tmp_path_factory.mktemp("site"), seed=29) as served:
        yield served


@pytest.fixture(scope="session")
def prepared_static(tmp_path_factory):
    with static_site(tmp_path_factory.mktemp("site"), deals=DEALS) as served:
        yield served


@pytest.fixture
def host():
    """The name of a fixture. `on_both_hosts` and `on_static_site` override it."""
    return "server"


@pytest.fixture
def prepared(host, request):
    """A host that always deals HANDS, with South to open a match."""
    return request.getfixturevalue(f"prepared_{host}")


@pytest.fixture
def visitor(browser, host, request):
    """Opens a new phone. Any error in its console fails the test."""
    players = []

    def visit(served=None, motion="reduce", locale="en-GB", zone="Europe/London"):
        phone = {"width": 360, "height": 640}
        # Each new phone would spend seconds on installing the site, which has tests of its own.
        workers = "block" if host == "static" else "allow"
        context = browser.new_context(
            viewport=phone,
            reduced_motion=motion,
            locale=locale,
            timezone_id=zone,
            service_workers=workers,
        )
        context.set_default_timeout(PATIENCE)
        url = (served or request.getfixturevalue(host)).url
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
