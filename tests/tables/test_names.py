"""What a client is told when it asks for names, and for a summary of the match."""

import json
import random
import re

import pytest

from tests.tables.playing import FRIENDS, Sitting, plain
from tests.tables.test_protocol import assert_conforms
from twentynine.game import Seat
from twentynine.game.presets import PRESETS
from twentynine.protocol import frames
from twentynine.protocol.changes import change_between
from twentynine.tables import events
from twentynine.tables.view.snapshot import Snapshots
from twentynine.words import narration as narration
from twentynine.words.language import ENGLISH
from twentynine.words.named import named
from twentynine.words.second_person import THEIR_SIDE, YOU, YOUR_PARTNER, YOUR_SIDE
from twentynine.words.translations import LANGUAGES, language_for

HANDS = {
    "S": "JS KS QS 9H 9S AS JD 7H",
    "W": "JC 7S 8H 7D 9C TH QD 8C",
    "N": "TS AH KD 7C JH TD KC QH",
    "E": "8S KH 8D QC AC TC 9D AD",
}
DEALS = [{"dealer": "E", "hands": HANDS}] * 3


def asked(sitting, player):
    return Snapshots(sitting.table, set()).of(player, ENGLISH, 0.0)


def act(sitting, actions):
    sitting.store(*map(events.Acted, actions.split()))


def latest(sitting, player):
    return " ".join(asked(sitting, player)["notes"]["news"][-1]["sentences"])


def test_each_reader_is_you_and_the_others_have_their_names():
    sitting = Sitting.of_four(deals=DEALS, options={"match_points": 1})
    act(sitting, "28")
    assert latest(sitting, "mita") == "You bid 28. You win the auction at 28."
    for reader in ("rafi", "anu", "watcher"):
        assert latest(sitting, reader) == "Mita bids 28. Mita wins the auction at 28."
    act(sitting, "trump:C")
    assert latest(sitting, "mita") == "You lay the trump face down. The trump is clubs."
    assert latest(sitting, "rafi") == "Mita lays the trump face down."
    act(sitting, "JS")
    assert asked(sitting, "bat")["notes"]["why_not"]["JC"].startswith("You must follow spades")
    sitting.finish_deal()
    ours, theirs, watched = (asked(sitting, p)["notes"]["outcome"] for p in ("rafi", "anu", "x"))
    assert ours[-2:] == [
        "We lose 1 game point.",
        "They win the match, as we have fallen to -1.",
    ]
    assert theirs[-1] == "We win the match, as they have fallen to -1."
    assert watched[-2] == "Rafi and Mita lose 1 game point."
    # The deal stays theirs who played it.
    sitting.do("mita", "swap", seats=["N", "E"])
    assert asked(sitting, "rafi")["notes"]["outcome"] == ours


def test_a_partner_with_no_name_is_your_partner():
    sitting = Sitting(solo=True, deals=DEALS)
    act(sitting, "pass pass")
    assert latest(sitting, "mita") == "West passes."
    act(sitting, "16")
    assert latest(sitting, "mita") == "Your partner bids 16."


@pytest.mark.parametrize("preset", PRESETS)
def test_shared_sentences_agree_with_each_readers_own_view(preset):
    chance, sitting = random.Random(preset), Sitting.of_four(preset=preset)
    sitting.do("anu", "name", name="")
    readers, snapshots = {**FRIENDS, "watcher": None}, None
    for _ in range(150):
        if sitting.table.status != "playing":
            sitting.do("mita", "next" if sitting.table.status == "between" else "rematch")
            continue
        before = sitting.table.match.deal
        act(sitting, chance.choice(before.legal_actions()))
        snapshots = Snapshots(sitting.table, set(), snapshots)
        for player in chance.sample(list(readers), 5):
            seat = readers[player] and Seat(readers[player])
            language = named(ENGLISH, ("Rafi", "", "Mita", "Bat"), seat)
            view = sitting.table.match.view(seat)
            state = snapshots.of(player, ENGLISH, 0.0)
            told = state["notes"]["news"][-1]["sentences"]
            assert told == narration.news(before.view(seat), view, language)
            assert not re.search("North|South|West", json.dumps(state))
            assert state == asked(sitting, player)
    assert_conforms(state, frames.State)


def test_a_card_is_worded_once_for_its_player_and_once_for_all_others():
    sitting = Sitting.of_four(deals=DEALS)
    act(sitting, "28 trump:S JS 7S")
    told = [asked(sitting, reader)["notes"]["news"][-1] for reader in [*FRIENDS, "watcher"]]
    assert len(set(map(id, told))) == 2


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("{seat} {0} {", "{seat} {0} {"),
        ("ليلى", "\u2068ليلى\u2069"),
        ("\u202eMita\u2069", "Mita"),
        ("M" * 80, "M" * 19 + "…"),
        ("মি" * 40, "মি" * 9 + "…"),
        (" \u202e ", "North"),
    ],
)
def test_a_name_does_no_harm_to_its_sentence(name, shown):
    language = named(ENGLISH, (name, None, "Mita", None), Seat.E)
    assert language.say("{seat} bids {bid}.", seat=Seat.N, bid=16) == f"{shown} bids 16."
    assert language.name(Seat.N.side) == f"{shown} and Mita"


@pytest.mark.parametrize("sentences", [YOU, YOUR_PARTNER, YOUR_SIDE, THEIR_SIDE])
def test_a_sentence_to_the_reader_replaces_a_real_one_and_drops_only_its_subject(sentences):
    other = language_for(next(code for code in LANGUAGES if code != "en")).catalogue
    for usual, own in sentences.items():
        assert other.gettext(usual) != usual or other.ngettext(usual, "", 1) != usual
        for form in [own] if isinstance(own, str) else own:
            gaps = set(re.findall(r"{(\w+)}", usual)) ^ set(re.findall(r"{(\w+)}", form))
            assert gaps in ({"seat"}, {"side"}, {"side", "losers"})


def test_the_summary_has_each_deal_and_the_whole_auction():
    sitting = Sitting.of_four(
        deals=DEALS, options={"all_pass": "dealer-may-pass", "auction": "duel"}
    )
    act(sitting, "pass pass pass pass")
    sitting.do("mita", "next")
    assert asked(sitting, "anu")["summary"]["remark"] == "Dealt again: nobody bid."
    act(sitting, "16 17 17 pass pass pass trump:S JS")
    before = asked(sitting, "anu")
    assert [tuple(call.values()) for call in before["summary"]["auction"]] == [
        ("S", "16", False),
        ("W", "17", False),
        ("S", "17", True),
        *((seat, "pass", False) for seat in "WNE"),
    ]
    assert before["summary"]["remark"] is None
    sitting.move()
    assert "summary" not in json.dumps(change_between(before, asked(sitting, "anu")))
    sitting.finish_deal()
    result = sitting.table.match.deal.result
    annulled, played = plain(asked(sitting, "anu")["summary"]["deals"])
    assert (annulled["annulled"], annulled["score"]) == (
        "The deal is thrown in: nobody bid.",
        [0, 0],
    )
    assert (played["name"], played["bid"], played["taken"]) == ("Mita", 17, result.card_points[0])
    assert played["score"] == played["game_points"] == list(sitting.table.match.score)


def test_a_forced_bid_is_explained_until_the_first_trick_is_over():
    sitting = Sitting.of_four(deals=DEALS)
    act(sitting, "pass pass pass")
    own = "After three passes you, the dealer, must take it at 15."
    assert asked(sitting, "anu")["summary"]["remark"] == own
    told = "After three passes the dealer, Anu, must take it at 15."
    while not sitting.table.match.view(None).tricks:
        assert asked(sitting, "mita")["summary"]["remark"] == told
        sitting.move()
    summary = asked(sitting, "mita")["summary"]
    assert (summary["remark"], summary["forced"]) == (None, told)
