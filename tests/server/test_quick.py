"""Quick matches: the queue, the rules of the table, ratings and the operator's command."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from tests.running import run
from tests.server.clients import play_out
from tests.server.test_players import code_of, link, sql
from twentynine.server.ops.errors import StartError
from twentynine.server.storage.database.schema import PROFILES, QUEUE
from twentynine.server.storage.players.moderation import moderate


def ask(player, **form):
    return player.http("/quick", form).json()


def seated(players, **form):
    codes = [ask(player, **form)["code"] for player in players]
    assert codes[:-1] == [None] * 3
    assert {ask(player, **form)["code"] for player in players} == {codes[-1]}
    return [player.join(codes[-1]) for player in players]


def leave(*players):
    for player in players:
        assert player.send("sit", seat=None) == "ack"


@pytest.fixture(autouse=True)
def empty_queue(site):
    with sql(site) as connection:
        connection.execute(QUEUE.delete())


def test_many_who_ask_at_once_are_each_seated_once_under_their_own_preset(client, site):
    askers = [(client(site), preset) for preset in ("classic", "kolkata") for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda each: ask(each[0], preset=each[1]), askers * 2))
    for player, preset in askers:
        [line] = player.http("/tables").json()["unfinished"]
        assert (line["code"], line["preset"], line["kind"]) == (
            ask(player)["code"],
            preset,
            "quick",
        )
        assert None not in line["names"].values()
    assert ask(client(site), preset="dakar")["code"] == "malformed"


def test_nobody_is_seated_after_withdrawing_or_falling_silent(client, site):
    gone, silent, *three = (client(site) for _ in range(5))
    ask(silent)
    with sql(site) as connection:
        connection.execute(update(QUEUE).values(seen=time.time() - 60))
    ask(gone)
    assert gone.http("/quick", method="DELETE").json() == {"code": None}
    assert [ask(player)["people"] for player in three] == [1, 2, 3]
    code = ask(gone)["code"]
    assert gone.http("/quick", method="DELETE").json() == {"code": code}


def test_bots_come_only_when_offered_and_accepted_and_then_the_match_is_not_rated(client, site):
    first, second = client(site), client(site)
    assert ask(first, bots=True) == {"code": None, "people": 1, "offers_bots": False}
    while not (answer := ask(second))["offers_bots"]:
        assert ask(first)["code"] is None
    assert answer["code"] is None
    code = ask(first, bots=True)["code"]
    table = second.join(ask(second)["code"]).state["table"]
    assert (table["code"], table["rated"]) == (code, False)
    assert sum(seat["bot"] for seat in table["seats"].values()) == 2
    leave(first.join(code), second)


@pytest.mark.slow
def test_a_match_of_four_is_rated_once_and_those_who_avoid_each_other_never_meet(client, site):
    players = seated([client(site) for _ in range(4)], name="Mita")
    one, other = players[:2]
    path, seat = f"/tables/{one.code}/players", other.state["you"]["seat"]
    assert one.http(f"{path}/{seat}", {"muted": True, "avoided": True}).status_code == 200
    assert client(site).http(path).json()["code"] == "not-seated"
    winner = play_out(players)["table"]["winner"]

    people = one.http(path).json()["players"]
    assert [person["seat"] for person in people if person["muted"]] == [seat]
    for person in people:
        assert (person["change"] > 0) == (person["seat"] in winner)
        assert person["rating"] == {
            "value": 1500 + person["change"],
            "settled": False,
            "matches": 1,
        }
    assert one.http("/statistics").json()["matches"]["played"] == 1
    assert one.http("/leaderboard").json() == {"players": []}

    # Avoiding outlasts linking, and so does the rating.
    new = client(site)
    assert link(other, code_of(new)).json()["rating"]["matches"] == 1
    assert [ask(player)["code"] for player in (new, one, *players[2:])] == [None] * 4
    assert ask(client(site))["code"] == ask(new)["code"] != ask(one)["code"]
    assert one.http("/player/avoided", method="DELETE").status_code == 204
    assert one.http("/player").json()["avoided"] == 0


def test_the_coach_advises_nobody_in_the_middle_of_a_rated_match(client, site):
    players = seated([client(site) for _ in range(4)])
    leave(players[0])
    position = {"entry": ["E", "JS", "9S", "AS", "7H"]}
    askers = [*players[:2], client(site)]
    answers = [asker.http("/position/hint", position).json() for asker in askers]
    assert [answer.get("code") for answer in answers] == [None, "not-now", None]


def test_a_leaver_may_ask_again_at_once(client, site):
    players = seated([client(site) for _ in range(4)])
    leave(players[0])
    assert players[0].http("/tables").json()["unfinished"] == []
    assert players[0].http("/statistics").json()["matches"] == {"won": 0, "played": 1}
    assert [ask(player)["code"] for player in players[:2]] == [None, players[1].code]


def test_a_leavers_finished_deals_still_count(client, site):
    players = seated([client(site) for _ in range(4)])
    state = play_out(players, until="between")
    while not any(state["view"]["score"]):
        for player in players:
            player.send("next", move=state["move"])
        for player in players:
            player.at(state["move"] + 1)
        state = play_out(players, until="between")
    before = players[0].http("/statistics").json()["deals"]
    leave(players[0])
    assert players[0].http("/statistics").json()["deals"] == before
    assert before["played"] == 1


def test_linking_with_a_device_at_a_quick_match_ends_the_wait_for_another(client, site):
    players, waiting = seated([client(site) for _ in range(4)]), client(site)
    ask(waiting)
    link(players[0], code_of(waiting))
    assert [ask(client(site))["people"] for _ in range(3)] == [1, 2, 3]


def test_an_operator_finds_a_player_by_the_id_that_they_had_before_linking(client, site):
    player, fresh = client(site), client(site)
    reported = player.http("/player/name", {"name": "Elusive"}).json()["id"]
    now = link(player, code_of(fresh)).json()["id"]
    assert now != reported
    assert moderate(str(site.database), reported, None, None).startswith(f"{now}  Elusive")


@pytest.mark.slow
def test_an_operator_renames_and_bars_and_only_settled_ratings_are_listed(client, site):
    player, newcomer = client(site), client(site)
    own = player.http("/player/name", {"name": "Rude"}).json()["id"]
    newcomer.http("/player/name", {"name": "Rude"})
    with sql(site) as connection:
        for prefix, sigma in ((own, 100), (newcomer.http("/player").json()["id"], 190)):
            rated = update(PROFILES).where(PROFILES.c.player.startswith(prefix))
            connection.execute(rated.values(mu=1700, sigma=sigma, matches=40))

    database = str(site.database)
    with pytest.raises(StartError, match=own):
        moderate(database, "Rude", None, barred=True)
    done = run("player", own, "--rename", "Polite", "--bar", "--database", database)
    assert done.stdout.endswith("name fixed, barred\n")
    assert (ask(player)["code"], player.http("/leaderboard").json()["players"]) == ("barred", [])
    assert player.http("/player/name", {"name": "Rude"}).json()["code"] == "not-now"
    ask(newcomer, name="An older name")
    for who in (own, "Rude"):
        assert "barred" not in moderate(database, who, None, barred=False)
    assert ask(player, name="Rude")["code"] is None
    leaders = player.http("/leaderboard").json()["players"]
    assert leaders == [{"id": own, "name": "Polite", "rating": 1700, "matches": 40}]
    player.http("/player", method="DELETE")
    assert newcomer.http("/leaderboard").json()["players"] == []
