"""The yardstick: the server's web stack and fan-out, with no rules and no database.

It reads a move, acknowledges it, and passes that move alone to the table's four sockets.
"""

import sys
from collections import defaultdict
from contextlib import suppress

import orjson
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from twentynine.server.launch.serve import listen, run_app
from twentynine.server.ops.config import Config

_tables: defaultdict[str, list[WebSocket]] = defaultdict(list)


async def _relay(viewer: WebSocket) -> None:
    code = viewer.path_params["code"]
    await viewer.accept()
    _tables[code].append(viewer)
    with suppress(WebSocketDisconnect):
        while True:
            command = orjson.loads(await viewer.receive_text())
            await viewer.send_text(orjson.dumps({"type": "ack", "id": command.get("id")}).decode())
            if command["type"] == "act":
                move = {"type": "state", "move": command["move"] + 1, "action": command["action"]}
                text = orjson.dumps(move).decode()
                for seat in _tables[code]:
                    await seat.send_text(text)


def main() -> None:
    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    # The server's own start-up, so that every setting is the same.
    app = Starlette(routes=[WebSocketRoute("/api/v1/tables/{code}/socket", _relay)])
    run_app(app, listener, Config(compress="--no-compression" not in sys.argv))


if __name__ == "__main__":
    main()
