import pytest

from tests.postgres import postgres
from tests.server.clients import HANDS, Client
from tests.serving import serving


@pytest.fixture(scope="session")
def server():
    """Every deal is HANDS, and West deals first."""
    with serving(deals=[{"dealer": "W", "hands": HANDS}] * 100, before_cover=0.2) as served:
        yield served
        assert served.errors == ""


@pytest.fixture
def client(server):
    made = []

    def make(at=server, changes=False):
        made.append(Client(at, changes))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def four(client, server):
    """Four people at a table, with the first deal dealt. South hosts."""

    def seat(at=server, changes=False, **settings):
        players = {"S": client(at, changes).host(**settings)}
        for seat in "NEW":
            players[seat] = client(at, changes).join(players["S"].code)
            assert players[seat].send("sit", seat=seat, name=seat) == "ack"
        assert players["S"].send("start") == "ack"
        for player in players.values():
            player.at(1)
        return players

    return seat


@pytest.fixture(scope="module")
def cluster():
    with postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("cluster").database()


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def site(request):
    """A server on each kind of database, which a module's tests share."""
    database = request.getfixturevalue("cluster").database() if request.param != "sqlite" else None
    with serving(database=database, seed=15, before_cover=0.2, before_bots=0.5) as served:
        yield served
        assert served.errors == ""
