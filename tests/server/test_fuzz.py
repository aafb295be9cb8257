"""Damaged messages and bodies are answered, log no error, and change nothing when refused."""

import itertools
import json
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import quote

import pytest
from websockets.sync.client import connect

from tests.fuzzing import MEMORY_CAP, SCRAPS, SHAPES, damaged_json, damaged_texts
from tests.server.clients import HANDS, PATIENCE, Client
from tests.serving import serving

resource = pytest.importorskip("resource")
RATES = ["messages_per_second", "requests_per_minute", "records_per_minute", "reviews_per_minute"]
RAISED = [f"--limit={name}=100000" for name in [*RATES, "guesses_per_hour", "tables_per_hour"]]
RECORD = "Player-S: Mita\nRules: all_pass=redeal\nDealer: W\n"
RECORD += "".join(f"{seat}: {hand}\n" for seat, hand in HANDS.items()) + "pass pass pass pass"
RULES = {"preset": "classic", "options": {"min_bid": 16}}
COMMANDS = [
    {"type": "act", "move": 1, "action": "JS"},
    {"type": "next", "move": 1},
    {"type": "sit", "seat": "E", "name": "Mita"},
    {"type": "name", "name": "Mita"},
    {"type": "chat", "text": "Good luck"},
    {"type": "react", "reaction": "👍"},
    {"type": "swap", "seats": ["N", "E"]},
    {"type": "settings", "settings": {**RULES, "pace": "instant"}},
    {"type": "lang", "lang": "bn"},
]
HOSTILE = [shape.encode() for shape in SHAPES]


@pytest.fixture(scope="module")
def capped():
    """East deals, so South is first to act."""
    with serving(deals=[{"dealer": "E", "hands": HANDS}], options=RAISED) as served:
        if hasattr(resource, "prlimit"):
            resource.prlimit(served.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        yield served
        assert served.errors == ""


def answer_to(player, frame, *, binary=False):
    """What came back before the pong that follows it."""
    player.socket.send(frame, text=not binary)
    player.socket.send('{"type": "ping"}')
    answers = list(iter(player.answer, "pong"))
    return answers[0] if answers else "state"


def is_text(frame):
    return frame.decode(errors="ignore").encode() == frame


@pytest.mark.slow
def test_damaged_messages(capped, four):
    # Four people, so that no bot adds to the log.
    player, ids, refused = four(capped)["S"], itertools.count(), 0
    damaged = (damaged_json({"id": "@@", **command}) for command in COMMANDS)
    with closing(sqlite3.connect(capped.database)) as database:

        def stored():
            return database.execute("SELECT count(*) FROM events").fetchone()[0]

        for frame in filter(is_text, itertools.chain(HOSTILE, *damaged)):
            before = stored()
            if answer_to(player, frame.replace(b"@@", b"%d" % next(ids))) != "ack":
                assert stored() == before, frame[:200]
                refused += 1
        before = stored()
        for frame in (b"", b"\xff\0", b'{"type": "chat", "id": "b", "text": "hi"}'):
            assert answer_to(player, frame, binary=True) == "malformed"
        assert stored() == before
        texts = [value for row in database.execute("SELECT * FROM events") for value in row]
    assert refused > 500
    assert not [text for text in texts if "\0" in str(text) or "\\u0000" in str(text)]
    assert player.send("chat", text="Still here") == "ack"


def test_damaged_hellos(capped):
    with closing(Client(capped).host()) as host:
        url = f"ws{capped.url[4:]}/api/v1/tables/{host.code}/socket"
        hellos = damaged_json({"type": "hello", "secret": host.secret, "lang": "bn"})
        for frame in filter(is_text, [*HOSTILE, *hellos][::3]):
            with connect(url, proxy=None) as socket:
                socket.send(frame, text=True)
                answer = json.loads(socket.recv(PATIENCE))
            assert answer.get("code", answer["type"]) in ("state", "malformed", "no-secret")


@pytest.fixture
def ask(capped):
    """One kept-open connection, which sends any bytes as they are."""
    headers = {"Authorization": f"Bearer {Client(capped).secret}"}
    headers["Content-Type"] = "application/json"

    def send(path, body=None):
        http.request("GET" if body is None else "POST", f"/api/v1{path}", body, headers)
        reply = http.getresponse()
        content = reply.read()
        answer = json.loads(content) if content.startswith(b"{") else {}
        assert reply.status < 500 or answer.get("code") == "no-coach", (path, body, content)
        assert reply.status < 400 or answer["message"]
        return reply.status, answer

    with closing(HTTPConnection(capped.url[7:], timeout=PATIENCE)) as http:
        yield send


def test_damaged_bodies(ask):
    review = ask("/reviews", json.dumps({"record": RECORD}).encode())[1].get("id", "none")
    basic = {"level": "basic", "pace": "slow"}
    forms = [
        ("/rule-sheet", RULES),
        ("/tables", {"name": "Mita", "settings": {"clock": 30, "options": {"min_bid": 16}}}),
        ("/deals", {"record": RECORD}),
        ("/reviews", {"review": review, "deal": 1}),
        ("/reviews", {"code": ask("/tables", b"{}")[1]["code"], "match": 1}),
        (f"/reviews/{review}/tables", {"position": 0, "seat": "N", "settings": basic}),
        ("/drill", {"seed": 1, "tricks": 2, "topic": "voids"}),
        ("/progress", {"code": "ABCDEF", "match": 1, "digest": "0"}),
        (f"/reviews/{review}/moves/40", {"action": "JS"}),
    ]
    opened = 1
    for path, form in forms:
        for body in [*HOSTILE, json.dumps(form).encode("utf-16"), *damaged_json(form)]:
            opened += ask(path, body)[0] == 201 and path.endswith("/tables")
    assert len(ask("/tables")[1]["unfinished"]) == opened


def test_damaged_records_are_stored_as_plain_text(ask):
    names = [RECORD.replace("Mita", f"a{scrap}b") for scrap in SCRAPS]
    for record in [*names, *damaged_texts([RECORD], 40)]:
        status, made = ask("/reviews", json.dumps({"record": record}).encode())
        if status == 201:
            status, page = ask(f"/reviews/{made['id']}")
            assert (status, "\0" in page["record"]) == (200, False)


def test_damaged_addresses(ask):
    code = ask("/tables", b"{}")[1]["code"]
    for scrap in SCRAPS:
        text = quote(scrap.encode("utf-8", "surrogatepass"), safe="")
        assert ask(f"/tables/{text}")[0] == ask(f"/reviews/{text}")[0] == 404
        assert ask(f"/tables/{code}/deals?match={text}&lang={text}")[0] in (200, 400, 404)
        assert ask(f"/tables/{code}/performance?match={text}")[0] in (200, 400, 404)
