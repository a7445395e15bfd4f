"""The buzzer's latency through the real gpiozero and lgpio, over the tests' simulated chip."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hardware.simulated_kernel import SimulatedChip, preloaded
from toam.bench import latency


def main() -> None:
    if "simulated_kernel" not in os.environ.get("LD_PRELOAD", ""):
        with TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "tools.bench_lgpio"]
            sys.exit(subprocess.run(command, env=preloaded(Path(folder))).returncode)
    chip = SimulatedChip()
    trials = latency.time_presses(
        latency.WIRING, lambda closed: chip.play([(0, latency.BUZZER_PIN, closed)]), 500
    )
    print("\n".join(latency.describe("lgpio, with a simulated chip", trials, targets=False)))


if __name__ == "__main__":
    main()
