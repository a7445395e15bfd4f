"""Lets sockets in, and passes messages between them, their roles and the console."""

import asyncio
import time
from collections.abc import Callable, Iterable
from pkgutil import resolve_name
from socket import SO_SNDBUF, SOL_SOCKET
from traceback import format_exc

from aiohttp import WSMessageTypeError, WSMsgType, web
from msgspec import DecodeError, json
from nacl.exceptions import CryptoError

from toam.web import limits, messages
from toam.web.cipher import GUEST_BYTES, GUEST_KEY, Cipher, accept
from toam.web.messages import LOOK_MARK, Caller, FromPage, Hello, Start, ToConsole, ToServer
from toam.web.roles import EVERY_ROLE, role_of
from toam.web.server.device import CROWDED, FULL, REPLACED, TOO_FAST, UNPAIRED, Device
from toam.web.server.lobby import Lobby
from toam.web.server.side import ServerSide

HEARTBEAT_SECONDS = 6.0
CLOSING_SECONDS = 1.0
FROM_PAGE: json.Decoder[FromPage] = json.Decoder(FromPage)
BAD_SOCKET = (
    CryptoError, DecodeError, UnicodeError, RecursionError, WSMessageTypeError, TimeoutError,
    ConnectionError,
)  # fmt: skip


class Hub:
    def __init__(self, start: Start, send: Callable[[ToConsole], None], lobby: Lobby) -> None:
        self.pictures: dict[str, bytes] = {}  # by path
        self._run, self._look = start.run, start.files[LOOK_MARK].decode()
        self._send = send
        self._lobby = lobby
        self._roles: tuple[str, ...] = ()
        self._keys: dict[str, bytes] = {}
        self._sides: dict[str, ServerSide] = {
            role.name: resolve_name(role.server_side)(role, send, self._run) for role in EVERY_ROLE
        }

    def from_console(self, message: ToServer) -> None:
        match message:
            case messages.Access(roles, keys):
                before, self._keys, self._roles = self._keys, keys, roles
                for side in self._sides.values():
                    for device in side.devices.values():
                        if keys.get(device.caller.channel) != before.get(device.caller.channel):
                            device.dismiss(UNPAIRED)
            case messages.Pictures(files):
                self.pictures = files
            case messages.Views(views):
                for name, view in views.items():
                    gone = len(view) == 4 and bytes(view) == b"null"
                    self._sides[role_of(name)].published(name, None if gone else view)
            case messages.ForPage(page, replied):
                for side in self._sides.values():
                    if side.role.paired and page in side.devices:
                        side.devices[page].say(replied)
            case messages.Returned(role, body):
                self._sides[role].returned(body)

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        channel = request.match_info["channel"]
        side = self._sides.get(role_of(channel))
        if side is None or not (side.role.paired or channel == side.role.name):
            raise web.HTTPNotFound
        if side.role.name not in self._roles:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(
            timeout=CLOSING_SECONDS,
            autoping=False,  # so that pings count against the limit
            heartbeat=HEARTBEAT_SECONDS,
            compress=False,  # Safari mishandles it, and it would undo the padding
            max_msg_size=side.role.longest_message,
            writer_limit=limits.BUFFER_BYTES,
        )
        transport = request.transport
        if transport and not side.role.paired:
            transport.set_write_buffer_limits(limits.BUFFER_BYTES)
            line = transport.get_extra_info("socket")
            line.setsockopt(SOL_SOCKET, SO_SNDBUF, limits.BUFFER_BYTES)
        await socket.prepare(request)
        try:
            address = request.remote or ""
            hello, cipher = await self._shake_hands(socket, side, channel, address)
            self._lobby.leave(request.protocol)
            caller = Caller(channel, hello.device, hello.page)
            device = Device(
                caller, address, hello.back, side.role.paired, socket, cipher, transport
            )
            await self._serve(socket, side, device, cipher)
        except _Refused as refusal:
            await socket.close(code=refusal.args[0])
        except BAD_SOCKET:
            pass
        except Exception:
            self._send(messages.Fault(format_exc()))
        if transport and transport.get_write_buffer_size():
            transport.abort()  # closing would wait for ever on a phone that has stopped reading
        return socket

    def _key(self, side: ServerSide, channel: str) -> bytes:
        if not side.role.paired:
            return GUEST_KEY
        if channel not in self._keys:
            raise _Refused(UNPAIRED)
        return self._keys[channel]

    def _check_space(self, side: ServerSide, hello: Hello, address: str) -> None:
        """Roles are counted apart. A page that is back after a drop still has its place."""
        if side.role.paired or hello.page in side.devices:
            return
        if _over_the_share(side, address):
            if hello.back:
                raise _Refused(CROWDED)
        elif len(side.devices) >= limits.share(limits.MOST_GUESTS):
            raise _Refused(FULL)

    async def _shake_hands(
        self, socket: web.WebSocketResponse, side: ServerSide, channel: str, address: str
    ) -> tuple[Hello, Cipher]:
        key = self._key(side, channel)
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            try:
                reply, cipher = accept(key, await socket.receive_bytes())
            except CryptoError:
                raise _Refused(UNPAIRED) from None
            await socket.send_bytes(reply)
            hello = json.decode(cipher.decrypt(await socket.receive_bytes()), type=Hello)
            self._check_space(side, hello, address)
            welcome = json.encode(messages.Welcome(self._run, time.monotonic(), self._look))
            await socket.send_bytes(cipher.encrypt(welcome, GUEST_BYTES))
        if self._key(side, channel) != key:  # revoked meanwhile
            raise _Refused(UNPAIRED)
        return hello, cipher

    async def _serve(
        self, socket: web.WebSocketResponse, side: ServerSide, device: Device, cipher: Cipher
    ) -> None:
        caller = device.caller
        self._make_space(side, device)
        writer = asyncio.create_task(device.write())
        try:
            side.admit(device)
            allowance, last = float(limits.LONGEST_BURST), time.monotonic()
            async for frame in socket:
                now = time.monotonic()
                earned = (now - last) * side.role.messages_a_second
                allowance, last = min(limits.LONGEST_BURST, allowance + earned) - 1, now
                if allowance < 0:
                    device.dismiss(TOO_FAST)
                if device.dismissed or frame.type in (WSMsgType.TEXT, WSMsgType.ERROR):
                    break
                if frame.type == WSMsgType.BINARY:
                    self._hear(side, device, FROM_PAGE.decode(cipher.decrypt(frame.data)))
                elif frame.type == WSMsgType.PING:
                    await socket.pong(frame.data)
        finally:
            writer.cancel()
            if side.devices.get(caller.page) is device:
                side.let_go(device)
        async with asyncio.timeout(CLOSING_SECONDS):
            await socket.close(code=device.dismissed or 1000, drain=False)

    def _make_space(self, side: ServerSide, device: Device) -> None:
        """A page that is back replaces its own dead socket. A link or address has only a few."""
        caller = device.caller
        _dismiss(side, filter(None, [side.devices.get(caller.page)]), REPLACED)
        if side.role.paired:
            sharing = [e for e in side.devices.values() if e.caller.channel == caller.channel]
            _dismiss(side, sharing[: 1 - limits.MOST_ON_ONE_LINK], REPLACED)
        else:
            _dismiss(side, _over_the_share(side, device.address), CROWDED)

    def _hear(self, side: ServerSide, device: Device, message: FromPage) -> None:
        match message:
            case messages.Ping(sent):
                device.say(messages.Pong(sent, time.monotonic()))
                side.pinged(device, message)
            case messages.Tap():
                side.tapped(device, message)
            case messages.Note(body):
                side.noted(device, body)


def _over_the_share(side: ServerSide, address: str) -> list[Device]:
    """Returns the guests' pages that must go if that address is to have one more."""
    there = [] if side.addresses_are_shared else side.at_address.get(address, [])
    return there[: 1 - limits.MOST_AT_ONE_ADDRESS]


def _dismiss(side: ServerSide, devices: Iterable[Device], code: int) -> None:
    for device in devices:
        device.dismiss(code)
        side.let_go(device)


class _Refused(Exception):
    """Its argument is the code to close the socket with."""
