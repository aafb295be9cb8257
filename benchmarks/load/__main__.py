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

import uvloop

from benchmarks.load._crowd import Cost, Crowd
from benchmarks.load._processes import Server, game_server, relay
from benchmarks.load._tables import RelayedTable
from tests.postgres import postgres

_SECONDS_BETWEEN_MOVES = 3.0
_LONG_MATCHES = 10


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("--database", choices=["sqlite", "postgres"], default="sqlite", help="made afresh")
    add("--tables", type=int, default=1000, help="of four sockets each")
    add("--paced", type=float, default=24, help="seconds at a move every three seconds")
    add("--flat", type=float, default=8, help="seconds for each flat-out run")
    add("--deals", type=int, default=50, choices=range(2, 99), metavar="N", help="in a long match")
    add("--no-compression", action="store_true", help="for the server and the relay alike")
    add("--timeout", type=float, default=300, help="seconds after which the run is given up")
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


async def _long_matches(server: Server, deals: int) -> None:
    crowd = Crowd(server)
    # The first tables only warm the server up.
    for _ in range(2):
        crowd.leave()
        await crowd.grow_to(_LONG_MATCHES)
        first = await crowd.through_deal(1)
    await crowd.through_deal(deals - 1)
    _show(f"deal 1, {_LONG_MATCHES} tables", first)
    _show(f"deal {deals}, {_LONG_MATCHES} tables", await crowd.through_deal(deals))
    crowd.leave()


async def _many_tables(server: Server, options: argparse.Namespace) -> Cost:
    crowd = Crowd(server)
    for count in (max(1, options.tables // 10), options.tables):
        await crowd.grow_to(count)
        await crowd.spread_out()
        cost = await crowd.flat_out(options.flat)
        _show(f"flat out, {count:,} tables", cost)
    delays = await crowd.paced(options.paced, _SECONDS_BETWEEN_MOVES)
    cuts = [1000 * cut for cut in statistics.quantiles(delays, n=100, method="inclusive")]
    figures = f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms"
    _show(f"paced, {options.tables:,} tables", f"{figures}, of {len(delays):,} moves")
    _show("peak memory", f"{server.megabytes():.0f} MB")
    crowd.leave()
    return cost


async def _relayed(server: Server, options: argparse.Namespace) -> Cost:
    crowd = Crowd(server, RelayedTable)
    await crowd.grow_to(options.tables)
    await crowd.flat_out(options.flat / 8)
    cost = await crowd.flat_out(options.flat)
    _show(f"relay, {options.tables:,} tables", cost)
    crowd.leave()
    return cost


async def _measure(options: argparse.Namespace) -> None:
    flags = ["--no-compression"] if options.no_compression else []
    async with asyncio.timeout(options.timeout):
        with _database(options.database) as url, game_server(url, *flags) as server:
            await _long_matches(server, options.deals)
            game = await _many_tables(server, options)
        with relay(*flags) as server:
            bare = await _relayed(server, options)
    by_cpu = (bare.server_cpu / bare.moves) / (game.server_cpu / game.moves)
    _show("share of the relay", f"{game.rate / bare.rate:.3f} by moves/s, {by_cpu:.3f} by CPU")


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
