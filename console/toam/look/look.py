"""Everything that a show is drawn with and sounds like."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct, field

from toam.look.colours import Colours
from toam.look.fallback import undrawable
from toam.look.fonts import Font
from toam.look.pictures import Picture
from toam.look.sounds import SoundName
from toam.look.words import Words
from toam.packs.media_files import MediaFiles
from toam.rules.messages import Text
from toam.rules.telling import PictureNames
from toam.rules.views import Sponsor


class Look(Struct, frozen=True, kw_only=True):
    title: str  # when empty, the game's own name is used
    logo: Picture | None
    backdrop: Picture | None = None
    colours: Colours
    text_fonts: tuple[Font, ...]  # first choice first
    display_fonts: tuple[Font, ...]  # for titles and numbers; it ends with the text fonts
    pictures: Mapping[str, tuple[Picture, ...]]  # by the key of a game's `PictureSet`
    sounds: Mapping[SoundName, Path]
    named_sounds: Mapping[str, Path]  # played on demand: the stock ones, then the producer's
    reduced_motion: bool
    words: Words
    show_margin: bool = False
    photos: Mapping[str, str] = {}  # files, by the `gist` of a contestant's name
    sponsors: Mapping[str, Sponsor] = {}  # by the `gist` of a category's name
    folder: Path = Path()  # from which the names of photographs, slides and music are found
    media: MediaFiles = field(default_factory=MediaFiles)  # the questions' pictures and clips

    def title_for(self, own: Text) -> str:
        """A title that the show was given comes before the look's, and a stock one after."""
        return own if isinstance(own, str) else self.title or self.words.text(own)

    def picture_names(self) -> PictureNames:
        return {key: tuple(e.name for e in pictures) for key, pictures in self.pictures.items()}

    def undrawable(self, text: str) -> str | None:
        """Says why this text cannot be drawn, or None if it can."""
        return undrawable(text, self.text_fonts)
