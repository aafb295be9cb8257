"""The games of test_saved_games.py, as release 0.2.0 stored and exported them."""

import json

from tests.browser import test_saved_games as saved
from tests.browser.hosts import on_static_site

STORE, EXPORT = (
    json.loads((saved.FIXTURES / f"device/0.2.0/{name}.json").read_bytes())
    for name in ("store", "export")
)


@on_static_site
def test_they_open_whole_and_gain_the_daily_deals(visitor):
    player = saved.at_saved_games(saved.with_store(visitor(), STORE))
    saved.assert_whole(player)
    assert json.loads(saved.export(player)) == EXPORT | {"daily": {"days": []}}
    assert saved.bring(player, EXPORT) == saved.NOTHING_NEW
    assert json.loads(player.page.evaluate(saved.ASK, "/daily"))["finished_days"] == []
