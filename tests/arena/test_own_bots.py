import json
import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.arena.serving import running
from tests.playing import dealt, random_rules
from tests.running import run
from twentynine import Match, View, bots, records
from twentynine.arena import BotFailure, duplicate
from twentynine.arena.own import OwnBot
from twentynine.arena.plan import planned, read_team
from twentynine.arena.running import run_match
from twentynine.arena.smartbots import BotServer
from twentynine.arena.smartbots.protocol import RULES, request_for
from twentynine.bots.bot import BotError

MINE = """
import random, threading

class Lucky:
    def __init__(self, seed=None):
        self.chance = random.Random(seed)
        self.unpicklable = threading.Lock()

    def choose(self, view):
        print("thinking")
        return self.chance.choice(view.legal_actions[:3])

class Clumsy:
    def choose(self, view):
        return view.legal_actions[0] if len(view.tricks) < 2 else 1 / 0

number = 3
"""


class First:
    def choose(self, view):
        return view.legal_actions[0]


class Answering:
    def __init__(self, answer):
        self.answer = answer

    def choose(self, view):
        if isinstance(self.answer, BaseException):
            raise self.answer
        return self.answer


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "broken.py").write_text("import no_such_library\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield tmp_path
    sys.modules.pop("mine", None)


def untimed(figures):
    return figures | {side: figures[side] | {"thinking_ms": None} for side in "ab"}


def test_an_object_plays_as_its_level_does_under_any_rules():
    for seed in range(3):
        rules = random_rules(random.Random(seed))
        report = duplicate(bots.create("basic"), "basic", rules=rules, deals=4, seed=seed)
        assert (report.a_share, report.to_dict()["a_points"]) == (0.5, 0)


def test_the_report_has_figures_and_words():
    with ThreadPoolExecutor(1) as pool:
        report = pool.submit(duplicate, (First, "basic"), "random", deals=10, seed=1).result()
    low, high = report.a_share_95
    assert low < report.a_share <= high
    assert report.to_dict()["a_share_95"] == [low, high]
    assert "A: First+basic" in str(report)


def test_a_class_gives_each_seat_of_each_deal_its_own_bot_which_gets_only_views():
    made = []

    class Watched(First):
        def __init__(self):
            self.seen = set()
            made.append(self)

        def choose(self, view):
            assert type(view) is View
            self.seen.add((view.seat, view.dealt[view.seat][:4]))
            return super().choose(view)

    duplicate(Watched, "basic", deals=2, seed=1)
    assert [len(bot.seen) for bot in made] == [1] * 8


def test_on_a_clock_it_makes_every_move_itself_and_is_told_a_limit_only_if_it_takes_one():
    limits = []

    class Timed:
        def choose(self, view, time_limit=None):
            limits.append((len(view.tricks), time_limit))
            return view.legal_actions[0]

    plan = planned(read_team(Timed), read_team(First), RULES.replace(all_pass="dealer"), 1, 60)
    assert run_match(plan, 1, jobs=1)["forfeited"] == 0
    assert (7, 0) in limits
    assert 0 < max(limit for _, limit in limits) < 60


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (TimeoutError("mine"), "raise self.answer\nTimeoutError: mine"),
        (FileNotFoundError("weights"), "FileNotFoundError: weights"),
        (SystemExit(), "raised SystemExit"),
        ("JS", "must bid or pass.\nThe legal actions were: pass"),
        (None, "returned None. Is a return missing?"),
    ],
)
def test_a_failure_stops_the_match_with_a_record_of_the_position(answer, told):
    with pytest.raises(BotFailure) as caught:
        duplicate(Answering(answer), "basic", seed=1)
    failure = pickle.loads(pickle.dumps(caught.value))
    text, _, record = str(failure).partition("# A record of the position")
    assert told in text
    assert "own.py" not in text
    assert records.loads(record).deal == failure.deal
    assert f"Answering, sitting {failure.deal.turn}" in text


@pytest.mark.parametrize(
    ("side", "error", "cause"),
    [
        ("mine:Luky", ValueError, "has no Luky. Its bots are: Lucky, Clumsy"),
        ("mine:number", ValueError, "not a bot"),
        ("mine.Lucky", ValueError, "as in mine:First"),
        ("mine.py", ValueError, "as in mine:First"),
        ("mien:Lucky", ValueError, 'no module "mien"'),
        ("nope/mine.py:Lucky", ValueError, "There is no file"),
        ("random.py:Lucky", ValueError, 'takes "random" to mean another module'),
        ("random:Lucky", ValueError, 'takes "random" to mean another module'),
        ("mine.v2.py:Lucky", ValueError, "Rename"),
        ("broken:Any", BotFailure, "No module named 'no_such_library'"),
        (Answering, BotFailure, "could not be created"),
        (print, TypeError, "have a method choose"),
        ((), TypeError, "have a method choose"),
    ],
)
def test_what_is_no_bot_is_refused(folder, side, error, cause):
    for name in ("random.py", "mine.v2.py"):
        (folder / name).write_text(MINE)
    with pytest.raises(error, match=cause):
        duplicate(side, "basic", deals=1)


def test_two_versions_with_the_same_file_names_stay_apart(folder):
    for version in ("v1", "v2"):
        (folder / version).mkdir()
        (folder / version / "settings.py").write_text(f"VERSION = {version!r}")
        (folder / version / "mine.py").write_text(f"from settings import *{MINE}Lucky.v = VERSION")
    names = ["v1/mine.py:Lucky", "v2/mine.py:Lucky"]
    assert [OwnBot(name).source.v for name in names * 2] == ["v1", "v2"] * 2


def test_a_seed_and_a_time_limit_with_no_default_are_always_given():
    class Demanding:
        def __init__(self, seed):
            self.seed = seed

        def choose(self, view, time_limit):
            return "pass" if time_limit is None else "16"

    own = OwnBot.of(Demanding)
    assert isinstance(own.create(None).seed, int)
    assert own.ask(own.create(None), Match().deal_next(1)) == "pass"


def test_a_bot_that_other_processes_cannot_have_is_refused():
    with pytest.raises(ValueError, match="Use jobs=1"):
        duplicate(Answering(lambda: 0), "basic", jobs=2)


def test_levels_never_load_code(folder):
    with pytest.raises(BotError):
        bots.create("mine:Lucky")
    assert "mine" not in sys.modules


@pytest.mark.slow
def test_the_command_takes_a_class_from_the_current_folder_with_any_number_of_jobs(folder):
    options = ("--deals", 6, "--seed", 3, "--rules", "kolkata", "--jobs", 2, "--json")
    finished = run("arena", "mine:Lucky", "basic", *options, env={"PYTHONSAFEPATH": "1"})
    alone = duplicate("mine:Lucky", "basic", deals=6, seed=3, rules="kolkata")
    assert untimed(json.loads(finished.stdout)) == untimed(alone.to_dict())
    assert "thinking" in finished.stderr


@pytest.mark.slow
def test_the_command_shows_a_traceback_from_another_process(folder):
    finished = run("arena", "basic", "mine.py:Clumsy", "--seed", 1, "--jobs", 2)
    text, _, record = finished.stderr.partition("# A record of the position")
    assert (finished.returncode, finished.stdout, text.count("File ")) == (1, "", 1)
    assert "ZeroDivisionError" in text
    assert len(records.loads(record).view(None).tricks) == 2


@pytest.mark.slow
def test_at_the_terminal_table_a_failure_is_told_and_the_match_is_kept(folder):
    options = ("--watch", "--seed", 1, "--level", "basic", "--save", "kept.29")
    finished = run("play", *options, "--partner", "mine:Clumsy")
    text, _, record = finished.stderr.partition("# A record of the position")
    assert (finished.returncode, text.count("File ")) == (1, 1)
    assert "mine:Clumsy, sitting N, raised ZeroDivisionError" in text
    assert records.loads(record).deals == records.read(folder / "kept.29").deals


def test_served_it_plays_as_it_does_in_the_arena():
    with running(BotServer("127.0.0.1", 0, OwnBot.of(bots.create("basic")))) as url:
        plan = planned(read_team("basic"), read_team(url), RULES, 1, 60)
        report = run_match(plan, 2, jobs=1)
    assert (report["forfeited"], report["a_share"]) == (0, 0.5)


def test_served_its_failure_goes_to_the_console_and_not_to_the_caller(capsys):
    body = json.dumps(request_for(dealt("", "smartbots").view("N"), 1.5)).encode()
    server = BotServer("127.0.0.1", 0, OwnBot.of(Answering(KeyError("secret"))))
    with running(server) as url, pytest.raises(HTTPError) as refused:
        build_opener(ProxyHandler({})).open(f"{url}/bid", body, timeout=60)
    with refused.value as response:
        assert (response.code, b"secret" in response.read()) == (500, False)
    assert "KeyError: 'secret'" in capsys.readouterr().err
