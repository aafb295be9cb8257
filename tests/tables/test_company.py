"""Bots' names, players' faces, phrases and the pinned call."""

import pytest

from tests.server.clients import HANDS
from tests.tables.playing import Sitting, plain
from twentynine.tables import Table, after, events, record
from twentynine.tables.erasure import blanked
from twentynine.tables.view.snapshot import Snapshots
from twentynine.words.language import ENGLISH
from twentynine.words.translations import language_for

LINK = "https://Meet.Example.org/abc?pwd=a@b#c"


def live(sitting, language=ENGLISH):
    return plain(Snapshots(sitting.table, set()).of("mita", language, 0, is_live=True))


def test_bots_are_named_in_sentences_but_stay_bots_in_seats_and_records():
    sitting = Sitting(solo=True, deals=[{"dealer": "N", "hands": HANDS}])
    sitting.move()
    state = live(sitting)
    assert state["notes"]["news"][-1]["sentences"][0] == "Raju passes."
    assert (state["table"]["seats"]["E"]["name"], state["table"]["seats"]["E"]["bot"]) == (
        None,
        True,
    )
    assert "রাজু" in live(sitting, language_for("bn"))["notes"]["news"][-1]["sentences"][0]
    sitting.finish_deal()
    assert "Raju" not in record(sitting.table, None)


@pytest.mark.parametrize(("name", "language"), [("raju", "en"), ("Raju", "bn"), ("রাজু", "bn")])
def test_a_bot_gives_up_its_name_to_a_person(name, language):
    sitting = Sitting(solo=True)
    sitting.do("mita", "name", name=name)
    assert list(live(sitting, language_for(language))["bot_names"]) == ["N", "S", "W"]


def test_a_face_is_seen_by_the_others_and_must_be_one_of_ours():
    sitting = Sitting.of_four()
    sitting.do("rafi", "face", face=8)
    assert sitting.seen_by("mita")["table"]["seats"]["N"]["face"] == 8
    assert {sitting.send("rafi", "face", face=bad) for bad in (0, 9, "N", True)} == {"malformed"}


def test_each_reader_has_a_phrase_in_their_own_language():
    sitting = Sitting.of_four()
    sitting.do("rafi", "phrase", phrase="thanks")
    shown = Snapshots(sitting.table, set())
    said = [shown.of("mita", language_for(code), 0)["chat"][0]["text"] for code in ("en", "bn")]
    assert said == ["Thanks!", "ধন্যবাদ!"]
    assert sitting.send("rafi", "phrase", phrase="lead spades") == "malformed"


def test_only_the_host_pins_and_removes_a_call_and_a_removed_player_loses_it():
    sitting = Sitting.of_four()
    assert sitting.send("rafi", "call", url=LINK) == "not-host"
    sitting.do("mita", "call", url=LINK)
    assert sitting.seen_by("rafi")["call"] == {"url": LINK, "host": "meet.example.org"}
    sitting.do("mita", "remove", seat="N")
    assert sitting.seen_by("rafi")["call"] is None
    sitting.do("mita", "call", url=None)
    assert sitting.seen_by("anu")["call"] is None


@pytest.mark.parametrize(
    "url",
    [
        "",
        "http://meet.example.org/",
        "javascript:alert(1)//https://meet.example.org",
        "meet.example.org/abc",
        "https:///meet.example.org",
        "https://meet.example.org@other.example/",
        "https://meet.example.org:pass@other.example/",
        "https://other.example\\.meet.example.org/",
        "https://m\N{CYRILLIC SMALL LETTER IE}et.example.org/",
        "https://\N{KELVIN SIGN}.example.org/",
        "https://meet.example.org%2eother.example/",
        "https://meet.example.org\N{IDEOGRAPHIC FULL STOP}other.example/",
        "https://meet.example.org\t.other.example/",
        "https://meet.example.org\n",
        "https://meet.example.org/a b",
        "https://meet.example.org/\N{RIGHT-TO-LEFT OVERRIDE}",
        "https://192.0.2.1/",
        "https://[2001:db8::1]/",
        "https://intranet/",
        f"https://meet.example.org.{'a' * 60}.example/",
        f"https://meet.example.org/{'a' * 500}",
    ],
    ids=lambda url: ascii(url[:50]),
)
def test_a_link_that_might_not_open_what_it_shows_is_refused(url):
    assert Sitting().send("mita", "call", url=url) == "malformed"


def test_there_is_no_call_alone_or_among_strangers():
    assert Sitting(solo=True).send("mita", "call", url=LINK) == "not-now"
    strangers = Sitting.of_four()
    strangers.store(events.Matched())
    assert strangers.send("mita", "call", url=LINK) == "not-now"
    assert strangers.send("mita", "phrase", phrase="hello") == "not-now"


def test_a_stand_in_for_the_host_takes_their_link_with_them():
    sitting = Sitting.of_four()
    sitting.leave("mita")
    sitting.do("rafi", "call", url=LINK)
    sitting.do("rafi", "sit", seat=None)
    assert sitting.seen_by("anu")["call"] is None


def test_erasing_a_player_takes_their_face_phrases_and_link_from_memory_and_from_the_log():
    own = (
        events.Pictured("mita", 3),
        events.Said("mita", phrase="hello"),
        events.Pinned("mita", LINK),
    )
    sitting, reread = Sitting(), Table("ABCDEF")
    sitting.store(*own, events.Erased("mita"))
    for event in own:
        reread = after(reread, blanked(event), 0)
    for table in (sitting.table, reread):
        assert (table.faces.get("mita"), table.chat, table.call) == (None, (), None)
