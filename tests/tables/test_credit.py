"""A person is credited only with what they did."""

import pytest

from tests.tables.playing import Sitting
from twentynine.features.statistics.results import match_result
from twentynine.features.statistics.totals import History, statistics
from twentynine.tables import events, finished_part, listings, parts_played
from twentynine.tables.lineups import Person, names_from
from twentynine.words.language import ENGLISH


@pytest.fixture
def sitting():
    return Sitting.of_four(options={"never_revealed": "score", "redeals": [], "match_points": 5})


def play(sitting, is_for_bot=lambda table: False):
    """One deal, in which Rafi takes the contract. A bot plays for whoever is covered."""
    if sitting.table.status != "playing":
        sitting.do("mita", "rematch" if sitting.table.status == "finished" else "next")
    while (table := sitting.table).status == "playing":
        player, legal = table.player_at(table.match.turn), table.match.deal.legal_actions()
        wanted = ("20",) * (player == "rafi") + ("pass", legal[0])
        action = next(action for action in wanted if action in legal)
        sitting.store(events.Acted(action, player in table.covered or is_for_bot(table)))


def finish(sitting):
    while sitting.table.status != "finished":
        play(sitting)


def counted(table, player, people=None):
    numbers = range(1, table.match_number + 1)
    history = History.of([match_result(table, number, {player}) for number in numbers])
    people = people or {known: Person(known, "") for known in history.partners}
    return statistics(history, {}, people, 0, ENGLISH)


def test_whoever_closes_the_page_is_credited_with_no_later_deal_bid_or_match(sitting):
    play(sitting)
    before = counted(sitting.table, "rafi")
    assert (before["deals"]["played"], list(before["bids"])) == (1, ["20"])
    sitting.leave("rafi")
    finish(sitting)
    play(sitting)
    finish(sitting)
    table = sitting.table
    assert counted(table, "rafi") == before
    assert ["rafi" in listings(table, number) for number in (1, 2)] == [True, False]
    assert [list(parts_played(table, number, {"rafi"})) for number in (1, 2)] == [[1], []]
    headers = finished_part(table, 1).headers
    assert [names_from(headers, deal)["N"] for deal in (1, 2)] == ["Rafi", None]
    lines = sitting.snapshot("mita")["summary"]["deals"]
    assert {(line["seat"], line["name"]) for line in lines} == {("N", None)}
    partner = counted(table, "mita")
    assert partner["partners"]["Rafi"]["played"] == 1
    assert partner["with_bots"]["played"] == partner["deals"]["played"] - 1


def test_a_bid_that_a_bot_made_is_not_the_players_though_the_deal_is(sitting):
    play(sitting, lambda table: table.match.deal.phase == "auction")
    told, [part] = counted(sitting.table, "rafi"), parts_played(sitting.table, 1, {"rafi"}).values()
    assert (told["deals"]["played"], told["bids"], told["roles"]) == (1, {}, {})
    assert sitting.snapshot("mita")["summary"]["deals"][0]["name"] is None
    deal = sitting.table.match.deal
    assert [deal.actions[place] for place in part.by_others] == ["20"]
    assert not set(part.by_others) & set(part.moves(deal))


def test_a_connection_that_fails_for_the_last_deal_does_not_take_the_match_away(sitting):
    while max(map(abs, sitting.table.match.score)) < 4:
        play(sitting)
    sitting.leave("rafi")
    finish(sitting)
    assert counted(sitting.table, "rafi")["matches"]["played"] == 1


def test_partners_are_told_apart_by_who_they_are(sitting):
    play(sitting)
    sitting.do("rafi", "name", name="Anu")
    play(sitting)
    sitting.do("mita", "swap", seats=["N", "E"])
    play(sitting)
    partners = counted(sitting.table, "mita")["partners"]
    assert {name: each["played"] for name, each in partners.items()} == {"Anu": 2, "Anu (2)": 1}
    linked = dict.fromkeys(["rafi", "anu"], Person("anu", "Anuradha"))
    assert list(counted(sitting.table, "mita", linked)["partners"]) == ["Anuradha"]
