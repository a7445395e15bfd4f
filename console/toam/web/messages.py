"""What passes between a page, the server and the console. All of it is JSON.

Times are in seconds on the monotonic clock, which the console and the server share.
"""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from toam.show.commands import Reply

Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Count = Annotated[int, Meta(ge=0, le=2**53)]
# Two of the look's files are for the server itself.
LOOK_MARK, WRONG_ADDRESS = "/look-mark.txt", "/wrong-address.txt"


class Envelope(Struct, frozen=True, tag=str.lower):
    pass


class Hello(Envelope, frozen=True):
    device: Token  # the browser keeps it
    page: Token  # new at each load
    back: bool = False  # it has tried before, so it waits for a place and does not take one


class Ping(Envelope, frozen=True):
    sent: float  # on the page's own clock


class Tap(Envelope, frozen=True):
    """It gets one `Replied`. Sent again, it gets the same one and does nothing more."""

    serial: Count
    run: str  # from the `Welcome` of the console that it was meant for
    step: Count  # that the page was showing
    at: float  # the page's estimate, which nothing has checked
    body: Raw


class Note(Envelope, frozen=True):
    """Between a page and its role's server side, either way. It gets no reply."""

    body: Raw


FromPage = Ping | Tap | Note


class Welcome(Envelope, frozen=True):
    run: str
    now: float
    look: str  # its mark, by which a page knows that it was loaded with another


class Pong(Envelope, frozen=True):
    sent: float
    now: float


class Replied(Envelope, frozen=True):
    serial: int
    reply: Reply


class View(Envelope, frozen=True):
    topic: str  # a page is sent only the latest view for each topic
    view: Raw


class Start(Envelope, frozen=True):
    """The first thing that the server is told."""

    run: str
    host: str
    port: int
    names: tuple[str, ...]  # that it answers to, as well as any IP address
    files: dict[str, bytes]  # the look, by path


class Access(Envelope, frozen=True):
    roles: tuple[str, ...]  # whose pages are let in; any other is told to try again
    keys: dict[str, bytes]  # by channel


class Views(Envelope, frozen=True):
    views: dict[str, Raw]  # those that changed, by name. One that is null has gone.


class Pictures(Envelope, frozen=True):
    """These are the only copies of a question's picture that may now be served."""

    files: dict[str, bytes]  # by path


class ForPage(Envelope, frozen=True):
    page: str
    replied: Replied


class Returned(Envelope, frozen=True):
    """What a role's console side made of an `Asked`."""

    role: str
    body: Raw


ToServer = Start | Access | Pictures | Views | ForPage | Returned


class Listening(Envelope, frozen=True):
    port: int


class Failed(Envelope, frozen=True):
    why: str


class Fault(Envelope, frozen=True):
    """A bug in the server, to be reported with the console's own."""

    trace: str


class Alive(Envelope, frozen=True):
    pass


class Caller(Struct, frozen=True):
    channel: str
    device: str
    page: str


class Present(Envelope, frozen=True):
    """Every device that is connected in one paired role."""

    role: str
    callers: tuple[Caller, ...]


class Tapped(Envelope, frozen=True):
    caller: Caller
    tap: Tap
    arrived: float


class Told(Envelope, frozen=True):
    """From a role's server side to its console side."""

    role: str
    body: Raw


class Asked(Envelope, frozen=True):
    """Like `Told`, but it is dealt with away from the show's thread, and gets a `Returned`."""

    role: str
    body: Raw


ToConsole = Listening | Failed | Fault | Alive | Present | Tapped | Told | Asked
