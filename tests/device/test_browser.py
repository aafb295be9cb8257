"""web/host/device in Chromium, on the real build, with no screen in between."""

import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.chromium import ARGUMENTS, CHROMIUM
from tests.device.stacking import stacked_site
from tests.hosts.reviewing import RECORD
from tests.server.clients import HANDS

PATIENCE = 60_000
PAGE = """<!doctype html><script type="module">
import * as device from "./static/host/device/client.js";
const frames = [];
let socket, ids = 0;
Object.assign(window, device, {
  heard: frames,
  state: () => frames.findLast((frame) => frame.type === "state"),
  async call(method, path, body) {
    const response = await device.deviceFetch(method, path, body, "en");
    return response.json();
  },
  join(code) {
    socket = new device.DeviceSocket(code);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", secret: "", lang: "en" }));
    socket.onmessage = ({ data }) => frames.push(JSON.parse(data));
    socket.onclose = ({ code }) => frames.push({ type: "closed", code });
  },
  post(command) {
    const id = `${Math.random()}-${++ids}`;
    socket.send(JSON.stringify({ id, ...command }));
    return id;
  },
});
</script>"""
NEW = {"solo": True, "settings": {"level": "basic", "pace": "instant"}}


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=ARGUMENTS)


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    site = stacked_site(root / "cards", [{"dealer": "E", "hands": HANDS}] * 9)
    (site / "bare.html").write_text(PAGE)
    handler = functools.partial(Quiet, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever).start()
        yield f"http://127.0.0.1:{host.server_port}"
        host.shutdown()


@pytest.fixture
def phone(browser, origin):
    """Opens a tab in a new browser, or beside another tab."""
    contexts = []

    def tab(beside=None):
        contexts.append(beside.context if beside else browser.new_context())
        contexts[-1].set_default_timeout(PATIENCE)
        page = contexts[-1].new_page()
        page.on("console", lambda line: print(line.text))
        page.goto(f"{origin}/cards/bare.html")
        return page

    yield tab
    for context in contexts:
        context.close()


def call(page, path, body=None):
    return page.evaluate("given => call(...given)", ["POST" if body else "GET", path, body])


def until(page, script):
    return page.wait_for_function(script, polling=20).json_value()


def my_turn(page, after=0):
    ready = f"state()?.move > {after} && state().view.legal_actions.length"
    return until(page, f"() => {ready} && state()")


def join(page, code=None):
    page.evaluate("code => join(code)", code or call(page, "/tables", NEW)["code"])
    return my_turn(page)


def post(page, type, **fields):
    return page.evaluate("command => post(command)", {"type": type} | fields)


def answer(page, id):
    return until(page, f"() => heard.find((frame) => frame.id === '{id}')")


def act(page, state, action):
    return answer(page, post(page, "act", move=state["move"], action=action))


def test_a_move_outlasts_the_page_and_the_coach_works(phone):
    page = phone()
    page.evaluate("() => { navigator.storage.persist = async () => (window.kept = true); }")
    opened = join(page)
    assert opened["view"]["hand"] == HANDS["S"].split()[:4]
    assert not page.evaluate("window.kept")
    hint = answer(page, post(page, "hint", move=1))["hint"]
    assert hint["action"] in opened["view"]["legal_actions"]
    assert act(page, opened, "28")["type"] == "ack"
    before = my_turn(page, after=1)
    assert page.evaluate("window.kept")
    page.reload()
    assert join(page, before["table"]["code"])["view"] == before["view"]
    assert call(page, "/tables/LXXXXXXX?lang=bn")["message"] == "এই কোডের কোনো টেবিল নেই।"


def test_an_expert_moves_while_a_review_is_worked_on_and_stored(phone):
    page, console = phone(), []
    page.on("console", lambda line: console.append(line.text))
    path = "/reviews/" + call(page, "/reviews", {"record": RECORD})["id"]
    opened = join(page, call(page, "/tables", {"solo": True, "settings": {"pace": "fast"}})["code"])
    act(page, opened, "16")
    until(page, "() => state().move > 2")
    judged = """async (path) => {
      for (let tries = 0; tries < 600 && !(await call("GET", path)).done; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    }"""
    page.evaluate(judged, path)
    page.reload()
    assert call(page, path)["done"]
    # A bot whose search fails is replaced by `basic`, which only the console would show.
    assert not [line for line in console if "Traceback" in line]


def test_two_tabs_cannot_fork_a_match_and_both_play_on(phone):
    first = phone()
    second = phone(beside=first)
    join(second, join(first)["table"]["code"])
    # One message sets both off, so that neither has heard of the other's move.
    for page, bid in ((first, "28"), (second, "27")):
        page.evaluate(
            """action => {
              window.signal = new BroadcastChannel("go");
              signal.onmessage = () => post({ type: "act", id: action, move: 1, action });
            }""",
            bid,
        )
    first.evaluate("new BroadcastChannel('go').postMessage(0)")
    answers = [answer(first, "28"), answer(second, "27")]
    assert sorted(frame.get("code", frame["type"]) for frame in answers) == ["ack", "stale"]
    move = 1
    for page in (first, second, first):
        state, other = my_turn(first, after=move), my_turn(second, after=move)
        assert state["view"] == other["view"]
        assert act(page, state, state["view"]["legal_actions"][0])["type"] == "ack"
        move = state["move"]


def test_a_full_storage_says_so_and_play_resumes(phone, origin):
    page = phone()
    tools = page.context.new_cdp_session(page)
    # Chromium remembers how much room there was, so the limit has to come first.
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 200_000})
    opened = join(page)
    page.evaluate("for (let n = 0; n < 900; n++) post({ type: 'chat', text: 'ক'.repeat(200) })")
    refusal = until(page, "() => heard.find((frame) => frame.type === 'error')")
    assert (refusal["code"], "storage is full" in refusal["message"]) == ("storage", True)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    assert act(page, opened, "28")["code"] == "storage"
    assert page.evaluate("state().move") == 1
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert act(page, opened, "28")["type"] == "ack"


def test_a_refused_storage_says_so_and_the_lesson_still_works(phone):
    page = phone()
    page.evaluate("startDevice()")
    page.workers[0].evaluate(
        "() => { indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }; }"
    )
    refusal = call(page, "/tables", NEW)
    assert (refusal["code"], "does not let" in refusal["message"]) == ("storage", True)
    assert call(page, "/lesson")["steps"]


# The next write is never begun, or is committed without a word, or finds its connection gone.
BREAK_A_WRITE = """(how) => {
  const real = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (stores, mode, ...rest) {
    const transaction = real.call(this, stores, mode, ...rest);
    if (mode !== "readwrite") return transaction;
    IDBDatabase.prototype.transaction = real;
    if (how === "lost") throw new DOMException("Connection lost", "UnknownError");
    if (how === "silent") return Object.defineProperty(transaction, "oncomplete", { set() {} });
    const store = { count: () => ({}), getAll: () => ({}) };
    return { addEventListener() {}, abort() {}, objectStore: () => store };
  };
}"""
LOSE_FOR_GOOD = """() => {
  const lose = () => { throw new DOMException("Connection lost", "UnknownError"); };
  IDBDatabase.prototype.transaction = indexedDB.open = lose;
}"""


def test_a_lost_or_hanging_connection_is_replaced_and_nothing_is_stored_twice(phone):
    page = phone()
    page.evaluate("startDevice()")
    page.workers[0].evaluate(BREAK_A_WRITE, "silent")
    state = join(page)
    assert len(call(page, "/tables")["unfinished"]) == 1
    for how, action in (("hanging", "28"), ("lost", "trump:S")):
        page.workers[0].evaluate(BREAK_A_WRITE, how)
        assert act(page, state, action)["type"] == "ack"
        state = my_turn(page, after=state["move"])
    assert [move["action"] for move in state["view"]["history"][:2]] == ["28", "trump:S"]
    assert not page.evaluate("heard.filter((frame) => frame.type === 'error')")


def test_storage_that_only_a_reload_brings_back_gets_one_and_the_move_is_then_made(phone):
    page = phone()
    code = join(page)["table"]["code"]
    page.workers[0].evaluate(LOSE_FOR_GOOD)
    with page.expect_navigation():
        post(page, "act", move=1, action="28")
    page.evaluate("code => join(code)", code)
    state = my_turn(page, after=1)
    assert (state["move"], state["view"]["bid"]) == (2, 28)
    page.workers[0].evaluate(LOSE_FOR_GOOD)
    assert "not answering" in act(page, state, "trump:S")["message"]


def test_an_old_tab_gives_way_to_an_upgrade_and_leaves_it_untouched(phone):
    page = phone()
    opened = join(page)
    count = """() => new Promise((resolve, reject) => {
      const opening = indexedDB.open("twentynine", 99);
      opening.onblocked = reject;
      opening.onsuccess = () => {
        const counting = opening.result.transaction("events").objectStore("events").count();
        counting.onsuccess = () => resolve(counting.result);
      };
    })"""
    stored = page.evaluate(count)
    assert "newer version" in act(page, opened, "28")["message"]
    assert "newer version" in call(page, "/tables", NEW)["message"]
    assert page.evaluate(count) == stored > 0


def test_a_worker_that_cannot_start_or_dies_is_reported_and_replaced(phone):
    page = phone()
    for missing in ("**/worker.js", "**/package.data"):
        page.context.route(missing, lambda route: route.fulfill(status=404))
        with pytest.raises(Error, match="could not start"):
            page.evaluate("startDevice()")
        page.context.unroute(missing)
    code = join(page)["table"]["code"]
    page.workers[-1].evaluate("() => { setTimeout(() => close(), 50); }")
    assert until(page, "() => heard.find((frame) => frame.type === 'closed')")["code"] == 1013
    assert "stopped unexpectedly" in page.evaluate("heard.at(-2).message")
    assert call(page, f"/tables/{code}")["code"] == code
