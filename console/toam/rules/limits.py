"""The longest texts and largest sums that the console takes, and so that the screens must fit.

A length is in whole characters, as `characters.length` counts them.
"""

from msgspec import Meta

from toam.rules.characters import MOST_CODE_POINTS

NAME_LENGTH = 40
CATEGORY_LENGTH = 60
QUESTION_LENGTH = 300
ANSWER_LENGTH = 120
CHOICE_LENGTH = 120
MOST_CHOICES = 6
ACCEPT_LENGTH = 200  # of all the other accepted answers together
MOST_ACCEPTED = 10
FACT_LENGTH = 300
NOTE_LENGTH = 300
SPONSOR_LENGTH = 40
PRIZE_NAME_LENGTH = 80
CURRENCY_LENGTH = 4
CURRENCY_WORD_LENGTH = 12
LARGEST_AMOUNT = 999_999_999
ROOM_NUMBER_LENGTH = 12
WHOLE_CHARACTERS = "x-characters"


def at_most(characters: int, least: int | None = None) -> Meta:
    """Limits a text field. msgspec caps its code points, and a file's reader counts the rest."""
    return Meta(
        min_length=least,
        max_length=characters * MOST_CODE_POINTS,
        extra_json_schema={WHOLE_CHARACTERS: characters},
    )
