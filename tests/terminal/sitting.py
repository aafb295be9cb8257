"""Seats a scripted player at the terminal table, in this process."""

import io

from twentynine import Deal, Match, Rules, bots
from twentynine.game import Seat
from twentynine.terminal.screen import Screen
from twentynine.terminal.sitting import Sitting
from twentynine.words.language import ENGLISH

HANDS = {
    "N": "JS 9S AS JH 8S 9H 7D 7C",
    "E": "KS 7H JD 8C 8H 9D TD QC",
    "S": "TS AH KD JC KH TH 9C QH",
    "W": "QS 7S AD AC KC QD 8D TC",
}
# South bids, makes hearts trump, asks for it and wins with it: the Pair can now be said.
UP_TO_THE_PAIR = "20 pass pass pass trump:H TS QS JS KS 7C 8C JC KC KD AD 7D JD 9D reveal TH QD 9H"


def match_after(actions="", preset="classic", dealer="E", headers=None, **options):
    rules = Rules.preset(preset, **options)
    match = Match(rules, [Deal.from_hands(HANDS, rules=rules, dealer=dealer)], headers=headers)
    for action in actions.split():
        match = match.apply(action)
    return match


class Keyboard(io.StringIO):
    """Types each line in turn. A line may be an exception to raise instead."""

    def __init__(self, lines, *, terminal=False):
        super().__init__()
        self.lines, self.terminal = iter(lines), terminal

    def readline(self):
        line = next(self.lines, None)
        if isinstance(line, BaseException):
            raise line
        return "" if line is None else f"{line}\n"

    def isatty(self):
        return self.terminal


class Display(io.StringIO):
    terminal = False
    encoding = "utf-8"

    def isatty(self):
        return self.terminal


def seated(match, lines=(), *, terminal=False, level="basic", sleep=lambda _: None, **changes):
    """A sitting that has not begun, and the display that it writes on."""
    display = Display()
    display.terminal = terminal
    settings = {"seat": Seat.S, "language": ENGLISH, "seed": 1} | changes
    sitting = Sitting(
        match=match,
        bot=lambda view, seed: bots.create(level, seed=seed).choose(view),
        screen=Screen(Keyboard(lines, terminal=terminal), display, sleep),
        **settings,
    )
    return sitting, display


def played(match, *lines, **changes):
    """The match after typing `lines`, and all that was shown."""
    sitting, display = seated(match, lines, **changes)
    sitting.play()
    return sitting.match, display.getvalue()
