"""Gives a request what it needs from the show's look."""

from dataclasses import replace

from toam.look.look import Look
from toam.look.words import Words
from toam.rules.characters import tidy
from toam.rules.room.typed import Notation
from toam.store.request import Request


def in_the_look(request: Request, look: Look) -> Request:
    words, made_up = look.words, look.words.made_up_names()
    return replace(
        request,
        undrawable=look.undrawable,
        notation=Notation(words.amounts.decimal, words.amounts.thousands),
        made_up=None if made_up == Words().made_up_names() else made_up,
        table_name=lambda number: tidy(words.say("table-number", number=number)),
    )
