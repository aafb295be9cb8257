"""The player's lists of tables."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.test_home import listed

SECRET = "lists" * 8


def test_older_tables_are_offered_and_a_removal_can_be_undone(visitor):
    player = visitor()
    page, bearer = player.page, {"Authorization": f"Bearer {SECRET}"}
    player.remember(secret=SECRET)
    for _ in range(25):
        page.request.post(f"{player.url}/api/v1/tables", data={}, headers=bearer)
    player.open("/you")
    rows, links = page.locator(".tables .listed"), page.locator("a.listed")

    def named(name):
        return page.get_by_role("button", name=name, exact=True)

    for count in (3, 23):
        expect(links).to_have_count(count)
        named("Older").click()
    expect(links).to_have_count(25)
    expect(named("Older").or_(named("Remove"))).to_have_count(0)
    tables = player.read("a.listed", "href")
    assert len(set(tables)) == 25

    named("Edit").click()
    for row in (rows.nth(0), rows.nth(1)):
        row.get_by_role("button", name="Remove").click()
        expect(row.get_by_role("button")).to_have_text("Put back")
    named("Done").click()
    expect(rows).to_have_count(25)
    rows.nth(1).get_by_role("button", name="Put back").click()
    expect(links).to_have_count(24)
    page.reload()
    expect(links).to_have_count(3)
    assert player.read("a.listed", "href") == tables[1:4]


def test_one_request_fills_both_lists_and_a_long_one_goes_on_from_its_cursor(visitor):
    player, asked = visitor(), []
    page = player.page
    rows = [listed(code=f"T{age}", updated=1_600_000_000 - age) for age in range(105)]
    past = [listed(status="finished", winner="NS")]

    def answer(route):
        asked.append(parse_qs(urlsplit(route.request.url).query))
        first = {"unfinished": rows[:100], "past": past, "next": {"unfinished": "cursor"}}
        route.fulfill(json={"tables": rows[100:], "next": None} if asked[1:] else first)

    page.route("**/api/v1/tables?*", answer)
    player.open("/you")
    expect(page.locator("[data-key=past] .listed")).to_have_count(1)
    for count in range(3, 105, 20):
        expect(page.locator("[data-key=unfinished] .listed")).to_have_count(count)
        assert len(asked) == (1 if count < 100 else 2)
        page.get_by_role("button", name="Older").click()
    expect(page.locator("[data-key=unfinished] .listed")).to_have_count(105)
    older = {"list": ["unfinished"], "limit": ["20"], "before": ["cursor"]}
    assert asked == [{"lang": ["en"]}, older | {"lang": ["en"]}]
