"""A proxy in front of PostgreSQL that can lose every NOTIFY, and nothing else."""

import asyncio
import time
from contextlib import suppress

NOTIFICATION = b"A"


class NoticeThief:
    """Its clients must not ask for encryption, which would hide the messages."""

    def __init__(self, connect):
        self.dropped, self.port = 0, None
        self._connect, self._until = connect, 0.0

    async def start(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._listener.sockets[0].getsockname()[1]

    def close(self):
        self._listener.close()

    def drop_for(self, seconds):
        self._until = time.monotonic() + seconds

    async def _serve(self, from_client, to_client):
        # Being cancelled is the ordinary end of a connection that outlives the test.
        with suppress(OSError, asyncio.CancelledError):
            from_database, to_database = await self._connect()
            await asyncio.gather(
                _carry(from_client, to_database, lambda data: (data, b"")),
                _carry(from_database, to_client, self._sift),
            )
        to_client.close()

    def _sift(self, data):
        """The whole messages to pass on, and the rest. Each is a letter, a length and a body."""
        kept, start = [], 0
        while len(data) - start >= 5:
            end = start + 1 + int.from_bytes(data[start + 1 : start + 5])
            if end > len(data):
                break
            if data.startswith(NOTIFICATION, start) and time.monotonic() < self._until:
                self.dropped += 1
            else:
                kept.append(data[start:end])
            start = end
        return b"".join(kept), data[start:]


async def _carry(reader, writer, sift):
    rest = b""
    try:
        while data := await reader.read(65536):
            whole, rest = sift(rest + data)
            writer.write(whole)
            await writer.drain()
    finally:
        writer.close()
