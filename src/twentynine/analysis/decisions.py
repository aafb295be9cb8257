"""A review for programs: an entry for each decision, and the chance after each of its options."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

from twentynine.analysis.coach import evaluation_of
from twentynine.analysis.grading import Grade
from twentynine.analysis.standing import Standing
from twentynine.analysis.types import Move, Verdict
from twentynine.analysis.worth import worth_for_grading
from twentynine.bots.search import finish
from twentynine.game import Deal, Seat
from twentynine.game.actions import as_action

_WORLDS, _ROUNDS = 48, 8


class Entry(TypedDict):
    deal: int
    index: int
    seat: Seat
    action: str
    best: str
    loss: float
    grade: Verdict
    reason: str
    themes: list[str]


class Option(TypedDict):
    action: str
    chance: float | None


def entries(moves: Iterable[Move], number: int) -> Iterator[Entry]:
    """One for each move of deal `number` that had an alternative."""
    for index, move in enumerate(moves):
        if grade := move["grade"]:
            yield {
                "deal": number,
                "index": index,
                "seat": move["seat"],
                "action": move["action"],
                "best": grade["best"],
                "loss": grade["loss"],
                "grade": grade["verdict"],
                "reason": f"{grade['reason']} {grade['numbers']}".strip(),
                "themes": list(grade["themes"]),
            }


def options_at(deal: Deal, index: int, standing: Standing, grade: Grade) -> list[Option]:
    """Every legal action with its chance: the grade's best first, then the others by chance.

    Grading drops an option as soon as it cannot be better, so this needs a search of its own.
    """
    view, best = standing.view(deal.rewound(index)), as_action(grade["best"])
    evaluation = evaluation_of(view, worth_for_grading(view), _WORLDS)
    tried = {action: evaluation.option_for(action) for action in view.legal_actions}
    for _ in range(_ROUNDS):
        finish(evaluation.playing_round(set(tried.values())))
    chances = {
        o: None if evaluation.is_always_annulled(o) else round(evaluation.chance(o), 3)
        for o in tried.values()
    }
    if grade["loss"]:
        # The reason quotes these two, and in an ending they come from the solver.
        chances[tried[deal.actions[index]]] = grade["chance"]
        chances[tried[best]] = grade["best_chance"]

    ranks = {
        action: -1 if (c := chances[option]) is None else c for action, option in tried.items()
    }
    order = sorted(tried, key=lambda action: (action != best, -ranks[action]))
    return [{"action": str(action), "chance": chances[tried[action]]} for action in order]
