"""An update is whole or absent, and waits for the player."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DEALS
from tests.browser.deploying import CHANGED, hosting, release
from tests.browser.player import Player
from tests.device.stacking import stacked_site

READY = "[data-offline=ready]"
# What the page does whenever the player comes back to it.
LOOK = "document.dispatchEvent(new Event('visibilitychange'))"
TRY_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    while (registration.installing) await new Promise((later) => setTimeout(later, 50));
    return Boolean(registration.waiting);
}"""
IS_TAKING_OVER = """async () => (await navigator.locks.query()).held
    .some(({name, mode}) => name.startsWith("twentynine http") && mode === "exclusive")"""
LOOK_DURING_TAKE_OVER = f"""() => {{
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = function (message, ports) {{
        post.call(this, message, ports);
        if (message === "take-over") setInterval(() => {LOOK}, 5);
    }};
}}"""
STORED = """async () => {
    const keys = await (await caches.open(`twentynine ${new URL(".", location)}`)).keys();
    const names = keys.map(({url}) => url.split("/games/29/")[1].split("?")[0]);
    return names.filter((name) => name !== "engine/snapshot").sort();
}"""
HURRIED = b"{ const wait = setTimeout; self.setTimeout = (then, ms) => wait(then, ms / 60); }"
EVICT = """async (name) => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete(name, {ignoreSearch: true});
}"""


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    site = stacked_site(tmp_path_factory.mktemp("updates") / "site", deals=DEALS)
    return {number: release(number, site) for number in (1, 2)}


@pytest.fixture
def site(versions):
    with hosting(versions[1]) as host:
        yield host


@pytest.fixture
def player(visitor, site):
    player = visitor(site)
    player.remember(settings={"level": "basic", "pace": "instant"})
    yield player
    # The browser logs each request that a test has cut.
    player.errors[:] = [each for each in player.errors if "fetching the script" not in each]


def installed(player):
    player.open()
    player.page.wait_for_selector(READY)
    return player.page


def running(page):
    """The versions of the modules that this page has loaded."""
    return set(page.evaluate("release"))


def wait_for(page, number):
    page.wait_for_selector(
        f"[data-version=v{number}]{READY} main > :not(.splash)", state="attached"
    )
    assert running(page) == {number}


def is_held_back(page):
    assert page.evaluate(TRY_UPDATE)
    # A take-over is tried every second.
    page.wait_for_timeout(2500)
    return page.evaluate(TRY_UPDATE)


def test_an_update_waits_until_every_tab_is_on_the_front_page_and_then_says_so(
    player, site, versions
):
    page = installed(player)
    page.click("[data-start=solo]")
    player.take("28")
    other = Player(page.context.new_page(), site.url)
    installed(other)
    site.deploy(versions[2])
    other.page.evaluate(LOOK)
    assert is_held_back(other.page)
    assert set(site.asked) == {"sw.js", "files.json", *CHANGED}

    # The other tab tries to take over while this one is loading and cannot speak for itself.
    page.add_init_script("for (const end = Date.now() + 1500; Date.now() < end; );")
    page.reload()
    player.take("trump:S")
    assert page.evaluate(IS_TAKING_OVER) is False
    page.evaluate("import('./static/pages/review/screen.js').then(() => {})")
    assert running(page) == running(other.page) == {1}

    player.finish_deal()
    assert is_held_back(other.page)
    page.go_back()
    wait_for(page, 2)
    player.sees("The game has been updated.")
    wait_for(other.page, 2)
    player.enter("continue")
    player.click("[data-command=next]")
    assert page.evaluate(STORED) == sorted(versions[2].keys() - {"sw.js", "404.html"})
    assert other.errors == []


def with_additions(files):
    """As Netlify's free plan serves them."""
    comment = b'<meta charset="utf-8"><!-- Hosted for free. -->'
    return files | {
        name: files[name].replace(b'<meta charset="utf-8">', comment) + b"<script>/**/</script>"
        for name in ("index.html", "404.html")
    }


def test_the_game_installs_from_a_host_that_adds_to_its_html(player, site, versions):
    site.deploy(with_additions(versions[1]))
    page = installed(player)
    site.stop()
    page.reload()
    wait_for(page, 1)
    assert "Hosted for free" not in page.content()


def test_the_stored_page_is_of_its_own_version_whatever_the_host_has(player, site, versions):
    page = player.page
    site.held.add("sw.js")
    site.cache_control = "no-store"
    player.open()
    site.deploy({"index.html": b"<!doctype html><html>Another version"})
    site.let_go.set()
    page.wait_for_selector(READY)
    page.reload()
    wait_for(page, 1)


def test_an_update_waits_for_what_is_being_typed(player, site, versions):
    page = installed(player)
    player.open("/review")
    page.fill("textarea", "half a record")
    site.deploy(versions[2])
    assert is_held_back(page)
    expect(page.locator("textarea")).to_have_value("half a record")
    page.go_back()
    wait_for(page, 2)


def test_a_look_for_updates_does_not_stall_one_that_is_taking_over(player, site, versions):
    page = installed(player)
    page.evaluate(LOOK_DURING_TAKE_OVER)
    site.deploy(versions[2])
    page.evaluate(TRY_UPDATE)
    wait_for(page, 2)


@pytest.mark.parametrize("fault", ["cut", "half deployed"])
def test_a_broken_update_leaves_the_old_version_and_resumes(player, site, versions, fault):
    page = installed(player)
    arrives, fails = CHANGED
    if fault == "cut":
        site.cut.add(fails)
        site.deploy(versions[2])
    else:
        site.deploy(versions[2] | {fails: versions[1][fails]})
    assert not page.evaluate(TRY_UPDATE)
    assert {arrives, fails} <= set(site.asked)
    page.reload()
    wait_for(page, 1)
    page.click("[data-start=solo]")
    player.take("28")
    page.go_back()

    site.cut.clear()
    site.deploy(versions[2])
    wait_for(page, 2)
    assert arrives not in site.asked


def test_a_first_download_cut_half_way_is_not_ready_and_resumes(player, site, versions):
    page = player.page
    site.cache_control = "no-store"
    site.cut.add("engine/pyodide-4.wasm")
    player.open("/you")
    player.sees("The download has stopped.")
    assert page.get_attribute("html", "data-offline") == "loading"
    assert 0.2 < float(page.get_attribute("progress", "value")) < 1
    player.open("/")
    player.enter("solo")
    site.cut.clear()
    page.wait_for_selector(READY)
    player.take("28")
    assert site.asked.count("engine/pyodide.js") == site.asked.count("engine/pyodide-1.wasm") == 1


def test_a_break_in_the_link_can_lose_only_one_large_file(player, site, versions):
    engine = {name: len(file) for name, file in versions[1].items() if name.startswith("engine/")}
    site.held |= {name for name, size in engine.items() if size > 500_000}
    player.open()
    # The smallest is asked for last.
    while min(engine, key=engine.get) not in site.asked:
        player.page.wait_for_timeout(50)
    assert len(site.held.intersection(site.asked)) == 1


@pytest.mark.parametrize("name", ["files.json", "sw.js"])
def test_a_stall_before_the_download_can_be_tried_again(player, site, name):
    page = player.page
    page.clock.install()
    site.held.add(name)
    player.open("/you")
    while name not in site.asked:
        page.wait_for_timeout(50)
    page.clock.fast_forward("00:31")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    site.let_go.set()
    page.wait_for_selector(READY)


def test_the_worker_gives_up_on_a_stalled_list_of_files(player, site, versions):
    site.deploy({"sw.js": HURRIED + versions[1]["sw.js"]})
    site.held.add("files.json")
    # The page's own request gets through.
    player.page.route("**/files.json", lambda route: route.fulfill(json={"version": "v1"}))
    player.open("/you")
    expect(player.page.get_by_role("button", name="Try again")).to_be_visible(timeout=25_000)


def test_a_deploy_during_the_first_download_does_not_mix_versions(player, site, versions):
    site.held.add("sw.js")
    player.open()
    while "sw.js" not in site.asked:
        player.page.wait_for_timeout(50)
    player.page.click("[data-start=solo]")
    site.deploy(versions[2])
    site.let_go.set()
    wait_for(player.page, 2)


def test_two_sites_on_one_origin_keep_their_own_files(player, site, versions):
    page = installed(player)
    site.deploy(versions[2], "/games/")
    other = Player(page.context.new_page(), site.url.removesuffix("29/"))
    installed(other)
    site.stop()
    for each, number in [(page, 1), (other.page, 2)]:
        each.reload()
        wait_for(each, number)


@pytest.mark.parametrize("deployed", [1, 2])
def test_a_browser_that_has_evicted_files_recovers(player, site, versions, deployed):
    page = installed(player)
    site.deploy(versions[deployed])
    if deployed == 1:
        page.evaluate(EVICT, "licences.txt")
    else:
        page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.reload()
    page.wait_for_selector(READY)
    site.stop()
    page.reload()
    wait_for(page, deployed)
