"""The daily deals in an installed app, with and without its server."""

import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.test_two_hosts import offering, player  # noqa: F401
from twentynine.features.daily.deals import cards_from_date

STREAK_AFTER_IMPORT = """async (text) => {
    const {importEverything} = await import("/static/parts/backup/import.js");
    const {streak} = await import("/static/parts/stores/streak.js");
    await importEverything(new Blob([text]));
    return streak();
}"""
EXPORT = """async () => {
    const {exportEverything} = await import("/static/parts/backup/export.js");
    return (await exportEverything()).file.text();
}"""


def test_with_no_signal_the_dates_deals_are_played_and_stay_on_the_device(player):  # noqa: F811
    page = player.page
    page.context.set_offline(True)
    player.open("/daily")
    player.sees("These are the offline deals")
    page.click("[data-start=daily]")
    player.wait_for_turn()
    day = page.evaluate("new Date().toLocaleDateString('sv')")
    assert set(player.hand) == set(cards_from_date(day, 1).dealt["S"][:4])
    player.finish_deal()
    player.sees("The expert in your seat")
    page.context.set_offline(False)
    page.click("[data-command=on]")
    expect(page.locator(".result")).to_have_count(0)
    page.wait_for_url("**/t/L*")
    # The requests that the lost signal stopped.
    player.errors[:] = [line for line in player.errors if "ERR_" not in line]


def test_the_streak_adds_up_the_days_of_every_import_and_is_exported(visitor):
    phone, now = visitor(), datetime(2028, 3, 2, 12, tzinfo=UTC)
    phone.page.clock.set_fixed_time(now)
    phone.open("/daily")
    today = datetime.fromisoformat(phone.page.evaluate("new Date().toLocaleDateString('sv')"))
    days = [(today - timedelta(ago)).date().isoformat() for ago in range(6)]

    def streak_with(added):
        file = {"format": "twentynine-games", "version": 2, "daily": {"days": added}}
        return phone.page.evaluate(STREAK_AFTER_IMPORT, json.dumps(file))

    assert streak_with([days[2], days[3], days[5], "2028-02-30", "soon", 7, None]) == 0
    assert [streak_with(added) for added in ("damaged", [days[1]], days[:2])] == [0, 3, 4]
    phone.page.reload()
    phone.sees("Streak: 4 days")
    assert json.loads(phone.page.evaluate(EXPORT))["daily"]["days"] == sorted({*days} - {days[4]})
