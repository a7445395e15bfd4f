"""The longest texts and largest sums that the console takes, and so that the screens must fit."""

NAME_LENGTH = 40
CATEGORY_LENGTH = 60
QUESTION_LENGTH = 300
ANSWER_LENGTH = 120
NOTE_LENGTH = 300
PRIZE_NAME_LENGTH = 80
CURRENCY_LENGTH = 4
LARGEST_AMOUNT = 999_999_999
