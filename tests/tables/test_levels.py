"""Which level each bot plays at."""

import pytest

from tests.tables.playing import Sitting
from twentynine.bots import LEVELS, create
from twentynine.bots.bot import SteppingBot
from twentynine.bots.levels import SEARCHING_LEVELS
from twentynine.tables import events, schedule

APART = {"level": "random", "partner_level": "expert"}


def through_a_deal(sitting, read=schedule.level_for_bot):
    """What `read` gives on each seat's turns."""
    found = {}
    while sitting.table.status == "playing":
        found[sitting.table.match.turn] = read(sitting.table)
        sitting.move()
    return [found[seat] for seat in "NESW"]


def test_a_players_partner_and_whatever_moves_for_them_have_the_partners_level():
    sitting = Sitting(solo=True, **APART)
    assert through_a_deal(sitting) == ["expert", "random", "expert", "random"]


@pytest.mark.parametrize(("seat", "west"), [("N", "random"), ("E", "expert")])
def test_among_friends_a_bot_is_a_partner_if_a_person_is_on_its_side(seat, west):
    sitting = Sitting(**APART)
    sitting.do("rafi", "sit", seat=seat)
    sitting.do("mita", "start")
    assert through_a_deal(sitting)[3] == west


def test_the_searching_levels_are_those_that_search():
    searching = [level for level in LEVELS if isinstance(create(level), SteppingBot)]
    assert searching == list(SEARCHING_LEVELS)


def test_it_outlasts_a_rematch_and_other_changes_until_it_is_unset():
    sitting = Sitting(solo=True, options={"match_points": 1}, **APART)
    sitting.finish_match()
    sitting.do("mita", "rematch")
    sitting.do("mita", "settings", settings={"level": "basic"})
    assert through_a_deal(sitting)[:2] == ["expert", "basic"]
    assert sitting.send("mita", "settings", settings={"partner_level": "best"}) == "malformed"
    sitting.do("mita", "settings", settings={"partner_level": None})
    assert sitting.seen_by("mita")["table"]["settings"]["partner_level"] is None


def test_settings_stored_without_it_mean_one_level_for_all():
    sitting = Sitting(solo=True)
    stored = (
        '{"settings":{"preset":"classic","options":{},"level":"basic","pace":"normal",'
        '"clock":null,"hints":false}}'
    )
    sitting.store(events.decoded("Configured", stored))
    assert through_a_deal(sitting) == ["basic"] * 4
