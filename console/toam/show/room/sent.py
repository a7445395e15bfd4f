"""What comes from a guest's phone."""

from typing import Annotated

from msgspec import Meta, Struct

from toam.rules.limits import at_most

Typed = Annotated[str, at_most(200)]


class Give(Struct, frozen=True, tag="answer"):
    question: Annotated[str, Meta(max_length=32)]  # its key
    what: int | Typed


class AskName(Struct, frozen=True, tag="name"):
    name: Typed


class JoinTable(Struct, frozen=True, tag="join"):
    table: Annotated[int, Meta(ge=0, le=2**31)]
    code: Typed = ""


class LeaveTable(Struct, frozen=True, tag="leave"):
    pass


class SendUp(Struct, frozen=True, tag="send-up"):
    """A table that has won a seat says who will take it."""

    name: Typed


class Withdraw(Struct, frozen=True, tag="withdraw"):
    """Another browser has taken this one's turn, so whatever it could still change is dropped."""


FromPhone = Give | AskName | JoinTable | LeaveTable | SendUp


class Sent(Struct, frozen=True, array_like=True):
    browser: str  # a digest of its token
    body: FromPhone | Withdraw
    arrived: float
    address: str = ""  # the phone's, which the console changes for a mark of it
