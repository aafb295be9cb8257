"""Club night: an evening with real cards and no host, and a round on phones."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import test_saved_games as saved
from tests.browser.deploying import hosting, release
from tests.browser.hosts import on_both_hosts, on_static_site
from tests.browser.test_layout import NAMES, Walk
from tests.browser.test_offline import READY, phone  # noqa: F401 - it is a fixture
from tests.browser.test_released_store import STORE
from tests.browser.test_score import enter, tap
from tests.hosts.test_club import Evening
from tests.server.clients import Client
from tests.server.test_club import arrive, on_phones, when_over
from tests.serving import serving
from tests.site_build import built_site
from twentynine.words.translations import LANGUAGES, browser_catalogue

PASTED = "Friday's pairs\n" + "\n".join(f"{n + 1}. <b>Mita {n} & Rina {n}" for n in range(7))


def make(player, text, *choices):
    player.open()
    player.enter("club")
    tap(player, "[data-club=new]")
    player.page.get_by_label("Name of the tournament").fill("Friday")
    player.page.fill("textarea", text)
    player.page.wait_for_selector("[data-club=read]")
    for label in choices:
        player.end_hold()
        player.page.get_by_label(label).click()
    tap(player, "[data-club=create]")
    player.page.wait_for_selector("[data-tab]")


def pairs_at(player, place):
    names = player.page.locator(f"[data-match='{place}'] .pair-name").all_inner_texts()
    return [int(name[-1]) for name in names]


def save(player, score=()):
    for field, points in zip(player.page.locator("dialog input").all(), score, strict=False):
        field.fill(str(points))
    tap(player, "[data-club=save]")
    player.page.wait_for_selector("dialog", state="detached")


def lower_numbers_win(player, number, places=range(3)):
    player.sees(f"Round {number + 1} of 7")
    for place in places:
        first, second = pairs_at(player, place)
        tap(player, f"[data-match='{place}']")
        save(player, (4, -1) if first < second else (-1, 4))


def order(player):
    tap(player, "[data-tab=standings]")
    return [int(pair) for pair in player.read("[data-pair]", "data-pair")]


def test_seven_pairs_play_an_evening_offline_with_a_restart_and_a_correction(phone):  # noqa: F811
    with hosting(release(1)) as host:
        player = phone(host.url)
        player.open()
        player.page.wait_for_selector(READY)
    make(player, PASTED, "Round robin")
    player.sees("Sitting out: <b>Mita 6 and Rina 6")
    assert player.serious_findings() == []

    assert pairs_at(player, 0) == [0, 5]
    tap(player, "[data-match='0']")
    tap(player, "[data-club=sheet]")
    enter(player, "N bid-17 made")
    player.sees("<b>Mita 0 and Rina 0 make the bid")
    tap(player, "[data-score=club]")
    expect(player.page.locator("dialog input").first).to_have_value("1")
    save(player)
    lower_numbers_win(player, 0, (1, 2))
    for number in range(1, 7):
        if number == 3:
            player = phone(host.url)
            player.open("/club")
            player.page.get_by_role("link", name="Friday").click()
        lower_numbers_win(player, number)
    player.sees("Final standings")
    assert order(player) == list(range(7))

    tap(player, "[data-tab=rounds]")
    while {0, 1} not in (seated := [set(pairs_at(player, place)) for place in range(3)]):
        tap(player, "[data-turn=back]")
    place = seated.index({0, 1})
    score = (6, 0) if pairs_at(player, place)[0] == 1 else (0, 6)
    tap(player, f"[data-match='{place}']")
    save(player, score)
    assert order(player) == [1, 0, *range(2, 7)]
    [text] = player.read("[data-share]", "data-share")
    assert text.splitlines()[2:4] == ["(Wins · Margin)", "1. <b>Mita 1 and Rina 1: 6 · +31"]
    with player.page.expect_download() as sheet:
        tap(player, "[data-club=csv]")
    rows = Path(sheet.value.path()).read_bytes().splitlines()
    assert rows[0].startswith(b"\xef\xbb\xbfPlace,")
    assert rows[1].startswith(b"1,<b>Mita 1,Rina 1,6,0,31,")
    assert player.serious_findings() == []


def test_a_servers_visitor_keeps_one_on_their_phone_with_no_signal(phone):  # noqa: F811
    with serving(options=["--site", str(built_site())]) as server:
        player = phone(server.url)
        player.open("/you")
        tap(player, "[data-install]")
        player.page.wait_for_selector(READY)
    player = phone(server.url)
    make(player, PASTED, "Round robin", "Keep it on this phone only")
    lower_numbers_win(player, 0, [0])
    player.page.reload()
    expect(player.page.locator("[data-match='0'] .won > b")).to_have_text("+4")


def test_a_table_sends_in_its_result_and_the_organiser_accepts_it(visitor, server):
    evening, organiser, guest = Evening(Client(server)), visitor(), visitor()
    evening.put("/rounds/0")
    organiser.remember(secret=evening.organiser.secret)
    for player in (organiser, guest):
        player.open(f"/club/{evening.link['code']}")
    tap(guest, "[data-match='1']")
    guest.page.wait_for_selector("dialog input")
    guest.end_hold()
    guest.page.click("dialog input >> nth=0", position={"x": 6, "y": 20})
    guest.page.keyboard.type("4")
    save(guest)
    guest.sees("Sent to the organiser")
    tap(organiser, "[data-club=accept]")
    expect(guest.page.locator("[data-match='1'] .won > b")).to_have_text("+4")


@on_static_site
def test_the_last_store_gains_tournaments_and_they_travel_in_an_export(visitor):
    by_day = {"keyPath": ["day", "number"], "indexes": {}, "rows": []}
    stores = STORE["stores"] | {"daily": by_day, "experts": by_day}
    old = saved.with_store(visitor(), STORE | {"version": 5, "stores": stores})
    make(old, PASTED, "Round robin")
    lower_numbers_win(old, 0, [0])
    address = old.page.url
    file = json.loads(saved.export(saved.at_saved_games(old)))
    saved.assert_whole(old)
    assert file["version"] == 3
    new = saved.at_saved_games(visitor())
    assert (
        saved.bring(new, saved.file_of(version=3, documents=file["documents"])) == "Tournaments: 1."
    )
    new.page.goto(address)
    expect(new.page.locator("[data-match='0'] .won > b")).to_have_text("+4")


def test_a_round_on_phones_takes_each_player_to_their_seat_and_back(visitor):
    with serving(seed=29, between_deals=0.05) as server:
        organiser, guest, late = visitor(server), visitor(server), visitor(server)
        organiser.remember(
            **{
                "new-tournament": {
                    "settings": {
                        "options": {"match_deals": 1},
                        "level": "basic",
                        "pace": "instant",
                        "clock": 120,
                    }
                }
            }
        )
        make(
            organiser,
            "Anu, Bina\nChitra, Dipa\nEsha, Faria",
            "On phones",
            "The same cards at every table",
            "Pairs can sign up by the link",
        )
        link = organiser.page.inner_text(".address")
        guest.page.goto(link)
        tap(guest, "[data-club=sign-up]")
        guest.page.get_by_label("Your name").fill("Gita")
        guest.page.get_by_label("Your partner's name").fill("Hena")
        tap(guest, "[data-club=confirm]")
        for player, person in ((organiser, 0), (late, 7)):
            if player is late:
                tap(organiser, "[data-tab=rounds]")
                tap(organiser, "[data-club=start]")
                organiser.sees("Bina, Chitra, Dipa, Esha, Faria, Hena")
                tap(organiser, "[data-club=anyway]")
                guest.wait_for_turn()
                late.page.goto(link)
            tap(player, f"[data-claim='{person}']")
            tap(player, "[data-club=confirm]")
            player.page.wait_for_selector("dialog", state="detached")
        for player in (organiser, guest, late):
            player.page.wait_for_selector("[data-hand] [data-card]")
            assert not player.page.query_selector("[data-hint]")
        assert guest.page.url == late.page.url != organiser.page.url
        organiser.finish_deal()
        assert not organiser.page.query_selector("[data-open=review]")
        tap(organiser, "[data-command=on]")
        expect(organiser.page.locator("[data-live]")).to_have_count(1)
        tap(organiser, "[data-club=stand-in]")
        tap(organiser, "[data-stand-in='7']")
        organiser.page.keyboard.press("Escape")
        tap(late, "[data-club=seat]")
        late.page.wait_for_selector("[data-hand] [data-card]")
        late.page.close()
        organiser.sees("Away: Hena")
        tap(organiser, "[data-club=stand-in]")
        tap(organiser, "[data-stand-in='7']")
        organiser.page.keyboard.press("Escape")
        guest.finish_deal()
        tap(guest, "[data-open=review]")
        organiser.sees("Round 2 of 2")
        tap(organiser, "[data-tab=standings]")
        organiser.sees("After round 1 of 2")
        tap(organiser, "[data-tab=rounds]")
        tap(organiser, "[data-turn=back]")
        tap(organiser, "[data-club=boards]")
        expect(organiser.page.locator("[data-board] a")).to_have_count(2)
        tap(organiser, "[data-board] a >> nth=1")
        organiser.page.wait_for_url(re.compile("/r/"))
        guest.page.wait_for_url(re.compile("/r/"))
        tablet = Client(server)
        tablet.secret = organiser.page.evaluate("JSON.parse(localStorage['twentynine.secret'])")
        assert tablet.http(f"/tournaments/{link[-6:]}/rounds/1", method="PUT").status_code == 200
        for player in (organiser, guest):
            player.page.wait_for_url(re.compile("/t/"))
        for player in (organiser, guest):
            player.page.close()


def test_no_club_screen_has_clipped_or_overlapping_text(visitor, server):
    walk, organiser, names = Walk(visitor(), LANGUAGES), Client(server), list(NAMES.values())
    walk.player.remember(secret=organiser.secret)
    pairs = [names[:2], names[2:], ["Mita", "Rina"], ["Anu", "Joy"], ["Bat", "Saraa"]]
    cards = Evening(organiser, pairs, name=names[1], sign_up=True)
    cards.enter(0, 0, [-12, -12])
    cards.put("/rounds/0/matches/1/sent", {"score": [6, -1]})
    cards.put("/pairs/4", {"withdrawn": True})
    walk.player.open("/club")
    walk.check("the tournaments", ".listed")
    walk.tap("[data-club=new]")
    walk.page.fill("textarea", f"{names[3]}\n{names[0]}, {names[1]}")
    walk.check("a new tournament", "[data-club=unread]")
    address = f"/club/{cards.link['code']}"
    walk.player.open(address)
    walk.check("a round", "[data-club=accept]")
    walk.check_dialog("a result", "[data-match='0']")
    walk.tap("[data-tab=pairs]")
    walk.check("the pairs", ".invitation")
    walk.check_dialog("a pair", "[data-edit='1']")
    walk.check_dialog("the settings", "[data-club=settings]")
    walk.tap("[data-tab=standings]")
    walk.check("the standings", "[data-pair]")
    walk.tap("[data-club=room]")
    walk.check("across a room", ".room-standings")

    boards = on_phones(organiser, pairs, play="boards")
    arrive(boards, Client(server), 2)
    boards.put("/rounds/0")
    walk.player.open(f"/club/{boards.link['code']}")
    walk.check("a live round", "[data-club=stand-in]")
    walk.check_dialog("standing in", "[data-club=stand-in]")
    boards.put("/people/2/bot")
    when_over(boards)
    walk.player.sees("2/5" if walk.page.get_attribute("html", "lang") != "en" else "2 of 5")
    walk.tap("[data-turn=back]")
    walk.check_dialog("the boards", "[data-club=boards]", "[data-board]")
    walk.tap("[data-tab=standings]")
    walk.check("the standings of boards", "[data-pair]")
    assert not walk.faults, "\n".join(walk.faults)


@on_both_hosts
def test_the_pages_own_sentences_come_only_with_it(visitor):
    assert "New tournament" not in browser_catalogue("bn")["messages"]
    player = visitor(locale="bn-BD")
    player.open("/club")
    player.sees(browser_catalogue("bn", "club")["messages"]["New tournament"][0])
