"""One place that a host works from. It has its own menu and privacy, and sends commands."""

from collections.abc import Callable, Hashable, Sequence

from toam.host import keyboard
from toam.host.guard import GUARD_SECONDS, Guard
from toam.host.items import ItemMaker, listing
from toam.host.keypad import Item, Keypad
from toam.host.link import Privacy
from toam.host.menus import MainMenu, Services
from toam.host.pairing import pairing_menu
from toam.host.play_keys import PlayKeys
from toam.rules.direction import without_direction_marks
from toam.rules.moves import Move, Refusal
from toam.show import commands
from toam.show.commands import DONE, STALE, Action, Command, Reply, Sender
from toam.show.dispatch import Dispatcher
from toam.show.live import LiveShow
from toam.show.views import KeyHint
from toam_hardware.interface import KEYS

CLOSING_KEY = "q"  # after Escape. It is no key of the game's, so a nervous hand never finds it.
# What the host had begun stays up when play moves on, to take the rest of its keys, until the
# hand has left it alone for this long.
LINGER_SECONDS = 1.0
MOVED_ON = "Play has moved on."
DOUBLED = Reply("stale", "That was taken as a double tap.")


class HostPlace:
    def __init__(
        self,
        name: str,
        live: LiveShow,
        dispatcher: Dispatcher,
        services: Services,
        buttons: frozenset[str],
        buzz: Callable[[int, float], None],
    ) -> None:
        """`buttons` are the rig's. `buzz` takes a podium's press, from a key that stands in."""
        self.live = live
        self.privacy: Privacy = "unconfirmed"
        self.confirmed = False
        self.message = ""
        self.asked_to_close = False
        self.is_tablet = False  # if so, it has neither the keypad nor the buzzers' keyboard
        maker = self._maker = ItemMaker(
            live, self.send, services.undrawable, services.words, lambda: self.answers_hidden
        )
        self.play_keys = PlayKeys(maker, buttons)
        self.menu = MainMenu(maker, services, self.monitors, self._say)
        self.keypad = Keypad(
            self.play_keys, Item("Menu", opens=self.menu, beside=self.menu.running_order)
        )
        self.sender = Sender("host", name)
        self._dispatcher = dispatcher
        self._services = services
        self._buttons = buttons
        self._buzz = buzz
        self._guard = Guard()
        self._repeats = keyboard.Repeats()
        self._buzzer_repeats = [keyboard.Repeats() for _ in keyboard.BUZZERS]
        self._by_hand = False  # whatever is next shown to have changed, the host changed
        self._entry_shown: Item | None = None
        self._entry_replaced: tuple[Item, float] | None = None  # the one before it, and when
        self._lingers_until: float | None = None
        self._since = dispatcher.since
        self._moment = live.latest
        self._step = live.show.last.number  # that what the host is doing is meant for

    @property
    def answers_hidden(self) -> bool:
        return self.privacy != "private" and not self.confirmed

    @property
    def called(self) -> Move | None:
        """Returns the move of play that is waiting for the host's second press."""
        waiting = None if self.keypad.path or self._lingers_until else self.keypad.pending
        return waiting.move if waiting else None

    def _say(self, message: str) -> None:
        self.message = message

    def send(self, action: Action) -> None:
        """Raises Refusal."""
        reply = self._dispatcher.submit(Command(self.sender, self._step, action, self.live.clock()))
        if reply.outcome != "done":
            raise Refusal(reply.reason)
        self._step = self.live.show.last.number

    def press(self, key: str, at: float) -> Reply:
        """Takes one of the keypad's sixteen."""
        self.catch_up()
        keypad, held = self.keypad, self._repeats.is_copy(key, at)
        if (held or self._guard.just_pressed(key, at)) and not keypad.may_repeat(key):
            return DOUBLED
        if self._guard.just_changed(key, at) and not self._take_up_replaced_entry(key, at):
            self._go_on()
            self.message = STALE.reason
            return STALE
        dismissed, self.asked_to_close = self.asked_to_close, False
        if key == "D":
            self._leave()
        self._go_on()
        try:
            if key == "D" or not dismissed:
                self._press(key)
        except Refusal as refusal:
            self.message = str(refusal)
            if self.message != STALE.reason:
                return Reply("refused", self.message)
            if key in "AC":  # any other key may have more behind it
                keypad.reset()
            return STALE
        finally:
            self._guard.pressed(key, self.live.clock())
            self.catch_up(by_hand=True)
        return DONE

    def _take_up_replaced_entry(self, key: str, at: float) -> bool:
        """Gives a digit to the entry that it was meant for, so the rest cannot make another's."""
        item, replaced = self._entry_replaced or (None, at)
        if not (item and key.isdigit() and at < replaced + GUARD_SECONDS) or self.keypad.busy:
            return False
        self.keypad.take_up(item)
        self._step = self._since - 1
        self._overtaken()
        self.shown(self.keypad.hints(), by_hand=True)
        return True

    def _hand_was_elsewhere(self) -> None:
        """After typing or Escape, the last key's next press is a new one."""
        self._guard.pressed(None, self.live.clock())
        self._repeats = keyboard.Repeats()

    def _go_on(self) -> None:
        """What the host has begun stays meant for the step at which they began it."""
        keypad = self.keypad
        self.message = MOVED_ON if keypad.busy and self._step < self._since else ""
        if self._lingers_until:
            self._lingers_until = self.live.clock() + LINGER_SECONDS
        # A name or a figure from the menu is still wanted, whatever has happened meanwhile.
        if not keypad.busy or (keypad.path and keypad.entry):
            self._step = self.live.show.last.number

    def fill_in(self, text: str) -> None:
        """Takes a tablet's field, which is empty until it is whole. A then enters it."""
        self._go_on()
        self._hand_was_elsewhere()
        if entry := self.keypad.entry:
            entry.text, entry.begun = text.strip(), True

    def _press(self, key: str) -> None:
        live, keypad = self.live, self.keypad
        watching = live.reveal and not (keypad.busy or live.holding)
        if watching and key != "C" and self._comes_next(key):
            self.send(commands.SkipReveal())
        keypad.press(key)
        entry, racing = keypad.entry, live.latest.controls.race and not live.holding
        keys_buzz = not self.is_tablet and self._stands_in("buzzer1")
        if entry and entry.field.kind == "text" and racing and keys_buzz:
            keypad.reset()
            raise Refusal("The keyboard is the buzzers just now. To type, pause first with D 6.")

    def _comes_next(self, key: str) -> bool:
        """Says whether the key does something once the result is out. A reveal never delays it."""
        forms = self.live.latest.controls.on_keypad
        keys = {choice.key for each in forms for choice in each.choices}
        return key in keys or (key.isdigit() and any(each.fields for each in forms))

    def typed(self, text: str, at: float, position: str = "") -> None:
        """Takes a key of the computer's keyboard, as `Link.typed` describes it."""
        self.catch_up()
        entry, name = self.keypad.entry, keyboard.key_name(text, position)
        is_character = len(text) <= 1 and entry is not None and not self.asked_to_close
        if text == "escape":
            self._escape()
        elif self.asked_to_close and CLOSING_KEY in (text.lower(), name):
            self.send(commands.Close("close"))
        elif entry and is_character and entry.field.kind == "text":
            self._type(text)
        elif entry and is_character and entry.field.kind == "decimal" and text == "-":
            self._type(text)  # Anywhere else, it stands for the keypad's star.
        elif name in keyboard.BUZZERS and (self.live.latest.controls.race or not is_character):
            self._buzzer_key(keyboard.BUZZERS[name], at)
        elif name in keyboard.KEYPAD:
            self.press(keyboard.KEYPAD[name], at)
        elif is_character:
            self._type(text)

    def clicked(self, key: str, at: float) -> None:
        """Takes a key that is drawn on the monitor. A to D are the keypad's, so they never type a
        letter.
        """
        if key in KEYS:
            self.press(key, at)
        else:
            self.typed(key.lower(), at)

    def _type(self, character: str) -> None:
        self._go_on()
        self._hand_was_elsewhere()
        self.keypad.type(character)
        self.catch_up(by_hand=True)

    def _stands_in(self, button: str) -> bool:
        """Says whether a key is this buzzer. If not, that key is the host's override."""
        return button not in self._buttons and not self.live.buzzers.are_phones

    def _buzzer_key(self, podium: int, at: float) -> None:
        button, live = f"buzzer{podium + 1}", self.live
        if self._buzzer_repeats[podium].is_copy(button, at):
            return
        race = live.latest.controls.race
        if self._stands_in(button):
            self._buzz(podium, at)
        elif race and not live.holding and live.buzzers.gate == "open":
            move = commands.Make(race.moves[podium])
            self._dispatcher.submit(Command(self.sender, live.show.last.number, move, at))
        self.catch_up()

    def _escape(self) -> None:
        self._hand_was_elsewhere()
        self.message, self.asked_to_close = "", not (self.keypad.busy or self.asked_to_close)
        self.keypad.reset()
        self.catch_up(by_hand=True)

    def shown(self, hints: Sequence[KeyHint], by_hand: bool = False) -> None:
        """Tells the guard what each key means, now that the host can see it."""
        keypad, entry = self.keypad, self.keypad.entry
        about = entry.about if entry else "" if keypad.busy else self.play_keys.since
        meanings: dict[Hashable, object] = {
            key: (about, "" if hint.key == "0-9" else without_direction_marks(hint.label))
            for hint in hints
            for key in ("0123456789" if hint.key == "0-9" else [hint.key])
            if key != "D"
        }
        now, by_hand, self._by_hand = self.live.clock(), by_hand or self._by_hand, False
        self._guard.show(meanings, now, by_hand)
        before, self._entry_shown = self._entry_shown, entry.item if entry else None
        if before and not by_hand and not (entry and entry.item.form == before.form):
            self._entry_replaced = before, now

    def _overtaken(self) -> None:
        """Play has moved on, and the host may have been part of the way through something."""
        keypad, latest = self.keypad, self.live.latest
        entry = keypad.entry if keypad.typing and not keypad.path else None
        about = entry.item.form.about if entry and entry.item.form else None
        same = next((each for each in latest.controls.on_keypad if each.about == about), None)
        if entry and same and (latest.aside or latest.step.number <= self._step):
            entry.item, self._step = self._maker.item(same), self.live.show.last.number
        if keypad.busy or self.play_keys.is_behind:
            self._lingers_until = self.live.clock() + LINGER_SECONDS
        if keypad.busy and self._step < self._since:
            self.message = MOVED_ON

    def _leave(self) -> None:
        self.keypad.reset()
        self.play_keys.catch_up()
        self._lingers_until = None

    def due(self) -> float | None:
        """Returns when `catch_up` is next needed."""
        return None if self.keypad.typing else self._lingers_until

    def catch_up(self, by_hand: bool = False) -> None:
        """Follows what has happened since the last call, and holds the clock for an open menu."""
        keypad, play_keys, live = self.keypad, self.play_keys, self.live
        self._by_hand |= by_hand
        if self._moment is not live.latest:
            self._moment = live.latest
            if not live.latest.aside:
                play_keys.chosen = None
            elif by_hand:
                play_keys.catch_up()
        if self._since != self._dispatcher.since:
            self._since, self._by_hand = self._dispatcher.since, by_hand
            self.message = self.message if by_hand else ""
            self._overtaken()
            if not by_hand:
                self.shown(keypad.hints())
        finished = self._lingers_until and not (keypad.busy or play_keys.is_behind)
        if finished or ((due := self.due()) and due <= live.clock()):
            self._leave()
        held = bool(keypad.path or self.asked_to_close)
        if held != (self.sender.name in live.phase.clock_holders):
            hold = Command(self.sender, self._step, commands.HoldClock(held), live.clock())
            self._dispatcher.submit(hold)

    def moved(self, privacy: Privacy) -> None:
        """Others may now be able to see this place, so the host must confirm it again."""
        self.privacy, self.confirmed, self.keypad.pending = privacy, False, None

    def monitors(self) -> Item:
        can_confirm = self.privacy == "unconfirmed" and not self.confirmed
        label = "Show the answers: only I can see this screen"
        items = [
            Item(label, self._confirm_private, confirm=True, available=can_confirm),
            Item("Swap the monitors", self._swap, confirm=True),
            pairing_menu(self._services.pairing, self.answers_hidden, self.is_tablet),
        ]
        return listing("Monitors and phones" if self._services.pairing else "Monitors", items)

    def _confirm_private(self) -> None:
        if self.privacy == "exposed":
            raise Refusal("This window shares a monitor with the audience's screen.")
        self.confirmed = True

    def _swap(self) -> None:
        self.confirmed = False
        self.send(commands.SwapMonitors())
