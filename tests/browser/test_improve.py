"""From a player's own mistakes to a theme, its puzzles and the counting drill."""

from urllib.parse import parse_qs

from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts
from tests.browser.test_review import tap
from twentynine.features.drill.page import DrillForm, posed
from twentynine.features.puzzles.mined import mined_puzzles
from twentynine.words.language import ENGLISH

IS_ALL_JUDGED = "() => localStorage['twentynine.all-judged'] === 'true'"
BATTERY = "window.battery = {level: 0.1}; navigator.getBattery = async () => battery"
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def lose_a_single_hand(bidder, min_bid):
    """A server shares the coach's work on one deal, so each test has its own rules."""
    player = bidder(match_points=1, single_hand=3, min_bid=min_bid)
    player.play_until("[data-action=single]")
    tap(player, "[data-action=single]")
    player.click("[data-confirm=single]")
    player.take("7H")
    player.page.wait_for_selector(".result")
    return player


def watch_drill(page):
    """The page's clock must be installed."""
    page.wait_for_selector(".drill .board")
    while not page.query_selector("[data-choice]"):
        page.clock.fast_forward(2500)


@on_both_hosts
def test_a_deal_is_judged_unasked_and_improve_leads_to_its_costliest_theme(bidder):
    player = lose_a_single_hand(bidder, 17)
    page = player.page
    player.open()
    page.wait_for_function(IS_ALL_JUDGED)
    assert "record" in page.evaluate("localStorage['twentynine.puzzles']")
    tap(player, "[data-start=improve]")
    expect(page.locator("[data-accuracy]")).to_contain_text("%")
    expect(page.locator("[data-next-theme]")).to_contain_text("recent error")
    assert player.serious_findings() == []
    name = page.inner_text("[data-next-theme] b").removeprefix("Next: ")
    tap(player, "[data-next-theme]")
    expect(page.locator("h1")).to_have_text(name)
    expect(page.locator("[data-teaching] p")).to_have_count(2)
    assert player.serious_findings() == []


def test_nothing_is_judged_on_a_low_battery_out_of_sight_or_after_leaving(bidder):
    player = lose_a_single_hand(bidder, 16)
    page, asked = player.page, []
    page.on("request", lambda sent: "/progress" in sent.url and asked.append(sent.method))
    page.add_init_script(BATTERY)
    player.open("/improve")
    player.sees("The rest will wait until the battery is charged.")
    assert asked == ["GET"]

    page.evaluate("battery.charging = true")
    page.evaluate(SET_HIDDEN, True)
    tap(player, "[data-start=themes]")
    page.wait_for_selector(".themes")
    page.go_back()
    player.sees("Deals still to judge: 1")
    page.wait_for_timeout(2000)
    page.go_forward()
    page.wait_for_selector(".themes")
    page.evaluate(SET_HIDDEN, False)
    page.wait_for_timeout(300)
    assert asked == ["GET", "GET"]
    page.go_back()
    expect(page.locator("[data-accuracy]")).to_contain_text("%")


def test_judging_goes_on_when_a_lost_connection_comes_back(bidder):
    player = lose_a_single_hand(bidder, 15)
    page = player.page
    page.route("**/api/v1/progress*", lambda route: route.abort())
    player.open("/improve")
    expect(page.locator("[data-progress=done] [role=status]")).to_contain_text("server")
    page.context.set_offline(True)
    page.unroute("**/api/v1/progress*")
    page.context.set_offline(False)
    expect(page.locator("[data-accuracy]")).to_contain_text("%")
    player.errors[:] = [error for error in player.errors if "net::ERR" not in error]


def test_a_themes_puzzles_keep_to_it_with_the_players_own_preset_first(visitor):
    player, puzzles = visitor(), mined_puzzles()
    page = player.page
    on_theme = {name: each for name, each in puzzles.items() if each.theme == "feeds-partner"}
    own = next(name for name, each in on_theme.items() if each.preset == "kolkata")
    other = next(name for name, each in on_theme.items() if each.preset != "kolkata")
    solved = {name: True for name in ["retired", *on_theme] if name not in (own, other)}
    progress = {"version": 1, "level": on_theme[other].difficulty, "answers": 9, "mistakes": []}
    player.remember(settings={"preset": "kolkata"}, puzzles=progress | {"solved": solved})
    player.open("/themes/feeds-partner")
    player.sees(f"Solved: {len(on_theme) - 2} of {len(on_theme)}")
    tap(player, "[data-start=puzzles]")
    for name in (own, other):
        page.wait_for_selector(f"[data-puzzle={name}] .board")
        tap(player, f"[data-action='{puzzles[name].best}']")
        expect(page.locator(".solution [data-theme]")).to_be_visible()
        assert "%" not in page.inner_text(".solution")
        tap(player, "[data-numbers]")
        assert "%" in page.inner_text(".solution")
        tap(player, "[data-next]")
    player.sees("No puzzle on this theme is left to solve.")


@on_both_hosts
def test_the_drill_hides_the_count_until_it_is_answered_and_grows_with_right_answers(visitor):
    player = visitor()
    page = player.page
    player.remember(settings={"preset": "dhaka"})
    page.clock.install()
    player.open("/drill?topic=points&tricks=3&seed=7")
    for is_right, next_tricks in ((True, 4), (False, 3)):
        watch_drill(page)
        query = parse_qs(page.url.partition("?")[2])
        seed, tricks = (int(query[name][0]) for name in ("seed", "tricks"))
        _, question = posed(DrillForm("dhaka", {}, seed, tricks, "points"), ENGLISH)
        player.sees(question["text"])
        expect(page.locator(".sides")).to_be_hidden()
        assert player.serious_findings() == []
        tap(player, f"[data-choice='{(question['answer'] + (not is_right)) % 5}']")
        expect(page.locator(".solution")).to_have_attribute("data-right", str(is_right).lower())
        player.sees(question["why"])
        expect(page.locator(".sides")).to_be_visible()
        tap(player, "[data-next]")
        page.wait_for_url(f"**/*tricks={next_tricks}&seed=*")


def test_the_curve_joins_the_pages_and_the_next_theme_is_the_costliest_of_late(visitor):
    def deal(at, theme, loss):
        return {
            "at": 1_790_000_000 + at,
            "decisions": 10,
            "errors": [{"theme": theme, "loss": loss}],
        }

    old = [deal(at, "overbids", 2) | {"decisions": 2} for at in range(40)]
    new = [deal(at, "saves-pair", 0.1) for at in range(40, 79)] + [deal(79, "guards-nine", 4)]

    def answer(route):
        is_old = "page=1" in route.request.url
        page = {"deals": old if is_old else new, "has_older": not is_old}
        route.fulfill(json=page | {"uncounted": 0, "waiting": []})

    player = visitor()
    player.page.route("**/api/v1/progress*", answer)
    player.open("/improve")
    expect(player.page.get_by_role("img", name="From 50% to 90%")).to_be_visible()
    expect(player.page.locator("[data-next-theme]")).to_have_text(
        "Next: Guarding a nine1 recent error"
    )
