"""Exporting and importing, and opening what earlier releases kept in the browser."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import on_static_site
from twentynine import Deal, Match, Rules, bots, records

FIXTURES = Path(__file__).parents[1] / "fixtures"
# Made by that commit in Chromium: its storage, its export of that, and what it answered.
STORE, EXPORT, FACTS = (
    json.loads((FIXTURES / f"device/e6d43e4/{name}.json").read_bytes())
    for name in ("store", "export", "facts")
)
# That release had no device, and kept only these.
FIRST_RELEASE = json.loads((FIXTURES / "browser/0e89f11.json").read_bytes())
PUT_BACK = """({version, stores, localStorage: kept}) => new Promise((resolve) => {
    Object.assign(localStorage, kept);
    const opening = indexedDB.open("twentynine", version);
    opening.onupgradeneeded = () => {
        for (const [name, {keyPath, indexes, rows}] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, {keyPath});
            for (const index of Object.entries(indexes)) store.createIndex(...index);
            for (const row of rows) store.add(row);
        }
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""
ROWS = """(name) => new Promise((resolve) => {
    indexedDB.open("twentynine").onsuccess = ({target: {result: database}}) => {
        const reading = database.transaction(name).objectStore(name).getAll();
        reading.onsuccess = () => resolve(reading.result);
        database.close();
    };
})"""
ASK = """async (path) => {
    const {deviceFetch} = await import("./static/host/device/client.js");
    return (await deviceFetch("GET", path)).text();
}"""
EVENTS = """async (start) => {
    const {read} = await import("./static/host/device/storage.js");
    return read("events", start);
}"""
WEBVIEW = """Object.defineProperty(navigator, "userAgent", {value: "(Linux; Android 14; wv)"});
URL.createObjectURL = () => { throw new Error("This crashes the app"); };
navigator.clipboard.writeText = async (text) => (window.copied ??= []).push(text);"""
NOTHING_NEW = "Everything in that file is already here."


def with_store(player, store=STORE):
    # A document of the same origin that runs nothing of ours.
    player.page.route("**/blank", lambda route: route.fulfill(body="", content_type="text/html"))
    player.page.goto(f"{player.url.rstrip('/')}/blank")
    player.page.evaluate(PUT_BACK, store)
    return player


def at_saved_games(player):
    player.open()
    player.open_saved_games()
    player.page.wait_for_selector("dialog")
    return player


def press(player, name):
    player.end_hold()
    player.page.locator("dialog").last.get_by_role("button", name=name, exact=True).click()


def outcome(player):
    expect(player.page.locator("dialog progress")).to_have_count(0)
    return player.page.inner_text(".outcome")


def export(player):
    with player.page.expect_download() as saved:
        press(player, "Export everything")
    assert outcome(player).startswith(f"Look for {saved.value.suggested_filename} in your")
    return Path(saved.value.path()).read_bytes()


def bring(player, content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": "games.json.txt", "mimeType": "text/plain", "buffer": content}
    player.page.set_input_files("[type=file]", file)
    return outcome(player)


def kept(player, key):
    return json.loads(player.page.evaluate(f"localStorage['twentynine.{key}'] ?? 'null'"))


def file_of(**members):
    return {"format": "twentynine-games", "version": 2} | members


def assert_whole(player):
    """It holds all that e6d43e4 did. A move's time is kept to the millisecond."""
    page = player.page
    assert json.loads(page.evaluate(ASK, "/tables")) == FACTS["lists"]
    assert page.evaluate(ASK, f"/tables/{FACTS['code']}/record") == FACTS["record"]
    for review, facts in FACTS["reviews"].items():
        told = json.loads(page.evaluate(ASK, f"/reviews/{review}"))
        assert [told["deal"], len(told["deals"]), told["names"]["S"]] == list(facts.values())
    events, released = page.evaluate(EVENTS, []), STORE["stores"]["events"]["rows"]
    for row, before in zip(events, released, strict=True):
        assert [row[key] for key in ("code", "number")] == [before["code"], before["number"]]
        assert json.loads(row["data"]) == json.loads(before["data"])
        assert row["at"] == pytest.approx(before["at"], abs=0.001)
    assert len(page.evaluate(ROWS, "records")) == 1
    assert "Dealer" not in json.dumps(page.evaluate(ROWS, "reviews"))
    for key in ("score", "puzzles"):
        assert kept(player, key) == json.loads(STORE["localStorage"][f"twentynine.{key}"])


@on_static_site
def test_the_last_releases_store_opens_whole_and_so_does_an_export_of_it(visitor):
    old = at_saved_games(with_store(visitor()))
    assert_whole(old)
    file = export(old)
    assert old.serious_findings() == []
    assert json.loads(STORE["localStorage"]["twentynine.secret"]).encode() not in file
    assert bring(old, file) == NOTHING_NEW
    old.open("/score")
    expect(old.page.locator("[data-total]")).to_have_text(["+1", "0"])

    new = at_saved_games(visitor())
    assert bring(new, file) == (
        "Imported. Tables: 3. Reviews: 3. Score sheets: 1. Puzzles: 1. "
        "Settings were taken from the file. You now play: Full match · Dhaka rules · Expert bots."
    )
    assert_whole(new)
    press(new, "Close")
    expect(new.page.locator("a.listed")).to_have_count(2)


def usual_match():
    """25 deals under the rules with the most to say, as version 1 wrote them."""
    rules, chance = Rules.preset("bangladesh"), random.Random(1)
    bot, match, at = bots.create("basic", seed=1), Match(rules, headers={"Player-S": "Mita"}), 2e9
    opening = EXPORT["tables"][0]["events"][:4]
    events = [[kind, data, at] for kind, data, _ in opening]
    events[1][1], reviews = {"settings": {"preset": "bangladesh", "options": {}}}, []
    while len(match.deals) < 25:
        deal = Deal.shuffled(
            rules=rules, dealer=match.next_dealer or "N", seed=chance.getrandbits(32)
        )
        while deal.result is None:
            deal = deal.apply(bot.choose(deal.view(deal.turn)))
        if match.with_deal(deal).winner:
            continue
        match = match.with_deal(deal)
        hands = {seat: " ".join(cards) for seat, cards in deal.dealt.items()}
        events.append(["Dealt", {"dealer": deal.dealer, "hands": hands}, at := at + 5])
        for move, action in zip(deal.history, deal.actions, strict=True):
            at += chance.uniform(1, 20) if move.seat == "S" else chance.uniform(0.9, 1.1)
            events.append(["Acted", {"action": action, "by_bot": move.seat != "S"}, at])
        reviews.append({"record": records.dumps(match), "deal": len(match.deals)})
    table = {"code": "L2345678", "events": events, "removed": []}
    return file_of(version=1, tables=[table], reviews=reviews)


@on_static_site
def test_the_last_releases_export_opens_whole_and_a_reviewed_match_takes_under_25_kb(visitor):
    player = at_saved_games(visitor())
    # As an editor and a chat app might leave it.
    resaved = json.dumps(EXPORT, indent=1, sort_keys=True).replace("\n", "\r\n").encode("utf-8-sig")
    assert "is damaged, so nothing" in bring(player, resaved[:-9])
    assert player.page.evaluate(ROWS, "events") == []
    assert bring(player, resaved) == "Imported. Tables: 3. Reviews: 3. Score sheets: 1. Puzzles: 1."
    assert_whole(player)
    assert bring(player, EXPORT) == NOTHING_NEW

    before, match = len(export(player)), usual_match()
    assert bring(player, match) == "Imported. Tables: 1. Reviews: 25."
    [table] = match["tables"]
    assert sum(row["code"] == table["code"] for row in player.page.evaluate(ROWS, "events")) < 10
    later = player.page.evaluate(EVENTS, [table["code"], 300])
    assert [[row["kind"], json.loads(row["data"]), row["at"]] for row in later] == table["events"][
        299:
    ]
    file = export(player)
    assert len(file) - before < 25_000
    assert bring(player, file) == NOTHING_NEW
    damaged = file_of(tables=[7], records=[{}], reviews=[{"record": "Format: 1", "deal": 1}])
    assert bring(player, damaged) == "Some of it is damaged. Cut short: 0. Left out: 3."


def test_a_server_with_no_offline_game_still_exports_the_games_up_to_any_damage(visitor):
    store = json.loads(json.dumps(STORE))
    lost = {(FACTS["code"], 20), (FACTS["hidden"], 2)}
    events = store["stores"]["events"]
    events["rows"] = [row for row in events["rows"] if (row["code"], row["number"]) not in lost]
    player = at_saved_games(with_store(visitor(), store))
    file = json.loads(export(player))
    assert outcome(player).endswith("Some of it is damaged. Cut short: 1. Left out: 1.")
    assert [len(file[key]) for key in ("tables", "records", "sheets")] == [2, 1, 1]
    assert player.page.workers == []
    assert bring(player, file).startswith("The games against bots were not imported.")


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(visitor):
    player = at_saved_games(visitor())
    sound = json.dumps(file_of(name="Mita", sheets=EXPORT["sheets"])).encode()
    causes = {
        "not an export": [b"", b"Dealer: N", b"\x89PNG\xff", b"[" * 100_000, {"version": 1}],
        "newer version": [file_of(version=4)],
        "damaged, so nothing": [
            *(
                sound[:-1],
                sound + b"}",
                sound.replace(b"Mita", b"\xff"),
                sound.replace(b"]}", b"}}"),
            ),
            *(file_of(version="1"), file_of(tables=None)),
        ],
    }
    for cause, files in causes.items():
        for file in files:
            assert cause in bring(player, file), file
    unsound = file_of(settings={"preset": "mars", "level": "best"}, sheets=[{}], puzzles={"a": 1})
    assert bring(player, unsound) == "Some of it is damaged. Cut short: 0. Left out: 4."
    assert [kept(player, key) for key in ("name", "score", "settings", "puzzles")] == [None] * 4
    player.errors[:] = [error for error in player.errors if "status of 4" not in error]


def test_a_file_is_read_the_same_wherever_its_chunks_end(visitor):
    player = at_saved_games(visitor())
    read = """async (text) => {
        const {jsonParts} = await import("/static/parts/backup/json-parts.js");
        const readings = [];
        for (let padding = 2 ** 18 - new Blob([text]).size; padding <= 2 ** 18; padding++) {
            const parts = [];
            for await (const {key, value} of jsonParts(new Blob([" ".repeat(padding), text]))) {
                parts.push([key, value]);
            }
            readings.push(JSON.stringify(parts));
        }
        return [...new Set(readings)];
    }"""
    value = {"a": ['মি"]\\', {"b": [1]}], "c": [], "d": {"e": ","}}
    [parts] = player.page.evaluate(read, json.dumps(value, ensure_ascii=False))
    assert json.loads(parts) == [["a", value["a"][0]], ["a", value["a"][1]], ["d", value["d"]]]


def sheet(started, *bids):
    lines = [{"kind": "bid", "player": "N", "bid": bid, "made": True} for bid in bids]
    setup = {"preset": "classic", "options": {}, "names": ["মিতা", "", "", ""], "dealer": "N"}
    return setup | {"started": started, "lines": lines, "draft": {"kind": "bid"}}


def test_neither_side_loses_a_score_sheet_or_a_field_of_one(visitor):
    theirs = [sheet(2000, 16, 17), sheet(4000, 18), sheet(6000, 20), sheet(8000) | {"later": [1]}]
    ours = [sheet(10_000, 23), sheet(2000, 16), sheet(4000, 18, 19), sheet(6000, 21), sheet(8000)]
    player = visitor()
    player.remember(score={"version": 1, "sheets": ours})
    at_saved_games(player)
    told = [bring(player, file_of(sheets=theirs)) for _ in range(2)]
    assert told == ["Score sheets: 3.", NOTHING_NEW]
    merged = [ours[0], theirs[0], *ours[2:], sheet(6001, 20), theirs[3] | {"started": 8001}]
    assert json.loads(export(player))["sheets"] == merged
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    assert "could not store the score sheets" in bring(player, file_of(sheets=[sheet(20_000)]))


def test_the_first_releases_choices_travel_and_those_made_here_stay_until_asked(visitor):
    old, new = visitor(), visitor()
    old.remember(**FIRST_RELEASE, lesson={"chapter": "b", "step": 2, "finished": ["a"]})
    old.open()
    expect(old.page.locator("html.four-colour[lang=bn]")).to_be_attached()
    assert kept(old, "secret") == FIRST_RELEASE["secret"]
    old.open_saved_games()
    with old.page.expect_download() as saved:
        old.page.click("[data-key=ways] button")
    file = Path(saved.value.path()).read_bytes()

    new.remember(settings={"preset": "dhaka"}, language="en", lesson={"finished": ["c"]})
    told = bring(at_saved_games(new), file)
    assert "You now play: Full match · Dhaka rules · Basic bots." in told
    assert "this device's were kept" in told
    assert kept(new, "lesson") == {"chapter": "b", "step": 2, "finished": ["c", "a"]}
    press(new, "Use the file's instead")
    expect(new.page.locator("html.four-colour[lang=bn]")).to_be_attached()
    same = [key for key, value in FIRST_RELEASE.items() if kept(new, key) == value]
    assert same == [key for key in FIRST_RELEASE if key != "secret"]


def test_an_android_webview_is_given_text_to_copy_which_another_browser_imports(visitor):
    app, browser = visitor(), visitor()
    sheets = [sheet(started, *[16] * 100) for started in range(0, 90_000, 2000)]
    app.remember(score={"version": 1, "sheets": sheets})
    app.page.add_init_script(WEBVIEW)
    app.open("/you")
    app.page.get_by_role("button", name="Export my data").click()
    app.sees("This browser may not save files.")
    press(app, "Copy")
    assert json.loads(app.page.evaluate("copied.pop()"))["format"] == "twentynine-player"

    press(at_saved_games(app), "Export everything")
    app.sees("This browser may not save files.")
    press(app, "Copy part 1 of 2")
    press(app, "Copy part 2 of 2")
    assert outcome(app) == ""
    press(at_saved_games(browser), "Import copied text")
    paste = "(area, parts) => { area.value = parts.join(''); }"
    browser.page.eval_on_selector("textarea", paste, app.page.evaluate("copied"))
    press(browser, "Import")
    assert outcome(browser) == "Score sheets: 45."


def test_a_slow_export_from_the_server_shows_a_bar_until_it_is_saved(visitor):
    player, held = visitor(), []
    page = player.page
    page.route("**/player/export*", lambda route: held.append(route))
    player.open("/you")
    page.get_by_role("button", name="Export my data").click()
    expect(page.locator("dialog progress")).to_be_visible()
    with page.expect_download() as saved:
        held[0].continue_()
    assert json.loads(Path(saved.value.path()).read_bytes())["tables"] == []
    expect(page.locator("dialog")).to_have_count(0)


def test_a_face_home_rules_and_a_length_travel(visitor):
    chosen = {"face": 3, "home-rules": "dhaka", "match-deals": 8}
    old, new = visitor(), at_saved_games(visitor())
    old.remember(**chosen)
    unsound = file_of(**{"face": 9, "home-rules": "mars", "match-deals": -1})
    assert bring(new, unsound).endswith("Left out: 3.")
    bring(new, export(at_saved_games(old)))
    assert {key: kept(new, key) for key in chosen} == chosen


def test_an_export_that_was_cut_short_is_not_saved(visitor):
    player, saved = visitor(), []
    player.page.on("download", saved.append)
    player.page.route("**/player/export*", lambda route: route.fulfill(body='{"tables":['))
    player.open("/you")
    player.page.get_by_role("button", name="Export my data").click()
    player.sees("The server cannot be reached")
    assert saved == []
