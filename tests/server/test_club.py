"""Tournaments among many phones: who may change one, rounds at tables, and shared boards."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import create_engine

from tests.hosts.test_club import PAIRS, Evening
from tests.redealing import seen_by
from tests.server.clients import play_out
from tests.server.test_deleting import hurry_duties
from tests.server.test_fleet import eventually
from tests.server.test_leaks import cards_in
from tests.serving import serving
from twentynine import records
from twentynine.game.dealing import seats_from
from twentynine.server.api.routing import ROUTES
from twentynine.server.storage.database.backup import back_up
from twentynine.server.storage.database.revisions import migrations_for
from twentynine.tables.history import gain_of

TWELVE = [[f"First {n}", f"Second {n}"] for n in range(12)]
QUICKLY = {"level": "basic", "pace": "instant", "clock": 600}
POSITION = {"entry": ["W", "JS", "9S", "AS", "7H", "16", "pass"]}


@pytest.fixture(scope="module")
def hall():
    with serving(seed=29, between_deals=0.05) as served:
        yield served
        assert served.errors == ""


def on_phones(organiser, pairs, deals=1, play="phones", **form):
    settings = QUICKLY | {"options": {"match_deals": deals}, "hints": True}
    return Evening(organiser, pairs, play=play, settings=settings, **form)


def arrive(evening, phone, person):
    assert evening.put(f"/people/{person}", by=phone)["you"] == person
    return phone


def seated(evening, phones, number=0):
    """The phones at each table of a live round, each in its seat."""
    tables = []
    for match in evening.read()["rounds"][number]:
        people = [2 * pair + partner for pair in match["pairs"] for partner in (0, 1)]
        here = {seat: phones[p] for seat, p in zip("NSEW", people, strict=True) if p in phones}
        for seat, phone in here.items():
            assert phone.join(match["table"]["code"]).state["you"]["seat"] == seat
        tables.append(list(here.values()))
    return tables


def finish(phone):
    """One person among bots, to the end of the match."""
    while True:
        state = phone.until(
            lambda s: s["view"]["legal_actions"] or s["table"]["status"] == "finished"
        )
        if state["table"]["status"] == "finished":
            return state
        phone.act(state["view"]["legal_actions"][0])


def when_over(evening):
    eventually(lambda: not evening.read()["is_live"])
    return evening.read()


def test_only_the_organiser_changes_it_from_any_linked_device(client):
    evening, stranger, tablet = Evening(client()), client(), client()
    before = evening.read(stranger)
    for method, path, body in [
        ("PUT", "", {"name": "Mine"}),
        ("PUT", "/rounds/0", None),
        ("PUT", "/rounds/0/matches/0", {"score": [4, -1]}),
        ("DELETE", "/rounds/0/matches/0", None),
        ("POST", "/pairs", {"names": ["A", "B"]}),
        ("PUT", "/pairs/0", {"withdrawn": True}),
        ("DELETE", "/people/0", None),
        ("PUT", "/people/0/bot", None),
        ("DELETE", "", None),
    ]:
        assert evening.ask(method, path, body, stranger).status_code == 403, path
    assert evening.ask("POST", "/sign-up", {"names": ["A", "B"]}, stranger).status_code == 400
    assert stranger.http(evening.path, Authorization="").json() == before
    code = tablet.http("/player/link-code", {}).json()["code"]
    assert evening.organiser.http("/player/devices", {"code": code}).status_code == 200
    assert evening.put("/rounds/0/matches/0", {"score": [4, -1]}, tablet)["is_organiser"]
    assert len(tablet.http("/tournaments").json()["tournaments"]) == 1


def test_pairs_sign_up_and_send_in_results_all_at_once(client):
    evening, phones = Evening(client(), [], sign_up=True), [client() for _ in range(8)]
    assert evening.read()["rounds"] == []

    def sign_up(at):
        return evening.ask("POST", "/sign-up", {"names": TWELVE[at % 8]}, phones[at % 8]).json()

    with ThreadPoolExecutor(8) as pool:
        assert {reply["you"] for reply in pool.map(sign_up, range(16))} == set(range(0, 16, 2))
    assert sorted(evening.read()["pairs"]) == TWELVE[:8]
    assert evening.ask("PUT", "/people/0", by=client()).json()["code"] == "seat-refused"
    assert evening.ask("PUT", "/people/1", by=phones[0]).json()["code"] == "seat-refused"
    early = evening.ask("PUT", "/rounds/0/matches/0/sent", {"score": [1, 0]}, phones[0])
    assert early.json()["code"] == "not-now"
    evening.put("/rounds/0")

    def send(at):
        evening.put(f"/rounds/0/matches/{at}/sent", {"score": [at + 1, 0]}, phones[at])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(send, range(4)))
    assert [match["sent"] for match in evening.read()["rounds"][0]] == [
        [n, 0] for n in (1, 2, 3, 4)
    ]
    assert not any(wins for _, wins in evening.wins())
    assert "sent" not in evening.enter(0, 0, [1, 0])["rounds"][0][0]
    late = evening.ask("PUT", "/rounds/0/matches/0/sent", {"score": [0, 9]}, phones[0])
    assert late.json()["code"] == "not-now"
    assert "<svg" in phones[0].http(f"/qr.svg?page=/club/{evening.link['code']}").text
    assert phones[0].http("/qr.svg?page=//elsewhere").status_code == 400


def test_deleting_a_players_data_takes_their_name_out_and_keeps_the_results(client):
    with serving(seed=29, between_deals=0.05) as server:
        evening = on_phones(client(server), [["Zubaida", "Rina"], *TWELVE[:3]])
        alone = Evening(evening.organiser, [["Quamrul", "Joy"], *PAIRS[:2]])
        leaver, other = arrive(evening, client(server), 0), arrive(evening, client(server), 1)
        evening.put("/rounds/0")
        evening.put("/people/1/bot")
        [[_], _] = seated(evening, {0: leaver})
        assert leaver.http("/player/export").json()["documents"] == [
            {"kind": "club", "code": evening.link["code"], "names": ["Zubaida"]}
        ]
        assert leaver.http("/player", method="DELETE").status_code == 204
        state = when_over(evening)
        assert state["pairs"][0] == ["", "Rina"]
        assert all(match["score"] for match in state["rounds"][0])
        assert evening.organiser.http("/player", method="DELETE").status_code == 204
        assert evening.read(other)["rounds"] == state["rounds"]
        assert alone.read(other)["code"] == "not-found"
        stored = b"".join(path.read_bytes() for path in Path(server.database).parent.iterdir())
        assert [name in stored for name in (b"Rina", b"Zubaida", b"Quamrul")] == [
            True,
            False,
            False,
        ]
        assert server.errors == ""


def test_a_database_of_the_last_revision_gains_tournaments_and_a_backup_keeps_them(
    client, address, tmp_path
):
    url = address.replace(":", "+psycopg:", 1) if "://" in address else f"sqlite:///{address}"
    engine = create_engine(url)
    with engine.begin() as connection:
        command.upgrade(migrations_for(connection), "0005")
    engine.dispose()
    with serving(database=address) as server:
        evening = Evening(client(server))
        before = evening.enter(0, 0, [4, -1])
        back_up(address, tmp_path / "copy.db")
    with serving(database=tmp_path / "copy.db") as evening.organiser.server:
        assert evening.read() | {"url": before["url"]} == before


def test_a_round_has_a_clock_and_no_help_and_bots_stand_in(client, hall):
    evening = on_phones(client(hall), TWELVE[:5], format="swiss", rounds=2)
    phones = {person: arrive(evening, client(hall), person) for person in (0, 4, 5)}
    evening.put("/rounds/0")
    [first], [second] = seated(evening, {0: phones[0], 4: phones[4]})
    state = first.my_turn()
    assert (state["table"]["kind"], state["you"]["name"]) == ("club", "First 0")
    assert state["table"]["deadline"]
    for help in ("hint", "undo"):
        assert first.send(help, move=state["move"]) == "not-now"
    assert first.send("sit", seat=None) == "not-now"
    watcher = client(hall).join(first.code)
    assert watcher.send("sit", seat="E") == "not-now"
    finish(first)
    one, two = evening.read()["rounds"][0]
    assert one["score"] == first.state["view"]["score"]
    assert (two["score"], two["table"]["seats"]) == (None, ["here", "away", "bot", "bot"])
    assert "round is over" in first.http("/position/hint", POSITION).text
    assert first.http("/reviews", {"code": first.code}).status_code == 403
    assert len(evening.read()["rounds"]) == 1

    assert evening.put("/people/5/bot")["rounds"][0][1]["table"]["seats"][1] == "bot"
    assert evening.put("/people/5", by=phones[5])["rounds"][0][1]["table"]["seats"][1] == "away"
    evening.put("/pairs/2", {"names": ["First 2", "Somebody else"]})
    # Whoever has seen one hand of this round gets no other.
    assert evening.ask("PUT", "/people/6", by=phones[5]).json()["code"] == "seat-refused"
    finish(second)
    state = when_over(evening)
    assert [len(each) for each in state["rounds"]] == [2, 2]
    assert sum(line["wins"] for line in state["standings"]) == 3
    assert "round is over" not in first.http("/position/hint", POSITION).text
    assert first.http("/reviews", {"code": first.code}).status_code == 201
    assert evening.enter(0, 0, [0, 9])["rounds"][0][0]["score"] == [0, 9]


def test_bots_finish_a_table_that_has_been_left_for_half_a_day(client):
    with serving(seed=29, between_deals=0.05, before_cover=0.1) as server:
        evening = on_phones(client(server), TWELVE[:4])
        phones = {person: arrive(evening, client(server), person) for person in (0, 2)}
        evening.put("/rounds/0")
        [stayer], [leaver] = seated(evening, phones)
        leaver.close()
        finish(stayer)
        assert stayer.http(f"/tables/{stayer.code}/record").json()["code"] == "round-on"
        hurry_duties(server, "round")
        assert all(match["score"] for match in when_over(evening)["rounds"][0])
        assert stayer.http(f"/tables/{stayer.code}/record").status_code == 200
        assert server.errors == ""


def every_way_in(viewer, evening, codes):
    """Asks for the cards by every route, and returns the codes of the refusals."""
    refusals = set()
    for code in codes:
        for path in ("record", "record?match=1", "deals", "performance", "challenge?deal=1"):
            refusals.add(viewer.http(f"/tables/{code}/{path}").json()["code"])
        refusals.add(viewer.http("/reviews", {"code": code, "deal": 1}).json()["code"])
        for route in ROUTES:
            if route.method == "GET":
                own = evening.link["code"] if route.path.startswith("/tournaments") else code
                path = route.path.replace("{code}", own).replace("{round}", "0")
                if own in path:
                    viewer.http(path)
        if code != viewer.code:
            with viewer.transport.connect(code) as socket:
                socket.send(json.dumps({"type": "hello", "secret": viewer.secret}))
                viewer.heard.append(json.loads(socket.recv(60)))
            refusals.add(viewer.heard[-1].get("code"))
    refusals.add(evening.ask("GET", "/rounds/0/boards", by=viewer).json()["code"])
    for path in ("/tables", "/statistics", "/player/export", "/tournaments", evening.path):
        assert viewer.http(path).status_code == 200
    return refusals


def test_shared_boards_leak_nothing_until_every_table_has_played_them(client, hall):
    evening = on_phones(client(hall), TWELVE[:6], deals=3, play="boards", format="swiss")
    phones = {person: arrive(evening, client(hall), person) for person in (0, 6, 7)}
    codes = [match["table"]["code"] for match in evening.put("/rounds/0")["rounds"][0]]
    [fast], [slow, replaced], _ = seated(evening, phones)
    finish(fast)
    evening.put("/people/7/bot")
    while "code" not in replaced.receive():
        assert replaced.state["you"]["seat"] == "W"
    assert replaced.heard[-1]["code"] == "round-on"
    replaced.code = None
    slow.my_turn()
    sent = [frame for each in (fast, slow, replaced) for frame in each.heard if "view" in frame]
    for viewer in (evening.organiser, client(hall), fast, slow, replaced):
        viewer.heard.clear()
        assert every_way_in(viewer, evening, codes) == {"round-on"}
        assert cards_in(viewer.heard) == set()
    assert [match["score"] for match in evening.read()["rounds"][0]] == [None] * 3

    finish(slow)
    when_over(evening)
    assert cards_in(fast.http("/player/export").text)
    assert client(hall).join(codes[0]).state["table"]["club"]["is_on"] is False
    check_boards(evening, 0, deals=3)
    played = {code: records.loads(fast.http(f"/tables/{code}/record").text) for code in codes}
    assert {state["table"]["deal"] for state in sent} == {1, 2, 3}
    for state in sent:
        whole = played[state["table"]["code"]].deals[state["table"]["deal"] - 1]
        deal = whole.rewound(len(state["view"]["history"]))
        assert deal.result or cards_in(state) <= seen_by(deal, state["you"]["seat"])


def test_a_latecomer_is_not_shown_the_board_that_has_just_ended(client):
    evening = on_phones(client(), TWELVE[:3], deals=2, play="boards", format="swiss")
    early, late = arrive(evening, client(), 0), client()
    evening.put("/rounds/0")
    seated(evening, {0: early})
    state = early.finish_deal()
    assert evening.put("/people/2", by=late)["rounds"][0][0]["table"]["seats"][2] == "waiting"
    assert every_way_in(late, evening, [early.code]) == {"round-on"}
    assert cards_in(late.heard) == set()
    hurry_duties(late.server, "cover")
    assert early.send("next", move=state["move"]) == "ack"
    state = late.join(early.code).state
    assert (state["table"]["deal"], state["you"]["seat"]) == (2, "E")


def check_boards(evening, number, deals):
    """Returns each pair's figure for the round, which it works out from the records."""
    boards = evening.ask("GET", f"/rounds/{number}/boards").json()["boards"]
    matches, figures = evening.read()["rounds"][number], {}
    assert [len(board) for board in boards] == [len(matches)] * deals
    played = [
        records.loads(evening.organiser.http(f"/tables/{result['table']}/record").text)
        for result in boards[0]
    ]
    assert [match["score"] for match in matches] == [list(each.score) for each in played]
    for at, results in enumerate(boards):
        same = [each.deals[at] for each in played]
        assert len({str([d.dealt[s] for s in seats_from(d.dealer, d.rules)]) for d in same}) == 1
        scored = [deal for deal in same if not deal.result.annulled]
        for deal, match, result in zip(same, matches, results, strict=True):
            for pair, seat in zip(
                match["pairs"], seats_from(deal.dealer.N, deal.rules), strict=False
            ):
                held = [
                    gain_of(
                        other, next(s for s in other.dealt if other.dealt[s] == deal.dealt[seat])
                    )
                    for other in scored
                ]
                gain = None if deal.result.annulled else gain_of(deal, seat) - sum(held) / len(held)
                figures[pair] = figures.get(pair, 0) + (gain or 0)
                if seat == "N":
                    assert result["against_average"] == pytest.approx(gain, abs=0.01)
    return figures


def test_a_board_annulled_at_one_table_scores_nothing_there_and_is_not_replaced(client, hall):
    settings = QUICKLY | {
        "options": {"match_deals": 3, "all_pass": "redeal", "redeals": [], "match_points": 1}
    }
    evening = Evening(client(hall), TWELVE[:6], play="boards", format="swiss", settings=settings)
    phones = {person: arrive(evening, client(hall), person) for person in range(4)}
    evening.put("/rounds/0")
    four = seated(evening, phones)[0]
    for move in range(1, 4):
        next(phone for phone in four if phone.at(move)["view"]["legal_actions"]).act("pass")
    assert four[0].at(5)["summary"]["deals"][0]["annulled"]
    assert four[0].state["summary"]["remark"] is None
    for person in phones:
        evening.put(f"/people/{person}/bot")
    found = {line["pair"]: line["against_average"] for line in when_over(evening)["standings"]}
    assert found == pytest.approx(check_boards(evening, 0, deals=3), abs=0.01)
    assert list(found.values()) == sorted(found.values(), reverse=True)


@pytest.mark.slow
def test_results_entered_at_once_on_two_servers_are_all_kept(client, address):
    with serving(database=address) as one, serving(database=address) as two:
        evening, twin = Evening(client(one), TWELVE), client(two)
        twin.secret = evening.organiser.secret

        def enter(at):
            path, by = f"/rounds/{at // 6}/matches/{at % 6}", twin if at % 2 else None
            evening.put(path, {"score": [at, 0]}, by)

        with ThreadPoolExecutor(8) as pool:
            list(pool.map(enter, range(24)))
        scores = [match["score"] for each in evening.read()["rounds"][:4] for match in each]
        assert scores == [[at, 0] for at in range(24)]
        assert one.errors + two.errors == ""


@pytest.mark.slow
def test_twelve_pairs_on_two_servers_with_a_kill_count_every_result_once(client, cluster):
    shared = {"database": cluster.database(), "between_polls": 0.2}
    with serving(**shared) as one, serving(**shared) as two:
        evening = on_phones(client(two), TWELVE, play="boards", format="swiss", rounds=2)
        phones = {at: arrive(evening, client((one, two)[at % 2]), at) for at in range(24)}
        totals, begun = dict.fromkeys(range(12), 0), []
        for number in range(2):
            with ThreadPoolExecutor(6) as pool:
                twin = client(one)
                twin.secret = evening.organiser.secret
                starts = pool.map(
                    lambda by, n=number: evening.put(f"/rounds/{n}", by=by), [twin, None]
                )
                codes = [[m["table"]["code"] for m in each["rounds"][number]] for each in starts]
                assert codes[0] == codes[1]
                tables = seated(evening, phones, number)
                list(pool.map(play_out, tables[:3]))
                if number == 0:
                    for table in tables[3:]:
                        next(p for p in table if p.state["view"]["legal_actions"]).act("16")
                    one.restart()
                    tables = seated(evening, phones, number)
                list(pool.map(play_out, tables[3:]))
                list(pool.map(evening.read, phones.values()))
            begun += [frozenset(match["pairs"]) for match in when_over(evening)["rounds"][number]]
            for pair, figure in check_boards(evening, number, deals=1).items():
                totals[pair] += figure
        assert len(set(begun)) == 12
        for reader in (phones[0], phones[1]):
            lines = evening.read(reader)["standings"]
            assert [line["played"] for line in lines] == [2] * 12
            found = {line["pair"]: line["against_average"] for line in lines}
            assert found == pytest.approx(totals, abs=0.01)
        assert phones[0].http("/player", method="DELETE").status_code == 204
        assert evening.read()["pairs"][0] == ["", "Second 0"]
        assert one.errors + two.errors == ""
