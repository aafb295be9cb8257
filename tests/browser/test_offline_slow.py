"""A phone a quarter as fast.

Chromium's own CPU throttling slows a page but not its workers, so the whole renderer process is
paused for three quarters of the time instead.
"""

import os
import signal
import sys
import threading
from contextlib import contextmanager, suppress

import pytest

from tests.browser.conftest import DEALS
from tests.browser.deploying import hosting, release
from tests.device.stacking import stacked_site

SHARE_PAUSED = """() => {
    const start = performance.now();
    let [last, paused] = [start, 0];
    while (last < start + 1000) {
        const now = performance.now();
        if (now - last > 10) paused += now - last;
        last = now;
    }
    return paused / (last - start);
}"""


@contextmanager
def slowed(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [each["id"] for each in processes if each["type"] == "renderer"]
    done = threading.Event()

    def alternate():
        while not done.is_set():
            for number, seconds in [(signal.SIGSTOP, 0.045), (signal.SIGCONT, 0.015)]:
                for renderer in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(renderer, number)
                done.wait(seconds)

    thread = threading.Thread(target=alternate)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot pause a process by a signal")
def test_experts_and_hints_still_answer_on_a_slow_phone(browser, visitor, tmp_path):
    with hosting(release(1, stacked_site(tmp_path / "site", deals=DEALS))) as host:
        player = visitor(host)
        page = player.page
        player.remember(settings={"level": "expert", "pace": "instant"})
        player.open()
        page.click("[data-start=solo]")
        player.wait_for_turn()
        with slowed(browser):
            worker = page.workers[0]
            assert worker.evaluate(SHARE_PAUSED) > 0.5
            player.take("28")
            player.play_until("[data-phase=play]")
            page.click("[data-hint]")
            player.sees("The expert's choice")
            player.take(*player.read(".advised", "data-action"))
            player.wait_for_turn()
        assert len(player.hand) == 7
