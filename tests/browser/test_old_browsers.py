"""What older browsers lack or refuse, in imitation."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts
from twentynine.site.sources import WEB
from twentynine.words.translations import language_for

TOO_OLD = "This browser is too old for the game. Update it, or try another."
LACKING = """const supports = CSS.supports;
CSS.supports = (...asked) => !asked.join().includes("%s") && supports(...asked);"""
SAFARIS_WAKE_LOCK = """window.asked = [];
navigator.wakeLock.request = async () => {
    asked.push(Boolean(window.isTapped));
    if (!window.isTapped) throw new DOMException("No tap", "NotAllowedError");
    return {released: false, release() {}};
};
addEventListener("pointerdown", () => (window.isTapped = true));"""


@on_both_hosts
@pytest.mark.parametrize("lacking", ["cqw", ":has"])
def test_a_browser_that_cannot_lay_the_page_out_is_told_so_in_its_language(visitor, lacking):
    player = visitor(locale="bn-BD")
    player.page.add_init_script(LACKING % lacking)
    player.open()
    expect(player.page.locator("main")).to_have_text(language_for("bn").say(TOO_OLD))
    expect(player.page.locator("html")).to_have_attribute("lang", "bn")
    assert player.page.workers == []


@on_both_hosts
def test_a_browser_that_cannot_parse_a_module_is_told_so_in_the_language_chosen(visitor):
    player = visitor()
    player.remember(language="mn")
    newer = {"body": "export const later = a |> b;", "content_type": "text/javascript"}
    player.page.route("**/static/pages/home/screen.js", lambda route: route.fulfill(**newer))
    player.open()
    expect(player.page.locator("main")).to_have_text(language_for("mn").say(TOO_OLD))
    player.errors.clear()


def test_a_module_that_does_not_come_can_be_asked_for_again(visitor):
    player = visitor()
    player.page.route("**/static/pages/home/screen.js", lambda route: route.abort())
    player.open()
    player.sees("The server cannot be reached.")
    player.page.unroute("**/static/pages/home/screen.js")
    player.page.get_by_role("button", name="Try again").click()
    player.sees("Play now")
    player.errors.clear()


def test_the_script_that_tells_old_browsers_has_no_syntax_newer_than_es5():
    script = (WEB / "cannot-start.js").read_text("utf-8")
    code = re.sub(r"""(?s:/\*\*.*?\*/)|//.*|"[^"\n]*"|'[^'\n]*'""", "0", script)
    newer = r"\b(?:const|let|class|async|import|of)\b|=>|`|\?[.?]|\.\.\.|catch \{|,\s*\)"
    assert re.findall(newer, code) == []


def test_a_property_that_chrome_105_or_safari_knows_only_with_a_prefix_has_it():
    styles = "".join(path.read_text("utf-8") for path in WEB.rglob("*.css"))
    plain = re.findall(r"(?<!-)\b(?:mask[\w-]*|user-select|backdrop-filter): [^;]+;", styles)
    assert plain
    assert [
        rule for rule in plain if styles.count(rule) != 2 * styles.count(f"-webkit-{rule}")
    ] == []


def test_a_wake_lock_that_was_refused_is_asked_for_again_at_the_next_tap(bidder):
    player = bidder()
    page = player.page
    page.add_init_script(SAFARIS_WAKE_LOCK)
    page.reload()
    player.wait_for_turn()
    assert page.evaluate("asked") == [False]
    for _ in range(2):
        page.click(".contract")
    assert page.evaluate("asked") == [False, True]
