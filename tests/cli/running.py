import os
import subprocess
import sys
from pathlib import Path

from toam.bench.frames import PI_LIMITS

ROOT = Path(__file__).parents[2]
TOAM = (sys.executable, "-m", "toam")


def run(*command, env=None, **options):
    return subprocess.run(
        [str(word) for word in command],
        env=(env or os.environ) | PI_LIMITS,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        **options,
    )


def toam(*arguments, **options):
    return run(*TOAM, *arguments, **options)
