"""The deals that the reading heads are fitted to: read from folders, or played here."""

import random
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from learning import RULE_MIX

from twentynine import Deal, Match, Rules, records
from twentynine.bots.search.bot import Effort, Searcher
from twentynine.game import Phase

PRESETS = [preset for preset in RULE_MIX if preset]
# A hasty `expert` has the same habits as a careful one, and plays six times the deals.
FOR_CARDS = Effort(worlds=24, work=60_000, reads_players=True)
FOR_CONTRACT = Effort(worlds=16, work=4_000, reads_players=False)


def deals_in(folders: Iterable[Path]) -> list[Deal]:
    """Each deal once, since the two tables of a duplicate pair are often played alike."""
    deals = {}
    for folder in folders:
        if not (paths := sorted(folder.glob("*.29"))):
            raise ValueError(f"{folder} has no records, which are files that end in .29")
        for path in paths:
            for deal in records.read(path).deals:
                deals[deal.rules, *deal.dealt.values(), deal.actions] = deal
    return list(deals.values())


def play_deals(folder: Path, count: int, seed: int, jobs: int) -> None:
    """Saves each deal as it ends, and skips those that the folder has."""
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(jobs) as pool:
        list(pool.map(partial(_play, folder, seed), range(count)))


def _play(folder: Path, seed: int, number: int) -> None:
    path, chance = folder / f"{seed}-{number:05}.29", random.Random(f"{seed} {number}")
    if path.exists():
        return
    rules = Rules.preset(chance.choice(PRESETS))
    deal = Deal.shuffled(rules=rules, seed=chance.getrandbits(64))
    bots_seed = chance.getrandbits(63)
    while deal.turn:
        bot = Searcher(FOR_CARDS if deal.phase is Phase.PLAY else FOR_CONTRACT, bots_seed)
        deal = deal.apply(bot.choose(deal.view(deal.turn)))
    records.write(Match(rules, (deal,)), path)
