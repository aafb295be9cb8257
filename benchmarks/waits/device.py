"""The static site in Chromium, and the waits that only it has."""

import json
import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.offline import UNTIL_SNAPSHOT, hosting, profile
from benchmarks.waits import hosts
from benchmarks.waits.games import Games, log_of
from benchmarks.waits.timing import Stopwatch, Wait
from tests.site_build import built_site
from twentynine import Match
from twentynine.device.logs import PLAYER
from twentynine.tables.events import encoded

SLOWDOWN = 6
_SECONDS_RUNNING = 0.005
_CLIENT = 'await import("./static/host/device/client.js")'
_ASK = f"""async ([method, path, form]) => {{
  const reply = await ({_CLIENT}).deviceFetch(method, path, form);
  return [reply.ok, await reply.text()];
}}"""
_CONNECT = f"""async (code) => {{
  window.socket?.close();
  window.socket = new ({_CLIENT}).DeviceSocket(code);
  const stream = new ReadableStream({{
    start: (queue) => (socket.onmessage = ({{ data }}) => queue.enqueue(data)),
  }});
  window.heard = stream.getReader();
  await new Promise((resolve) => (socket.onopen = resolve));
}}"""
# Each event has a row to itself, as when it is played.
_STORE = """async (rows) => {
  const { transact } = await import("./static/host/device/database.js");
  await transact(["events"], "readwrite", async (transaction) => {
    for (const row of JSON.parse(rows)) transaction.objectStore("events").add(row);
  });
}"""


class Device(hosts.Host):
    def __init__(self, games: Games, stopwatch: Stopwatch, page: Page, url: str) -> None:
        self.games, self.stopwatch, self.page, self._url = games, stopwatch, page, url
        self._has_matches = False
        self.visit("/", "html[data-offline=ready]")
        # An installed app makes this once, and would be timed doing so.
        page.evaluate(UNTIL_SNAPSHOT)
        self.ask("/languages")

    def visit(self, path: str, selector: str) -> None:
        """Open the app afresh at that address, and wait until it shows this."""
        self.page.goto("about:blank")
        self.stopwatch.restart()
        self.page.goto(f"{self._url}/#{path}")
        self.page.wait_for_selector(selector, state="attached")

    def ask(self, path: str, form: object = None, method: str | None = None) -> Any:
        method = method or ("GET" if form is None else "POST")
        is_ok, text = self.page.evaluate(_ASK, [method, path, form])
        if not is_ok:
            raise RuntimeError(f"{path} was refused: {text}")
        return json.loads(text) if text.startswith("{") else text

    def connect(self, code: str) -> tuple[Callable[[str], None], Callable[[], str]]:
        self.page.evaluate(_CONNECT, code)
        return (
            lambda text: self.page.evaluate("(text) => socket.send(text)", text),
            lambda: self.page.evaluate("heard.read().then(({ value }) => value)"),
        )

    def store(self, match: Match) -> str:
        code = self.games.code()
        rows = [
            {"code": code, "number": number, "kind": kind, "data": data, "at": 1.6e9 + number}
            for number, (kind, data) in enumerate(map(encoded, log_of(match, PLAYER)), 1)
        ]
        self.page.evaluate(_STORE, json.dumps(rows))
        return code

    def store_matches(self) -> None:
        if not self._has_matches:
            _import(self)
        self._has_matches = True

    @contextmanager
    def saved_games(self) -> Iterator[None]:
        """The dialog, with no page behind it that would be counting the matches meanwhile."""
        self.page.evaluate("""async () => {
          const { savedGamesButton } = await import("./static/parts/backup/saved-games.js");
          savedGamesButton(() => {}).click();
        }""")
        self.page.wait_for_selector("dialog [type=file]", state="attached")
        self.stopwatch.restart()
        yield
        self.page.keyboard.press("Escape")


@contextmanager
def device(games: Games, stopwatch: Stopwatch) -> Iterator[Device]:
    with hosting(built_site()) as url, sync_playwright() as tool, profile(tool) as browser:
        browser.set_default_timeout(3_600_000)
        yield Device(games, stopwatch, browser.new_page(), url)


@contextmanager
def slowed_device(games: Games, stopwatch: Stopwatch) -> Iterator[Device]:
    """DevTools' throttling does not reach a worker, so the whole browser is paused in turns."""
    with device(games, stopwatch) as opened:
        tools = opened.page.context.browser.new_browser_cdp_session()
        processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
        [group] = {os.getpgid(each["id"]) for each in processes if each["type"] == "browser"}
        assert group != os.getpgrp(), "Playwright gives the browser a process group of its own"
        done = threading.Event()

        def pause_in_turns() -> None:
            while not done.wait(_SECONDS_RUNNING):
                os.killpg(group, signal.SIGSTOP)
                done.wait((SLOWDOWN - 1) * _SECONDS_RUNNING)
                os.killpg(group, signal.SIGCONT)

        (pausing := threading.Thread(target=pause_in_turns)).start()
        try:
            yield opened
        finally:
            done.set()
            pausing.join()


def _import(at: Device) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "games.json")).write_bytes(at.games.export)
        with at.saved_games():
            at.page.set_input_files("[type=file]", file)
            at.page.wait_for_function(
                "!document.querySelector('dialog progress')"
                " && document.querySelector('.outcome').textContent",
                polling=50,
            )
            if f"Tables: {len(at.games.stored)}." not in (told := at.page.inner_text(".outcome")):
                raise RuntimeError(told)


def _export(at: Device) -> None:
    with at.with_matches().saved_games(), at.page.expect_download():
        # A real click would have to wait until the dialog takes taps.
        at.page.get_by_role("button", name="Export everything").dispatch_event("click")


def _deal(at: Device) -> None:
    at.visit("/", "[data-start=solo]:enabled")
    at.page.dispatch_event("[data-start=solo]", "click")
    at.page.wait_for_selector(_HAND, state="attached")


_HAND = "[data-hand] [data-card]"
WAITS = [
    Wait("stored matches: import", Device.store_matches, 10, shows="a bar"),
    Wait("stored matches: export", _export, 10, shows="a bar"),
    *hosts.WAITS,
    Wait("start, to a dealt hand", _deal, 1),
    Wait("start, to a long match", lambda at: at.visit(f"/t/{at.long_table}", "[data-move]"), 10),
    Wait("start, to the lesson", lambda at: at.visit("/learn", "[data-step], [data-chapter]")),
    Wait("start, to a puzzle", lambda at: at.visit("/puzzles", "[data-puzzle]")),
]
