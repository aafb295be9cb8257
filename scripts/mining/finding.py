"""Positions that may be puzzles, from deals that the network plays against itself."""

import random
from collections import Counter
from collections.abc import Collection, Iterator

from mining.aiming import may_show
from mining.confirming import (
    Answers,
    answers_in,
    instinct_at,
    kind_of,
    least_gap,
    margin_needed,
    tempting_in,
)
from twentynine import Deal, Rules, View
from twentynine.analysis.jumps import without_jumps
from twentynine.analysis.trials import SolvedEndings
from twentynine.bots.basic import natural_action
from twentynine.bots.search import GAME_POINTS, Evaluation, finish
from twentynine.features.position.entry import PLAYER
from twentynine.features.puzzles.mined import Kind
from twentynine.game import Action, Phase, Word
from twentynine.game.cards import points_in
from twentynine.game.outlook import is_settled
from twentynine.kernel.bridge import continued, position_of
from twentynine.kernel.weights import new_policy

# A move is trivial if the rules of thumb find it and the network gives it this chance.
# The network is sure of nearly every call that has a clear answer.
OBVIOUS = {"bid": 0.9, "call": 0.98, "ask": 0.9, "play": 0.9}
# The network seldom gives a clear answer less than this chance.
PLAUSIBLE = 0.1
# A bid on fewer card points is a bluff, which pays only because of how the network answers it.
LEAST_POINTS_TO_BID = 3
# After so many more rounds, the margin must be this share of what a puzzle needs.
LOOKS = (1, 0.3), (2, 0.8), (4, 1.0)


def decisions(preset: str, kinds: Collection[Kind], chance: random.Random) -> Iterator[View]:
    """South's, in one deal."""
    deal = Deal.shuffled(rules=Rules.preset(preset), seed=chance.getrandbits(60))
    for code in new_policy().line(position_of(deal), chance.getrandbits(60)):
        if deal.phase is Phase.PLAY and not {"ask", "play"}.intersection(kinds):
            return
        if deal.turn is PLAYER and len(deal.legal_actions()) > 1:
            view = deal.view(PLAYER)
            if view.soloist or is_settled(view):
                return
            has_long_suit = max(Counter(card.suit for card in view.hand).values()) > 2
            if kind_of(view) in kinds and not (view.phase is Phase.TRUMP and has_long_suit):
                yield view
        deal = continued(deal, [code])


def likely_answer(
    view: View, themes: Collection[str], chance: random.Random
) -> tuple[Action, Action] | None:
    """The best move and the tempting one, if a short search finds the position worth confirming."""
    seed = chance.getrandbits(60)
    quick = Evaluation(view, GAME_POINTS, worlds=32, seed=seed, walk_steps=(20, 3))
    instinct = instinct_at(view, quick)
    natural = quick.option_for(natural_action(view, without_jumps(view)))
    if len(instinct) < 2 or instinct[natural] >= OBVIOUS[kind_of(view)]:
        return None
    if not any(may_show(themes, view, *pair) for pair in likely_pairs(instinct, natural)):
        return None
    for rounds, share in LOOKS:
        for _ in range(rounds):
            finish(quick.playing_round(instinct))
        answers = answers_in(view, quick)
        gaps = [least_gap(quick, answers.right, wrong).size for wrong in answers.wrong]
        if min(gaps, default=0) < share * margin_needed(view):
            return None
        best, tempting = answers.right[0], tempting_in(view, quick, answers)
        if not may_show(themes, view, best, tempting):
            return None
    if is_bluff(view, best) or not holds_with_solver(view, quick, answers):
        return None
    return best, tempting


def likely_pairs(instinct: dict[Action, float], natural: Action) -> Iterator[tuple[Action, Action]]:
    """What the best move and the tempting one may be, before any search."""
    for best in (option for option in instinct if instinct[option] >= PLAUSIBLE):
        others = [option for option in instinct if option != best]
        yield best, natural if natural in others else max(others, key=instinct.__getitem__)


def is_bluff(view: View, best: Action) -> bool:
    is_bid = view.phase is Phase.AUCTION and best is not Word.PASS
    return is_bid and points_in(view.hand) < LEAST_POINTS_TO_BID


def holds_with_solver(view: View, quick: Evaluation, answers: Answers) -> bool:
    trial, pair = SolvedEndings(view, quick, 96), (answers.right[0], answers.wrong[0])
    finish(trial.playing_round(pair))
    return trial.gap(*pair).size >= 0.8 * margin_needed(view)
