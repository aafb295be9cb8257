"""A bot that never returns forfeits, the report says where, and no process is left."""

import json
import signal
import sys
import time

import psutil
import pytest

from tests.running import run
from twentynine import Rules, records
from twentynine.arena import BotFailure, duplicate
from twentynine.arena.plan import Plan, read_team
from twentynine.arena.running import run_match

SOURCE = """
import ctypes, os, pathlib, subprocess, sys, time

def spin():
    while True: pass

def sleep():
    time.sleep(60)

def hold_the_gil():
    ctypes.PyDLL(None).sleep(60)

def swallow():
    while True:
        try: time.sleep(60)
        except BaseException: pass

def wait_for_a_child():
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], close_fds=False)
    note(child.pid) or child.wait()

def note(pid):
    pathlib.Path(__file__).with_name(f"{pid}.pid").touch()

class First:
    def choose(self, view):
        return view.legal_actions[0]

class Stuck(First):
    def choose(self, view):
        note(os.getpid())
        if view.dealer == "N" and view.seat == "S" and view.tricks:
            HANG()
        return super().choose(view)

class Unborn(First):
    def __init__(self):
        sleep()
"""
HANGS = {"hold_the_gil": 11, "swallow": 15, "wait_for_a_child": 20}


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes the bots' file and gives its path. None of their processes may outlive the test."""
    monkeypatch.setattr(sys, "path", [*sys.path])
    path = tmp_path / "আমার" / "stuck.py"
    path.parent.mkdir()

    def write(hang="sleep", ending=""):
        path.write_text(SOURCE.replace("HANG", hang) + ending)
        return path

    yield write
    sys.modules.pop("stuck", None)
    others = {int(noted.stem) for noted in path.parent.glob("*.pid")} - {psutil.Process().pid}
    deadline = time.monotonic() + 20
    while any(map(is_running, others)):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def match(name, pairs, jobs=1, folder=None, **terms):
    plan = Plan((read_team(name), read_team("basic")), Rules(), seed=1, **terms)
    return run_match(plan, pairs, jobs=jobs, folder=folder)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hang", "jobs"), [("hold_the_gil", 1), ("swallow", 2), ("wait_for_a_child", 1)]
)
def test_only_the_deal_in_which_it_hangs_is_forfeited(write, tmp_path, hang, jobs):
    path = write(hang)
    report = match(f"{path}:Stuck", 3, jobs, tmp_path, patience=1)
    assert (report["played"], report["forfeited"], report["a"]["fouls"]["hung"]) == (6, 1, 1)
    assert report["a"]["first_foul"].endswith(f"after 1 s, at line {HANGS[hang]} of stuck.py")
    assert report["a"]["hung_at"].startswith(f'  File "{path}", line 33, in choose\n    {hang}()')
    saved = records.read(tmp_path / "00001-NS.29")
    assert (saved.turn, len(saved.view(None).tricks)) == ("S", 1)
    assert saved.headers["Forfeit"].startswith("S, hung, ")


@pytest.mark.slow
def test_on_a_clock_the_command_forfeits_and_says_where(write):
    path = write("spin")
    finished = run("arena", f"{path}:Stuck", "basic", "--deals", 1, "--clock", 1000, "--jobs", 1)
    assert finished.returncode == 0
    assert "Fouls: clock 1. The first: the clock ran out, at line 5 of stuck.py." in finished.stdout
    assert f'File "{path}", line 5, in spin' in finished.stdout


@pytest.mark.slow
def test_a_constructor_that_always_hangs_ends_the_match_early(write):
    report = match(f"{write()}:Unborn", 100, jobs=2, clock=60, patience=0.5)
    assert (report["stopped"], report["played"], report["a"]["fouls"]["hung"]) == ("hung", 6, 6)
    assert "in __init__" in report["a"]["hung_at"]


@pytest.mark.slow
def test_a_hang_at_import_fails_with_its_line(write):
    with pytest.raises(BotFailure, match=r"(?s)still being imported.*line 11, in hold_the_gil"):
        match(f"{write(ending='note(os.getpid()); hold_the_gil()')}:First", 1, patience=0.5)


@pytest.mark.slow
def test_in_the_callers_process_it_is_interrupted():
    class Stubborn:
        def choose(self, view):
            while view.seat == "S":
                try:
                    time.sleep(60)
                except Exception:
                    continue
            return view.legal_actions[0]

    report = duplicate(Stubborn, "basic", deals=1, patience=1)
    assert report.to_dict()["a"]["fouls"]["hung"] == 1
    assert "time.sleep(60)" in str(report)
    assert signal.getsignal(signal.SIGALRM) == signal.SIG_DFL
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)


@pytest.mark.slow
def test_with_one_job_a_bot_has_the_debugger_and_its_exit_handlers(write):
    path = write("breakpoint", "import atexit; atexit.register(print, 'goodbye')")
    options = ("--deals", 1, "--jobs", 1, "--patience", 1, "--json")
    typed = "p time.sleep(1.2) or 29 * 29\n" + "continue\n" * 20
    finished = run("arena", f"{path}:Stuck", "basic", *options, input=typed)
    assert json.loads(finished.stdout)["forfeited"] == 0
    assert "841" in finished.stderr
    assert "goodbye" in finished.stderr
