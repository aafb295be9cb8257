"""Nobody at a table with friends is left without a word, or a next step."""

import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts, on_static_site
from tests.browser.player import HANDS
from tests.server.clients import Client
from tests.serving import serving
from twentynine import records

LONG_NAME = "আবু সালেহ মোহাম্মদ মুস্তাফিজুর রহমান ভূঁইয়া চৌধুরী"
SMALLEST = [(360, 520), (640, 280)]
FULL = "The table is full. You can watch and chat until a seat is free."
REMOVED = "The host has removed you from this match. You can still watch."
# Those that are off the screen, cut short, or under something else.
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    const corners = [[left + 8, top + 8], [right - 8, bottom - 8]];
    return element.scrollWidth > element.clientWidth + 1
        || corners.some((at) => !element.contains(document.elementFromPoint(...at)));
}).map((element) => element.outerHTML.slice(0, 120))"""
# Like Safari's when a file was slow to come, it turns down the first try.
SHARE_SHEET = """let tries = 0, give;
window.shared = new Promise((resolve) => (give = resolve));
navigator.canShare = ({files}) => files.every(({name}) => name.endsWith(".txt"));
navigator.share = async ({files: [file]}) => {
    if (!tries++) throw new DOMException("", "NotAllowedError");
    give(await file.text());
};"""
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def served():
    deals = [{"dealer": "E", "hands": HANDS}] * 20
    with serving(deals=deals, before_cover=2, between_deals=600) as server:
        yield server


@pytest.fixture
def client(served):
    """Other people, who need no browser."""
    with ExitStack() as made:

        def make(at=served):
            made.callback((new := Client(at)).close)
            return new

        yield make


def notices(player):
    return player.page.locator(".notices.high .notice")


def holds(player, selector):
    """On the smallest screens, all of these are wholly in sight without scrolling."""
    page = player.page
    page.wait_for_selector(selector)
    for width, height in SMALLEST:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OUT_OF_SIGHT, selector) == []
        widest = "Math.max(...[...document.querySelectorAll('html, .dialog-body, .result-body')]"
        assert page.evaluate(widest + ".map((box) => box.scrollWidth - box.clientWidth))") == 0
    page.set_viewport_size({"width": 360, "height": 640})


def test_a_dialog_shows_the_turn_and_a_bots_move_for_a_player_is_told(visitor, served, client):
    player = visitor(served)
    player.start("friends")
    page, table = player.page, player.page.url
    friend = client().join(page.inner_text(".code"))
    friend.send("sit", seat="W", name=LONG_NAME)
    for _ in range(6):
        friend.send("chat", text="A line that is long enough to need a second one")
    page.click("[data-command=start]")
    player.take("16")
    page.get_by_role("button", name="Chat").click()
    banner = page.locator("dialog .turn-banner")
    expect(banner).to_contain_text(f"Waiting for {LONG_NAME}")
    holds(player, ".turn-banner, .reactions, .line-form")
    friend.send("act", move=int(player.move), action="17")
    expect(banner).to_have_text("Your turn")
    assert player.serious_findings() == []
    banner.click()
    expect(page.locator("dialog")).to_have_count(0)

    move = int(player.move)
    player.open()
    friend.until(lambda state: state["move"] > move)
    page.goto(table)
    expect(notices(player)).to_contain_text(["A bot moved for you while you were away."])


def test_running_out_of_time_is_told_once_the_page_is_in_sight(visitor, served):
    player = visitor(served)
    player.remember(settings={"level": "basic", "pace": "slow", "clock": 5})
    player.open()
    page = player.page
    player.enter("friends")
    page.click("[data-command=start]")
    page.click("[data-open=menu]")
    expect(page.locator("dialog .turn-banner [role=timer]")).to_contain_text(" s")
    page.evaluate(SET_HIDDEN, True)
    player.wait_past(1)
    assert notices(player).count() == 0
    page.evaluate(SET_HIDDEN, False)
    expect(notices(player)).to_have_text("Your time ran out, so a bot moved for you.")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Chat").click()
    expect(page.locator(".chat")).to_contain_text("Your time ran out")


def test_a_visitor_always_knows_where_they_stand(visitor, prepared, client):
    host = client(prepared).host()
    for seat in "NEW":
        client(prepared).join(host.code).send("sit", seat=seat, name=LONG_NAME)
    guest = visitor(prepared)
    page = guest.page
    guest.remember(name="Dolma")
    guest.open(f"/t/{host.code}")
    expect(page.locator(".welcome")).to_have_text(FULL)
    holds(guest, ".welcome")
    host.send("start")
    expect(page.locator(".no-seat")).to_have_text(FULL)
    assert guest.serious_findings() == []

    host.send("free", seat="W")
    page.get_by_role("button", name="Take a seat").click()
    page.click("[data-sit=W]")
    holds(guest, ".turn-banner")
    told = "Dolma will play West from the next deal."
    host.until(lambda state: told in [notice["text"] for notice in state["notices"]])
    page.reload()
    guest.sees("You play from the next deal.")
    expect(page.locator("[data-seat=W]")).to_contain_text("Next: Dolma")

    page.evaluate(SET_HIDDEN, True)
    assert host.send("remove", seat="W") == "ack"
    page.reload()
    expect(notices(guest)).to_have_text(REMOVED)
    page.reload()
    expect(page.locator(".no-seat")).to_have_text(REMOVED)
    assert notices(guest).count() == 0


def test_a_player_removed_from_the_lobby_is_not_asked_to_pick_a_seat(visitor, prepared, client):
    host, guest = client(prepared).host(), visitor(prepared)
    guest.open(f"/t/{host.code}")
    guest.page.click("[data-sit=W]")
    guest.page.wait_for_selector("[data-manage=W]")
    host.send("remove", seat="W")
    guest.page.reload()
    expect(guest.page.locator(".welcome")).to_have_text(REMOVED)


def test_an_invitation_that_works_for_no_friend_says_so(visitor, served):
    player = visitor(served)
    player.start("friends")
    page = player.page
    expect(page.locator(".only-here")).to_contain_text("twentynine serve --host 0.0.0.0")
    holds(player, ".only-here")
    assert page.evaluate(OUT_OF_SIGHT, "[data-command=start]") == []
    code = page.inner_text(".code")
    for address, warnings in {"localhost": 1, "[::1]": 1, "cards.example": 0}.items():
        link = {"code": code, "url": f"http://{address}:2929/t/{code}"}
        page.route(f"**/tables/{code}?*", lambda route, _, link=link: route.fulfill(json=link))
        page.reload()
        expect(page.locator(".address")).to_have_text(link["url"])
        assert page.locator(".only-here").count() == warnings


@on_both_hosts
def test_a_wrong_code_gives_a_next_step(visitor, host):
    player = visitor()
    player.open("/t/ZZZZZZ")
    player.sees("ask for a new link" if host == "server" else "in the browser where it began")
    assert player.page.get_by_label("Table code").count() == (host == "server")
    player.page.get_by_role("link", name="Front page").click()
    player.page.wait_for_selector("[data-start=solo]")


def test_the_result_counts_down_and_a_second_rematch_is_no_error(visitor, served, client):
    host = client().host(options={"match_points": 2, "pair": "off", "never_revealed": "score"})
    host.send("name", name=LONG_NAME)
    host.send("start")
    host.until(lambda state: state["view"])
    host.finish_deal()
    player, answers = visitor(served), []
    page = player.page

    def let_the_host_press_first(socket):
        server = socket.connect_to_server()

        def ask(text):
            if json.loads(text)["type"] == "rematch":
                host.send("rematch")
            server.send(text)

        def answer(text):
            answers.append(json.loads(text).get("code"))
            socket.send(text)

        socket.on_message(ask)
        server.on_message(answer)

    page.route_web_socket("**/socket", let_the_host_press_first)
    page.add_init_script(SHARE_SHEET)
    player.open(f"/t/{host.code}")
    expect(page.get_by_role("timer")).to_contain_text("Next deal in")
    holds(player, ".result footer .button, .board > .turn-clock, #result-title")
    page.click("[data-open=share]")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download").click()
    assert saved.value.url == f"{served.url}/api/v1/tables/{host.code}/record?match=1"
    assert records.dumps(records.loads(shared(player, "Send the file"))) == records.dumps(
        records.read(saved.value.path())
    )
    page.keyboard.press("Escape")

    while host.state["table"]["status"] != "finished":
        move = host.state["move"]
        host.send("next", move=move)
        host.at(move + 1)
        host.finish_deal()
    player.wait_for_move(host.state["move"])
    page.get_by_role("button", name="Take a seat").click()
    page.click("[data-sit=N]")
    page.keyboard.press("Escape")
    page.click("[data-command=rematch]")
    page.wait_for_selector("[data-card]")
    while "stale" not in answers and "not-now" not in answers:
        page.wait_for_timeout(50)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.get_by_text(re.compile("not over yet|moved on")).count() == 0


def shared(player, label):
    """What the share sheet is given."""
    player.page.get_by_role("button", name=label, exact=True).click()
    player.page.get_by_role("dialog", name="The file is ready").get_by_text("Share").click()
    return player.page.evaluate("window.shared")


@on_static_site
def test_everything_on_a_device_can_go_to_the_share_sheet(visitor):
    player = visitor()
    page = player.page
    page.add_init_script(SHARE_SHEET)
    player.start()
    code = page.url.rpartition("/")[2]
    page.go_back()
    player.open_saved_games()
    assert code in shared(player, "Share everything")
