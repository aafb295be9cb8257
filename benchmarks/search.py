"""The tree search's play-outs a second from the first lead, and a bot process's memory."""

import argparse
import resource
import subprocess
import sys
import time

from twentynine import Deal, Rules, bots
from twentynine.bots.search.evaluation import walk_steps_in
from twentynine.bots.search.match_value import GAME_POINTS
from twentynine.kernel.bridge import mask_of
from twentynine.kernel.knowledge import knowledge_in
from twentynine.kernel.search import Search
from twentynine.kernel.weights import new_policy
from twentynine.kernel.worlds import Worlds

RULES = Rules.preset("smartbots", all_pass="dealer")
WORLDS = 96


def play_outs_a_second(*, at_random: bool) -> float:
    """Includes drawing worlds: afresh for random play-outs, by their walk for learned ones."""
    basic, play_outs, start = bots.create("basic"), 0, time.process_time()
    for seed in range(10):
        deal = Deal.shuffled(rules=RULES, seed=seed)
        while deal.phase != "play":
            deal = deal.apply(basic.choose(deal.view(deal.turn)))
        policy = new_policy()
        policy.at_random = at_random
        view = deal.view(deal.turn)
        worlds = Worlds(knowledge_in(view), policy, WORLDS, seed)
        search = Search(worlds, GAME_POINTS, 0 if at_random else walk_steps_in(view)[1])
        for round_number in range(150 if at_random else 15):
            if at_random or not round_number:
                worlds.start(0, WORLDS, 0)
            search.run(mask_of(deal.legal_actions()), 0, WORLDS)
        play_outs += search.play_outs
    return play_outs / (time.process_time() - start)


def peak_megabytes(level: str, deals: int) -> float:
    bot, basic = bots.create(level, seed=1), bots.create("basic")
    for seed in range(deals):
        deal = Deal.shuffled(rules=RULES, seed=seed)
        while deal.turn:
            deal = deal.apply((bot if deal.turn == "S" else basic).choose(deal.view(deal.turn)))
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="a program that prints another bot's play-outs a second")
    parser.add_argument("--memory", metavar="LEVEL", help="play 1,000 deals, and report memory")
    arguments = parser.parse_args()
    if arguments.memory:
        print(f"peak after 1,000 deals: {peak_megabytes(arguments.memory, 1000):.0f} MB")
        return
    peer = float(subprocess.check_output([arguments.peer])) if arguments.peer else None
    if peer:
        print(f"   peer: {peer:>9,.0f} play-outs a second")
    for name, at_random in (("random", True), ("learned", False)):
        rate = play_outs_a_second(at_random=at_random)
        ratio = f", {rate / peer:.1f} times the peer" if peer else ""
        print(f"{name:>7}: {rate:>9,.0f} play-outs a second{ratio}")


if __name__ == "__main__":
    main()
