"""The house-rules form, and the offer of a regional preset."""

import json

from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts, on_static_site

OVERFLOWING = """() => [...document.querySelectorAll("dialog, dialog *, .regional, .regional *")]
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
    expect(rule(player, "min_bid").locator("option")).to_have_text(["15", "16", "17"])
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


@on_both_hosts
def test_regional_rules_are_offered_once_and_never_imposed(visitor):
    player = visitor(locale="bn-BD")
    page, offer = player.page, player.page.locator(".regional")
    player.open()
    expect(offer).to_be_visible()
    for code, count in [("mn", 0), ("hi", 1), ("en", 0), ("ne", 1)]:
        choose_language(player, code)
        expect(offer).to_have_count(count)
        assert page.evaluate(OVERFLOWING) == []
    page.click("[data-regional=decline]")
    expect(offer).to_have_count(0)
    page.reload()
    page.wait_for_selector("[data-start=solo]")
    assert (offer.count(), remembered(player)) == (0, {})

    page.evaluate("localStorage.removeItem('twentynine.regional-answered')")
    choose_language(player, "bn")
    page.click("[data-regional=dhaka]")
    expect(offer).to_have_count(0)
    assert remembered(player) == {"preset": "dhaka", "options": {}}


def test_whoever_plays_on_without_answering_is_not_asked_again(visitor):
    player = visitor(locale="hi-IN")
    player.open()
    player.page.wait_for_selector(".regional")
    player.page.click("[data-start=friends]")
    player.page.wait_for_selector(".lobby")
    player.open()
    player.page.wait_for_selector("[data-start=solo]")
    assert (player.page.locator(".regional").count(), remembered(player)) == (0, {})


def test_the_form_holds_on_small_screens_in_every_language(visitor):
    player = visitor()
    page = player.page
    changes = {"all_pass": "dealer-may-pass", "seventh_card": False, "pair": "off"}
    player.remember(settings={"preset": "bangladesh", "options": changes})
    player.open()
    for code in ["bn", "hi", "ne", "mn", "en"]:
        choose_language(player, code)
        # These rules are the player's own choice.
        assert page.locator(".regional").count() == 0
        open_form(player)
        page.wait_for_selector("dialog:not(:has(.unsure))")
        for width, height in [(640, 280), (360, 520)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(OVERFLOWING) + page.evaluate(CLIPPED_CHOICES) == []
        page.keyboard.press("Escape")
