"""The shipped Caddyfile in front of the server, as the image starts it."""

from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import WAY_ON, Player
from tests.chromium import CHROMIUM
from tests.deploy.machine import PATIENCE, caddy, free_port, wait_for


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        # Only httpx is given Caddy's authority. A service worker needs this flag without it.
        yield playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--ignore-certificate-errors"]
        )


@pytest.fixture
def proxy(machine, tmp_path):
    machine.settings |= {
        "DOMAIN": f"localhost:{free_port()}",
        "TWENTYNINE_LIMIT": "guesses_per_hour=2",
    }
    machine.start()
    with caddy(machine, tmp_path / "proxy") as running:
        yield running


def phone(browser, proxy):
    context = browser.new_context(
        viewport={"width": 360, "height": 640}, reduced_motion="reduce", locale="en-GB"
    )
    context.set_default_timeout(PATIENCE * 1000)
    return Player(context.new_page(), proxy.url)


def to_act(*players):
    return wait_for(lambda: next((p for p in players if p.page.query_selector(WAY_ON)), None))


@pytest.mark.slow
def test_friends_play_install_the_game_and_carry_on_after_a_restore(browser, machine, proxy):
    host, friend = phone(browser, proxy), phone(browser, proxy)
    host.start("friends")
    friend.join(host, "Rahim", "N")
    host.page.click("[data-command=start]")
    first = to_act(host, friend)
    move, hand = first.move, first.hand
    name = Path(machine.run("backup").stdout.split()[-1]).name

    while (player := to_act(host, friend)).phase != "over":
        if actions := player.actions:
            # Without a bid, the deal could be passed out.
            player.take("16" if "16" in actions else actions[0])
    host.wait_for_move(player.move)
    friend.wait_for_move(player.move)
    assert host.errors == friend.errors == []

    other = friend if first is host else host
    other.open("/you")
    other.page.click("[data-install]")
    other.page.wait_for_selector("[data-offline=ready]")
    machine.stop()
    other.start()
    other.take(other.wait_for_turn()[0])

    assert machine.run("restore", name).returncode == 0
    machine.start()
    # The page that stayed open goes back too.
    first.wait_for_move(move)
    assert first.hand == hand
    first.take(first.wait_for_turn()[0])


@pytest.mark.slow
def test_limits_go_by_the_visitors_address_and_metrics_are_hidden(machine, proxy):
    guesser, neighbour = proxy.client("127.0.0.2"), proxy.client("127.0.0.3")
    claims = [{"X-Forwarded-For": f"127.0.0.{number}"} for number in (3, 4, 5, 6)]
    guesses = [guesser.get("/api/v1/tables/ABCDEF", headers=claim) for claim in claims]
    assert [reply.status_code for reply in guesses] == [404, 404, 429, 429]
    assert neighbour.get("/api/v1/tables/ABCDEF").status_code == 404

    assert "twentynine_sockets" in neighbour.get(f"{machine.url}/metrics").text
    for path in ("/metrics", "/metrics/", "//metrics", "/%6detrics", "/metrics?a", "/readyz"):
        reply = neighbour.get(proxy.url + path)
        assert (reply.status_code, reply.text) == (404, ""), path
    front = neighbour.get("/")
    assert ("strict-transport-security" in front.headers, "alt-svc" in front.headers) == (
        True,
        False,
    )

    # While the server is down, Caddy logs neither a table's code nor who asked for it.
    machine.stop()
    assert neighbour.get("/t/ABCDEF").status_code == 502
    assert [secret for secret in ("ABCDEF", "127.0.0.3") if secret in proxy.log] == []
