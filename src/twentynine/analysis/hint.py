"""The expert's advice for one decision. It starts from a view, so it cannot peek."""

import time
from collections.abc import Iterator, Mapping

from twentynine.analysis import types
from twentynine.analysis.advising import Advising, Hint, Verdicts
from twentynine.analysis.coach import coach
from twentynine.analysis.line import tricks_told
from twentynine.analysis.reasons.finding import proved_reasons
from twentynine.analysis.reasons.telling import reason, tell, themes_of
from twentynine.bots.bot import choices_in
from twentynine.bots.search import (
    Clock,
    Steps,
    finish,
    is_declaring,
    search_time,
)
from twentynine.game import Action, Phase, View
from twentynine.game.errors import N_
from twentynine.words.labels import label, percent
from twentynine.words.language import Language

# Enough play-outs for a chance to be right within about two points, even for a poor option,
# however soon the expert stops.
_LEAST_SAMPLES = 1200
# The share of a time limit that is kept for checking the advice and finding its reasons.
_FOR_REASONS = 0.4
# A chance that is shown this many points above that of the advice needs a word.
_NOTICED = 2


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
        action = yield from Verdicts(view).accepted(action)
        return Hint(action, {}, proved_reasons(view, action, None))
    return (yield from Advising(view, evaluation, started + seconds).advising(action))


def describe_hint(hint: Hint, view: View, language: Language) -> types.Hint:
    """The hint in words, ready for JSON. The advised option is first, then the rest by chance."""
    chances = {a: None if c is None else percent(c) for a, c in hint.chances.items()}
    order = sorted(chances, key=lambda a: (a != hint.action, -(chances[a] or 0)))
    advice = label(hint.action, view, language)
    return {
        "action": str(hint.action),
        "advice": language.say("The expert's choice: {action}", action=advice),
        "reason": tell(hint.reasons, language, is_ours=True)
        or _for_no_reason(hint, view, language),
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
    if not hint.worse:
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
        if rivals and (
            ahead[top := max(rivals, key=ahead.__getitem__)] >= chance + _NOTICED
            or top in hint.worse
        ):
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
