"""What `web/host/device/worker.js` calls. Only JSON text crosses, so no object needs freeing.

Each call returns either {"ask": [name, ...]}, a request that the worker carries out and answers
with `resume`, or {"wait": seconds}: how soon to call `work`, with null for never.
"""

import json
import math
from collections.abc import Callable, Coroutine
from typing import Any

from twentynine.device.dispatcher import Device


class Bridge:
    _running: Coroutine[Any, Any, float | None]

    def __init__(self, post: Callable[[str], None], **given: Any) -> None:
        """`post` sends a message to the page. The rest is handed to `Device`."""
        self._device = Device(lambda message: post(json.dumps(message)), **given)

    def receive(self, message: str) -> str:
        self._running = self._device.receive(json.loads(message))
        return self._run(None)

    def work(self) -> str:
        self._running = self._device.work()
        return self._run(None)

    def resume(self, answer: str) -> str:
        return self._run(json.loads(answer))

    def _run(self, answer: object) -> str:
        try:
            return json.dumps({"ask": self._running.send(answer)})
        except StopIteration as stop:
            return json.dumps({"wait": None if stop.value == math.inf else stop.value or 0})
