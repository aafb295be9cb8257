"""A quick match has no host, and whoever leaves it takes the loss."""

import pytest

from tests.tables.playing import FRIENDS, Sitting
from twentynine import Rules
from twentynine.features.statistics.results import match_result
from twentynine.game import Seat, Side
from twentynine.server.ops.ratings import Skill, after_match
from twentynine.server.runtime.linked_seats import known_as, to_one_seat
from twentynine.tables import Table, events, listings, schedule
from twentynine.tables.lineups import Person
from twentynine.tables.opening import quick_match
from twentynine.tables.state import MOST_ABSENCES


@pytest.fixture
def sitting():
    made = Sitting()
    made.table = Table("ABCDEF")
    people = [Person(player, player.title()) for player in FRIENDS]
    made.store(*quick_match(people, Rules.preset("classic"), made.shuffle))
    return made


def play(sitting, absent, until):
    """Returns how many moves a bot made for the absent player."""
    missed = 0
    while not until():
        table = sitting.table
        if table.status == "between":
            sitting.do("anu", "next")
            continue
        by_bot = table.player_at(table.match.turn) == absent
        missed += by_bot
        sitting.store(events.Acted(table.match.deal.legal_actions()[0], by_bot))
    return missed


def test_there_is_a_clock_and_reactions_but_no_host_hints_or_words(sitting):
    state = sitting.seen_by("mita")
    assert (state["table"]["rated"], state["table"]["settings"]["clock"]) == (True, 30)
    assert not any(seat["host"] for seat in state["table"]["seats"].values())
    assert not state["you"]["can_hint"]
    assert sitting.send("mita", "react", reaction="👍") == "ack"
    refused = {
        "chat": {"text": "Lead spades"},
        "name": {"name": "Lead spades"},
        "sit": {"seat": "N", "name": "Lead spades"},
        "settings": {"settings": {"hints": True}},
        "free": {"seat": "E"},
        "rematch": {},
    }
    assert {sitting.send("mita", kind, **fields) for kind, fields in refused.items()} == {"not-now"}
    assert sitting.send("guest", "react", reaction="👍") == "not-seated"


def test_a_leaver_cannot_come_back_and_loses_whatever_their_side_does(sitting):
    sitting.do("mita", "sit", seat=None)
    sitting.come_back("mita")
    assert sitting.send("mita", "react", reaction="👍") == "not-now"
    assert sitting.told("rafi") == ["Mita has left, and a bot holds North's cards."]
    for player in ("rafi", "bat"):
        sitting.do(player, "sit", seat=None)
    play(sitting, None, lambda: sitting.table.status == "finished")
    table = sitting.table
    assert {table.seats[player].side for player in table.leavers} == set(Side)
    assert [match_result(table, 1, {player})["won"] for player in table.leavers] == [False] * 3
    assert {p for p, line in listings(table).items() if line.get("left")} == table.leavers


@pytest.mark.parametrize(("is_away", "moves"), [(True, MOST_ABSENCES), (False, 3)])
def test_a_long_absence_or_three_clocks_in_a_row_count_as_leaving(sitting, is_away, moves):
    if is_away:
        sitting.leave("mita")
    play(sitting, "mita", lambda: sitting.table.absences.get("mita"))
    play(sitting, None, lambda: not sitting.table.absences["mita"])
    assert play(sitting, "mita", lambda: sitting.table.leavers) == moves


def test_each_missed_turn_is_a_warning_and_a_leaver_is_offered_no_move(sitting):
    warnings = [sitting.seen_by("mita")["you"]["clocks_left"]]
    for absences in (4, 8, 12):
        play(
            sitting,
            "mita",
            lambda n=absences: sitting.table.absences.get("mita") == n,
        )
        warnings.append(sitting.seen_by("mita")["you"]["clocks_left"])
    assert warnings == [None, 2, 1, 0]
    play(sitting, "mita", lambda: sitting.table.match.turn is Seat.N)
    assert sitting.seen_by("mita")["view"]["legal_actions"] == []


def test_the_match_waits_for_somebody_who_is_alone_with_three_bots(sitting):
    sitting.table = Table("ABCDEF")
    sitting.store(*quick_match([Person("mita", "")], Rules.preset("classic"), sitting.shuffle))
    play(sitting, None, lambda: sitting.table.match.turn is Seat.N)
    assert sitting.table.wait is None
    sitting.move()
    assert sitting.table.wait.then == "bot"
    sitting.leave("mita")
    assert (sitting.table.wait, sitting.table.leavers) == (None, set())
    sitting.come_back("mita")
    assert sitting.table.wait.then == "bot"


def test_the_match_goes_on_with_everybody_away(sitting):
    for player in FRIENDS:
        sitting.leave(player)
    assert (sitting.table.wait.then, schedule.level_for_bot(sitting.table)) == ("bot", "expert")


def test_two_players_who_turn_out_to_be_one_give_up_a_seat(sitting):
    ids = {"rafi", "anu"}
    sitting.store(*to_one_seat(sitting.table, ids))
    assert (sitting.table.leavers, known_as(sitting.table, ids, "anu")) == ({"anu"}, "rafi")
    assert to_one_seat(sitting.table, ids) == []


def test_a_leaver_is_rated_as_a_loser_and_their_partner_by_the_result():
    after = after_match(dict.fromkeys(Seat, Skill()), Side.NS, {Seat.N})
    assert after[Seat.N] == after[Seat.E] == after[Seat.W]
    assert after[Seat.N].mu < Skill().mu < after[Seat.S].mu


def test_nobody_is_warned_once_they_are_alone_with_bots(sitting):
    sitting.table, people = Table("ABCDEF"), [Person("mita", ""), Person("rafi", "")]
    sitting.store(*quick_match(people, Rules.preset("classic"), sitting.shuffle))
    play(sitting, "mita", lambda: sitting.table.clocks_left("mita"))
    sitting.do("rafi", "sit", seat=None)
    assert sitting.table.clocks_left("mita") is None
