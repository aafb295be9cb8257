"""The long fault test: python -m tests.faults"""

import argparse
import secrets

from tests.faults.storm import weather
from tests.postgres import postgres

parser = argparse.ArgumentParser(formatter_class=argparse.ArgumentDefaultsHelpFormatter)
parser.add_argument("--faults", type=int, default=200, help="one after another")
parser.add_argument("--tables", type=int, default=20, help="in play at once")
parser.add_argument("--strangers", type=int, default=18, help="who ask for quick matches")
parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="of their order")
options = parser.parse_args()
print(f"{options.faults} faults at {options.tables} tables, seed {options.seed}", flush=True)
with postgres() as cluster:
    report = weather(cluster, **vars(options))
for fault, count in report.faults.most_common():
    print(f"{count:6}  {fault}")
print(f"{report.notices_dropped:,} notices were dropped.")
print(f"{report.acknowledged:,} acknowledged commands are each stored once.")
print(f"{report.matches:,} matches finished, and their {report.moves:,} moves replay legally.")
print(f"{report.rated:,} of them were quick matches, each seated and rated once.")
