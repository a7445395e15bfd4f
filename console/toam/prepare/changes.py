"""Carries out each request that changes the folder, as one step that can be undone."""

from collections.abc import Mapping
from pathlib import Path

from toam.formats.fence import Fence, fenced, real
from toam.packs.media import digest_of
from toam.planning.check import check_evening
from toam.prepare import beginning, requests
from toam.prepare.adding_questions import KEPT_IN, add_questions
from toam.prepare.edits import take_step
from toam.prepare.evening_files import EveningFiles
from toam.prepare.folder import Content, Folder
from toam.prepare.stock_titles import follow_the_language, words_of
from toam.prepare.uploads import Uploads
from toam.problem import Problem
from toam.rules.words import counted
from toam.store.request import Request
from toam.store.unpacking import evenings_in


class Changer:
    def __init__(self, folder: Folder, evening: Path, uploads: Uploads) -> None:
        self._folder, self._evening, self._uploads = folder, evening, uploads

    def carry_out(self, request: requests.Changes) -> str:
        """Returns anything that the producer is to be told. Raises Problem."""
        history = self._folder.history()
        match request:
            case requests.Undo():
                self._folder.undo()
                return f"Undone: {history.done[-1].label}."
            case requests.Redo():
                self._folder.redo()
                return f"Done again: {history.undone[-1].label}."
            case requests.Begin():
                self._replace_all("Begin", {self._evening: beginning.pattern_text(request.pattern)})
                return ""
            case requests.OpenZip():
                with beginning.unpacked(self._folder, request.upload, self._uploads) as source:
                    self._replace_all("Open a zip", beginning.moved_in(source, self._evening))
                return ""
            case requests.CopyEvening() if request.upload:
                with beginning.unpacked(self._folder, request.upload, self._uploads) as source:
                    files = self._readable(source)
                    said = beginning.make_the_next(files, request.shows, self._uploads)
                    beginning.write_in_place(files)
                    self._replace_all("Make the copy", beginning.moved_in(source, self._evening))
                return said
            case _:
                return self._change_this_evening(request)

    def _change_this_evening(self, request: requests.Changes) -> str:
        files, said, typing_in = self._readable(self._evening), "", ""
        named_before = files.named_files()
        match request:
            case requests.Edit(label=label):
                words = words_of(files)
                for step in request.steps:
                    take_step(files, step, self._uploads)
                    typing_in = repr(step.at) * request.typing
                said = follow_the_language(files, request, words)
            case requests.AddQuestions():
                label, said = "Add questions", add_questions(files, request, self._uploads)
            case requests.MarkUsed():
                marked = beginning.mark_shows_used(files, request.shows, self._uploads)
                label, said = "Add a night", f"{counted(len(marked), 'question')} marked as used."
            case requests.CopyEvening():
                label = "Make the copy"
                said = beginning.make_the_next(files, request.shows, self._uploads)
        named = files.named_files()
        files.others |= dict.fromkeys(self._spare(named_before - named, named))
        self._save(label, files.contents(), files.read_as, typing_in)
        return said

    def _readable(self, evening: Path) -> EveningFiles:
        files = EveningFiles(evening)
        if files.value_at(["evening"]) is None:
            raise Problem(f"{evening.name} cannot be read, so it cannot be changed here.")
        return files

    def _made(self) -> set[Path]:
        return {self._folder.path / each for each in self._folder.history().made}

    def _brought(self) -> set[Path]:
        """One that only took the place of the producer's own file is still theirs."""
        return {self._folder.path / each for each in self._folder.history().brought} & self._made()

    def _used_by(self, evening: Path) -> set[Path]:
        """The check finds what has no field, and the forms what a fault keeps it from reaching."""
        with fenced(fence := Fence(self._folder.path)):
            check_evening(Request(evening=evening), None)
        files = EveningFiles(evening)
        return {*map(real, (*fence.asked, *files.paths.values())), *files.named_files()}

    def _unshared(self, files: set[Path]) -> set[Path]:
        """Leaves out whatever another evening in the folder has a use for."""
        others = [e for e in evenings_in(self._folder.path) if e != self._evening] if files else []
        named = {each for other in others for each in self._used_by(other)}
        packs = {each.parent for each in named if each.parent.parent == self._folder.path / KEPT_IN}
        return {each for each in files - named if not packs & set(each.parents)}

    def _spare(self, dropped: set[Path], named: set[Path]) -> list[Path]:
        """What came through the page goes when nothing names it, and a pack takes its media."""
        packs = self._folder.path / KEPT_IN
        emptied = {e.parent for e in dropped if e.parent.parent == packs} - {
            e.parent for e in named
        }
        spare = {e for e in self._brought() if e in dropped or emptied & set(e.parents)}
        return sorted(self._unshared(spare))

    def _replace_all(self, label: str, contents: Mapping[Path, Content]) -> None:
        """Where letter case is ignored, a file to go may be the very one that is coming."""
        self._refuse_to_overwrite(contents)
        coming = {str(each).casefold() for each in contents}
        going = self._unshared({e for e in self._brought() if str(e).casefold() not in coming})
        self._save(label, {**contents, **dict.fromkeys(sorted(going))}, {})

    def _refuse_to_overwrite(self, contents: Mapping[Path, Content]) -> None:
        """The producer has been told that this evening will go, but not that anything else will."""
        changed = {
            real(file)
            for file, draft in contents.items()
            if file != self._evening and isinstance(draft, Path) and file.is_file()
            if digest_of(file) != digest_of(draft)
        }
        own = changed and changed & (self._made() | self._used_by(self._evening))
        if theirs := changed - self._unshared(own):
            cause = f"The zip would overwrite your own {self._folder.name_of(min(theirs))}."
            raise Problem(f"{cause} Move that file, or use an empty folder.")

    def _save(
        self,
        label: str,
        contents: Mapping[Path, Content],
        read_as: Mapping[Path, bytes | None],
        typing_in: str = "",
    ) -> None:
        names = {path: self._folder.name_of(path) for path in contents}
        self._folder.save(
            label,
            {names[path]: each for path, each in contents.items()},
            {names[path]: each for path, each in read_as.items() if path in names},
            typing_in,
        )
