"""The real windows, over a show that a test works by hand.

It never hides its answer, and hears of a placement only when told to, so whatever keeps the answer
off a monitor is the windows' own doing.
"""

import json
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from tests.screens.views import FRAME
from tests.screens.x_servers import running, until
from toam.host.keyboard import key_name
from toam.look.load import load_look
from toam.screens import backstage
from toam.screens.windows import run_windows


class Puppet:
    def __init__(self):
        self.current = FRAME
        self.placements = 0
        self.running = threading.Event()
        self.running.set()
        self.laying_out = threading.Event()

    def now(self):
        if not self.running.is_set():
            self.say("stalled", True)
            self.running.wait()
        return time.monotonic()

    def frame(self):
        return self.current

    def typed(self, key, position=""):
        self.say("typed", key)
        self.say("named", key_name(key, position))

    def clicked(self, key):
        self.say("clicked", key)

    def drawn(self, step, picture=""):
        self.say("drawn", step)

    def look_ahead(self, expect):
        pass

    def placed(self, privacy, lost=False):
        self.placements += 1
        self.say("placed", [privacy, lost])

    def report(self, status):
        self.say(status.device, [status.ok, status.text])

    def say(self, *event):
        print(json.dumps(event), flush=True)

    def obey(self):
        for line in sys.stdin:
            order, frame = json.loads(line), self.current
            (self.running.clear if order.get("stall") else self.running.set)()
            if order.get("hold_backstage"):
                self.laying_out.clear()
                backstage.begin(self.laying_out.wait)
            else:
                self.laying_out.set()
            self.current = replace(
                frame,
                audience=replace(frame.audience, **order.get("audience", {})),
                host=replace(frame.host, **order.get("host", {})),
                swaps=frame.swaps + order.get("swap", 0),
                placements=self.placements if order.get("confirm") else frame.placements,
            )
        self.current = replace(self.current, finished=True)


class Strings:
    """The test's end."""

    def __init__(self, process):
        self.process = process
        self.events = []
        self.listener = threading.Thread(target=self._listen, daemon=True)
        self.listener.start()

    def _listen(self):
        for line in self.process.stdout:
            self.events.append(json.loads(line))

    def heard(self, kind):
        assert self.process.poll() is None, "the windows have closed"
        return [value for name, value in self.events if name == kind]

    def order(self, **order):
        print(json.dumps(order), file=self.process.stdin, flush=True)


@contextmanager
def windows(display, env=(), **options):
    options = {"audience": None, "host": None, "fullscreen": None, "host_window": True} | options
    with running(
        *(sys.executable, "-m", "tests.screens.puppet", json.dumps(options)),
        cwd=Path(__file__).parents[2],
        env=display.env | dict(env),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        show = Strings(process)
        until(lambda: show.heard("placed") and show.heard("drawn"))
        yield show
        process.stdin.close()
        assert process.wait(60) == 0
        show.listener.join()


if __name__ == "__main__":
    puppet = Puppet()
    threading.Thread(target=puppet.obey, daemon=True).start()
    run_windows(puppet, load_look(None), **json.loads(sys.argv[1]))
