"""Whether a position has a clear answer, whoever plays the deal out.

Margins are in game points at a stake of 1, where 0.02 is one chance in a hundred of the deal.
"""

import random
from collections.abc import Collection
from typing import NamedTuple

from mining.experts import AmongExperts
from twentynine import View
from twentynine.analysis.jumps import without_jumps
from twentynine.analysis.trials import SolvedEndings, Trial
from twentynine.bots.basic import natural_action
from twentynine.bots.search import EFFORTS, GAME_POINTS, Evaluation, Gap, Searcher, finish
from twentynine.bots.search.sure_wins import ENDING
from twentynine.features.position.entry import items_for
from twentynine.features.puzzles.mined import Kind, Puzzle
from twentynine.game import Action, Bid, Phase, Word
from twentynine.game.outlook import stake_in
from twentynine.words.labels import percent

MARGIN = 0.14
# Experts play an ending out in few deals, which can show only a large margin.
ENDING_MARGIN = 0.3
# Club players make less of any advantage.
CLUB_SHARE = 0.5
AS_GOOD = 0.05
LEAST_GAIN_IN_PERCENT = 6
WORLDS = 256


class Answers(NamedTuple):
    """Options, each of which stands for the cards that are equal to it."""

    right: list[Action]
    wrong: list[Action]


class Test(NamedTuple):
    """A margin must be `errors` standard errors above nothing, after a number of rounds."""

    errors: float
    least_rounds: int
    most_rounds: int


BY_NETWORK = Test(errors=4, least_rounds=2, most_rounds=6)
WITH_SOLVER = Test(errors=4, least_rounds=3, most_rounds=6)
BY_CLUB_PLAYERS = Test(errors=2.5, least_rounds=1, most_rounds=6)
BY_EXPERTS = Test(errors=2.5, least_rounds=2, most_rounds=6)


def kind_of(view: View) -> Kind | None:
    if view.phase is Phase.PLAY:
        return "ask" if Word.REVEAL in view.legal_actions else "play"
    return {Phase.AUCTION: "bid", Phase.TRUMP: "call"}.get(view.phase)


def is_ending(view: View) -> bool:
    return len(view.tricks) >= ENDING


def margin_needed(view: View) -> float:
    return (ENDING_MARGIN if is_ending(view) else MARGIN) * stake_in(view)


def instinct_at(view: View, search: Evaluation) -> dict[Action, float]:
    """The network's chance for each answer. That of a jump goes to the lowest bid."""
    if view.phase is not Phase.AUCTION:
        return search.instinct
    passing, bid = without_jumps(view)
    return {passing: search.instinct[passing], bid: 1 - search.instinct[passing]}


def answers_in(view: View, search: Evaluation) -> Answers:
    """Each list has its best option first."""
    options = sorted(instinct_at(view, search), key=search.value, reverse=True)
    least = search.value(options[0]) - AS_GOOD * stake_in(view)
    right = [option for option in options if search.value(option) >= least]
    return Answers(right, options[len(right) :])


def least_gap(played: Evaluation | Trial, right: Collection[Action], wrong: Action) -> Gap:
    return min(played.gap(action, wrong) for action in right)


def tempting_in(view: View, search: Evaluation, answers: Answers) -> Action:
    """What a club player would do, or else the network's favourite wrong answer."""
    natural = natural_action(view, without_jumps(view))
    if search.option_for(natural) in answers.wrong:
        return natural
    return max(answers.wrong, key=instinct_at(view, search).__getitem__)


def holds(played: Evaluation | Trial, answers: Answers, margin: float, test: Test) -> bool:
    """Whether each right answer leads each wrong one. It plays only those that are in doubt."""
    doubtful = answers.wrong
    for rounds in range(1, test.most_rounds + 1):
        finish(played.playing_round([*answers.right, *doubtful]))
        gaps = {wrong: least_gap(played, answers.right, wrong) for wrong in doubtful}
        if any(gap.size + gap.error < margin for gap in gaps.values()):
            return False
        if rounds >= test.least_rounds:
            doubtful = [w for w, g in gaps.items() if g.size < max(margin, test.errors * g.error)]
            if not doubtful:
                return True
    return False


def confirmed(view: View, chance: random.Random) -> Puzzle | None:
    """It has no theme yet, and its difficulty is a hardness. The cheap tests come first."""
    search = Evaluation(view, GAME_POINTS, worlds=WORLDS, seed=chance.getrandbits(60))
    for _ in range(2):
        finish(search.playing_round(instinct_at(view, search)))
    answers, margin = answers_in(view, search), margin_needed(view)
    if not answers.wrong or not holds(search, answers, margin, BY_NETWORK):
        return None
    right = [a for a in without_jumps(view) if search.option_for(a) in answers.right]
    trial: Trial = SolvedEndings(view, search, WORLDS)
    club = search.among_club_players(opponents_too=True)
    if not (
        experts_choose(view, right, chance)
        and holds(trial, answers, margin, WITH_SOLVER)
        and holds(club, answers, CLUB_SHARE * margin, BY_CLUB_PLAYERS)
    ):
        return None
    if is_ending(view):
        trial = AmongExperts(view, search, 16, seed=chance.getrandbits(30))
        if not holds(trial, answers, MARGIN * stake_in(view), BY_EXPERTS):
            return None
    best = natural_action(view, right)
    own = percent(trial.share_won(search.option_for(best)))
    following = percent(max(map(trial.share_won, answers.wrong)))
    if own - following < LEAST_GAIN_IN_PERCENT:
        return None
    return Puzzle(
        kind=kind_of(view),
        preset=view.rules.base,
        theme="",
        difficulty=hardness(view, search, answers),
        right=(best, *(action for action in right if action != best)),
        tempting=tempting_in(view, search, answers),
        percent=own,
        next_percent=None if all(map(trial.is_always_annulled, answers.wrong)) else following,
        items=tuple(items_for(view)),
    )


def experts_choose(view: View, right: list[Action], chance: random.Random) -> bool:
    """Hints use seed 0. A jump counts as the lowest bid."""
    choices = (Searcher(EFFORTS["expert"], s).choose(view) for s in (0, chance.getrandbits(30)))
    return all((without_jumps(view)[1] if isinstance(c, Bid) else c) in right for c in choices)


def hardness(view: View, search: Evaluation, answers: Answers) -> int:
    """From 0 to 2,000."""
    instinct = instinct_at(view, search)
    natural = search.option_for(natural_action(view, without_jumps(view)))
    unlikely = sum(instinct[wrong] for wrong in answers.wrong)
    share_wrong = len(answers.wrong) / len(instinct)
    return round(1000 * (unlikely + (natural in answers.wrong) / 2 + share_wrong / 2))
