"""What is really sent has exactly the fields of the types that the browser's are made from."""

import json

import msgspec
import pytest

from tests.tables.playing import Sitting, plain
from twentynine import Deal
from twentynine.analysis.hint import describe_hint, hint_for
from twentynine.analysis.review import review_step
from twentynine.features.lesson.page import Step, lesson_steps
from twentynine.features.review import replies
from twentynine.features.review.page import Review, review_page
from twentynine.features.setup.menu import menu
from twentynine.features.setup.replies import Choices
from twentynine.protocol import frames
from twentynine.protocol.changes import change_between
from twentynine.tables import events, record
from twentynine.tables.lists import Listed, listings
from twentynine.words.language import ENGLISH


def assert_conforms(value, kind):
    # Converting refuses a missing field or a wrong type, and drops a field that the type lacks.
    assert plain(msgspec.convert(plain(value), kind)) == plain(value)


def test_a_missing_unknown_or_mistyped_field_does_not_conform():
    for wrong in ({"number": 1}, {"number": 1, "text": "", "x": 1}, {"number": "1", "text": ""}):
        with pytest.raises((AssertionError, msgspec.ValidationError)):
            assert_conforms(wrong, frames.Notice)


def test_snapshots_changes_and_listings_conform_through_a_match():
    assert_conforms(Sitting().snapshot("mita"), frames.State)
    sitting, revealed = Sitting.of_four(clock=30), False
    sitting.do("rafi", "chat", text="Good luck")
    sitting.do("mita", "free", seat="W")
    while sitting.table.status != "finished":
        before = sitting.snapshot("mita")
        if sitting.table.status == "between":
            sitting.do("mita", "next")
        elif "reveal" in sitting.table.match.deal.legal_actions():
            sitting.store(events.Acted("reveal"))
            revealed = True
        else:
            sitting.move()
        for viewer in ("mita", "bat"):
            assert_conforms(sitting.snapshot(viewer), frames.State)
        assert_conforms(change_between(before, sitting.snapshot("mita")), frames.Change)
    assert revealed
    assert_conforms(listings(sitting.table)["mita"], Listed)


def test_the_menu_and_the_lesson_conform():
    assert_conforms(menu(ENGLISH), Choices)
    assert_conforms(lesson_steps(ENGLISH), list[Step])


def test_a_hint_conforms():
    deal = Deal.shuffled(seed=1)
    view = deal.view(deal.turn)
    told = describe_hint(hint_for(view), view, ENGLISH)
    assert told["options"]
    assert_conforms(told, frames.Hint)


def test_a_review_conforms():
    sitting = Sitting.of_four()
    sitting.store(events.Acted("16"))
    sitting.finish_deal()
    deal = sitting.table.match.deal
    steps = [review_step(deal, index) for index in range(len(deal.actions))]
    review = Review(
        record(sitting.table, None), 1, json.dumps(steps), len(steps), len(steps), False
    )
    page = review_page("id", "url", review, ENGLISH)
    assert page["report"]["moments"]
    assert_conforms(page, replies.Review)
