"""The installed game starts from a snapshot, and does without one that fails."""

from tests.browser.deploying import hosting, release
from tests.browser.player import Player
from tests.browser.test_offline_updates import LOOK, installed, wait_for

SNAPSHOTS = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys("engine/snapshot", {ignoreSearch: true})).map(({url}) => url);
}"""
DAMAGE = """async (key) => {
    const cache = await caches.open((await caches.keys())[0]);
    const whole = await (await cache.match(key)).blob();
    await cache.put(key, new Response(new Blob([whole.slice(0, -1), "x"])));
}"""
# An ordinary start unpacks archives, and a start from a snapshot does not.
IS_ORDINARY = "performance.getEntriesByType('resource').some(({name}) => name.endsWith('.data'))"
# Stands in for the worker that makes a snapshot, and for the engine's word that it is idle.
WITH_A_FAULT = """async (fault) => {
    let makers = 0;
    window.Worker = class {
        constructor() {
            makers++;
            setTimeout(() => this.onmessage({data: fault === "maker" ? null : new Blob(["x"])}));
        }
        terminate() {}
    };
    if (fault === "quota") Cache.prototype.put = () => Promise.reject(new DOMException());
    if (fault === "disk") navigator.storage.estimate = async () => ({quota: 90e6, usage: 13e6});
    if (fault === "memory") Object.defineProperty(navigator, "deviceMemory", {value: 0.5});
    // Each copy of the module is like a new start.
    for (let start = 0; start < 6; start++) {
        (await import(`./static/host/device/snapshot/store.js?${start}`)).ensureSnapshot();
        await navigator.locks.request(new URL("engine/snapshot", location).href, () => {});
    }
    return makers;
}"""


def snapshot_in(page):
    while not (keys := page.evaluate(SNAPSHOTS)):
        page.wait_for_timeout(200)
    [key] = keys
    return key


def new_deal(player):
    """Opens the game again. Returns the table's address and the hand."""
    player.open()
    player.enter("solo")
    player.wait_for_turn()
    return player.page.url, player.hand


def is_ordinary(page):
    return [each for each in page.workers if each.url.endswith("/worker.js")][-1].evaluate(
        IS_ORDINARY
    )


def test_a_snapshot_is_made_once_used_offline_and_replaced_when_damaged_or_old(visitor):
    with hosting(release(1)) as host:
        player = visitor(host)
        player.remember(settings={"level": "basic", "pace": "instant"})
        page, workers = player.page, []
        other = Player(page.context.new_page(), host.url)
        for each in (player, other):
            each.page.on("worker", lambda worker: workers.append(worker.url))
            each.open()
        key = snapshot_in(page)
        assert sum(url.endswith("/maker.js") for url in workers) == 1
        other.page.close()

        page.context.set_offline(True)
        first, second = new_deal(player), new_deal(player)
        assert not is_ordinary(page)
        assert first[0] != second[0]
        assert first[1] != second[1]

        page.evaluate(DAMAGE, key)
        page.reload()
        player.wait_for_turn()
        assert is_ordinary(page)
        assert (page.url, player.hand) == second
        assert snapshot_in(page) == key
        assert [each for each in player.errors if "snapshot is damaged" in each]
        page.context.set_offline(False)

        player.open()
        host.deploy(release(2))
        page.evaluate(LOOK)
        wait_for(page, 2)
        player.enter("continue")
        player.wait_for_turn()
        assert is_ordinary(page)
        assert (page.url, player.hand) == second
        assert snapshot_in(page) != key
        player.errors.clear()


def test_making_is_left_out_where_there_is_no_room_and_given_up_where_it_fails(visitor):
    with hosting(release(1)) as host:
        player = visitor(host)
        # The real engine then never starts, so it makes none.
        player.page.add_init_script("Worker.prototype.postMessage = () => {}")
        page, makers = installed(player), {}
        for fault in ("disk", "memory", "maker", "quota", None):
            page.evaluate("localStorage.clear()")
            page.reload()
            assert page.evaluate(SNAPSHOTS) == []
            makers[fault] = page.evaluate(WITH_A_FAULT, fault)
        assert makers == {"disk": 0, "memory": 0, "maker": 4, "quota": 4, None: 1}
