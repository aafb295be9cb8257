"""Old reviews, trying a move again, and how one player did over a match."""

import json

import pytest

from tests.analysis.match_point import REDOUBLE, record_at
from tests.device.native import Tab
from tests.hosts import released
from tests.hosts.reviewing import RECORD, read_until
from tests.playing import after
from tests.server.clients import Client
from tests.serving import serving
from twentynine import Deal, Match, records
from twentynine.kernel.weights import network_name

DEAL = records.loads(released.RECORD).deals[released.DEAL - 1]
# South trumps with the ten where the review advises a diamond.
MISTAKE = 25


@pytest.fixture(scope="module")
def old_server(tmp_path_factory):
    with serving(database=released.database_in(tmp_path_factory.mktemp("old"))) as served:
        yield served
        assert served.errors == ""


@pytest.fixture
def old(kind, client, request):
    """Asks for a path under the review that release 0.1.0 stored."""
    if kind == "server":
        reader, review = client(request.getfixturevalue("old_server")), released.FACTS["review"]
    else:
        reader, review = client(tab := Tab()), "L23456789ABC"
        row = {"id": review, "record": released.RECORD, "deal": released.DEAL}
        steps = [
            ("put", "steps", {"digest": released.DIGEST, "index": index, "step": step})
            for index, step in enumerate(json.loads(released.STEPS))
        ]
        tab.disk.write([("put", "reviews", row), *steps], None)
    return lambda path="", body=None: reader.http(f"/reviews/{review}{path}", body).json()


def test_an_old_review_opens_as_it_was_judged_and_says_by_which_network(old):
    page = old()
    report = page["report"]
    assert (page["status"], report["networks"], page["network"]) == ("done", ["1"], network_name())
    verdicts = [move["grade"]["verdict"] for move in report["moves"] if move["grade"]]
    assert verdicts == released.FACTS["verdicts"].split()
    assert [moment["move"] for moment in report["moments"]] == [MISTAKE]


def test_a_move_is_tried_again_with_only_what_its_seat_could_see(old):
    for move in range(len(DEAL.actions)):
        before, state = DEAL.rewound(move), old(f"/moves/{move}")
        assert state["view"] == json.loads(json.dumps(before.view(before.turn).to_dict()))
        assert (state["you"]["can_hint"], state["you"]["can_undo"]) == (False, False)
        assert state["table"]["seats"]["S"]["name"] == "মিতা"


def test_the_advised_move_and_the_played_one_keep_their_verdicts(old):
    stored = old()["report"]["moves"][MISTAKE]["grade"]
    again, advised = (old(f"/moves/{MISTAKE}", {"action": card}) for card in ("TS", "8D"))
    assert (again["grade"]["verdict"], again["grade"]["loss"]) == ("mistake", stored["loss"])
    assert (advised["grade"]["verdict"], advised["grade"]["chance"]) == ("sound", 0.614)

    # The old review stored no line, so this is the only way to see one.
    line, deal = advised["line"], DEAL.rewound(MISTAKE)
    assert (len(stored["line"]), line[0]["action"]) == (1, "8D")
    for move in line:
        assert move["seat"] == deal.turn
        deal = deal.apply(move["action"])
        assert move["position"]["hands"]["S"] == list(deal.view("S").hand)
    assert len(deal.view(None).tricks) > len(DEAL.rewound(MISTAKE).view(None).tricks)


def test_any_other_move_is_searched(old):
    tried = old("/moves/1", {"action": "28"})
    assert (tried["grade"]["verdict"], tried["line"][0]["label"]) == ("blunder", "Bid 28")
    assert tried["line"][0]["sentences"][0] == "মিতা bids 28."
    last = old(f"/moves/{len(DEAL.actions) - 1}", {"action": DEAL.actions[-1]})
    assert (last["grade"]["verdict"], last["line"][-1]["position"]["phase"]) == ("sound", "over")


def test_a_move_that_cannot_be_tried_says_why(old):
    refusal = old("/moves/13", {"action": "AC"})
    assert (refusal["code"], refusal["message"][:24]) == ("illegal", "South must follow hearts")
    for path, body in (("/moves/13", {"action": "ace"}), ("/moves/13", {}), ("/moves/x", None)):
        assert old(path, body)["code"] == "malformed"
    for move in (-1, len(DEAL.actions), 10**30):
        assert old(f"/moves/{move}")["code"] == "not-found"


def test_a_match_is_summed_up_for_its_player_as_its_deals_are_judged(client):
    solo = client().host(solo=True, options={"single_hand": 3})
    # A single hand with these cards is lost at once, which leaves little to judge.
    while (view := solo.until(_waits_for_player)["view"])["phase"] != "over":
        solo.act("single" if "single" in view["legal_actions"] else view["legal_actions"][0])

    path = f"/tables/{solo.code}/performance"
    before = solo.http(path).json()
    assert before["deals"] == [{"deal": 1, "seat": "S", "status": "waiting", "is_counted": False}]
    assert (before["contracts"], before["made"], before["costliest"]) == (1, 0, [])

    opened = solo.http("/reviews", {"code": solo.code}).json()
    assert opened["seat"] == "S"
    assert solo.http("/reviews", {"review": opened["id"]}).json()["seat"] is None
    report = read_until(solo, opened["id"], lambda page: page["report"])["report"]
    assert report["networks"] == [network_name()]
    after = solo.http(path).json()
    [costly] = after["costliest"]
    assert (after["deals"][0]["status"], costly["verdict"]) == ("done", "blunder")
    assert report["moves"][costly["move"]]["action"] == "single"
    assert costly["what"].startswith("You call a single hand")
    assert solo.http(f"{path}?match=2").json()["code"] == "not-found"


def _waits_for_player(state):
    return state["view"]["legal_actions"] or state["view"]["result"]


def test_somebody_who_did_not_play_has_no_seat_and_nothing_to_sum_up(old_server):
    stranger, code = Client(old_server), released.FACTS["code"]
    assert stranger.http(f"/tables/{code}/performance?match=1").json()["deals"] == []
    assert stranger.http(f"/tables/{code}/performance", Authorization="").status_code == 401
    asked = {"code": code, "match": 1, "deal": released.DEAL}
    assert stranger.http("/reviews", asked, Authorization="").json()["seat"] is None


def test_one_deal_is_judged_at_each_score_and_its_record_keeps_the_score(client):
    reader = client()

    def opened(record):
        review = reader.http("/reviews", {"record": record}).json()["id"]
        return read_until(reader, review, lambda page: page["report"])

    def advice(page):
        return page["report"]["moves"][REDOUBLE]["grade"]["best"]

    level, ahead = opened(record_at(0)), opened(record_at(2))
    assert (advice(level), advice(ahead)) == ("redouble", "pass")
    assert advice(opened(ahead["record"])) == "pass"
    assert reader.http(f"/reviews/{level['id']}").json() == level
    assert reader.http(f"/reviews/{ahead['id']}/moves/{REDOUBLE}").json()["view"]["score"] == [2, 0]
    puzzle = {"record": ahead["record"], "move": REDOUBLE}
    assert reader.http("/puzzles/position", puzzle).json()["state"]["view"]["score"] == [2, 0]


def test_a_review_speaks_to_the_seat_that_reads_it(old):
    told, ours, theirs = (old(query)["report"] for query in ("", "?seat=S", "?seat=E"))
    assert ours["moves"][MISTAKE]["sentences"][0].startswith("You play")
    titles = {report["chart_title"].split()[0] for report in (told, ours, theirs)}
    assert titles == {"Chance", "Our", "Their"}
    assert {report["outcome"][-1].split()[0] for report in (ours, theirs)} == {"We", "They"}
    lines = [old(query)["deals"][0]["line"] for query in ("?seat=S", "?seat=E")]
    assert {line.split()[0] for line in lines} == {"We", "They"}
    assert old("?seat=NS")["code"] == "malformed"


def test_the_readers_decisions_are_shown_before_any_other_is_judged(client):
    reader = client(tab := Tab())
    review = reader.http("/reviews", {"record": RECORD, "seat": "S"}).json()["id"]
    deal = records.loads(RECORD).deal
    own = [move for move, (seat, _) in enumerate(deal.history) if seat == "S"]
    while len(tab.disk.stores["steps"]) < len(own):
        tab.work()
    assert sorted(index for _, index in tab.disk.stores["steps"]) == own
    page = reader.http(f"/reviews/{review}?seat=S").json()
    assert (page["status"], page["report"]) == ("working", None)
    choices = [move for move in own if len(deal.rewound(move).legal_actions()) > 1]
    assert [decision["move"] for decision in page["decisions"]] == choices
    assert page["decisions"][0]["what"] == "You bid 19."


def test_the_chart_has_no_chance_where_the_deal_would_always_be_annulled(client):
    """Each seat has two cards of every suit, so nobody can ask for the trump."""
    ranks = {"S": "J9", "W": "KQ", "N": "AT", "E": "87"}
    hands = {seat: [r + suit for suit in "SHDC" for r in two] for seat, two in ranks.items()}
    deal = after(Deal.from_hands(hands, dealer="E"), "16 pass pass pass trump:S")
    while deal.turn:
        deal = deal.apply(deal.legal_actions()[0])
    reader, record = client(), records.dumps(Match(deal.rules, [deal]))
    review = reader.http("/reviews", {"record": record}).json()["id"]
    report = read_until(reader, review, lambda page: page["report"])["report"]
    assert {position["chance"] for position in report["positions"][5:]} == {None}
