"""Checks each command against its sender and its step, carries it out, and replies."""

import re
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from toam.rules.draws import BadFixedDraw
from toam.rules.history import takes_called_number
from toam.rules.limits import ROOM_NUMBER_LENGTH
from toam.rules.moves import RESTOCK, Refusal
from toam.rules.room.answers import RoomRecord
from toam.rules.words import counted
from toam.show import commands, paper
from toam.show.commands import DONE, PERMITTED, STALE, Command, Ending, Reply, Sender
from toam.show.live import LiveShow
from toam.show.room import naming


def _refused(sender: Sender, refusal: Refusal) -> Reply:
    return Reply("refused", str(refusal), refusal.phrase if sender.role == "podium" else "")


class Dispatcher:
    def __init__(self, live: LiveShow, rewire: Callable[[str, str], None]) -> None:
        """`rewire` exchanges a button with a spare, or raises Refusal."""
        self.ending: Ending | None = None
        self._live = live
        self._rewire = rewire
        self._paused_or_resumed = 0  # the step at which the holding screen last came or went

    def submit(self, command: Command) -> Reply:
        if type(command.action) not in PERMITTED[command.sender.role]:
            return Reply("refused", f"That is not for the {command.sender.role} to do.")
        if self._is_stale(command):
            return STALE
        try:
            self._carry_out(command)
        except Refusal as refusal:
            return _refused(command.sender, refusal)
        except BadFixedDraw:
            raise
        except Exception as error:
            self._live.faults.record(error)
            return _refused(
                command.sender, Refusal("An internal error stopped that.", "page-failed")
            )
        return DONE

    @property
    def since(self) -> int:
        """The step from which the host's keys have meant what they do now."""
        return max(self._live.latest.since, self._paused_or_resumed)

    def _is_stale(self, command: Command) -> bool:
        latest, action, since = self._live.latest, command.action, self.since
        if isinstance(action, commands.Timeless):
            return False
        if isinstance(action, commands.Undo | commands.Redo):
            since = max(since, latest.step.number)
        elif isinstance(action, commands.Make):
            # One contestant's choice does not make another's stale.
            if form := latest.controls.form_for(action.move):
                since = max(latest.offered_since.get(form.offer, 0), self._paused_or_resumed)
            if self._live.reveal and command.sender.role == "podium":
                return True  # any other reply could tell what the result is
        return not since <= command.step <= self._live.show.last.number

    def _carry_out(self, command: Command) -> None:
        live, sender = self._live, command.sender
        match command.action:
            case commands.Make(move):
                if sender.role == "podium":
                    self._check_podium(sender, command.action)
                live.room.check(move, by_contestant=sender.role == "podium")
                live.make(move)
                naming.approve_by_seating(live.room, move)
            case commands.MarkPaper(move):
                paper.mark(live, move)
            case commands.Buzzer() if sender.podium is not None:
                live.buzzers.judge.press(sender.podium, command.at)
            case commands.TestBuzzer() if sender.podium is not None and live.holding:
                live.test_button("buzzer", sender.podium)
            case commands.PhonesHeard(until, touches):
                live.buzzers.phones_heard = until
                for touch in touches:
                    live.buzzers.judge.press(touch.podium, touch.at, touch.cut)
            case commands.ReportPhones(links):
                live.phone_links = links
            case commands.Undo(moves):
                live.go_back(moves)
            case commands.Redo():
                live.go_forward()
            case commands.CallNumber(digits) if takes_called_number(live.show.last):
                if not re.fullmatch(f"[0-9]{{0,{ROOM_NUMBER_LENGTH}}}", digits):
                    raise Refusal(f"The room's number can have {ROOM_NUMBER_LENGTH} digits.")
                live.show.called_number = digits
            case commands.OpenButtons() if not live.holding:
                live.phase.go_on()
            case commands.SkipReveal():
                live.skip_reveal()
            case commands.SetClock(running):
                live.phase.set_clock(running)
            case commands.AddTime(seconds):
                live.add_time(seconds)
            case commands.PlayClip():
                live.phase.replay_clip()
            case commands.PassOver(lost):
                text = f"Media is missing for {counted(len(lost), 'question')}"
                live.note(text if lost else "All media is back", replace(live.settings, lost=lost))
            case commands.HoldClock(held):
                live.phase.hold_clock(sender.name, held, command.at)
            case commands.Pause(why):
                if not live.holding:
                    live.pause(why)
                    self._paused_or_resumed = live.show.last.number
            case commands.CarryOn() if live.holding:
                live.carry_on()
                self._paused_or_resumed = live.show.last.number
            case commands.SetVolume(volume, muted):
                volume = min(10, max(1, volume))
                live.note(settings=replace(live.settings, volume=volume, muted=muted))
                live.cues.signal("volume", live.clock())
            case commands.PlaySound(name):
                if name not in live.how.sounds:
                    raise Refusal("This show has no sound of that name.")
                live.cues.sound(name, live.clock())
            case commands.StopSounds():
                live.cues.bed = ""
                live.phase.stop_clip()
                live.cues.signal("stop-sounds", live.clock())
            case commands.SwapMonitors():
                live.note(settings=replace(live.settings, swaps=live.settings.swaps + 1))
            case commands.Rewire(button, spare):
                self._rewire(button, spare)
                rewired = (*live.settings.rewired, (button, spare))
                live.note(f"{button} is moved to {spare}", replace(live.settings, rewired=rewired))
            case commands.RevokeLink(mark):
                live.note(settings=replace(live.settings, revoked=(*live.settings.revoked, mark)))
            case commands.AddPack(pack, name):
                live.show.add_pack(pack, name)
                live.showing.noted()
                with suppress(Refusal):
                    live.make(RESTOCK)
            case commands.ChooseVersion(seal, take):
                live.show.choose_version(seal, take)
                if take:
                    live.restart()
                    self._paused_or_resumed = live.show.last.number
                else:
                    live.showing.noted()
            case commands.ServeRoom(network):
                live.room.network = network
                live.phase.inform_room()
            case commands.Close(ending):
                self.ending = self.ending or ending
            case action:
                self._in_the_room(action)
                live.showing.retell()
                live.phase.inform_room()

    def _in_the_room(self, action: commands.Action) -> None:
        live, room = self._live, self._live.room
        match action if room.served else None:
            case commands.ShowSplit():
                room.close_early()
            case commands.ShowLeaders(shown):
                if shown and live.is_mid_question:
                    raise Refusal("Finish this question first.")
                room.board_is_up = shown
            case commands.RuleOnName(browser, name, approved):
                naming.rule_on(room, browser, name, approved)
            case commands.RuleOnAllNames(up_to, approved):
                naming.rule_on_all(room, up_to, approved)
            case commands.RemovePerson(browser):
                naming.remove(room, browser)
            case commands.FreeTable(table):
                naming.free_table(room, table)
            case commands.ShareAddresses(shared):
                text = "Phones may share a" if shared else "One phone counts for each"
                live.note(
                    f"{text} network address", replace(live.settings, shared_addresses=shared)
                )
            case commands.HandPodium(handed):
                room.note(RoomRecord(handed=(handed,)))
            case _:
                raise Refusal("That cannot be done just now.")

    def _check_podium(self, sender: Sender, action: commands.Make) -> None:
        live = self._live
        form = live.latest.controls.form_for(action.move)
        if not form or form.podium != sender.podium or form.needs_host(action.move):
            raise Refusal("That is not this podium's to choose.")
        if live.holding or live.buzzers.gate != "open":
            raise Refusal("Wait for the host.", "page-wait-for-host")
