"""What each release wrote still opens whole. Add a folder for a new one; never remake an old."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, make_url

from tests.server.test_players import code_of, everything_stored, link
from tests.serving import serving
from twentynine import records
from twentynine.server.storage import migrations

RELEASES = sorted(path.parent for path in Path(__file__).parents[1].glob("fixtures/*/facts.json"))


def restore(release, address):
    """Put the release's rows at `address`, in the schema that the release made."""
    if not address.startswith("postgresql:"):
        shutil.copy(release / "tables.db", address)
        return
    engine = create_engine(make_url(address).set(drivername="postgresql+psycopg"))
    unchanging = f"{(release / 'tables.db').as_uri()}?immutable=1"
    with closing(sqlite3.connect(unchanging, uri=True)) as source, engine.begin() as target:
        source.row_factory = sqlite3.Row
        config, schema = Config(attributes={"connection": target}), MetaData()
        config.set_main_option("script_location", str(Path(migrations.__file__).parent))
        command.upgrade(config, source.execute("SELECT * FROM alembic_version").fetchone()[0])
        schema.reflect(target)
        for name in schema.tables.keys() - {"alembic_version"}:
            if rows := [dict(row) for row in source.execute(f"SELECT * FROM {name}")]:
                target.execute(schema.tables[name].insert(), rows)
    engine.dispose()


def test_the_first_release_is_among_them():
    assert "0.1.0" in [release.name for release in RELEASES]


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_releases_record_and_database_open_and_its_deal_plays_on(release, client, address):
    facts = json.loads((release / "facts.json").read_text("utf-8"))
    match = records.read(release / "match.29")
    assert (len(match.deals), list(match.score)) == (facts["deals"], facts["score"])

    restore(release, address)
    with serving(database=address) as server:
        player = client(server)
        player.secret = facts["secret"]
        listed = player.http("/tables").json()
        assert [(past["score"], past["winner"]) for past in listed["past"]] == [
            (facts["score"], facts["winner"])
        ]
        assert [table["code"] for table in listed["unfinished"]] == [facts["code"]]
        exported = records.loads(player.http(f"/tables/{facts['code']}/record?match=1").text)
        assert records.dumps(exported) == records.dumps(match)

        moves = player.http(f"/reviews/{facts['review']}").json()["report"]["moves"]
        assert [m["grade"]["verdict"] for m in moves if m["grade"]] == facts["verdicts"].split()

        state = player.join(facts["code"]).state
        assert (state["move"], state["view"]["hand"]) == (facts["move"], facts["hand"].split())
        assert [line["text"] or line["reaction"] for line in state["chat"]] == facts["chat"]
        assert player.finish_deal()["view"]["result"]

        # The old secret is a whole player: it has statistics, can be linked, and can be deleted.
        assert player.http("/statistics").json()["matches"]["played"] == 1
        phone = client(server)
        assert link(phone, code_of(player)).status_code == 200
        assert phone.join(facts["code"]).state["you"]["seat"] == state["you"]["seat"]
        [table] = phone.http("/player/export").json()["tables"]
        assert phone.http("/player", method="DELETE").status_code == 204
        assert table["names"]
        stored = everything_stored(server)
        assert [
            name for name in table["names"] if name in stored or json.dumps(name) in stored
        ] == []
        assert server.errors == ""


def test_a_lobby_whose_host_never_came_under_the_first_release_gets_another(client, tmp_path):
    restore(RELEASES[0], str(path := tmp_path / "tables.db"))
    opened = json.dumps({"host": "somebody", "solo": False})
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("INSERT INTO events VALUES ('ABCDEF', 1, NULL, 'Opened', ?, 0)", [opened])
        old.execute("INSERT INTO lobbies VALUES ('ABCDEF', ?)", [time.time()])
    with serving(database=path) as server:
        guest = client(server).join("ABCDEF")
        assert guest.send("sit", seat="N") == "ack"
        guest.until(lambda state: state["you"]["host"])
        assert guest.send("start") == "ack"
