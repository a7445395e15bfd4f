"""One page's socket. Sending never waits, and only the latest view is kept."""

import asyncio
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web
from msgspec import Raw, json

from toam.web.cipher import GUEST_BYTES, MESSAGE_BYTES, VIEW_BYTES, Cipher
from toam.web.limits import BUFFER_BYTES, LONGEST_BURST
from toam.web.messages import Caller, Envelope, View

# Why a socket was closed. connection.js has the same numbers.
UNPAIRED, FULL, REPLACED, TOO_FAST, CROWDED = 4001, 4002, 4003, 4004, 4005


def encode_view(view: object, topic: str = "view") -> bytes:
    """Do it once, however many devices are to be shown the result."""
    return json.encode(View(topic, view if isinstance(view, Raw) else Raw(json.encode(view))))


class Device:
    def __init__(
        self,
        caller: Caller,
        address: str,
        back: bool,
        paired: bool,
        socket: web.WebSocketResponse,
        cipher: Cipher,
        transport: asyncio.Transport | None,
    ) -> None:
        self.caller = caller
        self.address = address  # on the network. It is never stored.
        self.back = back  # its page has been connected before
        self.paired = paired
        self.dismissed: int | None = None
        self._socket = socket
        self._cipher = cipher
        self._transport = transport
        self._views: dict[str, tuple[bytes, bool]] = {}
        self._messages: deque[bytes] = deque(maxlen=LONGEST_BURST)
        self._waiting = asyncio.Event()

    def show(self, view: bytes, topic: str = "view", public: bool = False) -> None:
        """`view` is from `encode_view`. A public one goes to a guest in the clear, for speed."""
        self._views[topic] = view, public and not self.paired
        self._waiting.set()

    async def show_at_once(self, view: bytes) -> None:
        """Sends a guest's public view. If the line is clear, this saves waking the writer."""
        line = self._transport
        might_wait = not line or line.get_write_buffer_size() or len(view) > BUFFER_BYTES // 2
        if self._views or self.dismissed or might_wait:
            self.show(view, public=True)
            return
        try:
            await self._socket.send_frame(view, WSMsgType.TEXT)
        except ConnectionError:
            return

    def say(self, message: Envelope) -> None:
        self._messages.append(json.encode(message))
        self._waiting.set()

    def dismiss(self, code: int) -> None:
        """Nothing more is sent to it, or heard from it."""
        self.dismissed = code
        self._waiting.set()

    async def write(self) -> None:
        """Views go first, so that a page has the result of a tap by the time it is confirmed."""
        socket, cipher = self._socket, self._cipher
        sizes = (VIEW_BYTES, MESSAGE_BYTES) if self.paired else (GUEST_BYTES, GUEST_BYTES)
        with suppress(ConnectionError):
            while self.dismissed is None:
                if self._views:
                    view, public = self._views.pop(next(iter(self._views)))
                    if public:
                        await socket.send_frame(view, WSMsgType.TEXT)
                    else:
                        await socket.send_bytes(cipher.encrypt(view, sizes[0]))
                elif self._messages:
                    await socket.send_bytes(cipher.encrypt(self._messages.popleft(), sizes[1]))
                else:
                    self._waiting.clear()
                    await self._waiting.wait()
            await socket.close(code=self.dismissed)
