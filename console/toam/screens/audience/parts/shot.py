"""All that a scene is drawn from and with, and its timing."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

from icu import Locale, UnicodeString

from toam.look.look import Look
from toam.rules.messages import Text
from toam.rules.views import View
from toam.rules.words import gist
from toam.screens.audience.art.kit import Kit
from toam.screens.audience.drawing.canvas import Canvas
from toam.screens.audience.drawing.motion import AT_REST, STEADY, Cycle, Motion, Once
from toam.screens.audience.drawing.palette import Palette
from toam.screens.audience.drawing.viewport import Viewport
from toam.screens.audience.parts.scenery import Scenery
from toam.screens.box import Box
from toam.show.views import AudienceView

V = TypeVar("V", bound=View, covariant=True)
# The overlay and the phones give a result as soon as the view holds it, so a scene must too.
# Whatever brings it on starts at once, and is over in this many seconds. To keep the audience
# waiting, a game gives its event some suspense, which every view then follows.
ENTRANCE = 0.5
TURN_UP = 0.32
COUNT_STEPS = 10


@dataclass(frozen=True)
class Shot(Generic[V]):
    """While `hidden`, something is turning over, and `view` is the one from before the move."""

    canvas: Canvas
    scenery: Scenery
    kit: Kit
    colours: Palette
    look: Look
    viewport: Viewport
    frame: AudienceView
    view: V
    before: V | None

    @property
    def hidden(self) -> bool:
        return self.frame.revealing

    @property
    def fresh(self) -> bool:
        """Says whether a move has just shown its result: not so after an undo or a resume."""
        return self.before is not None and not self.hidden

    @property
    def arriving(self) -> bool:
        """Says whether that move began this phase."""
        return self.changed(lambda view: view.phase)

    def money(self, amount: int, is_gain: bool = False) -> str:
        return self.look.words.money(amount, self.view.currency, is_gain)

    def say(self, key: str, /, **values: Text | int) -> str:
        """Returns a phrase of the catalogue, toam_assets/words/en.yaml, in the show's language."""
        return self.look.words.say(key, **values)

    def text(self, text: Text) -> str:
        """Words a message from the rules. Somebody's own text stays as it is."""
        return self.look.words.text(text)

    def capitals(self, text: str) -> str:
        """Follows the language: Turkish keeps the dot on its İ, and Greek drops its accents."""
        return str(UnicodeString(text).toUpper(Locale(self.look.words.locale.language)))

    def shout(self, key: str, /, **values: Text | int) -> str:
        return self.capitals(self.say(key, **values))

    def photo_of(self, name: str) -> str:
        """Returns the evening's photograph of a contestant, or else the look's. Empty if there is
        none.
        """
        own = dict(self.view.portraits).get(name)
        return own or (self.look.photos.get(gist(name), "") if self.look.photos else "")

    def changed(self, part: Callable[[V], object]) -> bool:
        return self.before is not None and part(self.before) != part(self.view)

    def counted(self, start: int, end: int, is_gain: bool = False) -> str:
        """Returns the amount reached so far, as money counts from one sum to another."""
        step = COUNT_STEPS
        if start != end and self.fresh and not self.canvas.still:
            moments = (ENTRANCE * n / COUNT_STEPS for n in range(1, COUNT_STEPS + 1))
            step = sum(self.canvas.after(self.frame.revealed + each) for each in moments)
        return self.money(end + round((start - end) * (1 - step / COUNT_STEPS) ** 2), is_gain)

    def entering(
        self, box: Box, when: bool = True, kind: Once = Once.POP, cycle: Cycle = STEADY
    ) -> AbstractContextManager[None]:
        move = Motion(kind, 0.0, 0.4, 4 * box.w if kind == Once.TURN_UP else 70)
        return self.canvas.moving(box.centre, move if when and self.fresh else AT_REST, cycle)

    @contextmanager
    def turning(self, box: Box, when: bool = True) -> Iterator[None]:
        """A back turns until it is edge on at the reveal; only then does the face open."""
        frame, depth = self.frame, 4 * box.w
        move = AT_REST
        if when and self.hidden:
            move = Motion(
                Once.TURN_AWAY,
                frame.started - frame.revealed,
                frame.revealed - frame.started,
                depth,
            )
        elif when and self.fresh:
            move = Motion(Once.TURN_UP, 0.0, TURN_UP, depth)
        with self.canvas.moving(box.centre, move):
            yield
