"""The longest texts and largest sums that the console takes, and so that the screens must fit."""

NAME_LENGTH = 40
CATEGORY_LENGTH = 60
QUESTION_LENGTH = 300
ANSWER_LENGTH = 120
ACCEPT_LENGTH = 200  # of all the other accepted answers together
MOST_ACCEPTED = 10
FACT_LENGTH = 300
NOTE_LENGTH = 300
PRIZE_NAME_LENGTH = 80
CURRENCY_LENGTH = 4
CURRENCY_WORD_LENGTH = 12
LARGEST_AMOUNT = 999_999_999
ROOM_NUMBER_LENGTH = 12
