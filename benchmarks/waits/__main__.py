"""Everything that a user waits for, worst first: python -m benchmarks.waits --help"""

import argparse
import re
import secrets
import sys
from collections import defaultdict

from benchmarks.waits import device, programs, server
from benchmarks.waits.games import Games
from benchmarks.waits.timing import Stopwatch, Wait

# Each way in: how it is opened, and its waits in the order that they run.
_WAYS = {
    "command": (programs.program, programs.COMMANDS),
    "python": (programs.program, programs.CALLS),
    "server": (server.server, server.WAITS),
    "device": (device.device, device.WAITS),
    "slowed": (device.slowed_device, device.WAITS),
}
_SECONDS_UNNOTICED = 1.0
# One timing is noisy, so growth is remarked on only when it is this much more than the job's.
_GROWTH_UNNOTICED = 1.5


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("only", nargs="?", default="", help='a pattern for the rows, such as "device.*import"')
    add("--deals", type=int, default=20, help="in a long match, at the usual size")
    add("--matches", type=int, default=10, help="stored, at the usual size")
    add("--seed", type=int, default=secrets.randbits(32), help="of the made-up games")
    add("--cpu", action="store_true", help="count CPU time, for a busy machine; nothing is slowed")
    return parser.parse_args()


def _measure(options: argparse.Namespace) -> dict[tuple[str, Wait], list[float]]:
    """Each wait's seconds at the usual size, and at ten times that if size bears on it."""
    stopwatch, times = Stopwatch(counts_cpu=options.cpu), defaultdict(list)
    for scale in (1, 10):
        games = Games(options.seed, options.deals, options.matches, scale)
        for way, (opening, waits) in _WAYS.items():
            chosen = [
                wait
                for wait in waits
                if re.search(options.only, f"{way} {wait.name}") and (scale == 1 or wait.job)
            ]
            if not chosen or (way == "slowed" and options.cpu):
                continue
            with opening(games, stopwatch) as way_in:
                for wait in chosen:
                    stopwatch.restart()
                    wait.run(way_in)
                    times[way, wait].append(seconds := stopwatch.seconds())
                    print(f"{way} {wait.name}, x{scale}: {seconds:.3f} s", file=sys.stderr)
    return times


def _row(way: str, wait: Wait, times: list[float]) -> str:
    row, remarks = f"{way:8}{wait.name:38}{1000 * times[0]:9,.0f}", []
    if wait.shows:
        remarks.append(f"shows {wait.shows}")
    elif way != "slowed" and max(times) > _SECONDS_UNNOTICED:
        remarks.append("SLOW")
    if not wait.job:
        return f"{row:80}  {', '.join(remarks)}"
    growth = times[1] / times[0]
    if growth > _GROWTH_UNNOTICED * wait.job:
        remarks.append("GROWS")
    return f"{row}{1000 * times[1]:11,.0f}{growth:8.1f}{wait.job:6}  {', '.join(remarks)}"


def main() -> None:
    options = _options()
    if not (times := _measure(options)):
        sys.exit("No row has that name.")
    print(f"Seed {options.seed}. Milliseconds{' of CPU' if options.cpu else ''}.")
    print(f"{'':46}{'usual':>9}{'ten times':>11}{'growth':>8}{'job':>6}")
    for way, wait in sorted(times, key=lambda key: -max(times[key])):
        print(_row(way, wait, times[way, wait]).rstrip())


if __name__ == "__main__":
    main()
