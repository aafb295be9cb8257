"""A server's visitor who has fetched the engine, and so has tables on both hosts."""

import os
import re
import signal
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.serving import serving
from tests.site_build import built_site

OPEN_TABLE = """async (host) => {
    const {request} = await import("/static/host/api.js");
    const body = {solo: true, settings: {level: "basic", pace: "instant"}};
    return (await (await request("/tables", body, {host})).json()).code;
}"""


@pytest.fixture(scope="module")
def offering():
    with serving(options=["--site", str(built_site())]) as served:
        yield served


@pytest.fixture
def player(visitor, offering):
    player = visitor(offering)
    player.remember(settings={"level": "basic", "pace": "instant"})
    player.open("/you")
    player.page.click("[data-install]")
    player.page.wait_for_selector("[data-offline=ready]")
    return player


@contextmanager
def hanging(served):
    """Connections are accepted, and never answered."""
    os.kill(served.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(served.pid, signal.SIGCONT)


def listed(player):
    return [href.removeprefix("/t/") for href in player.read("a.listed", "href")]


def test_the_lists_are_merged_and_each_table_stays_with_its_host(player):
    page = player.page
    hosts = ["server", "server", "device"] * 9 + ["device"] * 2
    opened = [page.evaluate(OPEN_TABLE, host) for host in hosts]
    page.reload()
    links = page.locator("a.listed")
    for count in (3, 23):
        expect(links).to_have_count(count)
        page.get_by_role("button", name="Older").click()
    expect(links).to_have_count(len(opened))
    assert listed(player) == opened[::-1]

    page.get_by_role("button", name="Edit").click()
    for code in (opened[-1], opened[-4]):
        row = page.locator(f"[data-key='{code}-1']")
        row.get_by_role("button", name="Remove").click()
        expect(row).to_contain_text("Put back")
    page.reload()
    expect(links.nth(2)).to_have_attribute("href", f"/t/{opened[-5]}")
    assert listed(player) == [opened[-2], opened[-3], opened[-5]]
    links.nth(2).click()
    player.take(player.wait_for_turn()[0])

    player.open()
    player.enter("friends")
    page.wait_for_selector(".invitation")


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs to pause the server")
def test_one_person_needs_nothing_of_a_server_that_hangs(player, offering):
    page = player.page
    with hanging(offering):
        player.open()
        player.sees("Classic rules")
        player.enter("friends")
        page.go_back()
        player.enter("solo")
        page.click("[data-open=rules]")
        player.sees("The rules at this table")
        page.keyboard.press("Escape")
        player.finish_deal()
        page.click("[data-open=share]")
        with page.expect_download() as saved:
            page.get_by_role("button", name="Download").click()
        page.keyboard.press("Escape")
        page.click("[data-open=review]")
        page.wait_for_selector(".study")
        page.go_back()
        page.go_back()
        player.open_own_page()
        player.sees("Unfinished tables")
        page.go_back()
        player.enter("review")
        page.fill("textarea", saved.value.path().read_text("utf-8"))
        page.get_by_role("button", name="Review").click()
        page.wait_for_url("**/r/L*")
        player.open("/learn")
        page.click("[data-open=languages]")
        page.click("[data-language=bn]")
        expect(page.locator(".coach p")).to_contain_text(re.compile("[\u0980-\u09ff]"))


def test_a_server_out_of_reach_is_no_error_on_the_front_page(player, offering):
    page = player.page
    code = page.evaluate(OPEN_TABLE, "device")
    offering.kill()
    try:
        player.open()
        page.wait_for_selector(f"[data-start=continue][data-key={code}]")
        assert page.locator(".notice").count() == 0
        player.enter("friends")
        player.sees("The server cannot be reached.")
    finally:
        offering.start()
    player.errors[:] = [error for error in player.errors if "ERR_CONNECTION" not in error]
