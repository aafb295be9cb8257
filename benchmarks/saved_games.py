"""Importing and exporting many matches in Chromium: the file's size, the time and the memory."""

import argparse
import json
import random
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from offline import hosting, profile
from playwright.sync_api import Page, expect, sync_playwright

from twentynine import Deal, Match, Rules, records
from twentynine.protocol.codes import CODE_LETTERS
from twentynine.site.build import build_site

DEALS = 25
HEAD = "Format: 1\nRules: classic\nPlayer-S: Mita\n"
SETTINGS = {"preset": "classic", "options": {}, "level": "expert", "pace": "normal"}
BAR_MOVES = """() => {
  window.shares = new Set();
  setInterval(() => shares.add(document.querySelector("dialog progress")?.value), 100);
}"""


def random_deal(chance: random.Random, dealer: str) -> Deal:
    deal = Deal.shuffled(dealer=dealer, seed=chance.getrandbits(32))
    while deal.result is None:
        legal = deal.legal_actions()
        passes = "pass" in legal and chance.random() < 0.5
        deal = deal.apply("pass" if passes else chance.choice(legal[:3]))
    return deal


def usual_match(chance: random.Random) -> Match:
    """Exactly DEALS long. A deal that would end it sooner is drawn again."""
    match = Match(Rules.preset("classic"))
    while len(match.deals) < DEALS:
        dealer = match.next_dealer or "N"
        longer = match.with_deal(random_deal(chance, dealer))
        if not longer.winner or len(longer.deals) == DEALS:
            match = longer
    return match


def saved_table(match: Match, at: int, chance: random.Random) -> dict[str, Any]:
    events: list[Any] = [
        ["Opened", {"host": "me", "solo": True}, at],
        ["Configured", {"settings": SETTINGS}, at],
        ["Named", {"player": "me", "name": "Mita"}, at],
        ["Sat", {"player": "me", "seat": "S"}, at],
    ]
    for number, deal in enumerate(match.deals):
        hands = {seat: " ".join(cards) for seat, cards in deal.dealt.items()}
        dealt = ["Dealt", {"dealer": deal.dealer, "hands": hands}, at + 100 * number + 0.125]
        paces = ("+2345" if move.seat == "S" else "*912" for move in deal.history)
        events += [dealt, " ".join(map("{}{}".format, deal.actions, paces))]
    return {
        "code": "L" + "".join(chance.choices(CODE_LETTERS, k=7)),
        "events": events,
        "removed": [],
    }


def saved_reviews(match: Match) -> dict[str, Any]:
    """Each deal was reviewed as soon as it ended."""
    deals = ["\nDealer: " + text for text in records.dumps(match).split("\nDealer: ")[1:]]
    return {"deals": deals, "reviews": {HEAD: [[n, n] for n in range(1, DEALS + 1)]}}


def write_export(path: Path, matches: int) -> None:
    chance, tables, reviews = random.Random(29), [], []
    for number in range(matches):
        match = usual_match(chance)
        tables.append(saved_table(match, 1_700_000_000 + 3600 * number, chance))
        reviews.append(saved_reviews(match))
    tables.sort(key=lambda table: table["code"])
    file = {"format": "twentynine-games", "version": 2, "tables": tables, "records": reviews}
    path.write_text(json.dumps(file, separators=(",", ":")))


@contextmanager
def measuring(page: Page, title: str) -> Iterator[None]:
    """The memory is that of the tab's process, worker and all, as Linux counts it."""
    tools = page.context.browser.new_browser_cdp_session()
    processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [Path(f"/proc/{each['id']}/statm") for each in processes if each["type"] == "renderer"]
    samples, done = [], threading.Event()

    def sample() -> None:
        while not samples or not done.wait(0.25):
            pages = [tab.read_text().split() for tab in tabs if tab.exists()]
            samples.append(max(int(each[1]) - int(each[2]) for each in pages) * 4096 / 1e6)

    threading.Thread(target=sample, daemon=True).start()
    page.evaluate(BAR_MOVES)
    start = time.monotonic()
    yield
    done.set()
    half = len(samples) // 2 + 1
    print(
        f"{title}: {time.monotonic() - start:.0f} s, {page.evaluate('shares.size')} steps of the"
        f" bar. Memory: {samples[0]:.0f} MB at the start, at most {max(samples[:half]):.0f} in the"
        f" first half and {max(samples[-half:]):.0f} in the second."
        f"\n  {page.inner_text('.outcome')}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument(
        "--file", type=Path, help="an export to import, in place of made-up matches"
    )
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        root = Path(folder)
        build_site(root / "site")
        if not (file := given.file):
            write_export(file := root / "games.json", given.matches)
        with hosting(root) as url, profile(playwright, service_workers="block") as browser:
            page = browser.new_page()
            page.goto(f"{url}/site/")
            page.click("[data-open=backup]")
            with measuring(page, f"import of {file.stat().st_size / 1e6:.1f} MB"):
                page.set_input_files("[type=file]", file)
                expect(page.locator("dialog progress")).to_be_visible()
                page.wait_for_function(
                    "!document.querySelector('dialog progress')", polling=500, timeout=0
                )
            with measuring(page, "export"), page.expect_download(timeout=0) as saved:
                page.get_by_role("button", name="Export everything").click()
            written = Path(saved.value.path()).read_bytes()
        exported, original = json.loads(written), json.loads(file.read_bytes())
        count = len(exported["tables"])
        print(f"{len(written) / 1e6:.1f} MB, or {len(written) / count / 1e3:.1f} KB a table")
        if not given.file:
            is_same = all(exported[key] == original[key] for key in ("tables", "records"))
            print("It holds", "just what was imported" if is_same else "SOMETHING ELSE")


if __name__ == "__main__":
    main()
