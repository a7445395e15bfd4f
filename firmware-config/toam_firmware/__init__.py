"""Stock rig files, the keypad controller's firmware, and the Raspberry Pi's set-up."""

from pathlib import Path

FOLDER = Path(__file__).parent
SKETCH = FOLDER / "keypad" / "keypad.ino"


def stock_rigs() -> dict[str, Path]:
    return {path.stem: path for path in sorted((FOLDER / "rigs").glob("*.yaml"))}
