"""Each limit, set low and met over real sockets. Each test is a forwarded address of its own."""

import itertools
import json
import re
from contextlib import ExitStack, suppress
from dataclasses import asdict
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.clients import Client
from tests.serving import serving
from twentynine.protocol.errors import RefusalError
from twentynine.protocol.sizes import DEEPEST_NESTING
from twentynine.protocol.text import LONGEST_NAME
from twentynine.server.api import rate_limit
from twentynine.server.api.rate_limit import Allowance, RateLimiter, counted_as
from twentynine.server.ops.errors import LimitError, StartError
from twentynine.server.ops.limits import Limits
from twentynine.server.storage.tables import reviews
from twentynine.tables import commands, decisions
from twentynine.tables.call_link import LONGEST_LINK

LOW = {"message_bytes": 2000, "record_bytes": 4000, "messages_per_second": 1, "spectators": 1}
LOW |= {"sockets_per_address": 4, "requests_per_minute": 30, "tables_per_hour": 2}
LOW |= {"guesses_per_hour": 2, "records_per_minute": 1, "reviews_per_minute": 1}
NUMBERS = itertools.count(1)


@pytest.fixture(scope="module")
def strict():
    options = [f"--limit={name}={value}" for name, value in LOW.items()]
    with serving(options=[*options, "--proxy=127.0.0.1"]) as served:
        yield served
        assert served.errors == ""


class Network:
    """People who share one address."""

    def __init__(self, server, closing):
        self.server, self.closing, self.host = server, closing, Client(server)
        self.headers = {"X-Forwarded-For": f"2001:db8:{next(NUMBERS)}::1"}
        self.code = self.http("/tables", {}).json()["code"]

    def http(self, path, body=None, who=None):
        return (who or self.host).http(path, body, **self.headers)

    def enter(self, who=None, code=None):
        """Their socket is open afterwards, and their first frame heard."""
        who = who or Client(self.server)
        url = f"ws{self.server.url[4:]}/api/v1/tables/{code or self.code}/socket"
        socket = connect(url, proxy=None, additional_headers=self.headers, max_queue=None)
        who.socket = self.closing.enter_context(socket)
        with suppress(ConnectionClosed):
            who.socket.send(json.dumps({"type": "hello", "secret": who.secret}))
        who.receive()
        return who


@pytest.fixture
def network(strict):
    with ExitStack() as closing:
        yield lambda: Network(strict, closing)


def closed_with(who):
    told = who.heard[-1]
    with pytest.raises(ConnectionClosed) as closed:
        who.answer()
    return told.get("limit"), closed.value.rcvd.code


def limit_in(reply):
    assert (reply.status_code, reply.json()["code"]) == (429, "too-many")
    assert int(reply.headers["retry-after"]) > 0
    return reply.json()["limit"]


def test_the_protocol_page_states_every_limit():
    page = (Path(__file__).parents[2] / "docs/develop/protocol.md").read_text("utf-8")
    section = page.partition("\n## Limits\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `?([\w ]+)`? \| ([\d,]+) \|", section, re.MULTILINE)
    assert {name: int(value.replace(",", "")) for name, value in rows} == asdict(Limits()) | {
        "Nesting": DEEPEST_NESTING,
        "Name": LONGEST_NAME,
        "Call link": LONGEST_LINK,
        "Chat": commands.LONGEST_CHAT,
        "Lines by players": decisions.MOST_LINES_BY_PLAYERS,
        "Lines by spectators": decisions.MOST_LINES_BY_SPECTATORS,
        "Queued reviews": reviews.MOST_QUEUED,
    }
    assert f"{rate_limit.MOST_ADDRESSES:,} addresses" in section


def test_limits_are_typed_by_name():
    typed = Limits.typed(["sockets=9", " Tables-per-hour = 1_000_000"])
    assert typed == Limits(sockets=9, tables_per_hour=1_000_000)
    with pytest.raises(StartError, match="Did you mean spectators"):
        Limits.typed(["spectaters=3"])
    for wrong in ("sockets", "sockets=0", "sockets=-1", "sockets=²", "sockets=" + "9" * 5000):
        with pytest.raises(StartError, match="whole number"):
            Limits.typed([wrong])


def test_new_tables_are_counted_by_address(network):
    here = network()
    assert here.http("/tables", {}).status_code == 201
    assert limit_in(here.http("/tables", {})) == "tables_per_hour"
    assert len(here.http("/tables").json()["unfinished"]) == 2
    assert network().http("/tables", {}).status_code == 201


def test_requests_are_counted(network):
    here = network()
    replies = (here.http("/languages") for _ in range(1000))
    assert limit_in(next(r for r in replies if r.status_code != 200)) == "requests_per_minute"


@pytest.mark.parametrize(("path", "limit"), [("/deals", "records"), ("/reviews", "reviews")])
def test_pasted_records_and_reviews_are_counted(network, path, limit):
    here = network()
    assert here.http(path, {"record": "#" * 4000}).status_code == 413
    replies = [here.http(path, {"record": "#" * 3000}) for _ in range(3)]
    assert replies[0].json()["code"] == "bad-record"
    assert limit_in(replies[-1]) == f"{limit}_per_minute"


def test_a_guesser_learns_nothing_and_locks_no_player_out(network, strict):
    here, guesser = network(), Client(strict)
    assert [here.http(f"/tables/{here.code}", who=guesser).status_code for _ in "abc"] == [200] * 3
    assert here.http(f"/reviews/{'a' * 22}").status_code == 404
    assert closed_with(here.enter(code="AAAAAA")) == (None, 4404)
    for code in ("AAAAAA", here.code):
        for tail in ("", "/qr.svg", "/record", "/deals"):
            assert limit_in(here.http(f"/tables/{code}{tail}", who=guesser)) == "guesses_per_hour"
        assert closed_with(here.enter(code=code)) == ("guesses_per_hour", 4400)
    assert here.http(f"/tables/{here.code}").status_code == 200
    assert here.enter(here.host).state["you"]["seat"] == "S"


def test_spectators_never_keep_a_player_out(network):
    here = network()
    guest = here.enter()
    assert closed_with(here.enter()) == ("spectators", 4400)
    assert guest.send("sit", seat="N") == "ack"
    assert here.enter().state["you"]["seat"] is None
    assert here.enter(guest).state["you"]["seat"] == "N"


@pytest.mark.parametrize("secrets", [1, 3])
def test_a_watcher_with_every_place_gives_one_up_to_an_invited_friend(secrets):
    options = ["--limit=spectators=3", "--proxy=127.0.0.1"]
    with serving(options=options) as server, ExitStack() as closing:
        here, away = Network(server, closing), Network(server, closing)
        tabs = [Client(server) for _ in range(3)]
        for tab in tabs[secrets:]:
            tab.secret = tabs[0].secret
        for tab in tabs:
            assert here.enter(tab).state
        # One secret gives way even to a neighbour. Many secrets give way to another address.
        friend = (here if secrets == 1 else away).enter(code=here.code)
        assert tabs[-1].answer() == "too-many"
        assert closed_with(tabs[-1]) == ("spectators", 4400)
        assert closed_with(here.enter(tabs[-1])) == ("spectators", 4400)
        assert friend.send("sit", seat="N") == "ack"
        assert [tab.send("ping") for tab in tabs[:2]] == ["pong", "pong"]
        assert server.errors == ""


def test_sockets_are_counted_by_address(network):
    here = network()
    assert all(here.enter(here.host).heard[-1]["type"] == "state" for _ in range(4))
    assert closed_with(here.enter()) == ("sockets_per_address", 1013)
    assert network().enter().state


def test_a_flood_is_refused_and_not_stored(network):
    here = network()
    host = here.enter(here.host)
    for number in range(19):
        host.post("chat", text=str(number))
    answers = [host.answer() for _ in range(19)]
    assert answers[:10] == ["ack"] * 10
    assert set(answers) == {"ack", "too-many"}
    assert len(here.enter().state["chat"]) == answers.count("ack")


def test_long_text_is_refused(network):
    here = network()
    host = here.enter(here.host)
    assert [host.send("name", name="n" * size) for size in (80, 81)] == ["ack", "malformed"]
    assert [host.send("chat", text="c" * size) for size in (200, 201)] == ["ack", "malformed"]
    host.post("chat", text="c" * 2000)
    assert closed_with(host) == (None, 1009)
    assert here.http("/tables", {"name": "n" * 2000}).status_code == 413


def test_nesting_is_limited_even_in_unknown_fields():
    def ping(depth):
        return '{"type": "ping", "w": [], "x": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    assert commands.read_message(ping(16)).type == "ping"
    with pytest.raises(RefusalError):
        commands.read_message(ping(17))


def test_a_subscriber_is_one_address():
    assert counted_as("2001:db8::1") == counted_as("2001:db8::ff:2") != counted_as("2001:db8:0:1::")
    assert counted_as("::ffff:192.0.2.1") == counted_as("192.0.2.1") != counted_as("192.0.2.2")


def test_an_allowance_comes_back_evenly_and_does_not_pile_up(monkeypatch):
    now = 0.0
    monkeypatch.setattr(rate_limit, "monotonic", lambda: now)
    bucket = rate_limit.Bucket(2, 64)
    assert [bucket.wait() for _ in range(3)] == [0, 0, 32]
    now = 32.0
    assert [bucket.wait() for _ in range(2)] == [0, 32]
    now = 9000.0
    assert [bucket.wait() for _ in range(3)] == [0, 0, 32]


def test_the_meter_stays_small_and_counts_all_sockets(monkeypatch):
    monkeypatch.setattr(rate_limit, "MOST_ADDRESSES", 3)
    limiter = RateLimiter(Limits(sockets=1))
    for address in "abcdefg":
        caller = Allowance(limiter, address)
        with caller.socket():
            with (
                pytest.raises(LimitError, match="server is full"),
                Allowance(limiter, "z").socket(),
            ):
                pass
            assert limiter.sockets == 1
    assert list(limiter.buckets) == ["f", "g", "z"]
    assert (limiter.sockets, limiter.sockets_from) == (0, {})
