"""A community's own site: its title, rules, language and contact, and its way to a server."""

import base64
import json
import re
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.deploying import hosting
from tests.browser.hosts import on_static_site
from tests.browser.test_home import EVERY_CONTROL
from tests.serving import serving
from twentynine.site.files import read_files

TITLE = '</script><b>Adda="/ $name & co'
CONTACT = "Write to <img src=x> adda@example.org"
OWN = ["--title", TITLE, "--contact", CONTACT, "--language", "bn"]


@pytest.fixture(scope="module")
def rule_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "adda.toml"
    path.write_text('preset = "dhaka"\nmin_bid = 17\n')
    return str(path)


@pytest.fixture(scope="module")
def own_server(rule_file):
    with serving(options=[*OWN, "--rules", rule_file, "--no-quick-matches"]) as served:
        yield served


@pytest.fixture(scope="module")
def own_static(tmp_path_factory, rule_file, server):
    folder = tmp_path_factory.mktemp("own")
    options = [*OWN, "--rules", rule_file, "--server", server.url + "/"]
    subprocess.run([sys.executable, "-m", "twentynine", "site", folder, *options], check=True)
    with hosting(read_files(folder)) as served:
        yield served


def kept(player, key):
    return json.loads(player.page.evaluate(f"localStorage['twentynine.{key}'] ?? 'null'"))


def settings_at(player):
    """Those of the server's table that is open."""
    player.page.wait_for_url(re.compile(r"/t/\w+$"))
    with player.page.expect_request("**/rule-sheet*") as asked:
        player.page.click("[data-open=rules]")
    player.page.keyboard.press("Escape")
    sent = asked.value.post_data_json
    return sent["preset"], sent["options"]


@pytest.mark.parametrize("host", ["server", "static"])
def test_a_new_player_gets_the_communitys_name_language_and_rules(visitor, host, request):
    served = request.getfixturevalue(f"own_{host}")
    player = visitor(served)
    page = player.page
    player.open()
    expect(page.locator("h1")).to_have_text(TITLE)
    expect(page).to_have_title(TITLE)
    expect(page.locator("html")).to_have_attribute("lang", "bn")
    expect(page.locator("[data-open=home-rules]")).to_have_count(0)
    assert page.get_attribute("[property='og:title']", "content") == TITLE
    manifest = httpx.get(served.url.rstrip("/") + "/manifest.webmanifest").json()
    assert (manifest["name"], manifest["short_name"], manifest["lang"]) == (TITLE, TITLE, "bn")

    page.click("[data-open=languages]")
    page.click("[data-language=en]")
    page.reload()
    player.sees("Dhaka rules, 1 change")
    player.open_own_page()
    page.click("[data-open=about]")
    expect(page.locator("[data-contact]")).to_have_text(CONTACT)
    player.sees("keeps the matches played there")
    player.sees("under the MIT licence")
    assert player.serious_findings() == []
    player.open()
    player.enter("friends")
    assert settings_at(player) == ("dhaka", {"min_bid": 17})


def test_a_players_own_rules_come_before_the_communitys(visitor, own_server):
    player = visitor(own_server)
    player.remember(settings={"preset": "kolkata"})
    player.open()
    player.enter("friends")
    assert settings_at(player) == ("kolkata", {})


def test_quick_matches_can_be_switched_off(visitor, own_server):
    player = visitor(own_server)
    player.open()
    player.reach("friends")
    assert player.read("[data-start]", "data-start") == ["friends", "club"]
    secret = {"Authorization": "Bearer " + "a" * 48}
    refusal = httpx.post(f"{own_server.url}/api/v1/quick", json={}, headers=secret).json()
    assert (refusal["code"], refusal["message"]) == ("not-now", "This site has no quick matches.")


@on_static_site
def test_the_static_site_takes_the_player_to_its_server(visitor, own_static, server):
    player, friend = visitor(own_static), visitor(own_static)
    page = player.page
    player.open()
    picture = page.get_attribute("[property='og:image']", "content")
    assert picture == f"{server.url}/static/art/preview.jpg"
    page.evaluate("""localStorage['twentynine.name'] = '"মিতা <i>"'""")
    page.evaluate("localStorage['twentynine.match-deals'] = 8")
    page.reload()
    expect(page.locator(EVERY_CONTROL)).to_have_count(8)
    player.enter("friends")
    assert settings_at(player) == ("dhaka", {"min_bid": 17, "match_deals": 8})
    expect(page.locator("html")).to_have_attribute("lang", "bn")
    friend.open("/people")
    friend.page.fill(".line-form input", page.url[-6:].lower())
    friend.page.keyboard.press("Enter")
    friend.sees("মিতা <i>")

    # Back must not open a second table.
    page.go_back()
    assert page.url == f"{own_static.url}#/people"
    page.evaluate("""localStorage['twentynine.name'] = '"Another"'""")
    page.evaluate("""localStorage['twentynine.settings'] = '{"preset": "kolkata"}'""")
    page.reload()
    with page.expect_request("**/api/v1/quick*") as asked:
        page.click("[data-start=quick]")
    assert asked.value.post_data_json["preset"] == "kolkata"
    # The site's rules were not kept as the player's own, so these are the first that they chose.
    assert (kept(player, "name"), kept(player, "settings")["preset"]) == ("মিতা <i>", "kolkata")
    player.open()
    quick = player.reach("quick")
    page.context.set_offline(True)
    quick.click()
    player.sees("সার্ভার")
    assert page.url == f"{own_static.url}#/people"


def test_the_servers_choices_hold_where_a_link_carries_none(visitor, own_server):
    player = visitor(own_server)
    carried = base64.urlsafe_b64encode(b'{"own":{"settings":{}},"site":{"rules":null}}').decode()
    player.open(f"/#/arrival?to=&with={carried}")
    assert settings_at(player) == ("dhaka", {"min_bid": 17})
    expect(player.page.locator("html")).to_have_attribute("lang", "bn")
    assert (kept(player, "settings"), kept(player, "language")) == (None, None)


def test_a_damaged_link_from_the_static_site_says_so(visitor):
    player = visitor()
    player.open("/#/arrival?to=&with=eyJuYW1")
    player.sees("This link is cut short")


@on_static_site
def test_a_site_with_no_server_says_why_it_has_no_friends(visitor):
    player = visitor()
    player.open()
    player.enter("people")
    player.sees("need a server, and this site has none")
    player.open("/you")
    player.page.click("[data-open=about]")
    player.sees("No contact is given")
    expect(player.page.get_by_text("The server at")).to_have_count(0)
    player.page.get_by_role("link", name="Read the licences").click()
    player.sees("Mozilla Public License")
