"""The paste box."""

from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts
from tests.hosts.reviewing import RECORD, UNFINISHED
from twentynine import records

SENT = "[25/12/2026, 10:31:05] Mita: "


def paste(player, text):
    player.page.fill("textarea", text)
    player.page.get_by_role("button", name="Review").click()


@on_both_hosts
def test_the_example_reads_and_a_record_that_stops_early_says_who_is_to_act(visitor):
    player = visitor()
    page = player.page
    player.open("/review")
    example = page.inner_text("[data-example]")
    assert len(records.loads(example).deal.actions) == 9
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    paste(player, SENT + example)
    notice = page.locator("[data-notice]")
    expect(notice).to_have_text("Deal 1 is not finished, so it is not reviewed: North is to act.")
    expect(notice).to_be_in_viewport(ratio=1)
    assert player.serious_findings() == []

    # One finished deal would open at once, and the notice would never be seen.
    paste(player, RECORD + UNFINISHED)
    expect(notice).to_contain_text("Deal 2 is not finished")
    page.click("[data-deal='1']")
    page.wait_for_selector(".study")

    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator("textarea")).to_have_value(RECORD + UNFINISHED)
        expect(page.locator("[data-deal='1']")).to_be_visible()
    page.fill("textarea", "half a record")
    page.reload()
    expect(page.locator("textarea")).to_have_value("half a record")
    player.open("/review")
    expect(page.locator("textarea")).to_have_value("")


@on_both_hosts
def test_a_misspelt_rules_line_is_refused_and_the_text_is_kept(visitor, host):
    player = visitor()
    player.open("/review")
    text = f"{SENT}Rulez: kolkata\n{RECORD}"
    paste(player, text)
    alert = player.page.get_by_role("alert")
    expect(alert).to_contain_text('line 1: "Rulez: kolkata" may be rules')
    expect(alert).to_be_in_viewport(ratio=1)
    expect(player.page.locator("textarea")).to_have_value(text)
    assert player.serious_findings() == []
    alert.get_by_role("button", name=f"{SENT}Rulez: kolkata").click()
    player.page.keyboard.type("!")
    expect(player.page.locator("textarea")).to_have_value(text.replace("\n", "!\n", 1))
    if host == "server":  # The browser logs its refusal.
        assert "status of 4" in player.errors.pop()
