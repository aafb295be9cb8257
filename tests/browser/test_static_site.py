"""What is particular to a site with no server: its addresses, its start and its storage."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import on_static_site

pytestmark = on_static_site

# The page can reach the storage only through its worker.
FILL_THE_DISK = """() => {
    self.transact ??= IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (stores, mode, ...rest) {
        if (mode === "readwrite") throw new DOMException("Full", "QuotaExceededError");
        return transact.call(this, stores, mode, ...rest);
    };
}"""
MAKE_ROOM = "() => { IDBDatabase.prototype.transaction = transact; }"


def test_the_front_page_needs_no_engine_and_a_slow_start_is_waited_for(visitor):
    player = visitor()
    page, held = player.page, []
    page.clock.install()
    page.context.route("**/device/worker.js", lambda route: held.append(route))
    player.open()
    player.sees("Classic rules")
    page.click("[data-start=solo]")
    expect(page.locator("[data-start=solo]")).to_have_text("Shuffling the cards…")
    assert player.serious_findings() == []
    page.click("[data-open=languages]")
    page.click("[data-language=bn]")
    expect(page.locator("html")).to_have_attribute("lang", "bn")
    held.pop().continue_()
    page.wait_for_selector("[data-card]")
    assert page.url.startswith(f"{player.url}#/t/L")

    page.reload()
    page.wait_for_selector(".message")
    page.clock.run_for(60_000)
    expect(page.locator(".link-state")).to_be_empty()
    [start] = held
    start.continue_()
    page.wait_for_selector("[data-card]")


def test_nothing_on_the_front_page_moves_when_continue_arrives(visitor):
    player = visitor()
    page = player.page
    page.set_viewport_size({"width": 412, "height": 915})
    player.open()
    before = page.locator("[data-start=solo]").bounding_box()
    page.click("[data-start=solo]")
    page.wait_for_selector("[data-card]")
    page.go_back()
    page.wait_for_selector("[data-start=continue] small")
    assert page.locator("[data-start=solo]").bounding_box() == before


@pytest.mark.parametrize(
    ("feature", "removal"),
    [
        ("WebAssembly SIMD", "WebAssembly.validate = () => false"),
        ("WebAssembly SIMD", "delete window.WebAssembly"),
        ("Module Workers", "window.Worker = class {}"),
        ("IndexedDB", "delete window.indexedDB"),
    ],
)
def test_a_browser_that_cannot_run_the_engine_is_told_why(visitor, feature, removal):
    player = visitor()
    player.page.add_init_script(removal)
    player.open()
    player.sees(f"because {feature} is missing")
    expect(player.page.locator("[data-start]")).to_have_count(0)


def test_an_engine_that_fails_to_start_says_so_and_can_be_tried_again(visitor):
    player = visitor()
    page = player.page
    page.context.route("**/device/worker.js", lambda route: route.abort())
    player.open("/t/L2345678")
    # The page tries once more by itself, so the fault must last until it has given up.
    again = page.get_by_role("button", name="Try again")
    again.wait_for()
    player.sees("The game could not start on this device.")
    page.context.unroute("**/device/worker.js")
    again.click()
    player.sees("There is no table with that code.")
    player.errors[:] = [error for error in player.errors if "ERR_FAILED" not in error]


def test_a_move_that_cannot_be_saved_is_not_shown_and_can_be_made_again(bidder):
    player = bidder()
    page = player.page
    actions, move = player.wait_for_turn(), player.move
    [worker] = page.workers
    worker.evaluate(FILL_THE_DISK)
    page.click("[data-action='trump:S']")
    expect(page.locator(".link-state")).to_contain_text("storage")
    assert (player.wait_for_turn(), player.move) == (actions, move)
    worker.evaluate(MAKE_ROOM)
    player.take("trump:S")
    expect(page.locator(".link-state")).to_be_empty()
