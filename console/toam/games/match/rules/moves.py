"""The moves of Three on a Match, beside those that every game has."""

from typing import Annotated

from toam.rules.moves import Move, Name, Number, Verb, Word

CATEGORY = Verb[Number]("category")
BUZZ = Verb[Name]("buzz")
TIE = Move("tie")
CODES = Verb[Number, Number]("codes")
CODE = Verb[Name, Number]("code")  # one contestant's, when the other has sent theirs in
# A riddlegram's number, a buzzcode and an answer, sent in from a phone.
WRITE = Verb[Name, Annotated[str, "(for)"], Number, Number, Name]("write")
CORRECT = Move("correct")
WRONG = Move("wrong")
GRID = Move("grid")
PASS = Move("pass")
BOX = Verb[Number, Word]("box")
SIDEBAR = Verb[Number]("sidebar")
DIGIT = Verb[Number]("digit")
OPEN = Verb[Number]("open")
KEEP = Move("keep")
OVERTURN = Verb[Number]("overturn")
CREDIT = Verb[Name, Number]("credit")  # the point of a riddlegram that nobody scored
AMEND = Verb[Name, Number]("amend")
PASS_OVER = Verb[Name]("pass-over")
BRING_FORWARD = Verb[Name]("bring-forward")
