"""Every screen, in every language, on the smallest screens, with long names."""

import json
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.conftest import DEALS
from tests.browser.test_improve import watch_drill
from tests.browser.test_rules import CLIPPED_CHOICES
from tests.hosts.test_puzzles import ENDING, OF_EACH_KIND
from tests.server.clients import Client
from tests.serving import serving
from twentynine.analysis.line import tricks_told
from twentynine.analysis.reasons.telling import tell
from twentynine.game import Card, Seat
from twentynine.words.translations import LANGUAGES, language_for

HERE = Path(__file__).parent
SCORE = json.loads((HERE.parent / "fixtures/browser/score-1.json").read_bytes())
FAULTS = f"""async (names) => {{
    // A hint makes room for itself in the first frame at a new size.
    if (document.querySelector("[data-advice]"))
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return [...layoutFaults(names), ...hintFaults(), ...playOnFaults(), ...({CLIPPED_CHOICES})()];
}}"""
# The smallest screen of each layout: upright, on its side, and large.
LARGE = (800, 521)
SIZES = [(360, 520), (640, 280), LARGE]
NAMES = {
    "N": "আবু সালেহ মোহাম্মদ মুস্তাফিজুর রহমান ভূঁইয়া চৌধুরী",
    "E": "Лхагвасүрэнгийн Мөнх-Эрдэнэбаатар",
    "S": "Mohammad Abdur Rahman Chowdhury",
    "W": "W" * 80,
}
RULES = {
    "seventh_card": True,
    "no_trump": True,
    "reverse": "with-trump",
    "max_stake": 4,
    "single_hand": 3,
    "match_points": 1,
}


class Walk:
    """Collects the faults of each screen, so that one run names them all."""

    def __init__(self, player, languages=()):
        self.player, self.page, self.faults = player, player.page, []
        self._languages, self._sizes = list(languages), list(SIZES)
        self.page.add_init_script(path=HERE / "layout.js")

    def measure(self):
        return self.page.evaluate(FAULTS, list(NAMES.values()))

    def check(self, screen, ready):
        page = self.page
        page.wait_for_selector(ready)
        has_large_layout = page.query_selector(":is(.board, .study):not(body:has(dialog) *)")
        for language in self._languages:
            page.evaluate("switchLanguage", language)
            # The screen must outlast the change. A hint is asked for again, so it takes a moment.
            page.wait_for_selector(ready)
            for width, height in self._sizes:
                if (width, height) == LARGE and not has_large_layout:
                    continue
                page.set_viewport_size({"width": width, "height": height})
                where = f"{screen}, {language}, {width}x{height}"
                self.faults += [f"{where}: {fault}" for fault in self.measure()]
            # Each round starts where the last one ended, which saves a redraw.
            self._sizes.reverse()
        self._languages.reverse()

    def tap(self, selector):
        self.player.end_hold()
        self.page.locator(selector).first.click()

    def check_dialog(self, screen, opener, ready="dialog"):
        self.tap(opener)
        self.check(screen, ready)
        self.close_dialog()

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        self.page.wait_for_selector("dialog", state="detached")


def before_a_table(walk):
    walk.player.open()
    walk.check("a new front page", "[data-start=solo]")
    walk.tap("[data-open=settings]")
    walk.tap("details:has([data-rule]) > summary")
    walk.check("settings and rules", "dialog:not(:has(.unsure))")
    walk.player.open("/nope")
    walk.check("not found", ".message")
    assert "404" in walk.player.errors.pop()


def a_match(walk, friends, spectator):
    player, page = walk.player, walk.page
    settings = {"options": RULES, "level": "basic", "pace": "instant", "hints": True, "clock": 600}
    page.evaluate("(text) => localStorage['twentynine.settings'] = text", json.dumps(settings))
    player.open()
    player.enter("friends")
    page.fill(".name-field input", NAMES["S"])
    page.keyboard.press("Tab")
    for seat, friend in friends.items():
        friend.join(page.inner_text(".code"))
        assert friend.send("sit", seat=seat, name=NAMES[seat]) == "ack"
        assert friend.send("chat", text="A line that is long enough to need a second one") == "ack"
    walk.check("the lobby", ".seating")
    walk.check_dialog("a player", "[data-manage=W]")
    walk.tap("[data-command=start]")

    def others_play(*wishes):
        """Until South is to act. They take one of `wishes` where they can."""
        west = friends["W"]
        west.at(int(player.move))
        while (view := west.state["view"])["turn"] != "S" and not view["result"]:
            friend = friends[view["turn"]]
            legal = friend.at(west.state["move"])["view"]["legal_actions"]
            west.at(friend.act(next(each for each in (*wishes, *legal) if each in legal))["move"])
        player.wait_for_move(west.state["move"])

    player.take("16")
    others_play("17", "pass")
    walk.check("the auction", ".prompt.auction")
    player.take("28")
    others_play("pass")
    walk.check("the trump call", ".prompt.trump")
    player.take("trump:S")
    others_play("double", "pass")
    walk.check("the stake", ".prompt.stake")
    player.take("redouble")
    others_play("pass")
    walk.check("the single hand", ".prompt.single")
    player.take("pass")
    others_play("pass")
    player.take("7H")
    others_play()
    walk.check("the play", ".prompt.play")
    spectator.page.goto(page.url)
    spectator.check("the play, to a spectator", ".played")
    walk.tap("[data-hint]")
    walk.check("a hint", "[data-advice]")
    walk.tap(".hint .round")
    walk.check_dialog("the last trick", ".last-corner")
    walk.check_dialog("the score sheet", "[data-open=summary]")
    walk.check_dialog("the rule sheet", "[data-open=rules]")
    walk.check_dialog("the chat", ".bar .tools:last-child > :last-child", ".chat")
    walk.tap("[data-open=menu]")
    walk.check("the menu", ".menu")
    walk.check_dialog("the players", ".menu .button >> nth=2", "dialog .seating")
    while actions := player.wait_for_turn():
        player.take(actions[0])
        others_play()
        if actions[0] == "pair":
            walk.check("a seat with three tags", ".seat.bottom .tag:nth-child(3)")
    walk.check("the result", ".result")
    spectator.check("the result, to a spectator", ".result")
    spectator.page.close()
    player.click("[data-command=rematch]")


def after_a_match(walk):
    walk.player.open()
    walk.check("a returning front page", "[data-start=continue]")
    walk.player.open_own_page()
    walk.check("the lists of tables", "[data-key=past] .listed")
    walk.tap("[data-key=past] .listed")
    walk.check("a past match", "[data-performance=done]")
    walk.tap("[data-deal='1']")
    walk.check("a review", ".study")
    walk.check_dialog("whose decisions", "[data-open=seats]")
    walk.tap("[data-open=retry]")
    walk.check("trying again", ".task")
    walk.tap("[data-close]")
    walk.tap("[data-open=line]")
    walk.page.wait_for_selector("[data-line='1']")
    walk.page.keyboard.press("End")
    walk.check("the better line", ".branch .tag")
    walk.tap("[data-close]")
    walk.page.wait_for_selector("[data-position]")
    walk.page.keyboard.press("Home")
    walk.tap("[data-open=play-on]")
    walk.check("playing on", "dialog [data-sit]")
    walk.tap("[data-sit=S]")
    walk.player.take("28")
    walk.player.take("trump:seventh")
    walk.check("a table of bots", "[data-action]")
    walk.player.open("/review")
    walk.check("the paste box", "textarea")
    walk.player.open("/improve")
    walk.check("improve", "[data-progress=done] .curve")


def the_lesson(walk):
    walk.page.clock.install()
    walk.player.open("/learn")
    for stage in (".bids .advised", ".trump .advised", ".hand .advised"):
        walk.player.follow_lesson_until(stage)
        walk.check(f"the lesson at {stage}", stage)


def keeping_score(walk):
    player = walk.player
    player.open("/score")
    walk.check("a new score sheet", ".score-setup")
    sheet = SCORE["sheets"][0] | {"names": list(NAMES.values())}
    player.remember(score=SCORE | {"sheets": [sheet]})
    walk.page.reload()
    walk.check("a deal's score", "[data-scored] [data-question=result]")
    walk.tap("[data-take-back=player]")
    walk.check("a deal's bidder", "[data-question=bidder]")
    walk.check_dialog("a correction", "[data-line='1']")


def test_no_screen_has_clipped_or_overlapping_text(visitor, prepared):
    walk, spectator = Walk(visitor(prepared), LANGUAGES), Walk(visitor(prepared), LANGUAGES)
    before_a_table(walk)
    with ExitStack() as stack:
        friends = {seat: stack.enter_context(closing(Client(prepared))) for seat in "WNE"}
        a_match(walk, friends, spectator)
    after_a_match(walk)
    the_lesson(walk)
    keeping_score(walk)
    faults = walk.faults + spectator.faults
    assert not faults, "\n".join(faults)


# The longest of some hundreds of hints, for each kind of moment.
FOR_A_BID = [
    {"kind": "no-jack", "cards": "TH KH 8H"},
    {"kind": "cannot-spare", "number": 10, "bid": 18, "points": 12},
    {"kind": "pass-and-defend", "bid": 18},
]
FOR_A_CALL = [
    {"kind": "longest", "suit": "D", "cards": "TD KD"},
    {"kind": "not-by-luck", "cards": "TD KD"},
]
FOR_A_CARD = [
    {"kind": "they-can-reach", "number": 5},
    {"kind": "opponent-winning", "number": 6, "opponent": "W", "winner": "TC"},
    {"kind": "trump-it", "card": "TH", "other": "TD"},
]
FOR_AN_ENDING = [
    {"kind": "they-need", "number": 3},
    {"kind": "opponent-unbeaten", "opponent": "W", "winner": "TD"},
    {"kind": "give-least", "card": "KC", "other": "9C", "number": 2},
]
LAST_TRICK = SimpleNamespace(
    cards=tuple(map(Card, ["QS", "TC", "TH", "9S"])), points=4, winner=Seat("N")
)


def in_words(reasons, language):
    tricks = [LAST_TRICK] * 3 * (reasons is FOR_AN_ENDING)
    return {
        "reason": tell(reasons, language),
        "ending": tricks_told(tricks, "For example, {trick}", language),
    }


def test_the_longest_hint_covers_nothing_and_shows_whole(visitor, prepared):
    walk = Walk(visitor(prepared))
    player, page, words = walk.player, walk.page, {}
    sizes = [(360, 640), (640, 360), (320, 568), (568, 320), (844, 390), LARGE, (1280, 800)]

    def lengthened(text):
        frame = json.loads(text)
        if frame["type"] == "hint":
            frame["hint"] |= words | {"numbers": words.get("reason", ""), "themes": ["overbids"]}
        return json.dumps(frame)

    def relay(socket):
        socket.connect_to_server().on_message(lambda text: socket.send(lengthened(text)))

    def check(moment, reasons, languages):
        player.wait_for_turn()
        for code in languages:
            words.update(in_words(reasons, language_for(code)))
            page.evaluate("switchLanguage", code)
            if code == languages[0]:
                walk.tap("[data-hint]")
            expect(page.locator("[data-advice] p")).to_have_text(words["reason"])
            for width, height in sizes if code == "mn" else sizes[:2]:
                page.set_viewport_size({"width": width, "height": height})
                # A narrow cloth may shorten a name.
                faults = [fault for fault in walk.measure() if "cut off by bdi" not in fault]
                where = f"{moment}, {code}, {width}x{height}"
                walk.faults += [f"{where}: {fault}" for fault in faults]

    page.route_web_socket("**/socket", relay)
    player.start(pair="off", seventh_card=True, no_trump=True, reverse="with-trump")
    # Mongolian, which comes last, takes the most room.
    check("bidding", FOR_A_BID, sorted(LANGUAGES, key=lambda each: each == "mn"))
    player.take("28")
    check("calling", FOR_A_CALL, ["mn"])
    player.take("trump:S")
    check("leading", FOR_A_CARD, ["mn"])
    player.take("7H")
    player.play_until(".played")
    check("following", FOR_A_CARD, ["mn"])
    walk.tap(".hint .round")
    check("ending", FOR_AN_ENDING, ["bn", "mn"])
    walk.tap("[data-numbers]")
    page.set_viewport_size({"width": 320, "height": 568})
    walk.faults += [f"the chances: {fault}" for fault in walk.measure() if "hint" in fault]
    assert player.read("[data-seat]", "data-seat") == list("NESW")
    assert page.is_visible("[data-marker]")
    assert not walk.faults, "\n".join(walk.faults)


def test_no_page_about_players_has_clipped_or_overlapping_text(visitor):
    with serving(before_bots=0, deals=DEALS) as server:
        walk = Walk(visitor(server), LANGUAGES)
        player = walk.player
        player.remember(name=NAMES["W"])
        player.start(match_points=1, never_revealed="score")
        player.take("28")
        player.finish_deal()
        walk.tap("[data-open=share]")
        walk.check("sharing", "[data-open=challenge]")
        walk.tap("[data-open=challenge]")
        walk.check("sending a challenge", "[data-share]")
        walk.page.goto(player.read("[data-share]", "data-share")[0].split()[-1])
        walk.check("a challenge", "[data-start=challenge]")
        walk.tap("[data-start=challenge]")
        player.take("27")
        player.finish_deal()
        walk.check("two results", ".side-by-side")
        player.open("/you")
        walk.check("your page", "[data-chart=bids]")
        for dialog in ("link", "enter", "recovery"):
            walk.check_dialog(dialog, f"[data-open={dialog}]")
        for path, ready in [
            ("/daily", ".primary"),
            ("/leaderboard", "small"),
            ("/quick", ".primary"),
        ]:
            player.open(path)
            walk.check(path, f".page {ready}")
        walk.tap("[data-start=bots]")
        walk.check("a quick match", "[data-card]")
        walk.page.close()
    assert not walk.faults, "\n".join(walk.faults)


def test_no_position_or_puzzle_has_clipped_or_overlapping_text(visitor):
    walk = Walk(visitor(), LANGUAGES)
    sold = "W.JS.9S.AS.7H.16.pass.pass.pass"
    for screen, query, ready in [
        ("a bid", "entry=W.JS.9S.AS.7H.16.pass&hint=1", ".advice h2"),
        ("a call", f"rules=bangladesh&entry={sold}.JD", ".call-keys"),
        ("a card", f"entry={sold}.JD.9D.8H.7S.JH.reveal.trump:C.7C.7H.AH", ".pack"),
    ]:
        walk.player.open(f"/ask?{query}")
        walk.check(f"entering {screen}", ready)
    for kind in ("call", "ask"):
        puzzle = OF_EACH_KIND[kind]
        walk.player.open(f"/puzzles?id={puzzle.id}")
        walk.check(f"a puzzle, {kind}", "[data-action]")
    walk.tap(f"[data-action='{puzzle.tempting}']")
    walk.check("a solution", ".solution")
    walk.check_dialog("the deal so far", "[data-open=transcript]")
    walk.player.open(f"/puzzles?id={ENDING.id}")
    walk.tap(f"[data-action='{ENDING.tempting}']")
    walk.check("a solution with its ending", ".solution .ending")
    walk.player.open("/themes/partners-void")
    walk.check("a theme", "[data-teaching]")
    walk.page.clock.install()
    walk.player.open("/drill?topic=trumps&tricks=5&seed=1")
    watch_drill(walk.page)
    walk.check("the drill's question", "[data-choice]")
    walk.tap("[data-choice]")
    walk.check("the drill's answer", ".solution")
    assert not walk.faults, "\n".join(walk.faults)


def test_a_communitys_long_title_and_contact_fit(visitor):
    title = "বাংলাদেশ প্রকৌশল বিশ্ববিদ্যালয় তাস সংঘ"
    with serving(options=["--title", title, "--contact", "w" * 200]) as server:
        walk = Walk(visitor(server), LANGUAGES)
        walk.player.start()
        walk.player.open()
        walk.check("the front page", "[data-start=continue] small")
        walk.player.open_own_page()
        walk.tap("[data-open=about]")
        walk.check("the About page", "[data-contact]")
    assert not walk.faults, "\n".join(walk.faults)


def test_the_check_finds_each_kind_of_fault(visitor):
    walk = Walk(visitor())
    words, name = "Words that need two lines of a narrow box", NAMES["S"]
    narrow = "width: 150px; overflow: hidden"
    ellipsis = f"{narrow}; white-space: nowrap; text-overflow: ellipsis"
    for markup, fault in [
        (f"<p style='{narrow}; height: 24px'>{words}", "cut off by p"),
        (f"<p style='{narrow}; white-space: nowrap'>{name}", "cut off by p"),
        (f"<p style='{ellipsis}'>{words}", "cut off by p"),
        (f"<button style='width: 50px; white-space: nowrap'>{words}", "cut off by button"),
        (f"<p style='margin-left: -30px'>{words}", "cut off by the viewport"),
        (f"<p style='position: fixed; bottom: -30px'>{words}", "cut off by the viewport"),
        ("<p style='width: 200vw'>Short", "html scrolls sideways"),
        (f"<p style='width: 50px; overflow: auto'>{NAMES['W']}", "p scrolls sideways"),
        ("<p>Under<p style='margin-top: -30px'>Over", '"Under" in p overlaps "Over" in p'),
        (f"<p style='{ellipsis}'>{name}", None),
        (f"<p style='width: 150px; height: 24px; overflow: auto'>{words}<p>Below", None),
    ]:
        walk.page.goto(f"data:text/html,<!doctype html>{markup}")
        found = walk.measure()
        assert [fault in each for each in found] == ([True] if fault else []), (markup, found)
