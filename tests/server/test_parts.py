"""The parts that need no socket."""

import asyncio
import math
import random
from collections import Counter
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.server.clients import HANDS
from twentynine import Deal, Rules
from twentynine.game import Word
from twentynine.game.outlook import is_settled
from twentynine.server.ops.config import Config
from twentynine.server.ops.errors import StartError
from twentynine.server.runtime.duty_runner import DutyRunner
from twentynine.server.runtime.table_cache import TableCache
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.database.schema import METADATA
from twentynine.tables import Table, after, next_deal
from twentynine.tables.bot_timing import BotMove
from twentynine.tables.events import Autoplayed, Configured, Dealt, Opened, Sat


def test_migrations_make_the_schema_and_a_newer_one_is_refused(tmp_path):
    path = str(tmp_path / "tables.db")
    open_database(path).dispose()
    with open_database(path).begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StartError, match="newer release"):
        open_database(path)


def test_every_card_is_equally_likely_in_every_seat():
    deals = [next_deal(Table("ABCDEF"), Config().shuffle).hands for _ in range(4000)]
    counts = Counter((s, c) for hands in deals for s in hands for c in hands[s].split())
    assert len(counts) == 128
    # Seven standard deviations: a fair shuffle fails once in three thousand million runs.
    assert all(abs(count - 1000) < 192 for count in counts.values())


def test_a_settled_result_never_changes_and_is_the_same_for_all():
    chance, settled = random.Random(1), 0
    for seed in range(300):
        rules = Rules(under_half=seed % 2 == 0, all_tricks_bonus=seed % 3 == 0, pair="after-reveal")
        deal = Deal.shuffled(rules=rules, seed=seed).apply(15 + seed % 6)
        while deal.turn and not is_settled(deal.view(None)):
            assert not is_settled(deal.view(deal.turn))
            deal = deal.apply(
                "pass" if deal.phase == "auction" else chance.choice(deal.legal_actions())
            )
        settled += deal.turn is not None
        endings = set()
        for _ in range(5):
            ending = deal
            while ending.turn:
                ending = ending.apply(chance.choice(ending.legal_actions()))
            endings.add(ending.result.game_points)
        assert len(endings) == 1
    assert settled > 50


@pytest.mark.parametrize("cause", [Configured({"clock": 5}), Autoplayed("host", on=True)])
def test_the_tables_level_plays_for_a_person(cause):
    table, levels = Table("ABCDEF"), []
    settings = Configured({"level": "strong", "pace": "instant"})
    for event in (Opened("host", solo=False), settings, Sat("host", "N"), Dealt("W", HANDS), cause):
        table = after(table, event, 0.0)

    async def choose(level, view, lands):
        levels.append(level)
        return BotMove(Word.PASS, lands)

    runner = DutyRunner(TableCache(None, Config()), SimpleNamespace(choose=choose), None)
    asyncio.run(runner._move(table, math.inf))
    assert levels == ["strong"]
