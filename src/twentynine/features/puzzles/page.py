"""A puzzle as its page is given it: a mined one, or a mistake in a player's own record."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from twentynine.analysis.coach import evaluation_of
from twentynine.analysis.jumps import without_jumps
from twentynine.analysis.line import is_ending, possible_ending, tricks_told
from twentynine.analysis.reasons.finding import finding_reasons, proved_reasons
from twentynine.analysis.reasons.telling import Reason, tell, themes_of
from twentynine.analysis.reasons.themes import describe_theme
from twentynine.analysis.report import grade_told
from twentynine.analysis.standing import START, Standing, standings
from twentynine.analysis.types import Theme
from twentynine.bots.levels import CAN_SEARCH
from twentynine.bots.search import GAME_POINTS
from twentynine.bots.steps import Steps
from twentynine.features.puzzles.margins import grade_if_wrong
from twentynine.features.puzzles.mined import Kind, Puzzle, is_withdrawn, mined_puzzles
from twentynine.features.review.page import finished_in
from twentynine.features.review.retry import state_to_act
from twentynine.game import Action, Deal, IllegalAction, NotationError, View
from twentynine.game.actions import as_action
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError, malformed
from twentynine.protocol.frames import State
from twentynine.tables.view.transcript import Transcript, transcript
from twentynine.words.labels import label
from twentynine.words.language import Language
from twentynine.words.named import named

_WORLDS_FOR_ENDING = 32


@dataclass
class PuzzleForm:
    """A mined puzzle's `id`, or the `record` of one deal and the number of a `move` in it."""

    id: str | None = None
    record: str | None = None
    move: int | None = None
    action: str | None = None


class ListedPuzzle(TypedDict):
    id: str
    kind: Kind
    difficulty: int
    theme: str
    """A theme's code."""
    preset: str


class PuzzleList(TypedDict):
    puzzles: Sequence[ListedPuzzle]


class PuzzlePage(TypedDict):
    state: State
    transcript: Transcript
    difficulty: int | None
    """None for a player's own mistake."""


class MistakeCheck(TypedDict):
    holds: bool
    """Whether the move that was made is clearly wrong, so that the puzzle has an answer."""


class Solution(TypedDict):
    right: bool
    best: str
    title: str
    reason: str
    ending: Sequence[str]
    """In the last three tricks, how the play could go after `best`: a line for each trick."""
    numbers: str
    """The chances behind the answer, in words. It may be empty."""
    theme: Theme | None


class _Told(NamedTuple):
    reason: str
    numbers: str
    themes: Sequence[str]


class _Posed(NamedTuple):
    deal: Deal
    source: Puzzle | Action
    """The mined puzzle, or the move that the player made in their game."""
    standing: Standing = START

    @property
    def view(self) -> View:
        return self.standing.view(self.deal)

    @property
    def choices(self) -> tuple[Action, ...]:
        """How high to bid is seldom clear, so a mined puzzle offers no jump."""
        view = self.view
        return without_jumps(view) if isinstance(self.source, Puzzle) else view.legal_actions

    def addressed(self, language: Language) -> Language:
        return named(language, (None,) * 4, self.deal.turn)


def puzzle_list() -> PuzzleList:
    return {
        "puzzles": [
            {
                "id": name,
                "kind": puzzle.kind,
                "difficulty": puzzle.difficulty,
                "theme": puzzle.theme,
                "preset": puzzle.preset,
            }
            for name, puzzle in mined_puzzles().items()
        ]
    }


def puzzle_page(form: PuzzleForm, language: Language) -> PuzzlePage:
    """Raises RefusalError."""
    posed = _posed(form)
    state = state_to_act(posed.deal, language, standing=posed.standing)
    assert state["view"], "the cards are dealt"
    state["view"] = {**state["view"], "legal_actions": posed.choices}
    return {
        "state": state,
        "transcript": transcript(posed.view, posed.addressed(language)),
        "difficulty": posed.source.difficulty if isinstance(posed.source, Puzzle) else None,
    }


def checking(form: PuzzleForm) -> Steps[MistakeCheck]:
    """Raises RefusalError at once, and searches only when it is stepped."""
    posed = _posed(form)
    if isinstance(posed.source, Puzzle):
        raise malformed(("record",))
    return _checking(posed.view, posed.source)


def _checking(view: View, played: Action) -> Steps[MistakeCheck]:
    return {"holds": (yield from grade_if_wrong(view, played)) is not None}


def solving(form: PuzzleForm, language: Language) -> Steps[Solution]:
    """Raises RefusalError at once, and searches only when it is stepped."""
    posed = _posed(form)
    if form.action is None:
        raise malformed(("action",))
    try:
        answer = as_action(form.action)
        posed.deal.apply(answer)
    except (NotationError, IllegalAction) as error:
        raise RefusalError.because("illegal", error) from None
    if answer not in posed.choices:
        raise RefusalError("illegal", N_("In this puzzle, either pass or make the lowest bid."))
    if isinstance(posed.source, Puzzle):
        return _solving_mined(posed.source, posed.view, answer, posed.addressed(language))
    return _solving_mistake(posed.deal, posed.view, posed.source, answer, posed.addressed(language))


def _posed(form: PuzzleForm) -> _Posed:
    match form.id, form.record, form.move:
        case str(name), None, None:
            if puzzle := mined_puzzles().get(name):
                return _Posed(puzzle.deal(), puzzle)
            if is_withdrawn(name):
                cause = N_("This puzzle was withdrawn, because it had no clear answer.")
                raise RefusalError("not-found", cause)
            raise RefusalError("not-found", N_("There is no such puzzle."))
        case None, str(record), int(move):
            deals = (match := finished_in(record)).deals
            if len(deals) != 1:
                raise malformed(("record",))
            if not 0 <= move < len(deals[0].actions):
                raise malformed(("move",))
            return _Posed(deals[0].rewound(move), deals[0].actions[move], standings(match)[0])
    raise malformed(("id",))


def _solving_mined(
    puzzle: Puzzle, view: View, answer: Action, language: Language
) -> Steps[Solution]:
    best = answer if answer in puzzle.right else puzzle.best
    wrong = puzzle.tempting if answer == best else answer
    reasons = yield from _reasons(view, best, wrong)
    if not reasons and answer != puzzle.best:
        # Mining made sure of a reason for this pair.
        reasons = yield from _reasons(view, puzzle.best, puzzle.tempting)
    reason, themes = tell(reasons, language, is_ours=True), [*themes_of(reasons), puzzle.theme]
    if others := [label(action, view, language) for action in puzzle.right if action != best]:
        reason += " " + language.say("About as good: {options}.", options=", ".join(others))
    told = _Told(reason, _numbers(puzzle, language), themes)
    return (yield from _solution(view, answer, best, wrong, told, language))


def _numbers(puzzle: Puzzle, language: Language) -> str:
    if puzzle.next_percent is None:
        return language.say(
            "The best move wins the deal about {chance}% of the time. After a wrong answer, the "
            "deal is annulled.",
            chance=puzzle.percent,
        )
    return language.say(
        "The best move wins the deal about {chance}% of the time, and no wrong answer more than "
        "{next}%.",
        chance=puzzle.percent,
        next=puzzle.next_percent,
    )


def _solving_mistake(
    deal: Deal, view: View, played: Action, answer: Action, language: Language
) -> Steps[Solution]:
    """The answer is judged as a review would judge it, since no one move need be clearly best."""
    earlier = language.say(
        "Your choice in the game: {action}.", action=label(played, view, language)
    )
    if grade := (yield from grade_if_wrong(view, answer)):
        best, reasons = as_action(grade["best"]), grade.get("reasons", [])
        numbers = grade_told(grade, None, answer, deal, language, view.seat)["numbers"]
    else:
        best, numbers = answer, language.say("No other choice was clearly better.")
        reasons = [] if answer == played else (yield from _reasons(view, answer, played))
    reason = f"{tell(reasons, language, is_ours=True)} {earlier}"
    wrong, told = played if answer == best else answer, _Told(reason, numbers, themes_of(reasons))
    return (yield from _solution(view, answer, best, wrong, told, language))


def _reasons(view: View, better: Action, other: Action) -> Steps[list[Reason]]:
    if not CAN_SEARCH:
        return proved_reasons(view, better, other)
    return (yield from finding_reasons(view, better, other))


def _ending(view: View, best: Action, wrong: Action, language: Language) -> Steps[list[str]]:
    """With cards that the seat might face, since a mined puzzle keeps no hidden ones."""
    if not (CAN_SEARCH and is_ending(view)):
        return []
    evaluation = evaluation_of(view, GAME_POINTS, _WORLDS_FOR_ENDING)
    yield from evaluation.playing_round([evaluation.option_for(best)])
    tricks = yield from possible_ending(view, best, wrong, evaluation)
    return tricks_told(tricks, N_("For example, {trick}"), language)


def _solution(
    view: View, answer: Action, best: Action, wrong: Action, told: _Told, language: Language
) -> Steps[Solution]:
    title = N_("Well played: {action}") if answer == best else N_("Not quite. Best: {action}")
    return {
        "right": answer == best,
        "best": best,
        "title": language.say(title, action=label(best, view, language)),
        "reason": told.reason.strip(),
        "ending": (yield from _ending(view, best, wrong, language)),
        "numbers": told.numbers,
        "theme": describe_theme(told.themes[0], language) if told.themes else None,
    }
