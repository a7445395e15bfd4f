"""Passes on each phone's beats, with the time at which they arrived."""

import time

from msgspec import Raw, Struct, json

from toam.web.messages import Caller
from toam.web.server.device import Device
from toam.web.server.side import ServerSide


class Sent(Struct, frozen=True):
    sent: float  # on the console's clock, as the phone reckons it


class Beat(Struct, frozen=True):
    caller: Caller
    sent: float
    arrived: float


class Beats(ServerSide):
    def noted(self, device: Device, body: Raw) -> None:
        self.tell(Beat(device.caller, json.decode(body, type=Sent).sent, time.monotonic()))
