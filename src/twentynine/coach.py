"""The coach from Python: hints, reviews, and the deals that fit a view."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, cast

from twentynine.analysis.decisions import entries, options_at
from twentynine.analysis.hint import describe_hint, hint_for
from twentynine.analysis.report import report_on
from twentynine.analysis.review import review_steps
from twentynine.analysis.standing import Standing, standings
from twentynine.analysis.types import Verdict
from twentynine.bots.chance import chance_for
from twentynine.bots.levels import require_search
from twentynine.bots.search.evaluation import walk_steps_in
from twentynine.game import Action, Deal, Match, Seat, View
from twentynine.game.actions import as_action
from twentynine.game.arguments import as_count, checked
from twentynine.game.errors import quoted
from twentynine.kernel.bridge import deal_from
from twentynine.kernel.knowledge import knowledge_in
from twentynine.kernel.weights import new_policy
from twentynine.kernel.worlds import Worlds
from twentynine.words.language import Language
from twentynine.words.translations import LANGUAGES, language_for, supported

__all__ = ["Decision", "Hint", "Option", "Review", "hint", "possible_deals", "review"]

_MOST_DEALS = 100_000


@dataclass(frozen=True, kw_only=True)
class Option:
    action: Action
    chance: float | None
    """The chance that the seat's side wins the deal after it. None if it is always annulled."""


class _OnDemand:
    """A dataclass field that is given a search for options, and runs it when it is first read."""

    def __get__(self, owner: object, kind: object = None) -> tuple[Option, ...]:
        if owner is None:
            return ()
        if callable(search := vars(owner)["_options"]):
            vars(owner)["_options"] = _as_options(search())
        return cast(tuple[Option, ...], vars(owner)["_options"])

    def __set__(self, owner: object, value: tuple[Option, ...] | Callable[[], object]) -> None:
        vars(owner)["_options"] = value


@dataclass(frozen=True, kw_only=True)
class Hint:
    action: Action
    reason: str
    themes: tuple[str, ...]
    """Codes such as "draws-trumps", the main one first."""
    options: tuple[Option, ...]
    """The advised action first, then the others by their chance."""


@dataclass(frozen=True, kw_only=True)
class Decision:
    """A move that had an alternative, judged on what its seat could see."""

    deal: int
    """The deal's number in its match, from 1."""
    index: int
    """The action's place in its deal, from 0, so `deal.rewound(index)` is the position."""
    seat: Seat
    action: Action
    best: Action
    """The advised action. It is `action` when `loss` is 0."""
    loss: float
    """How many game points `action` is expected to lose against `best`."""
    grade: Verdict
    reason: str
    themes: tuple[str, ...]
    options: _OnDemand = field(default=_OnDemand(), repr=False, compare=False)
    """Every legal action: `best` first, then the others by their chance."""


@dataclass(frozen=True, kw_only=True)
class Review:
    decisions: tuple[Decision, ...]


def hint(view: View, lang: str = "en", seed: int | None = 0) -> Hint:
    """The expert's advice to the seat to act. With a seed of None it may differ each time."""
    language = _language(lang)
    told = describe_hint(hint_for(view, seed=seed), view, language)
    return Hint(
        action=as_action(told["action"]),
        reason=f"{told['reason']} {told['numbers']}".strip(),
        themes=tuple(told["themes"]),
        options=_as_options(told["options"]),
    )


def review(deal: Deal | Match, lang: str = "en") -> Review:
    """Grades a finished deal, or each finished deal of a match."""
    language = _language(lang)
    if isinstance(deal, Match):
        match = deal
    else:
        match = Match(checked("deal", deal, Deal, "a Deal or a Match").rules, [deal])
    if not any(one.result for one in match.deals):
        raise ValueError("A deal can be reviewed only once it is over. Until then, use coach.hint")
    decisions = []
    for number, (one, standing) in enumerate(zip(match.deals, standings(match), strict=True), 1):
        if one.result:
            decisions += _decisions(one, standing, number, language)
    return Review(decisions=tuple(decisions))


def possible_deals(view: View, count: int, seed: int | None = None) -> list[Deal]:
    """Deals at this position that give the seat this same view, each drawn on its own.

    A deal comes up more often the better it explains the other seats' bids and play.
    """
    view, count = checked("view", view, View), as_count("count", count, 0, _MOST_DEALS)
    if view.result:
        return [_shown_in(view)] * count
    if view.seat is None:
        raise ValueError("possible_deals needs a seat's view, not a spectator's")
    require_search()
    luck = chance_for(seed, view).getrandbits(60)
    worlds = Worlds(knowledge_in(view), new_policy(), max(1, count), luck)
    deals = []
    for number in range(count):
        worlds.start(number, number + 1, 2 * walk_steps_in(view)[0])
        deals.append(deal_from(view.rules, view.dealer, *worlds.cards_and_actions(number)))
    return deals


def _decisions(deal: Deal, standing: Standing, number: int, language: Language) -> list[Decision]:
    steps = review_steps(deal, standing)
    return [
        Decision(
            deal=number,
            index=entry["index"],
            seat=entry["seat"],
            action=as_action(entry["action"]),
            best=as_action(entry["best"]),
            loss=entry["loss"],
            grade=entry["grade"],
            reason=entry["reason"],
            themes=tuple(entry["themes"]),
            options=partial(options_at, deal, entry["index"], standing, grade),
        )
        for entry in entries(report_on(deal, steps, language)["moves"], number)
        if (grade := steps[entry["index"]]["grade"])
    ]


def _as_options(told: Iterable[Any]) -> tuple[Option, ...]:
    return tuple(Option(action=as_action(one["action"]), chance=one["chance"]) for one in told)


def _shown_in(view: View) -> Deal:
    """The one deal that fits, since a finished deal keeps no secrets."""
    deal = Deal.from_hands(view.dealt, rules=view.rules, dealer=view.dealer)
    for _, action in view.history:
        deal = deal.apply(str(action))
    return deal


def _language(lang: str) -> Language:
    if not supported(checked("lang", lang, str)):
        raise ValueError(
            f"There is no language {quoted(lang)}. Choose one of: {', '.join(LANGUAGES)}"
        )
    return language_for(lang)
