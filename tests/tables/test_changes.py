"""Applying the changes always gives the snapshot."""

import json
import operator
import random

import pytest

from tests.server.clients import applied
from tests.tables.playing import FRIENDS, Sitting, plain
from twentynine.game.presets import PRESETS
from twentynine.protocol.changes import change_between
from twentynine.tables import events, next_deal
from twentynine.tables.view.snapshot import Snapshots
from twentynine.words.language import ENGLISH
from twentynine.words.translations import language_for

VIEWERS = [*FRIENDS, "dolma"]


def anything_happens(sitting, chance):
    table, player = sitting.table, chance.choice(VIEWERS)
    if table.status == "playing" and chance.random() < 0.7:
        deal = table.match.deal
        is_bots = table.player_at(deal.turn) is None
        sitting.store(events.Acted(chance.choice(deal.legal_actions()), is_bots))
    elif chance.random() < 0.1:
        chance.choice([sitting.leave, sitting.come_back])(player)
    else:
        kind = chance.choice(
            [
                "undo",
                "undo",
                "sit",
                "chat",
                "name",
                "free",
                "admit",
                "swap",
                "next",
                "start",
                "rematch",
            ]
        )
        seats = chance.sample("NESW", 2)
        fields = {"seat": seats[0], "seats": seats, "text": "hello", "name": str(table.number)}
        sitting.send(chance.choice([player, table.host]), kind, **fields)


@pytest.mark.parametrize("solo", [True, False])
@pytest.mark.parametrize("preset", PRESETS)
def test_changes_add_up_to_the_snapshot_however_many_states_a_reader_skips(preset, solo):
    chance = random.Random(preset)
    sitting = Sitting(solo, preset=preset, clock=30, options={"match_points": 2})
    sent = {viewer: sitting.snapshot(viewer) for viewer in VIEWERS}
    held, undone, dropped = plain(sent), 0, 0
    for _ in range(600):
        sitting.now += 1
        anything_happens(sitting, chance)
        undone += any(step.undone for step in sitting.table.steps)
        # The first reads every state, and the last one in sixteen.
        for slowness, viewer in enumerate(VIEWERS):
            if chance.random() < 0.5**slowness:
                state = sitting.snapshot(viewer, language_for(chance.choice(["en"] * 9 + ["bn"])))
                change = plain(change_between(sent[viewer], state))
                held[viewer], sent[viewer] = applied(held[viewer], change), state
                assert held[viewer] == plain(state)
                dropped += bool(change["drop"])
    assert (sitting.table.match_number > 1, bool(undone), dropped > 100) == (True, solo, True)


def test_a_card_is_told_in_a_small_part_of_the_snapshot():
    sitting = Sitting.of_four()
    while len(sitting.table.match.view(None).tricks) < 4:
        sitting.move()
    before = sitting.snapshot("dolma")
    sitting.move()
    now = sitting.snapshot("dolma")
    change = change_between(before, now)
    assert set(change["add"]) == {"view.history", "notes.news"}
    assert len(json.dumps(change)) < len(json.dumps(now)) / 8


@pytest.mark.parametrize(("solo", "clock"), [(True, None), (False, None), (False, 30)])
def test_snapshots_that_build_on_earlier_ones_are_the_same_as_fresh_ones(solo, clock):
    chance, present, kept = random.Random(1), frozenset(), 0
    sitting = Sitting(solo, clock=clock, options={"match_points": 2})
    snapshots = Snapshots(sitting.table, present)
    for _ in range(600):
        sitting.now += 1
        anything_happens(sitting, chance)
        if chance.random() < 0.1:
            present ^= {chance.choice(VIEWERS)}
        facts = snapshots.of("mita", ENGLISH, 0)["table"]
        snapshots, fresh = (Snapshots(sitting.table, present, old) for old in (snapshots, None))
        for viewer in VIEWERS:
            assert snapshots.of(viewer, ENGLISH, 0) == fresh.of(viewer, ENGLISH, 0)
        kept += snapshots.of("mita", ENGLISH, 0)["table"] is facts
    assert 20 < kept < 600


def test_a_finished_deals_line_is_made_once_and_again_only_if_a_name_is_erased():
    sitting, seen = Sitting.of_four(), []
    snapshots = Snapshots(sitting.table, set())

    def lines():
        nonlocal snapshots
        snapshots = Snapshots(sitting.table, set(), snapshots)
        return snapshots.of("dolma", ENGLISH, 0)["summary"]["deals"]

    while len(seen) < 2 or not any(line["name"] for line in seen):
        if sitting.table.status == "between":
            sitting.store(next_deal(sitting.table, sitting.shuffle))
        else:
            sitting.store(events.Acted(sitting.table.match.deal.legal_actions()[-1]))
        before, seen = seen, lines()
        assert all(map(operator.is_, before, seen))
    for player in FRIENDS:
        sitting.store(events.Erased(player))
    assert not any(line["name"] for line in lines())
