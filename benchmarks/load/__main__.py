"""The server under load, beside a bare relay: python -m benchmarks.load --help"""

import argparse
import asyncio
import gc
import resource
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import uvloop

from benchmarks.load.crowd import Cost, Crowd, TableKind
from benchmarks.load.players import OWN_MATCHES, ask_at_once, fill, page_costs
from benchmarks.load.processes import Server, game_server, relay
from benchmarks.load.solo import against_expert
from benchmarks.load.tables import RelayedTable, Table
from tests.postgres import postgres

_SECONDS_BETWEEN_MOVES = 3.0
_LONG_MATCHES = 10
# What is compared takes turns, since a shared machine's speed drifts.
_TURNS = 5
_SOLO_TABLES = (25, 50, 100, 200, 400)
_NEARLY_ALL = 0.9


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("--database", choices=["sqlite", "postgres"], default="sqlite", help="made afresh")
    add("--tables", type=int, default=2000, help="of four sockets each")
    add("--paced", type=float, default=24, help="seconds at a move every three seconds")
    add("--flat", type=float, default=10, help="seconds flat out, for each crowd")
    add("--deals", type=int, default=50, choices=range(2, 95), metavar="N", help="in a long match")
    add("--solo", type=float, default=15, help="seconds for each number of solo tables, or 0")
    add("--players", action="store_true", help="measure quick matches and pages instead")
    add("--askers", type=int, default=1000, help="who ask for a quick match at once, in fours")
    add("--stored", type=int, default=100_000, help="matches in the larger database")
    add("--snapshots", action="store_true", help="ask for whole snapshots instead of changes")
    add("--no-compression", action="store_true", help="for the server and the relay alike")
    add("--timeout", type=float, default=600, help="seconds after which the run is given up")
    return parser.parse_args()


@contextmanager
def _database(kind: str) -> Iterator[str]:
    if kind == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/tables.db"
    else:
        with postgres() as cluster:
            yield cluster.url


def _show(label: str, figures: object) -> None:
    print(f"{label:<28}{figures}", flush=True)


async def _long_matches(server: Server, kind: TableKind, deals: int) -> None:
    old, new, first, late = Crowd(server, kind), Crowd(server, kind), [], []
    await old.grow_to(_LONG_MATCHES)
    await old.through_deal(deals - 1)
    for turn in range(_TURNS):
        await new.grow_to(_LONG_MATCHES)
        first.append(await new.through_deal(1))
        late.append(await old.through_deal(deals + turn))
        new.leave()
    old.leave()
    _show("deal 1", Cost.total(first))
    _show(f"deals {deals} to {deals + _TURNS - 1}", Cost.total(late))


async def _many_tables(
    server: Server, kind: TableKind, bare: Server, options: argparse.Namespace
) -> None:
    few, many, relayed = Crowd(server, kind), Crowd(server, kind), Crowd(bare, RelayedTable)
    sizes = {few: max(1, options.tables // 10), many: options.tables, relayed: options.tables}
    for crowd, size in sizes.items():
        await crowd.grow_to(size)
        await crowd.spread_out()
    turns = [
        [await crowd.flat_out(options.flat / _TURNS) for crowd in sizes] for _ in range(_TURNS)
    ]
    costs = dict(zip(sizes, map(Cost.total, zip(*turns, strict=True)), strict=True))
    for crowd, cost in costs.items():
        _show(f"{'relay' if crowd is relayed else 'flat out'}, {sizes[crowd]:,} tables", cost)
    game, yardstick = costs[many], costs[relayed]
    by_cpu = (yardstick.server_cpu / yardstick.moves) / (game.server_cpu / game.moves)
    _show("share of the relay", f"{game.rate / yardstick.rate:.3f} by moves/s, {by_cpu:.3f} by CPU")
    _show("sent to each player", f"{game.bytes_received / game.moves / 4:,.0f} bytes a move")
    few.leave()
    relayed.leave()

    delays = await many.paced(options.paced, _SECONDS_BETWEEN_MOVES)
    cuts = [1000 * cut for cut in statistics.quantiles(delays, n=100, method="inclusive")]
    figures = f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms"
    _show(f"paced, {options.tables:,} tables", f"{figures}, of {len(delays):,} moves")
    _show("peak memory", f"{server.megabytes():.0f} MB")
    many.leave()


async def _solo_tables(server: Server, seconds: float) -> None:
    at_full_strength = searching = 0
    async for count, bots in against_expert(server, _SOLO_TABLES, seconds):
        _show(f"solo, {count} tables", bots)
        if min(bots.full, bots.on_time) >= _NEARLY_ALL:
            at_full_strength = count
        if min(bots.full + bots.hurried, bots.on_time) < _NEARLY_ALL:
            break
        searching = count
    _show(
        "solo tables carried", f"{at_full_strength} at full strength, {searching} still searching"
    )


async def _players(options: argparse.Namespace) -> None:
    sizes = max(2 * OWN_MATCHES, options.stored // 100), options.stored
    with _database(options.database) as small, _database(options.database) as large:
        for url, size in zip((small, large), sizes, strict=True):
            fill(url, size)
        with game_server(small) as few, game_server(large) as many:
            for page, (first, last) in (await page_costs([few, many])).items():
                figures = f"{first:.1f} ms with {sizes[0]:,} matches, {last:.1f} with {sizes[1]:,}"
                _show(page, f"{figures}: {last / first:.2f} times")
            _show("quick matches", await ask_at_once(many, options.askers // 4 * 4))


async def _measure(options: argparse.Namespace) -> None:
    flags = ["--no-compression"] if options.no_compression else []
    kind = partial(Table, changes=not options.snapshots)
    async with asyncio.timeout(options.timeout):
        if options.players:
            await _players(options)
            return
        with _database(options.database) as url, game_server(url, *flags) as server:
            await _long_matches(server, kind, options.deals)
            with relay(*flags) as bare:
                await _many_tables(server, kind, bare, options)
        if options.solo:
            with _database(options.database) as url, game_server(url, *flags) as server:
                await _solo_tables(server, options.solo)


def main() -> None:
    options = _options()
    # The servers inherit this.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # A pause in the client would be counted against the server.
    gc.disable()
    try:
        uvloop.run(_measure(options))
    except (RuntimeError, TimeoutError) as error:
        sys.exit(f"The run failed: {str(error) or 'it took too long'}")


if __name__ == "__main__":
    main()
