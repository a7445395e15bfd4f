"""From an evening file to its plan. Every fault is noted with its line, and none stops the rest."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import UNSET, convert, to_builtins
from msgspec.structs import replace

from toam.evening import file
from toam.evening.file import EveningFile, ItemEntry, PlayerEntry, SlideEntry
from toam.evening.reading_prizes import PrizesReader
from toam.evening.rules import plan
from toam.evening.rules.plan import UNTITLED, AnyItem, Plan, Profile, Round
from toam.evening.values import currency_sign, read_time, why_not_found
from toam.formats.fence import may_read, within_reach
from toam.formats.naming import note_name
from toam.formats.settings import SettingsFile
from toam.formats.text import Undrawable, quoted, suggestion
from toam.formats.yaml_tree import fold
from toam.games.kind import GameKind
from toam.games.registry import GAMES, load_rules, most_per_category
from toam.packs.layout import Layout, named_columns
from toam.packs.load import pack_files
from toam.problem import Problem
from toam.rules.characters import tidy
from toam.rules.moves import Refusal
from toam.rules.names import name_key, names_on, new_name
from toam.rules.room_game import RoomGame, RoomGameSettings
from toam.rules.settings import Settings
from toam.rules.views import Sponsor
from toam.rules.words import listed

Keys = tuple[str | int, ...]


class EveningSource:
    """An evening file that has been read. `file.checked()` raises Problem with its faults."""

    def __init__(self, path: Path, undrawable: Undrawable = lambda text: None) -> None:
        self.file = SettingsFile(path, EveningFile)
        self.folder = path.parent
        self.typed = self.file.value
        self.media: list[tuple[Keys, str]] = []  # each picture and tune found, with its keys
        self.undrawable = undrawable
        self._rules: dict[Path | None, dict[str, Settings]] = {}
        self._settings: list[Settings] = []

    @property
    def packs(self) -> tuple[Path, ...]:
        return pack_files((each.file for each in self._pack_entries()), self.locate)

    @property
    def used(self) -> tuple[Path, ...]:
        return tuple(map(self.locate, _several(self.typed.used)))

    def _pack_entries(self) -> list[file.PackEntry]:
        typed = self.typed.packs
        entries = typed if isinstance(typed, tuple) else (typed,)
        return [file.PackEntry(each) if isinstance(each, str) else each for each in entries]

    def layouts(self) -> dict[Path, Layout]:
        layouts: dict[Path, Layout] = {}
        for n, entry in enumerate(self._pack_entries()):
            try:
                columns = named_columns(entry.columns.items())
            except ValueError as error:
                keys = (n,) if isinstance(self.typed.packs, tuple) else ()
                self.file.fault(str(error), "packs", *keys, "columns")
                continue
            layout = Layout(columns, entry.counts_from, entry.leave_out)
            layouts |= dict.fromkeys(pack_files([entry.file], self.locate), layout)
        return layouts

    @property
    def look(self) -> Path | None:
        return self.locate(self.typed.look) if self.typed.look else None

    def locate(self, name: str) -> Path:
        file = within_reach(self.folder / name.replace("\\", "/"), self.file.path)
        return note_name(self.file.path, name, file)

    def players(self) -> dict[str, Profile]:
        players: dict[str, Profile] = {}
        entries = self.typed.players
        if isinstance(entries, str):
            entries = tuple(filter(str.strip, names_on(entries, file.MOST_PLAYERS)))
        for n, typed in enumerate(entries):
            entry = PlayerEntry(typed) if isinstance(typed, str) else typed
            try:
                name = self._shown(new_name(entry.name, players), "players", n)
            except Refusal as refusal:
                self.file.fault(str(refusal), "players", n)
                continue
            photo = self._media(entry.photo, "players", n, "photo")
            players[name] = Profile(photo, self._shown(entry.about, "players", n, "about"))
        return players

    def read_plan(self, names: Sequence[str], rules: Path | None = None) -> Plan:
        """`names` are the contestants by id. `rules` stands in for the file's own."""
        typed = self.typed
        rules = rules or (self.locate(typed.rules) if typed.rules else None)
        self._rules_in(rules, "rules")
        entries = [_in_full(each) for each in typed.order]
        items = [self._item(each, names, rules, "order", n) for n, each in enumerate(entries)]
        order = tuple(_explaining_its_round(n, items) for n in range(len(items)))
        minutes = (self._allowed(entries[n], item, "order", n) for n, item in enumerate(order))
        room_needs = (
            convert(each.rules, GAMES[each.game].game.settings_type).need
            for each in order
            if isinstance(each, plan.RoomRound)
        )
        currency = self._settings[0].currency if self._settings else "$"
        if typed.currency is not None:
            currency = currency_sign(self._shown(typed.currency, "currency"))
        prizes = PrizesReader(self.file, self._shown).read(currency)
        if prizes and not (prizes.places or prizes.rate) and any(type(e) is Round for e in order):
            currency = self._money_on_the_stage(currency, prizes.currency)
        return Plan(
            currency=currency,
            title=self._shown(typed.title or UNTITLED, "title"),
            title_is_typed=typed.title == UNTITLED,
            date=self._shown(typed.date, "date"),
            starts=self._starts(),
            folder=str(self.folder.absolute()),
            order=order,
            allowed={n: round(60 * each) for n, each in enumerate(minutes) if each},
            prizes=prizes,
            per_category=most_per_category(self._settings),
            for_the_room=any(need.for_the_room for need in room_needs),
        )

    def _money_on_the_stage(self, scores: str, prizes: str) -> str:
        """Scores that are money are paid with the room's prizes, and so in their currency."""
        if self.typed.currency is not None and scores != prizes:
            cause = f"with no `places` or `rate` the stage's scores are money, in {scores.strip()}."
            self.file.fault(f"{cause} Give the room's prizes in that, or give `places`.", "prizes")
        return prizes

    def tables(self, numbered: Callable[[int], tuple[str, ...]]) -> tuple[str, ...]:
        if not isinstance(typed := self.typed.tables, tuple):
            return numbered(typed or 0)
        names: list[str] = []
        for n, name in enumerate(typed):
            try:
                names.append(self._shown(new_name(name, names), "tables", n))
            except Refusal as refusal:
                self.file.fault(str(refusal).replace("contestant", "table"), "tables", n)
        return tuple(names)

    def _starts(self) -> int | None:
        starts = read_time(self.typed.starts)
        if self.typed.starts and starts is None:
            cause = f"{quoted(self.typed.starts)} should be a time of day, such as 19:30 or 7.30pm."
            self.file.fault(cause, "starts")
        return starts

    def _shown(self, text: str, *keys: str | int) -> str:
        if why := self.undrawable(" ".join(text.split())):
            self.file.fault(f"the big screen cannot show this: {why}", *keys)
        return text

    def _media(self, name: str, *keys: str | int) -> str:
        typed, name = name, name.replace("\\", "/")
        if name and not may_read(self.folder / name, self.file.path):
            self.file.fault(f"{name} is outside the evening's folder.", *keys)
            return ""
        if name and (cause := why_not_found(self.folder, name)):
            self.file.fault(cause, *keys)
        elif name:
            self.media.append((keys, name))
            note_name(self.file.path, typed, self.folder / name)
        return name

    def _rules_in(self, path: Path | None, *keys: str | int) -> dict[str, Settings]:
        if path not in self._rules:
            try:
                self._rules[path] = load_rules(path)
            except Problem as problem:
                self._rules[path] = load_rules(None)
                self.file.include(problem, *keys)
        return self._rules[path]

    def _allowed(self, entry: ItemEntry, item: AnyItem, *keys: str | int) -> float | None:
        """Returns the minutes that the file gives an item which has no clock of its own."""
        inner = [getattr(getattr(entry, kind), "minutes", None) for kind in file.KINDS]
        given = [each for each in (entry.minutes, entry.interval, *inner) if type(each) is float]
        if len(given) > 1:
            self.file.fault("the minutes are given twice.", *keys, "minutes")
        timed = isinstance(item, plan.Interval) or (isinstance(item, Round) and item.minutes)
        return given[0] if given and not timed else None

    def _item(
        self, entry: ItemEntry, names: Sequence[str], rules: Path | None, *keys: str | int
    ) -> AnyItem:
        kinds = [kind for kind in file.KINDS if getattr(entry, kind) is not UNSET]
        line = self.file.place(*keys).line
        told = not kinds and any(e.place.line == line and not e.named_at for e in self.file.faults)
        if len(kinds) != 1 and not told:
            known = listed([kind.replace("_", "-") for kind in file.KINDS])
            self.file.fault(f"an item is one of {known}. Begin each with its own dash.", *keys)
        if isinstance(entry.play, str):
            return self._round(entry, entry.play, names, rules, *keys)
        for key in (key for key in file.ROUND_KEYS if kinds and getattr(entry, key) is not None):
            self.file.fault(f"this goes with `play`, or indented under `{kinds[0]}`.", *keys, key)
        if isinstance(entry.how_to_play, str):
            return plan.HowToPlay(
                self._round(file.FullEntry(), entry.how_to_play, (), rules, *keys)
            )
        if entry.slide is not UNSET:
            slide = SlideEntry(entry.slide) if isinstance(entry.slide, str) else entry.slide
            return self._slide(slide, *keys, "slide")
        if entry.interval is not UNSET:
            return self._interval(entry, *keys, "interval")
        for key, (kind, short) in file.SHORT_ITEMS.items():
            if (terms := getattr(entry, key)) is not UNSET:
                return self._room_round(file.FullEntry(), kind, short.settings(terms), *keys)
        if entry.prizes is not UNSET:
            return plan.PrizeGiving()
        whose = (
            entry.standings.of
            if isinstance(entry.standings, file.StandingsEntry)
            else entry.standings
        )
        return plan.Standings(whose == "room" if whose else self.is_the_rooms)

    @property
    def is_the_rooms(self) -> bool:
        """Says whether it names no players, and has tables or a `play` for the room instead."""
        played = {fold(e.play) for e in self.typed.order if isinstance(e, ItemEntry) and e.play}
        games = (kind.game for kind in GAMES.values() if issubclass(kind.game, RoomGame))
        in_the_room = any(played & {fold(each.name), fold(each.title)} for each in games)
        return not self.typed.players and (in_the_room or bool(self.typed.tables))

    def _room_round(
        self, entry: ItemEntry, kind: GameKind, settings: Settings, *keys: str | int
    ) -> plan.RoomRound:
        for key in (key for key in file.STAGE_KEYS if getattr(entry, key) is not None):
            self.file.fault(
                "this is for a round on the stage, and the room plays this one.", *keys, key
            )
        given = {key: getattr(entry, key) for key in kind.round_keys.__struct_fields__}
        settings = replace(settings, **{key: e for key, e in given.items() if e is not None})
        assert isinstance(settings, RoomGameSettings)
        categories, game = tuple(map(tidy, _several(entry.categories or ()))), kind.game
        name = entry.name or settings.name or listed([*categories]) or game.title
        settings = settings.for_a_round(name, categories, entry.say or "")
        return plan.RoomRound(
            game.name,
            self._shown(name, *keys, "name"),
            to_builtins(settings),
            categories,
            settings.draws,
            settings.most_seats,
            entry.say or "",
            self._sponsor(entry.sponsor, *keys, "sponsor") if entry.sponsor else None,
            name_is_typed=entry.name == game.title,
        )

    def _slide(self, entry: SlideEntry, *keys: str | int) -> plan.Slide:
        if not (entry.title or entry.text or entry.picture or entry.qr):
            self.file.fault("a slide needs a title, text, picture or qr.", *keys)
        words = {key: self._shown(getattr(entry, key), *keys, key) for key in ("title", "text")}
        media = {key: self._media(getattr(entry, key), *keys, key) for key in ("picture", "music")}
        return plan.Slide(qr=entry.qr, say=entry.say, **words, **media)

    def _interval(self, item: ItemEntry, *keys: str | int) -> AnyItem:
        typed = item.interval or None
        entry = typed if isinstance(typed, file.IntervalEntry) else file.IntervalEntry(typed)
        slides = (self._slide(each, *keys, "slides", n) for n, each in enumerate(entry.slides))
        music = self._media(entry.music, *keys, "music")
        minutes = entry.minutes or item.minutes or file.INTERVAL_MINUTES
        return plan.Interval(minutes, music, tuple(slides), entry.say)

    def _round(
        self,
        entry: ItemEntry,
        typed: str,
        names: Sequence[str],
        rules: Path | None,
        *keys: str | int,
    ) -> Round | plan.RoomRound:
        known = {fold(name): kind.game for name, kind in GAMES.items()}
        known |= {fold(game.title): game for game in known.values()}
        if fold(typed) not in known:
            games = listed([*GAMES])
            self.file.fault(f"there is no game {quoted(typed)}. The games are {games}.", *keys)
            entry = replace(entry, games=None, minutes=None, heats=None, theme=None)
        game = known.get(fold(typed), next(iter(known.values())))
        rules = self.locate(entry.rules) if entry.rules else rules
        settings = self._rules_in(rules, *keys, "rules")[game.name]
        if issubclass(game, RoomGame):
            return self._room_round(entry, GAMES[game.name], settings, *keys)
        for key in (key for key in file.GAMES_KEYS if getattr(entry, key) is not None):
            if fold(typed) in known:
                self.file.fault(f"{game.title} has no such key.", *keys, key)
        if entry.theme and entry.theme not in game.settings_type.themes:
            themes = (
                f"Its themes are {', '.join(game.settings_type.themes)}."
                if game.settings_type.themes
                else "It has none."
            )
            self.file.fault(f"{game.title} has no such theme. {themes}", *keys, "theme")
        elif entry.theme:
            settings = settings.with_theme(entry.theme)
        if entry.heats or not game.winner_stays_on:  # its minutes are only for the run sheet
            entry = replace(entry, minutes=None)
        lengths = [key for key in ("games", "minutes", "heats") if getattr(entry, key)]
        if len(lengths) > 1:
            self.file.fault("give only one of games, minutes and heats.", *keys, lengths[1])
        elif lengths and not game.winner_stays_on and entry.games != 1:
            cause = f"{game.title} is played once, in groups if there are more than {game.podiums}."
            self.file.fault(cause, *keys, lengths[0])
        self._settings.append(settings)
        prizes = self.typed.prizes
        item = Round(
            game.name,
            self._shown(entry.name or game.title, *keys, "name"),
            to_builtins(settings),
            scores=entry.scores or "carried",
            games=entry.games or (0 if entry.minutes else 1),
            minutes=entry.minutes or 0,
            heats=bool(entry.heats),
            categories=tuple(map(tidy, _several(entry.categories or ()))),
            say=entry.say or "",
            sponsor=self._sponsor(entry.sponsor, *keys, "sponsor") if entry.sponsor else None,
            name_is_typed=entry.name == game.title,
            keeps_money=entry.scores == "reset" and not (prizes and (prizes.places or prizes.rate)),
        )
        return self._who(item, entry.who, names, *keys, "who")

    def _sponsor(self, typed: file.SponsorEntry | str, *keys: str | int) -> Sponsor:
        entry = file.SponsorEntry(typed) if isinstance(typed, str) else typed
        return Sponsor(self._shown(entry.name, *keys), self._media(entry.logo, *keys, "logo"))

    def _who(
        self, item: Round, who: str | tuple[str, ...] | None, names: Sequence[str], *keys: str | int
    ) -> Round:
        word = tidy(who).lower() if isinstance(who, str) else ""
        if who is None or word in ("all", "everyone"):
            return item
        if word == "winners":
            return replace(item, who="winners")
        if top := re.fullmatch(r"top[ -]?([0-9]{1,4})", word):
            if int(top[1]) < 2:
                self.file.fault("a round needs at least two contestants.", *keys)
            return replace(item, who="top", top=int(top[1]))
        ids = {name_key(name): number for number, name in enumerate(names)}
        named = [tidy(name) for name in (names_on(who) if isinstance(who, str) else who)]
        if isinstance(who, str) and len(named) == 1:
            self.file.fault("should be all, winners, top 3 or the like, or a list of names.", *keys)
            return item
        for name in (name for name in named if name_key(name) not in ids):
            advice = suggestion(name, names)
            self.file.fault(f"{quoted(name)} is not one of the players. {advice}".strip(), *keys)
        found = tuple(dict.fromkeys(ids[name_key(n)] for n in named if name_key(n) in ids))
        if len({name_key(name) for name in named}) < max(2, len(named)):
            self.file.fault("needs at least two names, each given once.", *keys)
        return replace(item, who="named", named=found)


def _several(typed: str | tuple[str, ...]) -> tuple[str, ...]:
    return (typed,) if isinstance(typed, str) else typed


def _in_full(entry: file.BareItem | ItemEntry) -> ItemEntry:
    if not isinstance(entry, str):
        return entry
    short = file.SHORT_ITEMS.get(entry)
    return replace(file.FullEntry(), **{entry: short[1].keys() if short else None})


def _explaining_its_round(number: int, items: list[AnyItem]) -> AnyItem:
    """How to play gives the amounts of the next round of that game, or else of the last."""
    item = items[number]
    if not isinstance(item, plan.HowToPlay):
        return item
    nearest = (*items[number:], *reversed(items[:number]))
    played = (each for each in nearest if isinstance(each, Round | plan.RoomRound))
    rounds = (each for each in played if each.game == item.round.game)
    return plan.HowToPlay(next(rounds, item.round))
