"""What web/host/device does, with no browser, storage in memory and no waiting."""

import json
import time
from collections import defaultdict, deque
from contextlib import contextmanager
from itertools import count

import httpx

from tests.serving import Stacked
from twentynine.device.bridge import Bridge

KEYS = {
    "daily": ("day", "number"),
    "documents": ("kind", "code"),
    "events": ("code", "number"),
    "experts": ("day", "number"),
    "listings": ("code", "match"),
    "removals": ("code", "match"),
    "results": ("code", "match"),
    "reviews": ("id",),
    "steps": ("digest", "index"),
}
# As a page's polling leaves time for.
STEPS_AFTER_REQUEST = 200


class Disk:
    """What the tabs of one browser share. If `failure` is set, it fails as a browser's would."""

    def __init__(self):
        self.stores, self.tabs, self.failure = {name: {} for name in KEYS}, [], None
        self.before_write = None

    def read(self, store, start):
        rows = self.stores[store]
        keys = [key for key in rows if key[: len(start[:1])] == tuple(start[:1])]
        return [rows[key] for key in sorted(keys) if key >= tuple(start)]

    def has_command(self, code, command):
        return any(row["command"] == command for row in self.read("events", [code]))

    def write(self, changes, needed):
        if self.before_write:
            interruption, self.before_write = self.before_write, None
            interruption()
        if needed and tuple(needed) not in self.stores["events"]:
            return False
        stores = {name: dict(rows) for name, rows in self.stores.items()}
        for verb, store, value in changes:
            if verb == "delete":
                stores[store].pop(tuple(value), None)
                continue
            key = tuple(value[part] for part in KEYS[store])
            if verb == "add" and key in stores[store]:
                return False
            stores[store][key] = value
        self.stores = stores
        return True

    def add_reviews(self, reviews):
        before = len(self.stores["reviews"])
        self.write([("put", "reviews", review) for review in reviews], None)
        return len(self.stores["reviews"]) - before

    def find_document(self, kind, code):
        return self.stores["documents"].get((kind, code))

    def swap_document(self, row, version):
        self.write([], None)
        held = self.find_document(row["kind"], row["code"]) or {"changes": []}
        return len(held["changes"]) == version and self.write([("put", "documents", row)], None)

    def find_review(self, review):
        return self.stores["reviews"].get((review,))


class Tab:
    """One tab's worker. To a `Client` it stands in for a server."""

    def __init__(self, disk=None, deals=(), seed=None, days_on=0):
        self.disk, self.seconds, self.days_on = disk or Disk(), 0.0, days_on
        self._cards, self._ids = (deals, seed), count(1)
        self.disk.tabs.append(self)
        self.restart()

    def restart(self):
        self.posted, self.announced = defaultdict(deque), deque()
        self._bridge = Bridge(
            self._post,
            shuffle=Stacked(*self._cards),
            clock=lambda: time.time() + self.days_on * 86_400,
            timer=lambda: self.seconds,
        )

    def request(self, method, path, body, headers):
        lang = headers.get("Accept-Language", "en")
        reply = self._ask("request", method=method, path=path, body=body, lang=lang)
        for _ in range(
            STEPS_AFTER_REQUEST if path.startswith(("/reviews/", "/daily", "/progress")) else 0
        ):
            self.work()
        return reply

    def import_part(self, **part):
        return self._ask("import", lang="en", **part).json()

    @contextmanager
    def connect(self, code):
        socket = Socket(self, next(self._ids))
        self.tell("open", id=socket.id, code=code)
        yield socket
        self.tell("close", id=socket.id)

    def tell(self, type, **fields):
        self._finish(self._bridge.receive(json.dumps({"type": type} | fields)))

    def work(self):
        """One step. Returns the seconds until the next, or None."""
        while self.announced:
            self.tell(**self.announced.popleft())
        return self._finish(self._bridge.work())

    def _ask(self, type, **fields):
        self.tell(type, id=(number := next(self._ids)), **fields)
        while not self.posted[number]:
            assert self.work() is not None
        [reply] = self.posted.pop(number)
        return httpx.Response(reply["status"], headers=reply["headers"], content=reply["body"])

    def _post(self, text):
        message = json.loads(text)
        if message["type"] != "changed":
            self.posted[message["id"]].append(message)
            return
        for tab in self.disk.tabs:
            if tab is not self:
                tab.announced.append(message)

    def _finish(self, text):
        disk = self.disk
        writes = {"write": disk.write, "addReviews": disk.add_reviews}
        reads = {"read": disk.read, "hasCommand": disk.has_command, "findReview": disk.find_review}
        writes["swapDocument"], reads["findDocument"] = disk.swap_document, disk.find_document
        while "ask" in (step := json.loads(text)):
            name, *given = step["ask"]
            if disk.failure and (name in writes or disk.failure != "full"):
                answer = {"failure": disk.failure}
            else:
                answer = {"value": (writes | reads)[name](*given)}
            text = self._bridge.resume(json.dumps(answer))
        return step["wait"]


class Socket:
    def __init__(self, tab, number):
        self._tab, self.id, self.close_code = tab, number, None

    def send(self, text):
        self._tab.tell("send", id=self.id, text=text)

    def recv(self, patience):
        """The worker runs until it has something to say. Its timer skips every pause."""
        tab, limit = self._tab, time.monotonic() + patience
        while not tab.posted[self.id]:
            seconds = tab.work()
            assert tab.posted[self.id] or seconds is not None, "The device has nothing more to say"
            assert time.monotonic() < limit
            tab.seconds += seconds or 0
        message = tab.posted[self.id].popleft()
        if message["type"] == "closed":
            self.close_code = message["code"]
            raise ConnectionResetError
        return message["text"]
