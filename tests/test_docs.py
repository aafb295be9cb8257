"""The examples in the docs run as they are written, and their links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.running import run

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", ["README.md", "docs/develop/api.md", "docs/develop/environment.md"]
)
def test_python_examples_run_and_their_own_assertions_hold(page):
    examples = "\n".join(blocks(page, "python"))
    assert "assert" in examples
    exec(examples, {})


@pytest.mark.slow
def test_the_commands_in_the_readme_succeed(tmp_path):
    lines = "".join(blocks("README.md", "sh")).splitlines()
    commands = [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("twenty")]
    assert commands
    for command in commands:
        finished = run(*command, cwd=tmp_path)
        assert finished.returncode == 0, (command, finished.stderr)


@pytest.mark.slow
def test_the_guide_to_writing_a_bot_can_be_followed(tmp_path):
    bot, *programs = blocks("docs/develop/write-a-bot.md", "python")
    (tmp_path / "mine.py").write_text(bot)
    subprocess.run([sys.executable, "-c", "\n".join(programs)], cwd=tmp_path, check=True)
    for line in "".join(blocks("docs/develop/write-a-bot.md", "sh")).splitlines():
        finished = run(*shlex.split(line)[1:], cwd=tmp_path)
        assert finished.returncode == 0, (line, finished.stderr)


def links(page):
    """Each link within the repository, as a path and the anchor of a heading."""
    found = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    return [((page.parent / path if path else page).resolve(), anchor) for path, anchor in found]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for target, anchor in links(page):
            assert target.exists(), (page, target)
            assert not anchor or anchor in anchors(target), (page, target, anchor)


def test_the_readme_lists_every_page():
    listed = {target for target, _ in links(ROOT / "README.md")}
    assert {page.resolve() for page in ROOT.glob("docs/**/*.md")} <= listed
