"""The expert's advice for one decision. It starts from a view, so it cannot peek."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from twentynine.analysis import types
from twentynine.analysis.coach import coach
from twentynine.analysis.jumps import without_jumps
from twentynine.analysis.reasons.finding import finding_reasons, proved_reasons
from twentynine.analysis.reasons.telling import Reason, tell, themes_of
from twentynine.analysis.worth import stake_by_score
from twentynine.bots.basic import lapses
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
from twentynine.game import Action, Card, Phase, View, Word
from twentynine.game.errors import N_
from twentynine.game.outlook import stake_in
from twentynine.words.labels import label, percent
from twentynine.words.language import Language

# Enough play-outs for a chance to be right within about two points, even for a poor option,
# however soon the expert stops.
_LEAST_SAMPLES = 1200
# The share of a time limit that is kept for finding the reasons.
_FOR_REASONS = 0.25
# An option is about as good as the advice if it is worth at most this many game points less, for
# each point of the stake (two chances in a hundred), and its chance is at most this much higher.
_EQUAL_VALUE = 0.04
_EQUAL_CHANCE = 0.05
_SIGNIFICANT = 3.0
_MOST_COMPARED = 2
_MOST_NAMED = 3


class Hint(NamedTuple):
    action: Action
    chances: dict[Action, float]
    """The side's chance of winning the deal after each option. Empty if there was no time."""
    reasons: Sequence[Reason] = ()
    worse: frozenset[Action] = frozenset()
    """The options that are worth clearly less, counting the stake and the match score."""
    other: Action | None = None
    """The option that the reasons tell the advice from."""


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
    chances = {a: evaluation.chance(o) for a, o in options.items() if evaluation.samples(o)}
    stake = stake_in(view)
    if by_score := stake_by_score(view, evaluation.worth):
        values = {choice: float(choice == action) * by_score.matters * stake for choice in legal}
    elif any(evaluation.samples(option) < evaluation.size for option in options.values()):
        values = {choice: 2 * stake * chance for choice, chance in chances.items()}
    else:
        action = _second_thought(view, action, evaluation)
        values = {choice: evaluation.value(option) for choice, option in options.items()}
    worse = [a for a in values if values[action] - values[a] > _EQUAL_VALUE * stake]
    other, reasons = yield from _explaining(view, action, worse, evaluation, started + seconds)
    return Hint(action, chances, reasons, frozenset(worse), other)


def _second_thought(view: View, action: Action, evaluation: Evaluation) -> Action:
    """The expert's choice, unless the further play-outs have shown it to be far behind."""
    chosen, odd = evaluation.option_for(action), lapses(view)
    # The expert has a test of its own for a move that looks wrong.
    best = max([chosen, *(o for o in evaluation.instinct if o not in odd)], key=evaluation.value)
    gap, lead = evaluation.gap(best, chosen), evaluation.chance(best) - evaluation.chance(chosen)
    # In an exact ending the solver has checked the choice, and is surer than play-outs.
    if lead > _EQUAL_CHANCE and gap.size > _SIGNIFICANT * gap.error and not is_exact_ending(view):
        return naturally(view, evaluation, [best])
    return action


def _explaining(
    view: View, action: Action, worse: list[Action], evaluation: Evaluation, deadline: float
) -> Steps[tuple[Action | None, list[Reason]]]:
    """Tells the advice from the most tempting of the worse options."""
    if view.phase is Phase.AUCTION:
        # A player wonders whether to bid at all or, of a jump, why the lowest bid will not do.
        plain = without_jumps(view)
        worse = [a for a in plain if a != action and (action in plain or a is not Word.PASS)]
    tempting = sorted(worse, key=lambda option: -evaluation.instinct.get(option, -1.0))
    for other in tempting[:_MOST_COMPARED]:
        if found := (yield from finding_reasons(view, action, other, evaluation, deadline)):
            return other, found
    return None, proved_reasons(view, action, None)


def describe_hint(hint: Hint, view: View, language: Language) -> types.Hint:
    """The hint in words, ready for JSON. The advised option is first, then the rest by chance."""
    order = sorted(hint.chances, key=lambda a: (a != hint.action, -hint.chances[a]))
    advice = label(hint.action, view, language)
    sentences = [
        tell(hint.reasons, language, is_ours=True),
        *_about_the_numbers(hint, view, language),
    ]
    gaps = {gap for each in hint.reasons for gap in each}
    if isinstance(hint.other, Card) and "other" in gaps and "card" not in gaps:
        # The reasons name only a card that is not the advised one, so say why it comes up.
        sentences.insert(0, language.say("Why not {other}?", other=hint.other))
    return {
        "action": str(hint.action),
        "advice": language.say("The expert's choice: {action}", action=advice),
        "reason": " ".join(filter(None, sentences)),
        "ending": [],
        "themes": themes_of(hint.reasons),
        "numbers": "",
        "measure": language.say(_measure(view)),
        "options": [
            {
                "action": str(action),
                "label": label(action, view, language),
                "chance": percent(hint.chances[action]) / 100,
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


def _about_the_numbers(hint: Hint, view: View, language: Language) -> Iterator[str]:
    """Accounts for each chance that is shown as high as that of the advice."""
    if len(view.legal_actions) == 1:
        if not hint.reasons:
            yield language.say("It is the only legal move.")
        return
    if hint.action not in hint.chances:
        yield language.say("There was no time to work out the chances.")
        return
    chance = percent(hint.chances[hint.action])
    leads = {a: percent(c) - chance for a, c in hint.chances.items() if a != hint.action}
    rivals = sorted(leads, key=lambda action: -leads[action])
    equal = [a for a in rivals if a not in hint.worse and abs(leads[a]) <= percent(_EQUAL_CHANCE)]
    if len(equal) == len(view.legal_actions) - 1 and all(abs(n) <= 1 for n in leads.values()):
        pattern = N_("The chance of winning the deal is about {chance}%, whichever is chosen.")
        yield language.say(pattern, chance=chance)
        return
    ahead = [action for action in rivals if action not in equal and leads[action] >= 0]
    if view.phase is Phase.STAKE:
        # The two chances differ by little but luck, and any reason given is about the stake.
        ahead = [] if hint.reasons else [action for action in rivals if action not in equal]
    if ahead:
        yield language.say(_why_not(ahead[0], hint), other=label(ahead[0], view, language))
    if equal:
        names = ", ".join(label(action, view, language) for action in equal[:_MOST_NAMED])
        yield language.say("About as good: {options}.", options=names)
    if not (ahead or equal or hint.reasons):
        pattern = N_("After it, the chance of winning the deal is about {chance}%.")
        yield language.say(pattern, chance=chance)


def _why_not(other: Action, hint: Hint) -> str:
    if other in hint.worse:
        return N_(
            'By its chance alone "{other}" would do, but counting the stake and the match score '
            "it is worth less."
        )
    return N_('"{other}" shows a higher chance, but that figure is too rough to rely on.')
