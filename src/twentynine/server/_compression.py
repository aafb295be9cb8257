"""WebSocket compression that costs an idle socket no memory, and a move little time."""

import zlib
from collections.abc import Sequence
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

try:
    # As small as zlib's output, in a third of the time. It is not built for every processor.
    from isal.isal_zlib import compressobj
except ImportError:
    from zlib import compressobj  # type: ignore[assignment]

_LEVEL = _MEMORY_LEVEL = 1
# RFC 7692 leaves out the four bytes that end every flush.
_FLUSH_MARK = 4


class _Deflate(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is not Opcode.TEXT or not frame.fin:
            return super().encode(frame)
        packer = compressobj(_LEVEL, zlib.DEFLATED, -self.local_max_window_bits, _MEMORY_LEVEL)
        packed = packer.compress(frame.data) + packer.flush(zlib.Z_SYNC_FLUSH)
        return Frame(Opcode.TEXT, packed[:-_FLUSH_MARK], rsv1=True)


class _Offer(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        windows = agreed.remote_max_window_bits, agreed.local_max_window_bits
        return answer, _Deflate(True, True, *windows)


# Each message is packed by itself, so an idle socket holds none of zlib's 50 kB.
_OFFER = _Offer(
    server_no_context_takeover=True, client_no_context_takeover=True, server_max_window_bits=12
)


class LeanSocket(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if self.config.ws_per_message_deflate:
            self.conn.available_extensions = [_OFFER]
