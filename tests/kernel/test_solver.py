"""The solver against frozen answers, and against plain minimax over `game`."""

import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.playing import after, dealt, positions, random_rules
from twentynine import Deal, Rules, solver
from twentynine.game import Phase, Word
from twentynine.game.cards import PACK
from twentynine.game.errors import ExplainedError
from twentynine.kernel.bridge import position_of
from twentynine.kernel.solver import Solver

SIGNATURE = 4_036_392


def frozen_case(line):
    case = json.loads(line)
    rules = Rules.preset(case["preset"], **case["options"])
    deal = Deal.from_hands(case["hands"], rules=rules, dealer=case["dealer"])
    return after(deal, case["actions"]), case["value"]


LINES = Path(__file__).with_name("solved.jsonl").read_text("utf-8").splitlines()
CASES = [frozen_case(line) for line in LINES]


def final_value(view):
    if view.soloist:
        return 0 if view.soloist.side.of(view.result.game_points) > 0 else -1
    return view.bidder.side.of(view.card_points) - view.target


def minimax(deal, side):
    if deal.result:
        return final_value(deal.view(None))
    choose = max if deal.turn.side is side else min
    return choose(minimax(deal.apply(action), side) for action in deal.legal_actions())


def random_ending(seed, most_cards=12):
    """Play that shuns the reveal and the Pair for a while, so that endings still have them."""
    chance = random.Random(seed)
    while True:
        start = Deal.shuffled(rules=random_rules(chance), seed=chance.getrandbits(32))
        deal = next((deal for deal in positions(start, chance) if deal.phase is Phase.PLAY), None)
        if deal is None:
            continue
        call = next(action for action in deal.actions if action.startswith("trump:"))
        trump = deal.dealt[deal.view(None).bidder][6].suit if call.seventh else call.suit
        shunned = {Word.PAIR, f"K{trump}", f"Q{trump}", chance.choice([Word.REVEAL, None])}
        if deal.view(None).soloist:
            deal = late_in_a_single_hand(deal, chance)
        else:
            for _ in range(32 - chance.randint(most_cards - 5, most_cards)):
                deal = after_one_card(deal, chance, shunned)
            if Word.REVEAL in deal.legal_actions() and chance.random() < 0.3:
                deal = deal.apply(Word.REVEAL)
        if deal:
            return deal


def after_one_card(deal, chance, shunned):
    legal = deal.legal_actions()
    action = chance.choice([action for action in legal if action not in shunned] or legal)
    deal = deal.apply(action)
    return after_one_card(deal, chance, shunned) if isinstance(action, Word) else deal


def late_in_a_single_hand(deal, chance):
    """A random soloist loses at once, so this one leads high while the others duck."""
    soloist = deal.turn
    for _ in range(chance.randint(12, 20)):
        choose = max if deal.turn is soloist else min
        deal = deal.apply(choose(deal.legal_actions(), key=lambda card: card.strength))
        if deal.result:
            return None
    return deal


def features(deal):
    view, position = deal.view(None), position_of(deal)
    holds_pair = position.trump >= 0 and any(
        hand >> 8 * position.trump & 12 == 12 for hand in position.hands
    )
    found = {
        "single hand": view.soloist,
        "hidden trump": not view.soloist and not view.reveal,
        "hidden reverse": position.reverse and not view.reveal,
        "face-down seventh": position.face_down >= 0,
        "just asked": position.asked,
        "mid-trick": view.trick,
        "pair to come": holds_pair and not view.pair and deal.rules.pair != "off",
    }
    return [name for name, present in found.items() if present]


def check_against_minimax(deal, reused):
    view = deal.view(None)
    side = (view.soloist or view.bidder).side
    values = {action: minimax(deal.apply(action), side) for action in deal.legal_actions()}
    value = (max if deal.turn.side is side else min)(values.values())
    position = position_of(deal)
    assert solver.solve_actions(deal) == values
    assert reused.value(position) == value
    assert reused.reaches(position, value)
    assert not reused.reaches(position, value + 1)


@pytest.mark.slow
def test_random_endings_under_random_options_equal_plain_minimax():
    seen, reused = Counter(), Solver()
    for seed in range(400):
        deal = random_ending(seed)
        check_against_minimax(deal, reused)
        seen.update(features(deal))
    assert len(seen) == 7
    assert min(seen.values()) >= 3, seen


def strong_single_hand(seed):
    chance = random.Random(seed)
    cards = sorted(PACK, key=lambda card: chance.gauss(card.strength, 0.8), reverse=True)
    cards[8:] = chance.sample(cards[8:], 24)
    hands = {seat: cards[8 * n : 8 * n + 8] for n, seat in enumerate("NESW")}
    rules = Rules(single_hand=3, single_must_risk=False, max_stake=1, redeals=[])
    deal = Deal.from_hands(hands, rules=rules, dealer="W")
    return late_in_a_single_hand(after(deal, "16 pass pass pass trump:S single"), chance)


@pytest.mark.slow
def test_single_hands_that_may_well_win_equal_plain_minimax():
    values, reused = Counter(), Solver()
    for deal in filter(None, map(strong_single_hand, range(150))):
        check_against_minimax(deal, reused)
        values[solver.solve(deal)] += 1
    assert min(values[0], values[-1]) >= 10


def check_against_next_values(deal):
    view = deal.view(None)
    choose = max if deal.turn.side is (view.soloist or view.bidder).side else min
    assert solver.solve(deal) == choose(solver.solve_actions(deal).values())


def test_each_value_is_the_best_of_the_next_ones_where_minimax_is_too_slow():
    for seed in range(150):
        check_against_next_values(random_ending(seed, most_cards=28))


def test_full_deals_have_their_frozen_values_even_when_threads_solve_at_once():
    with ThreadPoolExecutor(4) as pool:
        values = list(pool.map(solver.solve, [deal for deal, _ in CASES]))
    assert values == [value for _, value in CASES]


def test_the_node_count_is_the_signature():
    """Any change to the search changes this number. Update it when that is the intention."""
    reused, nodes = Solver(), 0
    for deal, _ in CASES:
        reused.value(position_of(deal))
        nodes += reused.nodes
    assert nodes == SIGNATURE


def test_a_finished_deal_gives_its_result():
    for seed in range(40):
        *_, finished = positions(random_ending(seed), random.Random(seed))
        assert solver.solve(finished) == final_value(finished.view(None))
        assert solver.solve_actions(finished) == {}


@pytest.mark.parametrize("solve", [solver.solve, solver.solve_actions])
def test_a_deal_without_card_play_is_refused(solve):
    with pytest.raises(ExplainedError, match="once its card play has begun"):
        solve(dealt("16 pass"))
    with pytest.raises(ExplainedError, match="annulled before the card play"):
        solve(dealt("pass pass pass", all_pass="redeal"))
