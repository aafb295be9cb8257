"""The expert's advice for one decision. It starts from a view, so it cannot peek."""

import time
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from twentynine.analysis import types
from twentynine.analysis.coach import coach
from twentynine.analysis.grading import judging
from twentynine.analysis.jumps import without_jumps
from twentynine.analysis.line import is_ending, possible_ending, tricks_told
from twentynine.analysis.reasons.finding import finding_reasons, followed_by, proved_reasons
from twentynine.analysis.reasons.points import foregone
from twentynine.analysis.reasons.telling import Reason, reason, tell, themes_of
from twentynine.analysis.worth import stake_by_score
from twentynine.bots.basic import lapses, natural_action
from twentynine.bots.bot import choices_in
from twentynine.bots.search import (
    Clock,
    Evaluation,
    Steps,
    finish,
    is_declaring,
    is_exact_ending,
    naturally,
    search_time,
)
from twentynine.game import Action, Bid, Phase, View, Word
from twentynine.game.actions import as_action
from twentynine.game.errors import N_
from twentynine.game.outlook import is_settled, stake_in
from twentynine.game.tricks import Trick
from twentynine.words.labels import label, percent
from twentynine.words.language import Language

# Enough play-outs for a chance to be right within about two points, even for a poor option,
# however soon the expert stops.
_LEAST_SAMPLES = 1200
# The share of a time limit that is kept for checking the advice and finding its reasons.
_FOR_REASONS = 0.4
# An option is about as good as the advice if it is worth at most this many game points less, for
# each point of the stake (two chances in a hundred), and its chance is at most this much higher.
_EQUAL_VALUE = 0.04
_EQUAL_CHANCE = 0.05
# A move that cannot be explained is advised over the natural one only for this much.
_SMALL_GAIN = 0.1
_FOREGONE = 0.025
# A chance that is shown this many points above that of the advice needs a word.
_NOTICED = 3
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
    other: Action | None = None
    """The option that the reasons tell the advice from."""
    ending: Sequence[Trick] = ()
    """How the last tricks would go in one possible deal."""


def hint_for(view: View, *, time_limit: float | None = None, seed: int | None = 0) -> Hint:
    return finish(hinting(view, time_limit=time_limit, seed=seed))


def hinting(
    view: View,
    *,
    time_limit: float | None = None,
    clock: Clock = time.perf_counter,
    seed: int | None = 0,
) -> Steps[Hint]:
    seconds, started = search_time(time_limit), clock()
    deadline = started + (1 - _FOR_REASONS) * seconds
    legal, expert = choices_in(view), coach(clock, seed)
    evaluation = expert.evaluation(view)
    action = yield from expert.deciding(view, evaluation, deadline)
    options = {choice: evaluation.option_for(choice) for choice in legal}
    while thin := {o for o in options.values() if evaluation.samples(o) < _LEAST_SAMPLES}:
        if not (yield from evaluation.playing_round(thin, deadline)):
            break
    if not all(map(evaluation.samples, options.values())):
        return Hint(action, {}, proved_reasons(view, action, None))
    return (yield from _Advising(view, evaluation, started + seconds).advising(action))


class _Advising:
    """Turns the expert's choice into advice that can be explained, and that a review accepts."""

    def __init__(self, view: View, evaluation: Evaluation, deadline: float) -> None:
        self._view, self._evaluation, self._deadline = view, evaluation, deadline
        self._stake, self._natural = stake_in(view), natural_action(view)
        self._better: dict[Action, Action | None] = {}
        options = {action: evaluation.option_for(action) for action in view.legal_actions}
        self._chances = {
            action: None if evaluation.is_always_annulled(option) else evaluation.chance(option)
            for action, option in options.items()
        }
        self._is_rough = any(evaluation.samples(o) < evaluation.size for o in options.values())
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
        action = yield from self._accepted(self._second_thought(choice))
        other, reasons = yield from self._explaining(action)
        is_explained = other == natural and bool(themes_of(reasons))
        if not is_explained and action != natural and self._lead(action, natural) < _SMALL_GAIN:
            if not (yield from self._better_than(natural)):
                action = natural
                other, reasons = yield from self._explaining(action)
        worse = frozenset(a for a in self._values if self._lead(action, a) > _EQUAL_VALUE)
        equal = yield from self._equals(action, worse)
        if reasons and other is not None and other not in worse and not self._better.get(other):
            reasons = followed_by(reasons, reason("close"))
        ending: Sequence[Trick] = ()
        if is_ending(view) and not is_settled(view) and not self._is_out_of_time():
            ending = yield from possible_ending(view, action, other, self._evaluation)
        return Hint(action, self._chances, reasons, worse, equal, other, ending)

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
        # A player can follow the natural move, so it is advised unless another is better.
        is_unusual = action in odd or view.phase is not Phase.PLAY
        if self._lead(action, self._natural) <= _EQUAL_VALUE * is_unusual:
            return self._natural
        return action

    def _accepted(self, action: Action) -> Steps[Action]:
        """The action, or the first after it that a review finds no fault with."""
        waiting = sorted(self._values, key=lambda each: -self._values[each])
        while better := (yield from self._better_than(action)):
            waiting.remove(action)
            if not waiting:
                break
            action = better if better in waiting else waiting[0]
        return action

    def _better_than(self, action: Action) -> Steps[Action | None]:
        """What a review would name, if it would call the action an error."""
        if len(self._values) > 1 and action not in self._better:
            grade = yield from judging(self._view, action)
            self._better[action] = as_action(grade["best"]) if grade["loss"] else None
        return self._better.get(action)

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
            if not (yield from self._better_than(other)):
                equal.append(other)
        return equal

    def _explaining(self, action: Action) -> Steps[tuple[Action | None, list[Reason]]]:
        view = self._view
        if is_settled(view) and action is not Word.PAIR:
            return None, [reason("settled")]
        chances = [0.5 if chance is None else chance for chance in self._chances.values()]
        if view.phase is Phase.PLAY and len(chances) > 1 and action is not Word.PAIR:
            if min(chances) > 1 - _FOREGONE or max(chances) < _FOREGONE:
                if max(self._lead(action, other) for other in self._values) <= _EQUAL_VALUE:
                    return None, foregone(view, is_won=min(chances) > 0.5)
        for other in self._tempting(action)[:_MOST_COMPARED]:
            evaluation, deadline = self._evaluation, self._deadline
            if found := (yield from finding_reasons(view, action, other, evaluation, deadline)):
                return other, found
        return None, proved_reasons(view, action, None)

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

    def _is_out_of_time(self) -> bool:
        return self._evaluation.is_out_of_time(self._deadline)


def _are_close(chance: float | None, other: float | None) -> bool:
    return chance is None or other is None or abs(chance - other) <= _EQUAL_CHANCE


def _height(action: Action) -> int:
    return action.points if isinstance(action, Bid) else 0


def describe_hint(hint: Hint, view: View, language: Language) -> types.Hint:
    """The hint in words, ready for JSON. The advised option is first, then the rest by chance."""
    chances = {a: None if c is None else percent(c) for a, c in hint.chances.items()}
    order = sorted(chances, key=lambda a: (a != hint.action, -(chances[a] or 0)))
    advice = label(hint.action, view, language)
    return {
        "action": str(hint.action),
        "advice": language.say("The expert's choice: {action}", action=advice),
        "reason": tell(hint.reasons, language, is_ours=True) or _for_no_reason(hint, view, language),
        "ending": tricks_told(hint.ending, N_("For example, {trick}"), language),
        "themes": themes_of(hint.reasons),
        "numbers": " ".join(_about_the_numbers(hint, chances, view, language)),
        "measure": language.say(_measure(view)),
        "options": [
            {
                "action": str(action),
                "label": label(action, view, language),
                "chance": None if (chance := chances[action]) is None else chance / 100,
            }
            for action in order
        ],
    }


def _measure(view: View) -> str:
    if view.phase in (Phase.AUCTION, Phase.SINGLE):
        return N_("Chance of winning the deal")
    if is_declaring(view):
        return N_("Our chance of making it")
    return N_("Our chance of stopping them")


def _for_no_reason(hint: Hint, view: View, language: Language) -> str:
    if len(view.legal_actions) == 1:
        return language.say("It is the only legal move.")
    if not hint.chances:
        return language.say("There was no time to work out the chances.")
    if hint.equal or not hint.worse:
        return language.say("The choice makes little difference here.")
    return tell([reason("no-count")], language)


def _about_the_numbers(
    hint: Hint, percents: Mapping[Action, int | None], view: View, language: Language
) -> Iterator[str]:
    """Accounts for each chance that is shown as high as that of the advice."""
    if hint.reasons and not percents:
        yield language.say("There was no time to work out the chances.")
    if (chance := percents.get(hint.action)) is not None and view.phase is not Phase.STAKE:
        ahead = {a: p for a, p in percents.items() if p is not None and p >= chance}
        rivals = [a for a in ahead if a != hint.action and a not in hint.equal]
        if rivals and (ahead[top := max(rivals, key=ahead.__getitem__)] >= chance + _NOTICED or top in hint.worse):
            yield language.say(_why_not(top, hint), other=label(top, view, language))
    if hint.equal:
        names = ", ".join(label(action, view, language) for action in hint.equal)
        yield language.say("About as good: {options}.", options=names)


def _why_not(other: Action, hint: Hint) -> str:
    if other in hint.worse:
        return N_(
            'By its chance alone "{other}" would do, but counting the stake and the match score '
            "it is worth less."
        )
    return N_('"{other}" shows a higher chance, but that figure is too rough to rely on.')
