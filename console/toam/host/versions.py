"""When a disk turns up with another version of the show, the host is shown both and chooses."""

from toam.host.items import ItemMaker, listing
from toam.host.keypad import Item
from toam.rules.direction import isolated
from toam.rules.views import money
from toam.show.commands import ChooseVersion
from toam.show.live import LiveShow
from toam.store.versions import Version

NAMES_SHOWN = 3


def both_versions(live: LiveShow, version: Version) -> tuple[str, str]:
    """This one and the other, each with its last step. Scores that differ come first."""
    game = live.show.game
    states = (live.shown.step.state, version.last_step(game).state)
    ours, theirs = ({each.name: each.score for each in s.everyone()} for s in states)
    names = sorted(ours | theirs, key=lambda name: ours.get(name) == theirs.get(name))

    def described(step: int, amounts: dict[str, int]) -> str:
        shown = [name for name in names if name in amounts][:NAMES_SHOWN]
        scores = (f"{isolated(name)} {money(amounts[name], game.currency)}" for name in shown)
        return ", ".join((f"step {step}", *scores))

    return described(live.show.last.number, ours), described(version.rows[-1].number, theirs)


def versions_menu(maker: ItemMaker) -> Item:
    items = []
    if version := maker.live.show.journal.versions.waiting():
        ours, theirs = both_versions(maker.live, version)
        labels = {False: f"Keep this one: {ours}", True: f"Go to the {version.where}'s: {theirs}"}
        items = [
            Item(label, maker.sending(ChooseVersion(version.rows[-1].seal, take)), confirm=True)
            for take, label in labels.items()
        ]
    return listing("Two versions of the show", items)
