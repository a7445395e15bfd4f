"""Gives each contestant's phone its view, and turns its taps into commands."""

from collections.abc import Mapping
from math import inf

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from toam.rules.messages import message
from toam.rules.moves import NOT_NOW, Move
from toam.show import commands
from toam.show.commands import DONE, Command, Reply, Sender
from toam.show.judge import Touch
from toam.show.phone_buzzers import PhoneBuzzers
from toam.show.podium_view import podium_of, podium_view
from toam.show.views import PodiumView, Status
from toam.web.messages import Tapped
from toam.web.podium.link_quality import LinkQuality
from toam.web.podium.server import Beat
from toam.web.side import ConsoleSide, Pages

PIPE_SECONDS = 0.25  # allowed for a message to get from the server to this thread
BURST_SECONDS = 0.1  # for a server that was held up to pass on all that it had waiting
REPORT_SECONDS = 1.0
SERVER = Sender("server", "the phones")
TOO_SOON = Reply("refused", phrase="page-buzzer-locked")


class Play(Struct, frozen=True, tag="play"):
    move: Move


class Buzz(Struct, frozen=True, tag="buzz"):
    pass


TAP: json.Decoder[Play | Buzz] = json.Decoder(Play | Buzz)
BEAT = json.Decoder(Beat)


def channel_of(who: int) -> str:
    return f"podium/{who}"


def _who(channel: str) -> int:
    return int(channel.partition("/")[2])


class Phones(ConsoleSide):
    def __init__(self, web: Pages) -> None:
        super().__init__(web)
        self._live = self.console.live
        self._buzzers = PhoneBuzzers() if web.settings.buzzers else None
        self._qualities: dict[str, LinkQuality] = {}  # by channel
        self._seen: set[str] = set()  # the channels that have ever had a phone
        self._arrived = -inf  # the latest beat's time. They come in order.
        self._read = -inf  # when this thread last had a beat or a touch
        self._reported = -inf
        if self._buzzers:
            self._send(commands.PhonesHeard(self._buzzers.settled))

    def _send(self, action: commands.Action) -> None:
        """It makes no new frames, which would be too much work for every tick."""
        self.console.dispatcher.submit(Command(SERVER, 0, action, self.console.clock()))

    def holders(self) -> dict[str, str]:
        return {channel_of(each.who): each.name for each in self._live.show.state.everyone()}

    def views(self) -> Mapping[str, PodiumView | None]:
        worded, picture = self.web.look.words.worded, self.web.picture.copies.small
        views = {e.channel: podium_view(self._live, _who(e.channel)) for e in self.present}
        return {channel: worded(e and replace(e, picture=picture)) for channel, e in views.items()}

    def tapped(self, tapped: Tapped) -> Reply:
        """The reply's own reason is the host's, in English, so it never goes to a phone."""
        reply = self._carry_out(tapped)
        if reply.outcome != "refused":
            return replace(reply, reason="")
        why = message(reply.phrase or NOT_NOW)
        return Reply("refused", self.web.look.words.say("page-refused", why=why))

    def _carry_out(self, tapped: Tapped) -> Reply:
        live, tap, caller = self._live, tapped.tap, tapped.caller
        body, podium = TAP.decode(tap.body), podium_of(live.shown.step.state, _who(caller.channel))
        if podium is None:
            return Reply("refused", phrase="page-not-at-a-podium")
        sender = Sender("podium", caller.channel, podium)
        if isinstance(body, Play):
            return self.console.submit(
                Command(sender, tap.step, commands.Make(body.move), tapped.arrived)
            )
        if self._buzzers is None:
            return Reply("refused")
        if live.holding:
            return self.console.submit(Command(sender, 0, commands.TestBuzzer(), tapped.arrived))
        self._read = self.console.clock()
        touch = self._buzzers.touched(caller.page, podium, tap.at, tapped.arrived)
        return TOO_SOON if self._is_too_soon(touch, self._buzzers) else DONE

    def _is_too_soon(self, touch: Touch, buzzers: PhoneBuzzers) -> bool:
        """The touch is judged in its turn all the same, and so starts the lockout."""
        live = self._live
        if live.latest.controls.race:
            return live.buzzers.judge.would_be_too_soon(touch, buzzers.waiting)
        was_for_the_last_race = touch.claimed < live.showing.started or live.buzzers.record
        return not was_for_the_last_race

    def told(self, body: Raw) -> None:
        beat = BEAT.decode(body)
        self._arrived, self._read = beat.arrived, self.console.clock()
        if quality := self._qualities.get(beat.caller.channel):
            quality.beat(beat.sent, beat.arrived)
        if self._buzzers:
            self._buzzers.beat(beat.caller.page, beat.sent, beat.arrived)

    def tick(self, now: float) -> None:
        self._seen.update(each.channel for each in self.present)
        if self._buzzers:
            self._judge(self._buzzers, now)
        if now - self._reported >= REPORT_SECONDS and (self._seen or self._buzzers):
            self._reported = now
            self._report(now)

    def _seated(self) -> dict[str, tuple[int, str]]:
        """Returns each one's podium and name, by channel."""
        seats = enumerate(self._live.shown.step.state.seats)
        return {channel_of(each.who): (podium, each.name) for podium, each in seats if each}

    def _judge(self, buzzers: PhoneBuzzers, now: float) -> None:
        """The cap is counted only up to a time by which this thread has heard everything."""
        more_to_come = self.web.has_backlog or now - self._read < BURST_SECONDS
        heard = self._arrived if more_to_come else max(self._arrived, now - PIPE_SECONDS)
        podiums = ([e.page for e in self.present if e.channel == c] for c in self._seated())
        touches = tuple(buzzers.release(podiums, heard))
        action = commands.PhonesHeard(buzzers.settled, touches)
        if touches:
            self.console.submit(Command(SERVER, 0, action, now))
        else:
            self._send(action)

    def _report(self, now: float) -> None:
        """A contestant who never had a phone is no fault, unless phones are the buzzers."""
        buzzers, seated = self._buzzers is not None, self._seated()
        connected = filter(self.web.connected, seated)
        self._qualities = {c: self._qualities.get(c) or LinkQuality(now) for c in connected}
        links, parts, troubles = {}, [], []
        for channel, (podium, name) in seated.items():
            if quality := self._qualities.get(channel):
                ok, words = quality.described(now) if buzzers else (True, "connected")
            else:
                ok, words = not (buzzers or channel in self._seen), "not connected"
            links[podium] = f"phone {words}"
            parts.append(f"{name} {words}")
            troubles += [] if ok else [f"{name}'s is {words}"]
        self._send(commands.ReportPhones(links))
        text = f"need a look: {', '.join(troubles)}." if troubles else ", ".join(parts)
        self.console.report(Status("phones", not troubles, text or "nobody is at a podium"))
