"""The daily deals: the same for everybody, played once, and secret until they are played."""

import time

import pytest
from sqlalchemy import func, select
from websockets.exceptions import ConnectionClosed

from tests.server.clients import Client
from tests.server.test_players import code_of, link, sql
from tests.serving import serving
from twentynine import Deal, Rules, bots, records
from twentynine.features.daily.deals import NUMBERS, dealt_under, rules_key
from twentynine.server.runtime.identity import credential_of
from twentynine.server.storage.database import duties
from twentynine.server.storage.database.schema import (
    DAILY_ATTEMPTS,
    DAILY_CHOICES,
    DAILY_DEALS,
    DAILY_EXPERTS,
    DUTIES,
    EVENTS,
)
from twentynine.server.storage.players import daily

# The experts make these slow, so one database is usually enough.
DATABASES = ["sqlite", "postgresql"]
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("site", DATABASES, indirect=True)]


def begin(player):
    return player.join(player.http("/daily", {"pace": "instant"}).json()["code"])


def played(player):
    return records.loads(player.http(f"/tables/{player.code}/record").text).deal


def searches(server):
    with sql(server) as connection:
        return connection.scalar(select(func.count()).select_from(DAILY_CHOICES))


@pytest.fixture(scope="module")
def finisher(site):
    """Has played today's first deal. The expert's own play is left out, which would take long."""
    player = begin(Client(site))
    with sql(site) as connection:
        connection.execute(DUTIES.delete().where(DUTIES.c.kind == "expert"))
    player.finish_deal()
    player.close()
    return player


def test_the_same_play_gets_the_same_answers_with_no_second_search(client, site, finisher):
    before, second = searches(site), begin(client(site))
    assert begin(second).code == second.code
    assert second.send("hint", move=second.my_turn()["move"]) == "not-now"
    assert second.send("settings", settings={"level": "random"}) == "not-now"
    assert second.http("/daily").json()["deals"][0] == {
        "code": second.code,
        "gain": None,
        "expert": None,
        "others": {},
    }
    second.act(second.state["view"]["legal_actions"][0])
    assert second.send("undo", move=second.my_turn()["move"]) == "not-now"
    assert second.finish_deal()["table"]["status"] == "finished"
    assert second.send("rematch") == "not-now"
    assert played(second) == played(finisher)
    assert searches(site) == before > 0
    line = second.http("/daily").json()["deals"][0]
    assert line["others"] == {str(line["gain"]): 1}
    assert begin(second).state["table"]["daily"]["number"] == 2
    kept = second.code

    # Of two linked devices' attempts, the first stands, and the other cannot be played on.
    dropped = finisher.http("/daily", {}).json()["code"]
    link(finisher, code_of(second))
    assert dropped not in finisher.http("/tables").text
    assert second.join(dropped).state["you"]["seat"] is None
    assert [deal["code"] for deal in second.http("/daily").json()["deals"]] == [
        finisher.code,
        kept,
        None,
        None,
    ]


def test_until_the_day_is_over_nothing_gives_the_cards_to_anybody_else(client, site, finisher):
    code, record = finisher.code, finisher.http(f"/tables/{finisher.code}/record").text
    review = finisher.http("/reviews", {"code": code}).json()["id"]
    copy = finisher.http(f"/reviews/{review}/tables", {"position": 0, "seat": "N"}).json()["code"]
    asked = [
        *(
            (f"/tables/{table}/{what}", None)
            for table in (code, copy)
            for what in ("record", "deals")
        ),
        (f"/reviews/{review}", None),
        (f"/reviews/{review}/moves/0", None),
        (f"/reviews/{review}/tables", {"position": 0, "seat": "N"}),
        ("/reviews", {"code": code}),
        ("/reviews", {"review": review}),
        ("/challenges/tables", {"record": record, "seat": "S"}),
    ]
    halfway = begin(client(site))
    for path, body in asked:
        assert halfway.http(path, body).json()["code"] == "withheld", path
        assert halfway.http(path, body, Authorization="").status_code in (401, 403), path
    assert "Dealer" not in halfway.http("/player/export").text
    with pytest.raises(ConnectionClosed):
        halfway.join(code)
    assert finisher.http(f"/reviews/{review}").status_code == 200
    assert finisher.http(f"/tables/{code}/challenge").json()["code"] == "withheld"

    with serving(database=site.database, options=["--no-duties"], days_on=2) as later:
        anybody, again = client(later), client(later)
        again.secret = finisher.secret
        assert all(anybody.http(path, body).is_success for path, body in asked)
        assert again.http(f"/tables/{code}/challenge").json()["record"] == record
        today = again.http("/daily").json()
        assert today["deals"][0]["code"] is None
        assert again.http(f"/daily?day={today['previous']}").json()["is_over"]


def test_a_days_total_is_set_beside_the_experts_and_everybody_who_finished_in_time(client, site):
    day, player = "2020-01-01", client(site)
    gains = {"low": [-1] * 4, "level": [1, 0, 1, 0], "late": [1] * 4, "halfway": [1, 1]}
    gains[credential_of(player.secret)] = [1, 1, 1, -1]
    gains["dhaka"], classic, dhaka = [1] * 4, rules_key(Rules()), rules_key(Rules.preset("dhaka"))
    basic, expert = bots.create("basic"), 0
    with sql(site) as connection:
        for number in NUMBERS:
            deal = first = dealt_under(Rules(), Deal.shuffled(seed=number), number)
            while deal.turn:
                deal = deal.apply(basic.choose(deal.view(deal.turn)))
            expert += deal.result.game_points[0] - deal.result.game_points[1]
            # The last move is left to the server's own expert.
            stored = day, number, classic, " ".join(deal.actions[:-1])
            connection.execute(DAILY_EXPERTS.insert().values(stored))
            connection.execute(DAILY_DEALS.insert().values((day, number, records.dumps(first))))
            duties.add(connection, day, "expert", f"{number} {classic}", 0)
        for who, each in gains.items():
            for number, gain in enumerate(each, 1):
                row = (
                    who,
                    day,
                    number,
                    "ABCDEF",
                    0,
                    gain,
                    int(who != "late"),
                    dhaka if who == "dhaka" else classic,
                )
                connection.execute(DAILY_ATTEMPTS.insert().values(row))
    while (told := player.http(f"/daily?day={day}").json())["total"]["expert"] is None:
        time.sleep(0.05)
    assert told["total"] == {
        "gain": 2,
        "expert": expert,
        "ahead_of": 1,
        "level_with": 1,
        "behind": 0,
    }
    assert told["deals"][0]["others"] == {"-1": 1, "1": 2}
    assert told["finished_days"] == [day]


def test_of_two_linked_attempts_the_first_finished_stands_or_else_the_further_on(site):
    day = "2020-02-02"
    # Each has its deal, its gain and the times of its moves. The idle device always began first.
    attempts = {
        "idle": [(1, 1, [1, 9]), (2, None, [1]), (3, None, [1, 2, 3])],
        "used": [(1, -1, [2, 3]), (2, None, [2, 3]), (3, 1, [4])],
    }
    with sql(site) as connection:
        for started, (who, each) in enumerate(attempts.items()):
            for number, gain, times in each:
                row = who, day, number, f"{who}{number}", started, gain, 1
                connection.execute(DAILY_ATTEMPTS.insert().values(row))
                for place, at in enumerate(times):
                    connection.execute(
                        EVENTS.insert().values((row[3], place, None, "Acted", "", at))
                    )
        assert sorted(daily.merge(connection, "used", "idle")) == ["idle2", "idle3"]
        kept = select(DAILY_ATTEMPTS.c.code).where(DAILY_ATTEMPTS.c.player == "idle")
        assert sorted(connection.scalars(kept)) == ["used1", "used2", "used3"]


def test_other_rules_get_the_same_cards_but_not_the_same_ranking(client, site, finisher):
    player = client(site)
    code = player.http("/daily", {"options": {"under_half": True}, "pace": "instant"}).json()[
        "code"
    ]
    assert set(player.join(code).state["view"]["hand"]) == set(played(finisher).dealt["S"][:4])
    with sql(site) as connection:
        connection.execute(DUTIES.delete().where(DUTIES.c.kind == "expert"))
        connection.execute(
            DAILY_ATTEMPTS.update().where(DAILY_ATTEMPTS.c.code == code).values(gain=1)
        )
    assert player.http("/daily").json()["deals"][0]["others"] == {}
