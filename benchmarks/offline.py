"""The static site in Chromium: its size, its start against a bare Pyodide's, and its heap."""

import argparse
import gzip
import shutil
import statistics
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from twentynine.site.build import build_site
from twentynine.site.cache import user_cache
from twentynine.site.files import read_files, under, write_files
from twentynine.site.pyodide import stock_pyodide

# Each page notes in `marks` how many milliseconds after its opening it got somewhere.
BARE = {
    "index.html": b"""<script>
new Worker("worker.js", { type: "module" }).onmessage = () => (marks.ready = performance.now());
</script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
loadPyodide().then((pyodide) => postMessage(pyodide.runPython("1 + 1")));""",
}
IMPATIENT_PLAYER = """
window.marks = {};
localStorage["twentynine.settings"] = '{"level": "expert", "pace": "instant"}';
new MutationObserver(() => {
  const play = document.querySelector("[data-start=solo]:enabled");
  if (play && !marks.front) {
    marks.front = performance.now();
    play.click();
  }
  if (document.querySelector("[data-hand] [data-card]")) marks.ready ??= performance.now();
  // A pass counts as a bid, and only those two tags have a key.
  if (document.querySelector("[data-seat]:not([data-seat=S]) .tag[data-key]")) {
    marks.bid ??= performance.now();
  } else document.querySelector("[data-action=pass]:enabled")?.click();
}).observe(document, { childList: true, subtree: true, attributes: true });
"""
HAS_SNAPSHOT = 'caches.match("engine/snapshot", { ignoreSearch: true }).then(Boolean)'
# Stands in for Pyodide's loader, so that the heap can be seen from outside the worker.
WATCHED_LOADER = """import * as real from "./pyodide.js?real";
export const loadPyodide = async (how) => (globalThis.pyodide = await real.loadPyodide(how));"""
MATCH_AND_REVIEWS = """async (points) => {
  const { deviceFetch, DeviceSocket } = await import("./static/host/device/client.js");
  const ask = async (...request) => {
    const response = await deviceFetch(...request);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const settings = { options: { match_points: points }, pace: "instant" };
  const { code } = await ask("POST", "/tables", { solo: true, settings });
  await new Promise((resolve, reject) => {
    const socket = new DeviceSocket(code);
    const send = (message) => socket.send(JSON.stringify({ id: crypto.randomUUID(), ...message }));
    let answered;
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", secret: "s".repeat(32) }));
    socket.onmessage = ({ data }) => {
      const { type, move, table, view, hint } = JSON.parse(data);
      if (type === "error") reject(new Error(data));
      if (type === "hint") send({ type: "act", move, action: hint.action });
      if (type !== "state" || move === answered) return;
      answered = move;
      if (table.status === "finished") resolve();
      else if (table.status === "between") send({ type: "next", move });
      else if (view.turn === "S") send({ type: "hint", move });
    };
  });
  const { deals } = await ask("GET", `/tables/${code}/deals`);
  for (const { deal } of deals) {
    const { id } = await ask("POST", "/reviews", { code, deal });
    for (let status; (status = (await ask("GET", `/reviews/${id}`)).status) !== "done"; ) {
      if (status === "failed") throw new Error(`The review of deal ${deal} failed`);
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
  }
  return deals.length;
}"""


class Host(SimpleHTTPRequestHandler):
    """Lets the browser keep every file, so that the bare start is as warm as the app's."""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()

    def log_message(self, *arguments: object) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}"
        host.shutdown()


@contextmanager
def profile(playwright: Playwright, **how: str) -> Iterator[BrowserContext]:
    """A new profile on disk. A private one would keep no compiled code between starts."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with (
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=path, **how
        ) as opened,
    ):
        opened.set_default_timeout(120_000)
        yield opened


def report_size(site: Path) -> None:
    files = read_files(site)
    zipped = {name: len(gzip.compress(content, 6)) for name, content in files.items()}
    print(f"{len(files)} files, {sum(map(len, files.values())) / 1e6:.2f} MB")
    print(f"with gzip, {sum(zipped.values()) / 1e6:.2f} MB")
    for name in sorted(zipped, key=zipped.__getitem__, reverse=True)[:5]:
        print(f"  {name:26}{zipped[name] / 1e6:.2f} MB")


def marks_from(browser: BrowserContext, url: str, last: str) -> dict[str, float]:
    with browser.new_page() as page:
        page.add_init_script(IMPATIENT_PLAYER)
        page.goto(url)
        page.wait_for_function(f"marks.{last}", polling=250)
        return page.evaluate("marks")


def report_start(browser: BrowserContext, url: str, rounds: int) -> None:
    with browser.new_page() as page:
        page.goto(f"{url}/site/")
        while not page.evaluate(HAS_SNAPSHOT):
            page.wait_for_timeout(250)
    # The first round only fills the caches.
    _, *pairs = [
        (marks_from(browser, f"{url}/bare/", "ready"), marks_from(browser, f"{url}/site/", "bid"))
        for _ in range(rounds + 1)
    ]
    print(f"bare Pyodide start  {statistics.median(bare['ready'] for bare, _ in pairs):5.0f} ms")
    for title, mark in (("front page", "front"), ("dealt hand", "ready"), ("expert's bid", "bid")):
        ratios = [app[mark] / bare["ready"] for bare, app in pairs]
        print(
            f"{title:20}{statistics.median(app[mark] for _, app in pairs):5.0f} ms,"
            f" {statistics.median(ratios):.2f} times that ({min(ratios):.2f} to {max(ratios):.2f})"
        )


def report_heap(browser: BrowserContext, url: str, points: int) -> None:
    kind = "text/javascript"
    browser.route("**/pyodide.js", lambda to: to.fulfill(body=WATCHED_LOADER, content_type=kind))
    with browser.new_page() as page:
        # Any document beside the site's files will do, and this one starts nothing itself.
        page.goto(f"{url}/site/licences.txt")
        deals = page.evaluate(MATCH_AND_REVIEWS, points)
        # WebAssembly's memory never shrinks, so this is its peak.
        heap = page.workers[0].evaluate("pyodide._module.HEAPU8.length")
    print(
        f"heap after {deals} deals with a hint at each turn, and their reviews: {heap / 1e6:.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="starts of each kind; 0 for none")
    parser.add_argument("--points", type=int, default=6, help="the match's length; 0 for none")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        root = Path(folder)
        build_site(root / "site")
        write_files(root, under("bare", stock_pyodide(user_cache()) | BARE))
        report_size(root / "site")
        with hosting(root) as url:
            if given.rounds:
                with profile(playwright) as browser:
                    report_start(browser, url, given.rounds)
            if given.points:
                with profile(playwright, service_workers="block") as browser:
                    report_heap(browser, url, given.points)


if __name__ == "__main__":
    main()
