"""An ordinary slip with the public interface is accepted, or told what was wanted."""

import io
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import twentynine
from tests.playing import dealt
from twentynine import Deal, Match, Rules, arena, bots, coach, records, solver

DEAL = dealt("16 pass pass pass trump:S")
MATCH, VIEW = Match(DEAL.rules, [DEAL]), DEAL.view(DEAL.turn)


def test_a_presets_name_stands_for_its_rules():
    kolkata = Rules.preset("kolkata")
    assert Deal.shuffled(rules="kolkata", seed=1) == Deal.shuffled(kolkata, seed=1)
    assert Deal.from_hands(DEAL.dealt, rules="kolkata", dealer="W").rules == kolkata
    assert Match("kolkata") == Match(kolkata)


def test_a_deal_is_recorded_as_a_match_of_one(tmp_path):
    records.write(DEAL, tmp_path / "one.29")
    assert records.read(tmp_path / "one.29") == records.loads(records.dumps(DEAL)) == MATCH


def test_a_seed_needs_no_keyword_and_may_be_any_kind_of_integer():
    class Integer:
        def __index__(self):
            return 1

    assert bots.create("random", 1) == bots.create("random", seed=1)
    assert Match().deal_next(1) == Match().deal_next(seed=Integer())


def test_the_package_lists_what_it_will_load():
    assert {"Deal", "arena", "game"} <= set(dir(twentynine))
    assert not hasattr(twentynine, "server_")


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        *((lambda n=n: bots.create(n).choose(DEAL), "deal.view(deal.turn)") for n in bots.LEVELS),
        (lambda: bots.create("basic").choose(MATCH), "match.view(match.turn)"),
        (lambda: bots.create("basic").choose(VIEW.to_dict()), "must be a View"),
        (lambda: bots.create("basic").choose(SimpleNamespace(**vars(VIEW))), "must be a View"),
        (lambda: solver.solve(VIEW), "coach.possible_deals"),
        (lambda: solver.solve_actions(MATCH), "match.deal"),
        (lambda: Deal(), "Deal.shuffled()"),
        (lambda: Deal.shuffled(7), "a Rules or the name of a preset, not 7"),
        (lambda: Deal.shuffled(rules="kolkatta"), "Did you mean kolkata?"),
        (lambda: Deal.shuffled(rules={"min_bid": 16}), "Rules(**options)"),
        (lambda: Deal.shuffled(seed=[1]), "seed must be a whole number"),
        (lambda: Deal.from_hands([*DEAL.dealt.values()], dealer="W"), "a dict by seat"),
        (lambda: Deal.from_hands({**DEAL.dealt, "N": None}, dealer="W"), "North must be dealt 8"),
        (lambda: DEAL.rewound("2"), "count must be a whole number"),
        (lambda: MATCH.rewound(None), "count must be a whole number"),
        (lambda: Rules(minbid=16), "Did you mean min_bid?"),
        (lambda: Rules("kolkata"), 'Rules.preset("kolkata")'),
        (lambda: Match(DEAL), "Match(deal.rules, [deal])"),
        (lambda: Match(DEAL.rules, DEAL), "a list of deals"),
        (lambda: coach.review(MATCH), "only once it is over"),
        (lambda: arena.duplicate("First", "basic"), "module:Class"),
        (lambda: arena.duplicate("my-bot:First", "basic"), "module:Class"),
        (lambda: arena.duplicate("strng", "basic"), "Did you mean strong?"),
        (lambda: Match(headers=["Round"]), "headers must be a dict"),
        (lambda: Match(headers={"Round": 3}), "the header Round must be a str, not 3"),
        (lambda: Match(headers={3: "Round"}), "a header's name must be a str"),
        (lambda: Match(comment=None), "comment must be a str"),
        (lambda: Match().with_deal(VIEW), "must be a Deal"),
        (lambda: records.dumps(VIEW), "a Match or a Deal"),
        (lambda: records.write("friday.29", MATCH), "records.write(match, path)"),
        (lambda: records.write(MATCH, io.StringIO()), "records.dumps(match)"),
        (lambda: records.loads(Path("friday.29")), "records.read(path)"),
        (lambda: records.read(io.StringIO()), "records.loads(text)"),
        (lambda: arena.duplicate("basic", "basic", deals=0), "deals must be at least 1"),
        (lambda: arena.duplicate("basic", "basic", seed="x"), "seed must be a whole number"),
    ],
)
def test_a_slip_is_told_what_was_wanted(slip, told):
    with pytest.raises((TypeError, ValueError)) as caught:
        slip()
    assert told in str(caught.value)


def test_a_records_text_given_as_a_path_is_pointed_to_loads():
    with pytest.raises(OSError, match=r"records\.loads"):
        records.read(records.dumps(MATCH))


@pytest.mark.parametrize("module", ["twentynine.game", "typer", "twentynine.arena"])
def test_ctrl_c_while_the_command_starts_is_quiet(module):
    program = f"""
import signal, sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
sys.argv[1:] = "arena basic basic --deals 1".split()
from twentynine.__main__ import main
main()
"""
    finished = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (finished.returncode, finished.stdout, finished.stderr.strip()) == (130, "", "")
