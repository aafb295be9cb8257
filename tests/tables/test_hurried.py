"""A bot that had to play below its level."""

from tests.tables.playing import Sitting
from twentynine.tables import events

LINE = "A bot was short of time in this deal, and played below its level."


def move(sitting, **flags):
    sitting.store(events.Acted(sitting.table.match.deal.legal_actions()[0], by_bot=True, **flags))


def test_it_is_told_once_and_nothing_shows_before_the_deal_is_over():
    hurried, calm = Sitting(solo=True), Sitting(solo=True)
    while calm.table.status == "playing":
        assert hurried.seen_by("mita") == calm.seen_by("mita")
        move(hurried, hurried=True)
        move(calm)
    for viewer in ("mita", "watcher"):
        usual = calm.seen_by(viewer)["notes"]["outcome"]
        assert hurried.seen_by(viewer)["notes"]["outcome"] == [*usual, LINE]
    hurried.do("mita", "next")
    hurried.finish_deal()
    assert LINE not in hurried.seen_by("mita")["notes"]["outcome"]


def test_a_move_that_was_taken_back_does_not_count():
    sitting = Sitting(solo=True)
    move(sitting, hurried=True)
    sitting.store(events.Undone(0))
    sitting.finish_deal()
    assert LINE not in sitting.seen_by("mita")["notes"]["outcome"]


def test_an_ordinary_move_is_stored_as_earlier_releases_stored_it():
    assert events.encoded(events.Acted("JS")) == ("Acted", '{"action":"JS","by_bot":false}')
