"""The quiz, as the console plays it."""

from msgspec.structs import replace

from toam.games.quiz.rules import moves, paper, play, rulings, seats, supply  # noqa: F401  (rulings registers its moves)
from toam.games.quiz.rules.audience import audience_view
from toam.games.quiz.rules.controls import controls, paper_forms, paper_switch
from toam.games.quiz.rules.how_to_play import how_to_play
from toam.games.quiz.rules.marking import earned
from toam.games.quiz.rules.menus import lasting_menus, menus
from toam.games.quiz.rules.phases import QUALIFIERS_PACE
from toam.games.quiz.rules.prompt import prompt
from toam.games.quiz.rules.room import room_part, room_rounds
from toam.games.quiz.rules.settings import QuizRules
from toam.games.quiz.rules.state import BOOK, State, Table
from toam.games.quiz.rules.telling import tell
from toam.games.quiz.rules.view import QuizView
from toam.rules.controls import Controls
from toam.rules.events import Event, Log
from toam.rules.forms import Choice, Form
from toam.rules.how_to_play import HowToStep
from toam.rules.menus import MenuItem, Menus
from toam.rules.moves import END, NEXT, Move, Refusal
from toam.rules.room.asking import RoomPart
from toam.rules.room.places import RoomRoundResult
from toam.rules.room_game import PlannedRound, RoomGame
from toam.rules.telling import NO_PICTURES, PictureNames, Telling


class Quiz(RoomGame[Table, State], frozen=True):
    name = "quiz"
    title = "Quiz"
    book = BOOK
    settings_type = QuizRules
    table_type = Table
    state_type = State
    lasting = moves.LASTING

    def start(self) -> tuple[State, Log]:
        if any(each.status == "playing" for each in self.arrivals.arrivals):
            raise Refusal("The room plays the quiz, so it takes no players. Name tables instead.")
        if not self.table.terms and (missing := supply.missing_categories(self.table)):
            raise Refusal(f"The quiz's pack has no category “{missing[0]}”.")
        return State("opening"), []

    def apply(self, state: State, move: Move, step: int = 0) -> tuple[State, Log]:
        if state.over and move.verb in self.lasting:
            raise Refusal("The show is over.")
        after, log = super().apply(state, move, step)
        if move.verb in self.lasting and after.phase == "seats":
            after = seats.shortlisted(self.table, after, log)
        if move == END and (lost := play.on_leaving(state)):
            log.append(Event("outcome", lost))
        return after, log

    def controls(self, state: State) -> Controls:
        return controls(self.table, state)

    def menus(self, state: State) -> Menus:
        return menus(self.table, state)

    def lasting_menus(self, state: State) -> dict[int, MenuItem]:
        return lasting_menus(self.table, state)

    def audience(self, state: State) -> QuizView:
        return audience_view(self.table, state)

    def tell(self, state: State, pictures: PictureNames = NO_PICTURES) -> Telling:
        view = self.audience(state)
        own = replace(prompt(self.table, state, view), warnings=self.reminders(state))
        return replace(tell(view), prompt=own)

    def reminders(self, state: State) -> tuple[str, ...]:
        return () if state.over else paper.reminders(self.table, state)

    def how_to_play(self) -> tuple[HowToStep, ...]:
        return how_to_play(self.table)

    def room(self, state: State) -> RoomPart:
        return room_part(self.table, state)

    def room_earned(self, state: State) -> dict[int, int]:
        is_out = state.phase == "reveal"
        return earned(self.table, state, self.table.marking_up(state)) if is_out else {}

    def room_rounds(self, state: State) -> tuple[RoomRoundResult, ...]:
        return room_rounds(self.table, state)

    def paper_forms(self, state: State) -> tuple[Form, ...]:
        return paper_forms(self.table, state)

    def paper_switches(self, state: State) -> tuple[Choice, ...]:
        tables = () if state.over or state.room.no_phones else range(len(self.table.room.tables))
        return tuple(paper_switch(self.table, state, who) for who in tables)

    def is_seating(self, state: State) -> bool:
        return self.table.rules.qualifier or state.phase == "seats"

    def on_leaving(self, state: State) -> str:
        return play.on_leaving(state)

    def seconds_for(self, state: State, move: Move) -> int:
        if move not in (NEXT, moves.CLOSE_QUESTION, moves.LEAVE_EMPTY):
            return 0
        if state.phase == "question":
            return self.table.seconds_for(self.table.pack.by_id[state.question])
        own = QUALIFIERS_PACE if self.table.rules.qualifier else {}
        return own.get(state.phase, BOOK.traits(state.phase).seconds)

    def planned_rounds(self, asked: tuple[str, ...] = ()) -> tuple[PlannedRound, ...]:
        table, rules = self.table, self.table.rules

        def planned(number: int) -> PlannedRound:
            state = State("intro", round=number, asked=asked)
            questions = () if rules.by_lot else tuple(supply.planned(table, state))
            name, size = supply.round_name(table, number), rules.draws or len(questions)
            shown, wanted = supply.shown_name(table, number), rules.questions or max(size, 1)
            return PlannedRound(name, shown, rules.say, questions, size, wanted)

        return tuple(map(planned, range(supply.count_rounds(table))))
