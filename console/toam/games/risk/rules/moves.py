"""The moves of Five-Card Risk, beside those that every game has."""

from toam.rules.moves import Move, Name, Number, Verb, Word

LINE = Verb[Name, Word]("line")
ANSWER = Verb[Word]("answer")
OVERRULE = Move("overrule")
WAGER = Verb[Name, Number]("wager")
FREEZE = Verb[Name]("freeze")
RISK = Verb[Name]("risk")
AGAIN = Move("again")
