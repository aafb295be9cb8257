import time

import pytest

from tests.arena.serving import misbehaving, reply, running
from twentynine.arena.plan import Plan, greeted, read_team
from twentynine.arena.running import run_match
from twentynine.arena.smartbots.protocol import RULES
from twentynine.arena.smartbots.server import BotServer


def match(url, *, clock, pairs=2, jobs=1):
    plan = Plan((read_team("basic"), greeted(read_team(url))), RULES, seed=1, clock=clock)
    return run_match(plan, pairs, jobs=jobs)


def hang(connection):
    connection.recv(1)


def drip(connection):
    for byte in b"HTTP/1.1 200 OK\r\nX: " + b"x" * 200:
        connection.sendall(bytes([byte]))
        time.sleep(0.02)


def flood(connection):
    connection.sendall(b"HTTP/1.1 100 Continue\r\n\r\n" * 100_000)


def says(message):
    return lambda connection: connection.sendall(message)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("respond", "kind"),
    [
        (hang, "clock"),
        (drip, "clock"),
        (flood, "nonsense"),
        (says(b""), "connection"),
        (says(b"good morning\r\n"), "nonsense"),
        (says(reply(b"[" * 50_000)), "nonsense"),
        (says(reply(b'{"bid": "16"}')), "nonsense"),
        (says(reply(b'{"bid": 0}', b"302 Found\r\nLocation: /elsewhere")), "nonsense"),
        (says(reply(b'{"bid": 3}')), "illegal"),
    ],
)
def test_a_misbehaving_bot_forfeits_each_deal_and_the_match_goes_on(respond, kind):
    with misbehaving(respond) as url:
        report = match(url, clock=0.3 if kind == "clock" else 60, pairs=1)
    assert report["b"]["fouls"][kind] == report["forfeited"] == report["played"] == 2
    assert (report["a_share"], report["a_share_without_fouls"]) == (1, None)


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_level_plays_the_same_from_behind_a_url(jobs):
    with running(BotServer("127.0.0.1", 0, "basic")) as url:
        report = match(url, clock=60, pairs=8, jobs=jobs)
    assert (report["forfeited"], report["a_share"]) == (0, 0.5)
    assert report["a"]["made"] == report["b"]["made"] > 0
