"""The house-rules form, and the rules and bots that a player starts with."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts, on_static_site

QUESTION = "[data-open=home-rules]"
OVERFLOWING = """() => [...document.querySelectorAll("dialog, dialog *")]
    .filter((element) => element.checkVisibility() && !element.matches("select, option"))
    .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const isScrolled = element.matches(".dialog-body, .button, .segments span");
        return left < 0 || right > innerWidth
            || (isScrolled && element.scrollWidth > element.clientWidth);
    })
    .map((element) => element.outerHTML.slice(0, 100))"""

CLIPPED_CHOICES = """() => [...document.querySelectorAll(".rule select")].filter((select) => {
    const free = select.cloneNode(true);
    free.style.cssText = "position: fixed; max-width: none";
    select.after(free);
    const isClipped = free.offsetWidth > select.offsetWidth + 1;
    free.remove();
    return isClipped;
}).map((select) => select.textContent)"""

NEXT_LEVEL = """async (state) => {
    window.offer = (await import("/static/parts/next-level.js")).nextLevelOffer({state});
    return offer?.dataset.nextLevel;
}"""


def open_form(player):
    player.page.click("[data-open=settings]")
    player.page.click("details:has([data-rule]) > summary")


def rule(player, name):
    return player.page.locator(f"[data-rule={name}]")


def remembered(player):
    return json.loads(player.page.evaluate("localStorage['twentynine.settings'] ?? '{}'"))


def choose_language(player, code):
    player.page.click("[data-open=languages]")
    player.page.click(f"[data-language={code}]")
    player.page.wait_for_selector(f"html[lang={code}]:not(:has(dialog))")


@on_both_hosts
def test_the_form_follows_the_rules_and_loses_no_change_unasked(visitor):
    player = visitor()
    page = player.page
    player.open()
    open_form(player)
    page.get_by_role("radio", name="Dhaka").check()
    player.sees("the jack is always highest")
    player.sees("within 16 to 28")

    expect(rule(player, "reveal").locator("option")).to_have_text(["Forced", "Optional"])
    expect(rule(player, "min_bid").locator("option")).to_have_text(
        [f"Bids from {bid}" for bid in (15, 16, 17)]
    )
    rule(player, "min_bid").locator("select").select_option("17")
    rule(player, "last_trick_point").get_by_role("switch").check()
    rule(player, "single_hand").locator("select").select_option("0")
    player.sees("Bids run from 17 to 29.")
    player.sees("within 17 to 29")
    player.sees("No effect, since nobody may play a single hand.")
    assert player.read(".changed", "data-rule") == ["min_bid", "single_hand", "last_trick_point"]
    expect(rule(player, "min_bid")).to_contain_text("Differs from Dhaka")
    assert player.serious_findings() == []

    page.get_by_role("button", name="Put back: Lowest bid").press("Enter")
    player.sees("Bids run from 16 to 29.")
    expect(rule(player, "min_bid").locator("select")).to_be_focused()
    changes = {"single_hand": 0, "last_trick_point": True}

    page.get_by_role("radio", name="Kolkata").click()
    question = page.get_by_role("dialog", name="Switch to Kolkata rules?")
    expect(question).to_contain_text("Changed: Single hand, Point for the last trick")
    question.get_by_role("button", name="Close").click()
    expect(page.get_by_role("radio", name="Dhaka")).to_be_checked()
    assert remembered(player) == {"preset": "dhaka", "options": changes}

    page.get_by_role("radio", name="Classic").click()
    page.click("[data-changes=keep]")
    assert remembered(player) == {"preset": "classic", "options": {"last_trick_point": True}}
    page.get_by_role("radio", name="Bangladesh").click()
    page.click("[data-changes=drop]")
    assert remembered(player) == {"preset": "bangladesh", "options": {}}

    rule(player, "reverse").locator("select").select_option("off")
    assert remembered(player) == {"preset": "bangladesh", "options": {"reverse": "off"}}
    page.click("[data-put-back=all]")
    assert remembered(player) == {"preset": "bangladesh", "options": {}}


@on_static_site
def test_the_form_opens_before_the_engine_and_shows_no_wrong_number(visitor):
    player = visitor()
    # Never answered, so the engine never starts.
    player.page.route("**/device/client.js", lambda _: None)
    player.remember(settings={"preset": "classic", "options": {"min_bid": 17}})
    player.page.goto(player.url, wait_until="commit")
    open_form(player)
    player.sees("Dealing, bidding and play go clockwise.")
    expect(rule(player, "min_bid").locator("select")).to_have_value("17")
    assert "15" not in "".join(player.page.locator("dialog small").all_inner_texts())


def line(player):
    return expect(player.page.locator("[data-open=settings]"))


def play(player):
    """Taps Play, and returns the settings that the table was asked for with."""
    with player.page.expect_request(lambda sent: "solo" in (sent.post_data or "")) as asked:
        player.enter("solo")
    player.page.wait_for_selector("[data-card]")
    return asked.value.post_data_json["settings"]


@pytest.mark.parametrize(("zone", "preset"), [("Asia/Dhaka", "dhaka"), ("Asia/Kolkata", "kolkata")])
def test_one_tap_deals_a_newcomer_the_local_rules_against_basic_bots(visitor, zone, preset):
    player = visitor(zone=zone)
    player.open()
    player.page.reload()
    expect(player.page.locator(QUESTION)).to_be_visible()
    first = {"preset": preset, "options": {}, "level": "basic", "partner_level": "expert"}
    assert play(player) == first
    player.open()
    line(player).to_have_text(f"Full match · {preset.title()} rules · Basic bots · Expert partner")
    assert player.page.locator(QUESTION).count() == 0


def test_the_question_is_asked_until_it_is_answered_and_a_length_is_no_answer(visitor):
    player = visitor()
    page = player.page
    player.open()
    page.click(QUESTION)
    assert player.read("[data-home-rules]", "data-home-rules") == ["dhaka", "kolkata", "classic"]
    assert player.serious_findings() == []
    page.keyboard.press("Escape")
    page.click("[data-open=settings]")
    page.get_by_role("radio", name="Short match").check()
    page.reload()
    line(player).to_contain_text("Short match · Classic rules · Basic bots")
    page.click(QUESTION)
    player.end_hold()
    page.click("[data-home-rules=dhaka]")
    page.reload()
    line(player).to_contain_text("Short match · Dhaka rules · Basic bots")
    assert page.locator(QUESTION).count() == 0

    page.click("[data-open=settings]")
    page.get_by_role("radio", name="Kolkata").check()
    page.get_by_role("radio", name="Strong").check()
    page.keyboard.press("Escape")
    rules = {"preset": "kolkata", "options": {"match_deals": 8}}
    assert play(player) == rules | {"level": "strong", "partner_level": "expert"}


def test_not_sure_turns_down_the_local_rules(visitor):
    player = visitor(zone="Asia/Dhaka")
    player.open()
    player.page.click(QUESTION)
    player.end_hold()
    player.page.click("[data-home-rules=classic]")
    player.page.reload()
    line(player).to_contain_text("Classic rules")
    assert player.page.locator(QUESTION).count() == 0


@pytest.mark.parametrize("kept", [{"played": True}, {"last-table": "", "regional-answered": True}])
def test_whoever_played_an_earlier_release_keeps_its_rules_and_bots(visitor, kept):
    player = visitor(zone="Asia/Dhaka")
    player.remember(**kept)
    player.open()
    line(player).to_have_text("Full match · Classic rules · Expert bots")
    assert player.page.locator(QUESTION).count() == ("regional-answered" not in kept)
    assert play(player) == {}


def test_what_the_menus_leave_out_stays_for_whoever_has_it(visitor):
    player = visitor()
    page = player.page
    kept = {"preset": "smartbots", "options": {"match_points": 29}, "level": "random"}
    player.remember(settings=kept)
    player.open()
    line(player).to_have_text("Full match · Smart Bots rules, 1 change · Random bots")
    open_form(player)
    expect(rule(player, "match_points").locator(":checked")).to_have_text("29 game points")
    for chosen, dropped in (("Basic", "Random"), ("Classic", "Smart Bots")):
        expect(page.get_by_role("radio", name=dropped)).to_be_checked()
        page.get_by_role("radio", name=chosen).click()
    page.click("[data-changes=drop]")
    expect(
        page.locator("dialog :is(.segments, select)", has_text=re.compile("Random|Smart"))
    ).to_have_count(0)


def test_the_next_level_is_offered_only_for_beating_the_bots(visitor):
    player = visitor()
    player.open()
    first = {"preset": "dhaka", "options": {"match_deals": 8}, "partner_level": "expert"}

    def offered(level="basic", **table):
        won = {"kind": "solo", "winner": "NS", "settings": first | {"level": level}}
        return player.page.evaluate(NEXT_LEVEL, {"table": won | table, "you": {"seat": "S"}})

    refused = [offered(winner="EW"), offered(winner=None), offered(kind="friends")]
    assert [*refused, offered("expert")] == [None] * 4
    assert [offered(level) for level in ("random", "strong", "basic")] == [
        "basic",
        "expert",
        "strong",
    ]
    with player.page.expect_request(lambda sent: "solo" in (sent.post_data or "")) as asked:
        player.page.evaluate("offer.click()")
    assert asked.value.post_data_json["settings"] == first | {"level": "strong"}
    assert remembered(player) == {"level": "strong", "partner_level": "expert"}


def test_the_form_holds_on_small_screens_in_every_language(visitor):
    player = visitor()
    page = player.page
    changes = {"all_pass": "dealer-may-pass", "seventh_card": False, "pair": "off"}
    player.remember(settings={"preset": "bangladesh", "options": changes})
    player.open()
    for code in ["bn", "hi", "ne", "mn", "en"]:
        choose_language(player, code)
        # These rules are the player's own choice.
        assert page.locator(QUESTION).count() == 0
        open_form(player)
        page.wait_for_selector("dialog:not(:has(.unsure))")
        for width, height in [(640, 280), (360, 520)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(OVERFLOWING) + page.evaluate(CLIPPED_CHOICES) == []
        page.keyboard.press("Escape")
