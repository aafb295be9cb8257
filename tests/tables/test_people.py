"""Who played, and who may do what."""

import random

import pytest

from tests.server.clients import HANDS
from tests.tables.playing import FRIENDS, Sitting
from twentynine import records
from twentynine.features.review.page import Review, finished_in, review_page
from twentynine.tables import (
    decisions,
    events,
    listings,
    record,
    schedule,
)
from twentynine.words.language import ENGLISH

NAMES = {seat: player.title() for player, seat in FRIENDS.items()}
SHORT = {"options": {"match_points": 1}}


def reviewed_names(sitting, deal, match=None):
    text = records.dumps(finished_in(record(sitting.table, match)))
    review = Review(text, deal, "[]", 0, 1, True)
    page = review_page("id", "url", review, ENGLISH)
    named = {f"Player-{seat}": name for seat, name in page["names"].items() if name}
    assert records.loads(page["record"]).headers == named | review.standing.headers
    return page["names"]


def test_a_finished_match_stays_with_those_who_played_it():
    sitting = Sitting.of_four(**SHORT)
    sitting.finish_match()
    text, listed = record(sitting.table, None), listings(sitting.table)
    sitting.do("rafi", "sit", seat=None)
    sitting.do("dolma", "sit", seat="N", name="Dolma")
    sitting.do("mita", "swap", seats=["S", "E"])
    sitting.do("anu", "name", name="Somebody else")
    assert (record(sitting.table, None), listings(sitting.table)) == (text, listed)
    assert sitting.seen_by("dolma")["table"]["played_by"] == NAMES == reviewed_names(sitting, 1)
    played = {p: sitting.seen_by(p)["you"]["played"] for p in [*FRIENDS, "dolma"]}
    assert played == FRIENDS | {"dolma": None}
    sitting.do("mita", "rematch")
    assert record(sitting.table, 1) == text
    assert sitting.seen_by("mita")["table"]["played_by"] is None


def test_each_deal_of_a_match_names_its_own_players():
    sitting = Sitting.of_four(options={"match_points": 3})
    sitting.finish_deal()
    sitting.do("rafi", "sit", seat=None)
    sitting.do("mita", "swap", seats=["E", "N"])
    sitting.do("dolma", "sit", seat="E", name="Dolma #2")
    sitting.do("mita", "next")
    sitting.finish_deal()
    sitting.do("bat", "sit", seat=None)
    sitting.finish_match()
    second = NAMES | {"N": "Anu", "E": "Dolma #2"}
    assert [reviewed_names(sitting, n) for n in (1, 2, 3)] == [NAMES, second, second | {"W": None}]
    seats = {player: listed["seat"] for player, listed in listings(sitting.table).items()}
    assert seats == FRIENDS | {"anu": "N", "dolma": "E"}


def test_a_deal_is_credited_to_the_last_person_who_played_each_seat():
    sitting = Sitting.of_four()
    sitting.do("anu", "sit", seat=None)
    while len(sitting.table.match.view(None).tricks) < 7:
        sitting.move()
    sitting.do("rafi", "sit", seat=None)
    sitting.do("bat", "sit", seat=None)
    for player, seat in (("dolma", "N"), ("sita", "W")):
        sitting.do(player, "sit", seat=seat, name=player.title())
        sitting.do("mita", "admit", seat=seat)
    sitting.do("dolma", "sit", seat=None)
    sitting.finish_deal()
    assert sitting.seen_by("mita")["table"]["played_by"] == NAMES | {"E": None, "W": "Sita"}


def test_the_tally_follows_the_partnerships():
    sitting = Sitting.of_four(**SHORT)
    sitting.finish_match()
    won = sitting.table.tally
    assert sorted(won) == [0, 1]
    sitting.do("mita", "swap", seats=["S", "E"])
    sitting.do("mita", "swap", seats=["N", "W"])
    sitting.do("mita", "rematch")
    assert sitting.table.tally == won[::-1]
    sitting.finish_match()
    assert sum(sitting.table.tally) == 2
    sitting.do("mita", "swap", seats=["S", "E"])
    sitting.do("mita", "rematch")
    assert sitting.table.tally == (0, 0)


@pytest.mark.parametrize("is_seated", [True, False])
def test_the_hosts_role_passes_on_and_comes_back(is_seated):
    sitting = Sitting()
    if not is_seated:
        sitting.do("mita", "sit", seat=None)
    sitting.leave("mita")
    for player in ("rafi", "anu"):
        sitting.do(player, "sit", seat=FRIENDS[player], name=player.title())
    assert (sitting.told("rafi"), sitting.told("anu")) == (
        ["You are the host now."],
        ["Rafi is the host now."],
    )
    assert sitting.send("anu", "start") == "not-host"
    sitting.leave("rafi")
    assert sitting.send("anu", "remove", seat="S") == "seat-refused"
    assert sitting.send("anu", "free", seat="S") == ("ack" if is_seated else "seat-refused")
    sitting.do("anu", "start")
    sitting.come_back("mita")
    assert [player for player in FRIENDS if sitting.seen_by(player)["you"]["host"]] == ["mita"]


def test_nothing_but_a_move_restarts_the_turn_clock():
    sitting = Sitting.of_four(clock=30, deals=[{"dealer": "W", "hands": HANDS}])
    for player in ("mita", "anu", "bat"):
        sitting.leave(player)
    for sitting.now in (10.0, 20.0):
        sitting.do("rafi", "sit", seat=None)
        sitting.do("rafi", "sit", seat="N")
        assert sitting.table.deadline == 30
        assert schedule.seconds_until_due(sitting.table, sitting.now) == 30 - sitting.now
    sitting.come_back("anu")
    sitting.now, due = 30.0, sitting.table.wait_number
    sitting.do("rafi", "sit", seat=None)
    sitting.do("rafi", "sit", seat="N")
    assert sitting.table.wait_number == due
    sitting.move()
    assert sitting.table.deadline == 60


def test_a_table_that_everybody_left_starts_a_new_clock():
    sitting = Sitting(clock=60, deals=[{"dealer": "E", "hands": HANDS}])
    sitting.do("mita", "start")
    sitting.now = 61.0
    sitting.leave("mita")
    assert sitting.table.wait is None
    sitting.now = 1000.0
    sitting.come_back("mita")
    assert sitting.table.deadline == 1060


def test_the_table_is_told_whenever_cards_change_hands():
    sitting = Sitting.of_four()
    sitting.do("mita", "remove", seat="N")
    sitting.do("second browser", "sit", seat="N")
    sitting.do("mita", "admit", seat="N")
    sitting.do("anu", "sit", seat=None)
    sitting.do("anu", "sit", seat="E")
    assert sitting.told("bat") == [
        "The host has removed Rafi from this match.",
        "A player will play North from the next deal.",
        "A player now holds North's cards.",
        "Anu has stood up, and a bot holds East's cards.",
        "Anu now holds East's cards.",
    ]
    assert sitting.told("rafi")[0].startswith("The host has removed you")


def test_somebody_who_sits_down_between_deals_is_announced():
    sitting = Sitting()
    sitting.do("rafi", "sit", seat="N", name="Rafi")
    sitting.do("mita", "start")
    sitting.finish_deal()
    sitting.do("anu", "sit", seat="E", name="Anu")
    assert sitting.told("mita") == ["Anu will play East from the next deal."]


def test_a_latecomer_who_stays_away_is_told_that_the_seat_has_gone():
    sitting = Sitting()
    sitting.do("mita", "start")
    sitting.do("anu", "sit", seat="E", name="Anu")
    sitting.leave("anu")
    assert sitting.told("mita")[-1] == "Anu is no longer waiting for a seat."
    assert sitting.told("anu")[-1].startswith("Your seat is no longer kept for you.")


def bot_moves(sitting):
    sitting.store(events.Acted(sitting.table.match.deal.legal_actions()[0], by_bot=True))


def test_only_whoever_ran_out_of_time_is_told_and_no_other_notice_is_lost():
    sitting = Sitting.of_four(clock=30)
    sitting.do("mita", "free", seat="W")
    numbers = set()
    while sitting.table.status == "playing":
        bot_moves(sitting)
        numbers.add(sitting.seen_by("rafi")["notices"][-1]["number"])
    assert len(numbers) > 8
    assert sitting.told("rafi") == [
        "The host has given West's seat to a bot.",
        "Your time ran out, so a bot moved for you.",
    ]
    assert sitting.told("dolma") == ["The host has given West's seat to a bot."]


def test_whoever_comes_back_is_told_if_a_bot_moved_for_them():
    sitting = Sitting.of_four(clock=30, deals=[{"dealer": "W", "hands": HANDS}])
    for player in ("rafi", "anu"):
        sitting.leave(player)
    bot_moves(sitting)
    for player in ("rafi", "anu"):
        sitting.come_back(player)
    assert sitting.told("rafi") == ["A bot moved for you while you were away."]
    assert sitting.told("anu") == []
    told = sitting.table.notices
    sitting.leave("rafi")
    sitting.come_back("rafi")
    assert sitting.table.notices == told


def test_a_move_that_a_player_asked_a_bot_for_is_not_news():
    sitting = Sitting.of_four(clock=30, deals=[{"dealer": "W", "hands": HANDS}])
    sitting.store(events.Autoplayed("rafi", on=True))
    bot_moves(sitting)
    assert sitting.told("rafi") == []


def test_a_command_that_somebody_else_got_in_first_is_only_stale():
    sitting = Sitting.of_four(**SHORT)
    assert (sitting.send("mita", "start"), sitting.send("anu", "rematch")) == ("stale", "not-now")
    sitting.finish_match()
    sitting.do("mita", "rematch")
    assert sitting.send("anu", "rematch") == "stale"
    for _ in range(4):
        sitting.move()
    assert sitting.send("mita", "start") == sitting.send("anu", "rematch") == "not-now"

    sitting.do("mita", "free", seat="N")
    assert sitting.send("mita", "free", seat="N") == "stale"
    assert sitting.send("rafi", "sit", seat=None) == "stale"
    # Rafi is not barred, so the host must hear that this failed.
    assert sitting.send("mita", "remove", seat="N") == "seat-refused"
    sitting.do("dolma", "sit", seat="N")
    for kind in ("admit", "remove"):
        assert [sitting.send("mita", kind, seat="N") for _ in range(2)] == ["ack", "stale"]


def test_no_run_of_commands_shows_one_secret_two_hands_or_hands_over_cards_untold():
    chance, players, handovers = random.Random(1), [*FRIENDS, "dolma", "sita"], 0
    for seed in range(10):
        sitting, hands = Sitting.of_four(seed=seed), {}
        for _ in range(400):
            before, player, seat = sitting.table, chance.choice(players), chance.choice("NESW")
            kind = chance.choice(["sit", "sit", "free", "remove", "admit", "swap", "next", "move"])
            if kind == "move" and before.status == "playing":
                sitting.finish_deal() if chance.random() < 0.1 else sitting.move()
            elif kind == "move":
                chance.choice([sitting.leave, sitting.come_back])(player)
            else:
                sender = player if kind in ("sit", "next") else before.host
                wanted = None if kind == "sit" and chance.random() < 0.3 else seat
                sitting.send(sender, kind, seat=wanted, seats=[seat, chance.choice("NESW")])
            table = sitting.table
            if table.status != "playing":
                continue
            for viewer in players:
                shown = hands.setdefault((viewer, table.deals), set())
                shown.update(sitting.snapshot(viewer)["view"]["dealt"])
                assert len(shown) <= 1
            if table.move == before.move and table.seats != before.seats:
                handovers += 1
                assert table.notices[-1].number == table.number
    assert handovers > 50


def test_freeing_a_seat_bars_nobody_and_removing_does():
    sitting = Sitting.of_four(**SHORT)
    assert sitting.send("anu", "free", seat="N") == "not-host"
    sitting.do("mita", "free", seat="N")
    sitting.do("rafi", "chat", text="I am back")
    sitting.do("rafi", "sit", seat="N")
    sitting.do("mita", "remove", seat="N")
    assert sitting.send("rafi", "sit", seat="N") == "seat-refused"
    assert not sitting.seen_by("rafi")["you"]["can_chat"]
    assert refusals_of_text(sitting, "rafi") == {"not-seated"}
    sitting.finish_match()
    sitting.do("mita", "rematch")
    assert refusals_of_text(sitting, "rafi") == {"ack"}


def refusals_of_text(sitting, player):
    fields = {"text": "hello", "reaction": "👍", "name": "Name"}
    return {sitting.send(player, kind, **fields) for kind in ("chat", "react", "name")}


def test_only_its_player_writes_at_a_solo_table():
    sitting = Sitting(solo=True)
    assert refusals_of_text(sitting, "rafi") == {"not-seated"}
    assert refusals_of_text(sitting, "mita") == {"ack"}


def test_a_match_stores_only_so_much_chat_and_spectators_cannot_use_it_up():
    sitting = Sitting.of_four(**SHORT)
    answers = [sitting.send(f"watcher {n}", "chat", text="hello") for n in range(300)]
    assert 0 < answers.count("ack") <= decisions.MOST_LINES_BY_SPECTATORS
    answers = [sitting.send("rafi", "chat", text="hello") for _ in range(1100)]
    assert 990 < answers.count("ack") <= decisions.MOST_LINES_BY_PLAYERS
    assert refusals_of_text(sitting, "anu") == {"not-now"}
    assert sitting.send("anu", "sit", seat="E", name="Another") == "not-now"
    sitting.do("anu", "sit", seat=None, name="Anu")
    sitting.do("dolma", "sit", seat="E", name="Dolma")
    sitting.finish_match()
    sitting.do("mita", "rematch")
    assert refusals_of_text(sitting, "anu") == {"ack"}


@pytest.mark.parametrize(
    "name",
    [
        "মোহাম্মদ আব্দুর রহমান চৌধুরী",
        "আবু সালেহ মোহাম্মদ মুস্তাফিজুর রহমান ভূঁইয়া চৌধুরী",
        "श्रीमती लक्ष्मीप्रिया विश्वनाथन चट्टोपाध्याय",
        "Цэрэндоржийн Лхагвасүрэнгийн Отгонбаяржаргал",
    ],
)
def test_ordinary_names_are_kept_whole(name):
    sitting = Sitting.of_four()
    sitting.do("rafi", "name", name=name)
    sitting.finish_deal()
    assert reviewed_names(sitting, 1)["N"] == name


@pytest.mark.parametrize(
    ("pace", "late", "seconds"), [("instant", 0, 0), ("normal", 60, 0), ("normal", 0.5, 1.3)]
)
def test_a_bots_pace_counts_from_when_its_turn_fell_due(pace, late, seconds):
    sitting = Sitting(solo=True, pace=pace, deals=[{"dealer": "W", "hands": HANDS}])
    assert schedule.seconds_for_bot(sitting.table, late) == seconds


def test_undo_passes_over_forced_moves_and_those_made_for_the_player():
    sitting = Sitting(solo=True, deals=[{"dealer": "E", "hands": HANDS}])
    assert sitting.send("mita", "undo") == "not-now"
    choices = []
    while len((deal := sitting.table.match.deal).history) < 30:
        by_bot = deal.turn != "S" or len(deal.history) > 20
        if not by_bot and len(deal.legal_actions()) > 1:
            choices.append(deal)
        sitting.store(events.Acted(deal.legal_actions()[0], by_bot))
    assert len(choices) > 2
    for deal in reversed(choices):
        assert sitting.seen_by("mita")["you"]["can_undo"]
        sitting.do("mita", "undo")
        assert sitting.table.match.deal == deal
    assert not sitting.seen_by("mita")["you"]["can_undo"]
