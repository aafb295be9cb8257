"""Turns the expert's choice into advice that can be explained, and that a review accepts."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from twentynine.analysis.grading import judging
from twentynine.analysis.jumps import without_jumps
from twentynine.analysis.line import is_ending, possible_ending
from twentynine.analysis.reasons.finding import as_close, finding_reasons, proved_reasons
from twentynine.analysis.reasons.points import foregone
from twentynine.analysis.reasons.telling import Reason, reason, themes_of
from twentynine.analysis.worth import stake_by_score
from twentynine.bots.basic import lapses, natural_action
from twentynine.bots.search import (
    Evaluation,
    Steps,
    is_exact_ending,
    naturally,
)
from twentynine.game import Action, Bid, Phase, View, Word
from twentynine.game.actions import as_action
from twentynine.game.outlook import is_settled, stake_in
from twentynine.game.tricks import Trick

# An option is about as good as the advice if it is worth at most this many game points less, for
# each point of the stake (two chances in a hundred), and its chance is at most this much higher.
_EQUAL_VALUE = 0.04
_EQUAL_CHANCE = 0.05
# A move that cannot be explained is advised over the natural one only for this much.
_SMALL_GAIN = 0.1
# A deal is as good as decided if every option's chance is this close to 0, or to 1.
_FOREGONE = 0.025
# The chance after the lowest bid, for a hand that every player would bid.
_STRONG = 0.65
_SIGNIFICANT = 3.0
_MOST_COMPARED = 2
_MOST_NAMED = 3


class Hint(NamedTuple):
    action: Action
    chances: Mapping[Action, float | None]
    """The side's chance of winning the deal after each option, or None if it is always annulled.

    Empty if there was no time.
    """
    reasons: Sequence[Reason] = ()
    worse: frozenset[Action] = frozenset()
    """The options that are worth clearly less, counting the stake and the match score."""
    equal: Sequence[Action] = ()
    """Those that are about as good, and that a review would accept."""
    ending: Sequence[Trick] = ()
    """How the last tricks would go in one possible deal."""


class Verdicts:
    """What a review would say of each move. A review is the same whenever it is made."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.better: dict[Action, Action | None] = {}

    def better_than(self, action: Action) -> Steps[Action | None]:
        """What it would name, if it would call the action an error."""
        if len(self._view.legal_actions) > 1 and action not in self.better:
            grade = yield from judging(self._view, action)
            self.better[action] = as_action(grade["best"]) if grade["loss"] else None
        return self.better.get(action)

    def accepts(self, action: Action, is_out_of_time: Callable[[], bool]) -> Steps[bool]:
        """False too if the time runs out first."""
        for _ in self.better_than(action):
            if is_out_of_time():
                return False
            yield
        return not self.better.get(action)

    def accepted(self, action: Action) -> Steps[Action]:
        """The action if it is no error, or else the move that the review leads to.

        No time limit cuts this short, since the advice must never be an error.
        """
        waiting = list(self._view.legal_actions)
        while (better := (yield from self.better_than(action))) and len(waiting) > 1:
            waiting.remove(action)
            action = better if better in waiting else waiting[0]
        return action


class Advising:
    """Every option must have been played out in `evaluation`."""

    def __init__(self, view: View, evaluation: Evaluation, deadline: float) -> None:
        self._view, self._evaluation, self._deadline = view, evaluation, deadline
        self._stake, self._natural = stake_in(view), natural_action(view)
        self._verdicts = Verdicts(view)
        options = {action: evaluation.option_for(action) for action in view.legal_actions}
        self._chances = {
            action: None if evaluation.is_always_annulled(option) else evaluation.chance(option)
            for action, option in options.items()
        }
        self._is_rough = any(evaluation.samples(o) < evaluation.size for o in options.values())
        self._values: dict[Action, float]
        if by_score := stake_by_score(view, evaluation.worth):
            gain = by_score.matters * self._stake
            self._values = {action: gain * (action == by_score.right) for action in options}
        elif self._is_rough:
            self._values = {a: 2 * self._stake * evaluation.chance(o) for a, o in options.items()}
        else:
            self._values = {action: evaluation.value(o) for action, o in options.items()}
        self._is_searched = not (by_score or self._is_rough or is_settled(view))

    def advising(self, choice: Action) -> Steps[Hint]:
        view, natural = self._view, self._natural
        action = yield from self._verdicts.accepted(self._second_thought(choice))
        other, reasons = yield from self._explaining(action)
        is_explained = view.phase is not Phase.PLAY or (other == natural and themes_of(reasons))
        is_doubtful = not is_explained and self._lead(action, natural) < _SMALL_GAIN
        if action != natural and is_doubtful and (yield from self._is_accepted(natural)):
            action = natural
            other, reasons = yield from self._explaining(action)
        worse = frozenset(a for a in self._values if self._lead(action, a) > _EQUAL_VALUE)
        equal = yield from self._equals(action, worse)
        if reasons and other is not None and other in equal:
            reasons = as_close(reasons, action, other)
        ending: Sequence[Trick] = ()
        if is_ending(view) and not is_settled(view) and not self._is_out_of_time():
            ending = yield from possible_ending(view, action, other, self._evaluation)
        return Hint(action, self._chances, reasons, worse, equal, ending)

    def _second_thought(self, action: Action) -> Action:
        """The expert's choice, unless the further play-outs speak for another."""
        view, evaluation = self._view, self._evaluation
        # In an exact ending the solver has checked the choice, and is surer than play-outs.
        if not self._is_searched or is_exact_ending(view):
            return action
        # The expert has a test of its own for a move that looks wrong.
        chosen, odd = evaluation.option_for(action), lapses(view)
        usual = [o for o in evaluation.instinct if o not in odd and o in without_jumps(view)]
        best = max([chosen, *usual], key=evaluation.value)
        gap = evaluation.gap(best, chosen)
        if gap.size > max(_EQUAL_VALUE * self._stake, _SIGNIFICANT * gap.error):
            return naturally(view, evaluation, [best])
        if view.phase is Phase.AUCTION:
            return self._plainest_bid(action)
        if self._lead(action, self._natural) <= _EQUAL_VALUE * (action in odd):
            return self._natural
        return action

    def _plainest_bid(self, action: Action) -> Action:
        """Of a pass and the lowest bid, one that is as good should not be shown ahead of it."""
        plain = without_jumps(self._view)
        # A pass that need not be final can do as well, but nobody learns to pass a strong hand.
        lowest = plain[-1]
        is_strong = isinstance(self._natural, Bid) and (self._chances[lowest] or 0) >= _STRONG
        if is_strong and self._lead(action, lowest) < _SMALL_GAIN:
            return lowest
        close = [each for each in plain if self._lead(action, each) <= _EQUAL_VALUE]
        return max(close, key=self._showing, default=action)

    def _showing(self, action: Action) -> tuple[float, bool]:
        chance = self._chances[action]
        is_plain = None not in (self._chances[each] for each in without_jumps(self._view))
        merit = round(chance, 2) if chance is not None and is_plain else self._values[action]
        return merit, action == self._natural

    def _equals(self, action: Action, worse: frozenset[Action]) -> Steps[list[Action]]:
        chance, equal = self._chances[action], list[Action]()
        close = [
            other
            for other, others in self._chances.items()
            if other != action and other not in worse and _are_close(chance, others)
        ]
        if self._view.phase is Phase.AUCTION:
            # A high bid can look as good as a pass, but only because the others believe it.
            highest = max(_height(action), _height(without_jumps(self._view)[-1]))
            close = [other for other in close if _height(other) <= highest]
        for other in sorted(close, key=lambda each: -self._values[each]):
            if self._is_out_of_time() or (len(equal) == _MOST_NAMED and self._is_searched):
                break
            if (yield from self._is_accepted(other)):
                equal.append(other)
        return equal

    def _explaining(self, action: Action) -> Steps[tuple[Action | None, list[Reason]]]:
        view = self._view
        if is_settled(view) and action is not Word.PAIR:
            return None, [reason("settled")]
        if told := self._if_foregone(action):
            return None, told
        for other in self._tempting(action)[:_MOST_COMPARED]:
            evaluation, deadline = self._evaluation, self._deadline
            if found := (yield from finding_reasons(view, action, other, evaluation, deadline)):
                return other, found
        return None, proved_reasons(view, action, None)

    def _if_foregone(self, action: Action) -> list[Reason]:
        chances = [chance for chance in self._chances.values() if chance is not None]
        if self._view.phase is not Phase.PLAY or action is Word.PAIR or len(chances) < 2:
            return []
        is_won, is_lost = min(chances) > 1 - _FOREGONE, max(chances) < _FOREGONE
        matters = max(self._lead(action, other) for other in self._values) > _EQUAL_VALUE
        return foregone(self._view, is_won=is_won) if (is_won or is_lost) and not matters else []

    def _tempting(self, action: Action) -> list[Action]:
        """The options to tell the advice from, the most telling first."""
        view, evaluation = self._view, self._evaluation
        if view.phase is Phase.AUCTION:
            # A player wonders whether to bid at all or, of a jump, why the lowest bid will not do.
            plain = without_jumps(view)
            return [a for a in plain if a != action and (action in plain or a is not Word.PASS)]
        chosen = evaluation.option_for(action)
        others = [a for a in view.legal_actions if evaluation.option_for(a) != chosen]

        def appeal(other: Action) -> tuple[bool, bool, float]:
            lead = self._lead(action, other)
            is_worse = lead > _EQUAL_VALUE
            instinct = evaluation.instinct.get(other, -1.0)
            is_natural = other == self._natural and (is_worse or action in lapses(view))
            return is_natural, is_worse, instinct if is_worse else lead

        return sorted(others, key=appeal, reverse=True)

    def _lead(self, action: Action, other: Action) -> float:
        return (self._values[action] - self._values[other]) / self._stake

    def _is_accepted(self, action: Action) -> Steps[bool]:
        return self._verdicts.accepts(action, self._is_out_of_time)

    def _is_out_of_time(self) -> bool:
        return self._evaluation.is_out_of_time(self._deadline)


def _are_close(chance: float | None, other: float | None) -> bool:
    return chance is None or other is None or abs(chance - other) <= _EQUAL_CHANCE


def _height(action: Action) -> int:
    return action.points if isinstance(action, Bid) else 0
