"""The sounds that a host or an operator can ask for by name, in any show."""

BED = "thinking"  # it loops until it is stopped or play moves on
STOCK_SOUNDS = ("applause", "drum-roll", BED)
