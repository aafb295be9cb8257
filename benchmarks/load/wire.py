"""Just enough HTTP and WebSocket for thousands of clients to cost less than their server."""

import asyncio
import json
import struct
import zlib
from collections.abc import Callable
from typing import Any

_TEXT, _CLOSE, _PING, _PONG = 0x1, 0x8, 0x9, 0xA
_FINAL = _MASKED = 0x80
_DEFLATED = 0x40
# A mask of zeros is lawful and leaves the payload as it is. The server unmasks it all the same.
_MASK = bytes(4)
_UPGRADE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    # As every browser offers it.
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n\r\n"
)


class Socket(asyncio.Protocol):
    def __init__(self, hear: Callable[[bytes], None], fail: Callable[[str], None]) -> None:
        self._hear, self._fail = hear, fail
        self.bytes_received = 0
        self._unread = b""
        self._inflater: Any = None
        self._upgraded = asyncio.get_running_loop().create_future()
        self._closing = False

    async def open(self, port: int, path: str) -> None:
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        self._transport.write(_UPGRADE.format(path=path, port=port).encode())
        await self._upgraded

    def send(self, payload: bytes, opcode: int = _TEXT) -> None:
        if len(payload) < 126:
            head = bytes((_FINAL | opcode, _MASKED | len(payload)))
        else:
            head = struct.pack("!BBH", _FINAL | opcode, _MASKED | 126, len(payload))
        self._transport.write(head + _MASK + payload)

    def close(self) -> None:
        self._closing = True
        self._transport.close()

    def connection_lost(self, error: Exception | None) -> None:
        if not self._closing:
            self._fail("a socket was closed")

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        data, start = self._unread + data, 0
        if not self._upgraded.done():
            start = self._read_upgrade(data)
        while self._upgraded.done() and len(data) - start >= 2:
            kind, length, body = data[start], data[start + 1], start + 2
            if length >= 126:
                body += 2 if length == 126 else 8
                length = int.from_bytes(data[start + 2 : body])
            if body + length > len(data):
                break
            start = body + length
            self._read_frame(kind, data[body:start])
        self._unread = data[start:]

    def _read_upgrade(self, data: bytes) -> int:
        head, end, _ = data.partition(b"\r\n\r\n")
        if not end:
            return 0
        if not head.startswith(b"HTTP/1.1 101"):
            self._fail(f"a socket was refused: {head[:40]!r}")
        if b"permessage-deflate" in head:
            self._inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        self._upgraded.set_result(None)
        return len(head) + len(end)

    def _read_frame(self, kind: int, payload: bytes) -> None:
        opcode = kind & 0xF
        if opcode == _TEXT:
            if kind & _DEFLATED:
                payload = self._inflater.decompress(payload + b"\0\0\xff\xff")
            self._hear(payload)
        elif opcode == _PING:
            self.send(payload, _PONG)
        elif opcode == _CLOSE:
            self._fail(f"a socket was closed with {int.from_bytes(payload[:2])}")


async def request(port: int, path: str, secret: str, form: dict[str, Any] | None = None) -> Any:
    """A POST of the form, or with none a GET."""
    method, body = ("GET", "") if form is None else ("POST", json.dumps(form))
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(
        f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: close\r\n"
        f"Authorization: Bearer {secret}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    head, _, reply = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    if not head.startswith(b"HTTP/1.1 20"):
        raise RuntimeError(f"{path} was refused: {reply.decode()}")
    return json.loads(reply)
