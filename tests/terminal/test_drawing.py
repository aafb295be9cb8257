import io
import re
from dataclasses import replace

import pytest

from tests.terminal.sitting import UP_TO_THE_PAIR, match_after
from twentynine.terminal import drawing
from twentynine.terminal.screen import Screen
from twentynine.words.language import ENGLISH, Language


def drawn(picture):
    display = io.StringIO()
    Screen(None, display).draw(picture)
    return display.getvalue()


def cards_shown(match):
    return " ".join(re.findall(r"\w+[♠♥♦♣]", drawn(drawing.hand(match.view("S"), ENGLISH))))


@pytest.mark.parametrize("call", ["trump:S", "trump:C", "trump:reverse-H"])
def test_the_hand_is_in_game_order_whatever_the_secret_trump(call):
    match = match_after(f"16 pass pass pass {call}", reverse="with-trump")
    assert cards_shown(match) == "10♠ A♥ 10♥ K♥ Q♥ K♦ J♣ 9♣"


def test_revealed_reversed_ranks_turn_the_hand_round():
    actions = UP_TO_THE_PAIR.partition(" TH")[0].replace("trump:H", "trump:reverse-H")
    assert cards_shown(match_after(actions, reverse="with-trump")) == "Q♥ K♥ 10♥ A♥ 9♣"


def test_the_trick_is_laid_out_by_seat():
    view = match_after(UP_TO_THE_PAIR.partition(" KS")[0]).view("S")
    lines = drawn(drawing.table(view, {}, ENGLISH)).splitlines()
    rows = [next(n for n, line in enumerate(lines) if c in line) for c in ("J♠", "Q♠", "10♠")]
    assert rows == sorted(set(rows))


@pytest.mark.parametrize(("seat", "marker"), [("S", "hearts (secret)"), ("N", "face down")])
def test_only_the_bidder_sees_the_trump(seat, marker):
    view = match_after("16 pass pass pass trump:H").view(seat)
    assert marker in drawn(drawing.table(view, {}, ENGLISH))


def test_the_score_is_kept_on_red_and_black_sixes():
    view = replace(match_after().view("S"), score=(2, -9))
    assert "[♥♥····] +2 red six" in drawn(drawing.sixes(view, ENGLISH))
    assert "[♠♠♠♠♠♠] -9 black six" in drawn(drawing.sixes(view, ENGLISH))
    assert "[++....]" in drawn(drawing.sixes(view, Language(symbols=False)))
