"""One tap makes one move, and the table shows what the player needs to see."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts

SMALLEST = [(360, 520), (640, 280)]
CLOTH_PARTS = ".avatar, .name, .tag, .corner"
# How long after each tap its holds ended. A slow machine can only lengthen it.
WATCH_HOLDS = """window.holds = [];
addEventListener("click", () => (window.tapped = performance.now()), true);
new MutationObserver(() => {
    if (!window.tapped || document.querySelector("[data-held]")) return;
    holds.push(performance.now() - tapped);
}).observe(document, {subtree: true, attributeFilter: ["data-held"]})"""
WATCH_CLOTH = """() => {
    window.seen = {atTurn: [], wholeTrick: 0, result: 0};
    new MutationObserver(() => {
        const lying = document.querySelectorAll("[data-played]").length;
        if (document.querySelector(".hand [data-action]")) seen.atTurn.push(lying);
        if (document.querySelector(".result")) seen.result ||= performance.now();
        else if (lying < 4) seen.wholeTrick = 0;
        else seen.wholeTrick ||= performance.now();
    }).observe(document, {subtree: true, childList: true, attributes: true});
}"""
WATCH_MOMENTS = """window.moments = [];
window.buzzes = [];
navigator.vibrate = (pattern) => buzzes.push(pattern);
new MutationObserver((records) => {
    for (const {target, addedNodes} of records)
        if (target.className === "table-moments")
            for (const {dataset} of addedNodes) moments.push(dataset.momentOf);
}).observe(document, {subtree: true, childList: true})"""
OVERLAPS = """([one, others]) => [...document.querySelectorAll(one)].flatMap((first) =>
    [...document.querySelectorAll(others)].filter((second) => {
        const shows = (element) => element.checkVisibility({visibilityProperty: true});
        if (first === second || !shows(first) || !shows(second)) return false;
        const [a, b] = [first, second].map((element) => element.getBoundingClientRect());
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > 2;
    }).map((second) => `${first.className} / ${second.className}`))"""
OFF_SCREEN = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).map((element) => element.className)"""

ACTION_AT = "([x, y]) => document.elementFromPoint(x, y).dataset.action"
SWAP = """(selectors) => {
    const [one, other] = selectors.map((selector) => document.querySelector(selector));
    const gap = document.createTextNode("");
    one.replaceWith(gap);
    other.replaceWith(one);
    gap.replaceWith(other);
}"""


class Finger:
    """Taps points, not elements. Time stands still for holds, so no machine is too slow."""

    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)

    def __enter__(self):
        expect(self.page.locator("[data-held]")).to_have_count(0)
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        return self

    def __exit__(self, *_):
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})

    def aim(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        self.point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def tap(self, selector):
        self.aim(selector)
        self.again()

    def again(self):
        self.page.mouse.click(*self.point)


def double_tap(player, selector, between):
    """The second tap comes once `between` is on the page, and must leave the table as it is."""
    page = player.page
    page.wait_for_selector(selector)
    with Finger(page) as finger:
        finger.tap(selector)
        page.wait_for_selector(between)
        before = (player.move, player.actions, page.locator("dialog").count())
        finger.again()
        assert (player.move, player.actions, page.locator("dialog").count()) == before


def resized(page, sizes):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height
    page.set_viewport_size({"width": 360, "height": 640})


@on_both_hosts
def test_a_double_tap_makes_one_move_and_presses_nothing_that_has_just_appeared(bidder):
    player = bidder(pair="off", single_hand=3)
    page = player.page
    double_tap(player, "[data-action='trump:H']", "[data-action=single]")
    double_tap(player, ".undo-corner", "[data-action='trump:S']")
    player.take("trump:S")

    double_tap(player, "[data-action=single]", "dialog")
    page.keyboard.press("Escape")
    player.take("pass")
    double_tap(player, "[data-open=rules]", "dialog")
    double_tap(player, "dialog [aria-label=Close]", "body:not(:has(dialog))")

    # The jack wins, and the nine slides under the finger with South to lead again.
    page.evaluate(WATCH_HOLDS)
    double_tap(player, "[data-action=JS]", ".hand:not(:has([data-card=JS])) [data-action]")
    page.click("[data-action='9S']")
    expect(page.locator("[data-card]")).to_have_count(6)
    assert page.evaluate("holds[0]") > 400


def test_a_double_tap_makes_one_bid(visitor, prepared):
    host, friend = visitor(prepared), visitor(prepared)
    host.start("friends")
    friend.join(host, "Rahim", "W")
    host.click("[data-command=start]")
    with Finger(host.page) as finger:
        finger.tap("[data-action='15']")
        friend.take("16")
        offered = host.wait_for_turn()
        finger.again()
        assert host.actions == offered
        assert host.page.locator(".bids :disabled").count() in (1, 2)


@pytest.mark.parametrize("just_tapped", [None, "No double"])
def test_a_tap_aimed_at_a_control_does_not_land_on_one_that_takes_its_place(
    visitor, prepared, just_tapped
):
    host, friend = visitor(prepared), visitor(prepared)
    page = host.page
    host.start("friends", single_hand=3, max_stake=4)
    friend.join(host, "Rahim", "W")
    host.click("[data-command=start]")
    host.take("15")
    page.evaluate("document.body.animate(null, 600).finished.then(() => {})")
    with Finger(page) as finger:
        if just_tapped:
            finger.tap(f"text={just_tapped}")
        finger.aim("text=No single hand")
        friend.take("16")
        offered = host.wait_for_turn()
        assert page.evaluate(ACTION_AT, finger.point) in offered
        finger.again()
        assert host.actions == offered
    expect(page.locator("[data-held]")).to_have_count(0)
    move = host.move
    finger.again()
    host.wait_past(move)


def test_a_control_is_held_when_it_is_pushed_into_anothers_place(visitor):
    player = visitor()
    page = player.page
    player.open()
    page.wait_for_selector("[data-start=people]")
    page.evaluate("document.body.animate(null, 300).finished.then(() => {})")
    with Finger(page):
        page.evaluate(SWAP, ["[data-start=solo]", "[data-start=people]"])
        assert {"people", "solo"} <= set(player.read("[data-held]", "data-start"))
        expect(page.locator("[data-open=languages]")).to_be_enabled()


def test_a_double_tap_flips_any_kind_of_switch_once(visitor, prepared):
    host, friend = visitor(prepared), visitor(prepared)
    page = host.page

    def flips_once(selector, state):
        control = page.locator(selector).first
        control.scroll_into_view_if_needed()
        page.evaluate("new Promise(requestAnimationFrame)")
        before = control.evaluate(state)
        with Finger(page) as finger:
            finger.tap(selector)
            finger.again()
            assert control.evaluate(state) != before, selector

    host.start("friends", single_hand=3)
    friend.join(host, "Rahim", "W")
    host.click("[data-command=start]")
    host.take("15")
    flips_once("text=No single hand", "(button) => button.ariaPressed")
    page.click("[data-open=menu]")
    flips_once("[role=switch]", "(input) => input.checked")
    flips_once("label:has([role=switch]) .caption", "(words) => words.nextSibling.checked")
    flips_once("summary", "(summary) => summary.parentNode.open")


def test_only_new_controls_under_the_finger_wait_and_the_keyboard_never_does(bidder):
    player = bidder(pair="off", preferences={"confirmCards": True})
    page = player.page
    player.take("trump:S")
    player.wait_for_turn()
    with Finger(page) as finger:
        finger.tap("[data-action=JS]")
        finger.again()
        page.wait_for_selector(".hand:not(:has([data-card=JS])) [data-action]")
        expect(page.locator("[data-card='9S']")).to_be_disabled()
        expect(page.locator("[data-card=JD]")).to_be_enabled()
        page.keyboard.press("1")
        page.keyboard.press("1")
        expect(page.locator("[data-card]")).to_have_count(6)


@on_both_hosts
def test_a_double_tap_takes_one_step_of_the_lesson_and_opens_one_table(visitor):
    player = visitor()
    page = player.page
    player.open("/learn")
    page.wait_for_selector("[data-step='0']", state="attached")
    with Finger(page) as finger:
        finger.tap("[data-lesson=continue]")
        finger.again()
        assert player.read("[data-step]", "data-step") == ["1"]
        expect(page.locator("[data-lesson=continue]")).to_be_disabled()
        expect(page.locator("[data-lesson=continue]")).to_have_css("opacity", "1")

    page.get_by_role("link", name="Leave the lesson").click()
    page.wait_for_selector("[data-start=solo]")
    with Finger(page) as finger:
        finger.tap("[data-start=solo]")
        finger.again()
        page.wait_for_selector("[data-card]")
    page.go_back()
    page.wait_for_selector("[data-start=continue]")
    player.open_own_page()
    page.wait_for_selector("a[href*='/t/']")
    assert len(set(player.read("a[href*='/t/']", "href"))) == 1


def test_a_card_is_dragged_to_the_cloth_by_mouse_or_finger(bidder):
    player = bidder(pair="off", preferences={"confirmCards": True})
    page, finger = player.page, Finger(player.page)

    def drag(card, *heights, by="mouse"):
        player.end_hold()
        finger.aim(f"[data-card='{card}']")
        x, y = finger.point
        if by == "mouse":
            page.mouse.move(x, y)
            page.mouse.down()
            for height in heights:
                page.mouse.move(x, y - height)
            page.mouse.up()
            return
        points = [[{"x": x, "y": y - height}] for height in (0, *heights)]
        kinds = ["touchStart", *["touchMove"] * len(heights), "touchEnd"]
        for kind, at in zip(kinds, [*points, []], strict=True):
            finger.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})

    drag("JS", 200)
    player.sees("The card play has not begun.")
    player.take("trump:S")
    player.wait_for_turn()
    for by in ("mouse", "finger"):
        drag("JS", 200, 5, by=by)
        expect(page.locator(".lifted, [data-card][style*=translate]")).to_have_count(0)
    for card, by in [("JS", "mouse"), ("9S", "finger")]:
        held = player.hand
        drag(card, 40, 200, by=by)
        page.wait_for_selector(f".hand:not(:has([data-card='{card}'])) [data-action]")
        assert player.hand == [each for each in held if each != card]
    finger.tap("[data-card=AS]")
    expect(page.locator(".lifted")).to_have_attribute("data-card", "AS")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_moment_comes_once_takes_no_taps_and_can_be_muted(visitor, prepared, motion):
    player = visitor(prepared, motion=motion)
    page, is_moving = player.page, motion != "reduce"
    page.add_init_script(WATCH_MOMENTS)
    player.start(max_stake=2, match_points=2)
    player.take("28")
    player.take("trump:S")
    player.wait_for_turn()
    assert page.evaluate("moments") == (["double"] if is_moving else [])
    assert [70, 110, 70] in page.evaluate("buzzes")
    page.click("[data-mute]")
    page.reload()
    expect(page.locator("[data-mute]")).to_have_attribute("aria-pressed", "true")
    player.take("7H")
    player.play_until("[data-action=pair]")
    player.take("pair")
    player.wait_for_turn()
    assert page.evaluate("moments") == (["reveal", "pair"] if is_moving else [])
    assert page.evaluate("buzzes") == []
    if is_moving:
        expect(page.locator(".table-moments")).to_have_css("pointer-events", "none")
        player.finish_deal()
        ending = {"We win the match!": "match-won", "They win the match": "match-lost"}
        assert page.evaluate("moments.slice(2)") == [ending[page.inner_text(".result h2")]]
        page.reload()
        page.wait_for_selector(".result")
        assert page.evaluate("moments") == []


@on_both_hosts
def test_never_ask_needs_confirming(bidder):
    player = bidder(single_hand=3)
    page = player.page
    player.take("trump:S")
    double_tap(player, "text=Never ask", "dialog")
    stored = "JSON.parse(localStorage['twentynine.preferences'] ?? '{}').askSingle"
    assert page.evaluate(stored) is None
    player.click("[data-confirm=never]")
    assert page.evaluate(stored) is False


@on_both_hosts
def test_at_no_wait_the_cloth_is_current_on_a_turn_and_the_last_trick_is_seen(visitor, prepared):
    player = visitor(prepared)
    page = player.page
    player.start(pair="off")
    page.evaluate(WATCH_CLOTH)
    for action in ("15", "trump:S", "JS", "9S"):
        player.take(action)
    player.play_until("[data-command=autoplay]")
    page.click("[data-command=autoplay]")
    page.wait_for_selector(".result")
    seen = page.evaluate("seen")
    assert max(seen["atTurn"]) < 4
    assert 0 < seen["wholeTrick"] < seen["result"] - 1500


def test_a_silent_connection_is_told_within_three_seconds_and_kept(visitor, prepared):
    player = visitor(prepared)
    page, sockets, delayed = player.page, [], None

    def relay(socket):
        server = socket.connect_to_server()
        sockets.append(server)
        socket.on_message(lambda text: (server.send if delayed is None else delayed.append)(text))

    page.route_web_socket("**/socket", relay)
    page.clock.install(time=0)
    player.start()
    player.wait_for_turn()
    page.clock.pause_at("2100-01-01")
    player.take("28")
    player.wait_for_turn()
    warning = page.get_by_text("Reconnecting…")

    def catch_up():
        nonlocal delayed
        waiting, delayed = delayed, None
        for text in waiting:
            sockets[-1].send(text)
        expect(warning).to_be_hidden()
        return [json.loads(text)["type"] for text in waiting]

    delayed, opened = [], len(sockets)
    page.click("[data-action='trump:S']")
    page.clock.run_for(2900)
    expect(warning).to_be_visible()
    assert catch_up().count("act") == 1
    assert "JS" in player.wait_for_turn()

    delayed = []
    page.context.set_offline(True)
    expect(warning).to_be_visible()
    page.context.set_offline(False)
    catch_up()
    assert len(sockets) == opened


@on_both_hosts
def test_the_board_fits_the_smallest_screens(bidder):
    player = bidder(pair="off", seventh_card=True, no_trump=True, reverse="with-trump")
    page = player.page

    def check():
        player.wait_for_turn()
        for size in resized(page, SMALLEST):
            assert page.evaluate(OFF_SCREEN, ".question, .answers > .button, .side") == [], size
            assert page.evaluate(OVERLAPS, [".prompt, .played", ".side, .hand .face"]) == [], size
            assert page.evaluate(OVERLAPS, [CLOTH_PARTS, CLOTH_PARTS]) == [], size
            assert page.evaluate(OVERLAPS, [".played", CLOTH_PARTS]) == [], size

    check()
    player.take("trump:S")
    player.take("7H")
    player.play_until(".played")
    check()


def test_the_lesson_fits_the_smallest_screens(visitor):
    player = visitor()
    page = player.page
    page.clock.install()
    player.open("/learn")
    for stage in (".coach", ".bids .advised", ".trump .advised", ".hand .advised"):
        player.follow_lesson_until(stage)
        for size in resized(page, SMALLEST):
            assert page.evaluate(OFF_SCREEN, ".coach, .answers > .button, .side") == [], size
            assert page.evaluate(OVERLAPS, [".coach", f"{CLOTH_PARTS}, .answers"]) == [], size
            assert page.evaluate(OVERLAPS, [CLOTH_PARTS, CLOTH_PARTS]) == [], size
