"""The front page: the ways in, the way back to a table, and addresses that lead nowhere."""

import re
import time
from datetime import datetime
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts, on_static_site
from twentynine import records

LONG = "Mohammad Abdur Rahman Chowdhury " * 2
WAYS = ".ways :is(button, a, input)"
EVERY_CONTROL = "main :is(button, a, input, select, summary, textarea)"
BOXES = "(found) => found.map((element) => element.getBoundingClientRect().toJSON())"
SPILLING = """() => [...document.querySelectorAll("main, main :is(button, a, h1, h2, p, small)")]
    .filter((element) => {
        const {left, right, width} = element.getBoundingClientRect();
        const {overflowX, display} = getComputedStyle(element);
        const spills = overflowX === "visible" && display !== "inline" && (
            element.scrollWidth > element.clientWidth + 1
            || element.matches("button, a") && element.scrollHeight > element.clientHeight + 2);
        return width && (left < 0 || right > innerWidth || spills);
    }).map((element) => element.outerHTML.slice(0, 120))"""


def boxes(page):
    return page.eval_on_selector_all(WAYS, BOXES)


def forgive(player, *causes):
    player.errors[:] = [each for each in player.errors if not any(c in each for c in causes)]


def assert_holds(page):
    for width, height in ((640, 280), (360, 520), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(SPILLING) == [], (width, height)
        assert [box for box in boxes(page) if box["bottom"] > height] == [], (width, height)


def overlap(one, other):
    sides = (("left", "right"), ("top", "bottom"))
    return all(min(one[b], other[b]) - max(one[a], other[a]) > 1 for a, b in sides)


def listed(**fields):
    return {
        "code": "K7M2QX",
        "match": 1,
        "solo": False,
        "status": "playing",
        "seat": "E",
        "names": {"N": LONG, "E": "Mita", "S": LONG, "W": None},
        "preset": "bangladesh",
        "score": [1, -2],
        "winner": None,
        "updated": time.time(),
    } | fields


@on_both_hosts
def test_continue_comes_first_and_a_past_match_opens_on_its_result(visitor, prepared):
    player = visitor(prepared)
    page = player.page
    player.remember(settings={"options": {"match_points": 1}, "level": "basic", "pace": "instant"})
    player.open()
    player.sees("Classic rules")
    before = boxes(page)
    assert page.locator(EVERY_CONTROL).count() == 8
    expect(page.locator("[data-start=continue]")).to_have_count(0)
    page.click("[data-start=solo]")
    player.take("28")
    player.play_until("[data-command=rematch]")
    player.click("[data-command=rematch]")
    table = page.url

    page.go_back()
    expect(page.locator(".home .primary")).to_have_text(
        [re.compile("Continue the match.*Against bots.*Us 0, them 0 · Today")]
    )
    assert player.read("[data-start]", "data-start")[0] == "continue"
    assert page.locator(EVERY_CONTROL).count() == 9
    assert boxes(page) == before
    assert player.serious_findings() == []

    player.open_own_page()
    past = page.locator("[data-key=past] .listed")
    expect(past).to_contain_text(re.compile("Against botsLost, −. to 0 · Today.*Classic rules"))
    assert player.serious_findings() == []
    past.click()
    expect(page.locator(".match-result h2")).to_have_text("They win the match")
    expect(page.locator(".match-result b")).to_have_text([re.compile("−"), "0"])
    expect(page.locator("[data-deal]")).to_have_text([re.compile("Deal 1 · Us −.We fell short")])
    assert player.serious_findings() == []
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download").click()
    assert records.read(saved.value.path()).winner == "EW"
    page.go_back()
    page.go_back()
    player.enter("continue")
    expect(page).to_have_url(table)


def test_continue_is_there_before_the_lists_and_leaves_with_its_table(visitor):
    player = visitor()
    page, held = player.page, []
    player.start("friends")
    page.route("**/tables?lang=*", lambda route: held.append(route))
    player.open()
    resume = page.locator("[data-start=continue]")
    expect(resume).to_have_text("Continue the match")
    place = resume.bounding_box()
    held.pop().continue_()
    expect(resume).to_contain_text("Not started")
    assert resume.bounding_box() == place
    page.unroute("**/tables?lang=*")
    player.open_own_page()
    page.get_by_role("button", name="Edit").click()
    page.get_by_role("button", name="Remove").click()
    player.sees("Put back")
    page.go_back()
    page.wait_for_selector(".home")
    expect(resume).to_have_count(0)


@pytest.mark.parametrize(
    ("locale", "month"),
    [("en-US", "Mar 9, 2020"), ("bn", "মার্চ"), ("hi", "मार्च"), ("ne", "मार्च"), ("mn", "сарын 9")],
)
def test_in_each_language_dates_follow_it_and_long_names_fit(visitor, locale, month):
    player = visitor(locale=locale)
    page = player.page
    old = listed(status="finished", winner="NS", updated=datetime(2020, 3, 9, 12).timestamp())
    deal = {"deal": 1, "line": LONG, "annulled": False, "game_points": [1, 0]}
    none = {"count": 0, "errors": 0, "loss": 0}
    unjudged = {"deals": [], "contracts": 0, "made": 0, "theme": None, "costliest": []}
    for path, answer in {
        "?lang=*": {"unfinished": [listed()], "past": [old]},
        "?list=past*": {"tables": [old], "next": None},
        "/K7M2QX/deals*": {"deals": [deal]},
        "/K7M2QX/performance*": unjudged | {"bidding": none, "play": none},
    }.items():
        page.route(f"**/tables{path}", lambda route, _, answer=answer: route.fulfill(json=answer))
    player.open()
    page.wait_for_selector("[data-start=continue]")
    # Even with the question of home rules still to answer.
    assert page.locator("[data-open=home-rules]").count() == 1
    assert page.locator(EVERY_CONTROL).count() == 9
    assert_holds(page)
    player.open_own_page()
    past = page.locator("[data-key=past] .listed")
    expect(past).to_contain_text(month)
    assert_holds(page)
    past.click()
    expect(page.locator(".match-result")).to_contain_text(month)
    assert_holds(page)


def test_a_slow_or_lost_request_says_so_and_trying_again_makes_one_table(visitor):
    player = visitor()
    page, made = player.page, []
    page.clock.install()

    def swallow(route):
        """The server makes the table, and its answer never comes."""
        made.append(route.fetch().json()["code"])
        if len(made) == 2:
            route.abort()
        if len(made) == 3:
            route.fulfill(json={})

    with page.expect_response("**/api/v1/tables?lang=*"):
        player.open()
    page.route("**/api/v1/tables?lang=*", swallow, times=3)
    page.click("[data-start=solo]")
    page.clock.fast_forward(2900)
    assert page.inner_text(".slow p", timeout=1000) == "The connection is slow."
    page.click("[data-retry]")
    player.sees("The server cannot be reached.")
    with page.expect_response("**/api/v1/tables?lang=*"):
        page.click("[data-start=solo]")
    page.click("[data-start=solo]")
    page.wait_for_selector("[data-card]")
    assert made == [page.url.rpartition("/")[2]] * 3
    expect(page.locator(".slow")).to_have_count(0)

    page.go_back()
    player.open_own_page()
    expect(page.locator(".tables .listed")).to_have_count(1)
    page.go_back()
    page.route("**/api/v1/rule-sheet*", lambda route: None, times=1)
    page.click("[data-open=settings]")
    page.get_by_role("button", name="Read these rules").click()
    page.click("dialog [data-retry]")
    player.sees("The rules at this table")
    forgive(player, "ERR_FAILED")


def test_the_code_box_takes_what_people_paste_and_a_wrong_code_has_a_next_step(visitor):
    player = visitor()
    page = player.page
    player.start("friends")
    link, code = page.url, page.inner_text(".code")
    box = page.get_by_label("Table code")

    def enter(text):
        box.fill(text)
        box.press("Enter")

    page.go_back()
    for text in (
        f" {code[:3].lower()} - {code[3:].lower()} ",
        code.translate(str.maketrans("23456789", "২৩৪৫৬৭৮৯")),
        f"{link.lower()}?from=chat",
        f"[25/12, 10:31] Mita: PLEASE come and play 29! {link}. Hurry",
        f"Join my table, the code is {code}.",
    ):
        enter(text)
        expect(page).to_have_url(link)
        page.go_back()
    for text, why in (("-", "six letters"), (".", "six letters"), ("zzzzzz", "the code ZZZZZZ")):
        enter(text)
        expect(page.locator("dialog")).to_contain_text(why)
        page.get_by_role("button", name="Change the code").click()
        expect(box).to_be_focused()
        expect(page.locator("dialog")).to_have_count(0)
    enter("zzzzzz")
    page.get_by_role("button", name="Open a new table").click()
    expect(page.locator(".code")).not_to_have_text(code)
    forgive(player, "404")


@on_both_hosts
def test_an_unknown_address_has_a_way_on(visitor):
    player = visitor()
    for path in ("/t/", "/nope", "/learn/more"):
        player.open(path)
        player.sees("There is nothing at this address.")
        player.page.get_by_role("link", name="Front page").click()
        player.page.wait_for_selector("[data-start=solo]")
    forgive(player, "404")


@on_both_hosts
def test_a_newcomer_has_nine_controls_and_finds_the_lesson(visitor):
    player = visitor(locale="bn")
    page = player.page
    player.open()
    question = page.locator("[data-open=home-rules]")
    expect(question).to_be_in_viewport(ratio=1)
    assert player.read("[data-start]", "data-start") == [
        "solo",
        "people",
        "daily",
        "improve",
        "score",
    ]
    assert page.locator(EVERY_CONTROL).count() == 9
    assert_holds(page)
    before = boxes(page)
    question.click()
    player.end_hold()
    page.click("[data-home-rules=dhaka]")
    expect(page.locator("[data-open=settings]")).to_contain_text("ঢাকা")
    assert boxes(page) == before
    player.enter("learn")
    page.wait_for_selector("[data-step]", state="attached")
    player.open()
    page.click("[data-start=score]")
    page.reload()
    page.wait_for_selector(".score-page")


def test_a_server_without_its_kernel_offers_nothing_that_needs_it(visitor):
    player = visitor()

    def mark(route):
        """As tests/test_without_kernel.py finds the page."""
        page = route.fetch().text().replace("<html", "<html data-no-search")
        route.fulfill(content_type="text/html", body=page)

    player.page.route(f"{player.url}/", mark)
    player.open()
    player.reach("improve")
    assert player.read("[data-start]", "data-start") == ["solo", "people", "improve", "score"]
    player.reach("learn")
    assert player.read("[data-start]", "data-start") == ["learn", "puzzles", "drill", "themes"]


@on_static_site
def test_a_static_hosts_own_404_leads_into_the_site_and_a_slow_engine_is_announced(visitor):
    player = visitor()
    page = player.page
    missing = page.request.get(f"{player.url}404.html").text()
    page.route(
        "**/no/such", lambda r: r.fulfill(status=404, content_type="text/html", body=missing)
    )
    page.context.route("**/device/worker.js", lambda route: None)
    page.goto(f"{player.url}no/such")
    page.wait_for_url(f"{player.url}#/no/such")
    page.get_by_role("link", name="Front page").click()
    page.click("[data-start=solo]")
    expect(page.locator(".slow")).to_have_text("Still getting ready…")
    forgive(player, "404")


@on_both_hosts
def test_the_page_shows_something_without_its_scripts(browser, host, request):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(request.getfixturevalue(host).url)
        assert "Twenty-Nine\n\nTurn on JavaScript to play." in page.inner_text("main")
        expect(page.locator(".splash img")).to_be_visible()


def test_a_review_with_long_names_holds_on_small_screens(visitor, prepared):
    player = visitor(prepared, locale="mn")
    page = player.page
    player.remember(name=LONG.strip())
    player.start()
    player.take("28")
    player.finish_deal()
    page.click("[data-open=review]")
    expect(page.locator(".holding bdi")).to_have_text(LONG.strip())
    page.keyboard.press("Home")
    assert_holds(page)
    for width, height in ((640, 280), (360, 520)):
        page.set_viewport_size({"width": width, "height": height})
        parts = ".review .bar, .diagram p, .holding > div, .chart, .moments"
        pairs = combinations(page.eval_on_selector_all(parts, BOXES), 2)
        assert [pair for pair in pairs if overlap(*pair)] == [], (width, height)
        # A line's height can round a fraction of a pixel past the edge.
        expect(page.locator(".commentary h2")).to_be_in_viewport(ratio=0.99)
        expect(page.locator("[data-go=next]")).to_be_in_viewport(ratio=1)
