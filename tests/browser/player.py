"""A person at a browser, as the tests see one."""

import json
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SIZES = [(360, 640), (740, 360), (1280, 800)]
WAY_ON = "[data-action], [data-command=next], [data-command=rematch], [data-command=on]"
# The ways in that are one tap from the front page, and the control that leads to each.
FURTHER_IN = {
    **dict.fromkeys(("friends", "quick", "leaderboard", "club"), "people"),
    **dict.fromkeys(("learn", "puzzles", "ask", "review"), "improve"),
}
SERIOUS_FINDINGS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 200)}`))"""

# South bids first, holds the Pair in spades, and has no clubs.
HANDS = {
    "S": "JS KS QS 9H 9S AS JD 7H",
    "W": "JC 7S 8H 7D 9C TH QD 8C",
    "N": "TS AH KD 7C JH TD KC QH",
    "E": "8S KH 8D QC AC TC 9D AD",
}


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    def _note(self, line):
        # The whole browser asks for this by itself when a test opens a file that is not a page.
        if line.type == "error" and not line.location["url"].endswith("/favicon.ico"):
            self.errors.append(line.text)

    def remember(self, **values):
        """Sets what the browser would have kept from an earlier visit."""
        for key, value in values.items():
            item = f"localStorage['twentynine.{key}']"
            self.page.add_init_script(f"{item} ??= {json.dumps(json.dumps(value))}")

    def open(self, path=""):
        """Goes to one of our pages. A static site's address is a folder's, and ends in a slash."""
        self.page.goto(f"{self.url}#{path}" if path and self.url.endswith("/") else self.url + path)

    def start(self, kind="solo", preset="classic", **options):
        settings = {"preset": preset, "options": options, "level": "basic", "pace": "instant"}
        self.remember(settings=settings)
        self.open()
        self.enter(kind)
        self.page.wait_for_selector("[data-phase]", state="attached")

    def reach(self, kind):
        """From the front page to the page that has this `data-start`. Returns its control."""
        self.page.wait_for_selector(".home")
        if kind in FURTHER_IN:
            self.end_hold()
            self.page.click(f"[data-start={FURTHER_IN[kind]}]")
        way = self.page.locator(f"[data-start={kind}]")
        way.wait_for()
        self.end_hold()
        return way

    def enter(self, kind):
        """From the front page, takes a way in, such as "solo", "friends" or "puzzles"."""
        self.reach(kind).click()

    def open_own_page(self):
        """From the front page. It has the lists of tables, and the offer to play offline."""
        self.page.wait_for_selector(".home")
        self.end_hold()
        self.page.click("[data-open=you]")
        self.page.wait_for_selector("[data-open=saved]")
        self.end_hold()

    def open_saved_games(self):
        self.open_own_page()
        self.page.click("[data-open=saved]")

    def join(self, host, name, seat):
        self.page.goto(host.page.url)
        self.page.get_by_label("Your name").fill(name)
        self.page.click(f"[data-sit={seat}]")
        self.page.wait_for_selector(f"[data-manage={seat}]")

    def read(self, selector, attribute):
        script = "(found, name) => found.map((element) => element.getAttribute(name))"
        return self.page.eval_on_selector_all(selector, script, attribute)

    @property
    def hand(self):
        return self.read("[data-hand] [data-card]", "data-card")

    @property
    def move(self):
        return self.page.get_attribute("[data-move]", "data-move")

    @property
    def phase(self):
        return self.page.get_attribute("[data-phase]", "data-phase")

    @property
    def actions(self):
        return self.read("[data-action]", "data-action")

    def wait_for_turn(self):
        """Waits until the table wants something of this player; no actions means a result."""
        self.page.wait_for_selector(WAY_ON)
        return self.actions

    def wait_for_move(self, move):
        self.page.wait_for_selector(f"[data-move='{move}']", state="attached")

    def wait_past(self, move):
        self.page.wait_for_selector(f"[data-move]:not([data-move='{move}'])", state="attached")

    def end_hold(self):
        """Any key frees the controls that are held after a tap, which saves waiting for them."""
        self.page.keyboard.press("Shift")

    def click(self, selector):
        """Clicks something that moves the game on, and waits until it has."""
        move = self.move
        self.page.wait_for_selector(selector)
        self.end_hold()
        self.page.click(selector)
        self.wait_past(move)

    def take(self, action):
        self.click(f"[data-action='{action}']")

    def play_until(self, selector):
        """Takes the first action on offer, turn after turn, until `selector` is on the page."""
        while True:
            actions = self.wait_for_turn()
            if self.page.query_selector(selector):
                return
            if actions:
                self.take(actions[0])
            else:
                self.click("[data-command]")

    def finish_deal(self):
        while actions := self.wait_for_turn():
            self.take(actions[0])

    def follow_lesson_until(self, selector):
        """Does as the coach says. The page's clock must be installed, to skip the bots' pauses."""
        while not self.page.query_selector(selector):
            # Where the coach points at no card, a wrong guess makes it point.
            find = self.page.query_selector
            if way_on := find("[data-lesson=continue], .advised") or find(".hand [data-action]"):
                self.end_hold()
                way_on.click()
            else:
                self.page.clock.fast_forward(2500)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def serious_findings(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        return self.page.evaluate(SERIOUS_FINDINGS)
