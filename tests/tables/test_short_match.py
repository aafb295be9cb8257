"""Tables under `match_deals`, `lost_bid` and `double_from`."""

import pytest

from tests.tables.playing import Sitting, plain
from twentynine import records
from twentynine.bots.basic import natural_action
from twentynine.tables import events, listings, record, schedule

HOUSES = [{}, {"lost_bid": "defenders-gain"}, {"double_from": 17, "all_pass": "redeal"}]


def play_deal(sitting):
    while sitting.table.status == "playing":
        sitting.store(events.Acted(natural_action(schedule.view_for_bot(sitting.table))))


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("seed", [1, 20, 40])
def test_a_short_match_ends_on_time_once_a_side_leads_and_a_rematch_counts_afresh(house, seed):
    sitting = Sitting(True, seed, options={"match_deals": 2, "match_points": 20} | house)
    scored = 0
    while True:
        if sitting.table.status == "playing":
            assert schedule.view_for_bot(sitting.table).deals_scored == scored
        play_deal(sitting)
        state, match = sitting.seen_by("mita"), sitting.table.match
        scored += not match.deal.result.annulled
        assert state["view"] == plain(match.view("S").to_dict())
        assert state["view"]["deals_scored"] == scored
        assert state["summary"]["deals"][-1]["score"] == list(match.score)
        if scored >= 2 and match.score[0] != match.score[1]:
            break
        sitting.do("mita", "next")
    winner = "NS" if match.score[0] > match.score[1] else "EW"
    assert (state["table"]["status"], state["table"]["winner"]) == ("finished", winner)
    assert state["table"]["tally"] == [winner == "NS", winner == "EW"]
    assert listings(sitting.table)["mita"]["winner"] == winner
    assert records.loads(record(sitting.table, 1)).winner == winner
    sitting.do("mita", "rematch")
    assert sitting.seen_by("mita")["view"]["deals_scored"] == 0


def test_a_deals_line_has_both_its_stake_and_what_it_was_worth():
    sitting = Sitting(True, options={"double_from": 21, "max_stake": 2})
    sitting.store(*[events.Acted(action) for action in ("28", "trump:S", "double")])
    play_deal(sitting)
    [line] = sitting.seen_by("mita")["summary"]["deals"]
    assert (line["stake"], line["worth"]) == (2, 4)


def test_undo_keeps_the_count_and_an_annulled_deal_is_not_counted():
    sitting = Sitting(True, options={"match_deals": 2, "all_pass": "redeal"})
    play_deal(sitting)
    sitting.do("mita", "next")
    sitting.store(*[events.Acted("pass")] * 3)
    sitting.do("mita", "next")
    sitting.store(*[events.Acted(action) for action in ("16", "pass", "pass", "pass")])
    sitting.do("mita", "undo")
    state = sitting.seen_by("mita")
    assert (state["table"]["deal"], state["view"]["deals_scored"]) == (3, 1)
