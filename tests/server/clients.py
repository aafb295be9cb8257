"""A client written from docs/develop/protocol.md."""

import copy
import functools
import json
import secrets
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

PATIENCE = 60
HANDS = {
    "N": "JS 9S AS JH 8S 9H 7D 7C",
    "E": "KS 7H JD 8C 8H 9D TD QC",
    "S": "TS AH KD JC 7S TH 9C KC",
    "W": "QS KH AD AC QH QD 8D TC",
}


def applied(state, change):
    state = copy.deepcopy(state)

    def place(path):
        *parents, key = path.split(".")
        return functools.reduce(dict.__getitem__, parents, state), key

    for path, value in change["set"].items():
        parent, key = place(path)
        parent[key] = value
    for path, items in change["add"].items():
        parent, key = place(path)
        parent[key] = parent[key][change["drop"].get(path, 0) :] + items
    return state


class Network:
    """The way to a server. A device's `Tab` has the same two methods."""

    def __init__(self, server):
        self._server = server

    def request(self, method, path, body, headers):
        return httpx.request(
            method,
            f"{self._server.url}/api/v1{path}",
            content=body,
            headers=headers,
            timeout=PATIENCE,
            trust_env=False,
            verify=False,  # Plain HTTP: loading certificates would only take time.
        )

    def connect(self, code):
        url = f"ws{self._server.url[4:]}/api/v1/tables/{code}/socket"
        return connect(url, proxy=None, max_queue=None)


class Client:
    """`heard` is every frame and HTTP reply, in order. A change is followed by its state."""

    def __init__(self, server, changes=False):
        self.hello = {"type": "hello", "changes": True} if changes else {"type": "hello"}
        self.server, self.secret, self.heard = server, secrets.token_urlsafe(32), []
        self.code = self.state = None
        self._open = ExitStack()

    @property
    def transport(self):
        return self.server if hasattr(self.server, "connect") else Network(self.server)

    def http(self, path, body=None, *, method=None, text=None, **headers):
        text = text if body is None else json.dumps(body)
        headers = {"Authorization": f"Bearer {self.secret}"} | headers
        method = method or ("GET" if text is None else "POST")
        reply = self.transport.request(method, path, text, headers)
        self.heard.append(reply.text)
        return reply

    def relist(self, method, code, query="match=1"):
        return self.http(f"/tables/{code}/listing?{query}", method=method)

    def host(self, solo=False, **settings):
        settings = {"level": "basic", "pace": "instant"} | settings
        return self.join(self.http("/tables", {"solo": solo, "settings": settings}).json()["code"])

    def join(self, code):
        self.close()
        self.socket = self._open.enter_context(self.transport.connect(code))
        self.code, self.state = code, None
        self.socket.send(json.dumps(self.hello | {"secret": self.secret}))
        self.until(lambda state: True)
        return self

    def close(self):
        self._open.close()

    def receive(self):
        self.heard.append(json.loads(self.socket.recv(PATIENCE)))
        if self.heard[-1]["type"] == "change":
            assert "changes" in self.hello
            self.heard.append(applied(self.state, self.heard[-1]))
        if self.heard[-1]["type"] == "state":
            self.state = self.heard[-1]
        return self.heard[-1]

    def until(self, holds):
        while self.state is None or not holds(self.state):
            self.receive()
        return self.state

    def at(self, move):
        return self.until(lambda state: state["move"] >= move)

    def post(self, type, **fields):
        self.socket.send(json.dumps({"type": type, "id": secrets.token_hex(8)} | fields))

    def answer(self):
        """The next answer's type, or its code if it is an error."""
        while (frame := self.receive())["type"] == "state":
            pass
        return frame.get("code", frame["type"])

    def send(self, type, **fields):
        self.post(type, **fields)
        return self.answer()

    def my_turn(self):
        return self.until(lambda s: s["view"] and s["view"]["legal_actions"])

    def finish_deal(self):
        """Take the first legal action at every turn, among bots."""
        while True:
            view = self.until(lambda s: s["view"]["legal_actions"] or s["view"]["result"])["view"]
            if view["result"]:
                return self.state
            self.act(view["legal_actions"][0])

    def act(self, action):
        move = self.state["move"]
        assert self.send("act", move=move, action=action) == "ack", self.heard[-1]
        return self.at(move + 1)


def play(players, actions):
    """Each action, by whoever's turn it is."""
    for action in actions.split():
        move = max(player.state["move"] for player in players.values())
        states = [player.at(move) for player in players.values()]
        move = players[states[0]["view"]["turn"]].act(action)["move"]
    for player in players.values():
        player.at(move)


def play_out(players, until="finished"):
    """To the end of the match. Bidding 28 and asking for the trump keep it short."""
    move = 1
    while True:
        states = [player.at(move) for player in players]
        move = max(state["move"] for state in states)
        if any(state["move"] < move for state in states):
            continue
        if states[0]["table"]["status"] == until:
            return states[0]
        for player, state in zip(players, states, strict=True):
            if state["table"]["status"] == "between":
                player.send("next", move=move)
            elif legal := [each for each in state["view"]["legal_actions"] if each != "single"]:
                player.send(
                    "act", move=move, action=max(legal, key=lambda a: a in ("28", "reveal"))
                )
        move += 1
