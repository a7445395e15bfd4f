"""Compose the stock cues into assets/toam_assets/sounds.

pip install numpy
python tools/make_sounds.py
"""

import wave
from pathlib import Path

import synth
from synth import bass, bell, block, brass, chord, cymbal, horn, kick, snare, swish, vibes

FOLDER = Path(__file__).parent.parent / "assets" / "toam_assets" / "sounds"


def run(start, step, notes, level=0.5, seconds=0.7, instrument=bell):
    return [
        (start + number * step, level, instrument(note, seconds))
        for number, note in enumerate(notes.split())
    ]


def roll(start, seconds):
    strokes = round(seconds / 0.045)
    return [(start + n * 0.045, 0.15 + 0.55 * n / strokes, snare()) for n in range(strokes)]


def hit(start, notes, root, seconds):
    """The whole band on one chord."""
    crash = [(start, 0.9, cymbal(seconds + 0.8))] if seconds > 0.5 else [(start, 0.5, snare())]
    return [
        (start, 1, chord(notes, seconds)),
        (start, 0.7, bass(root, seconds)),
        (start, 0.8, kick()),
        *crash,
    ]


def groove(start, beat, roots):
    parts = []
    for number, root in enumerate(roots.split()):
        at = start + number * beat
        parts += [(at, 0.7, bass(root, beat * 0.8)), (at, 0.7, snare() if number % 2 else kick())]
        parts += [(at + beat / 2, 0.5, cymbal(0.12))]
    return parts


def tune(start, beat, phrase):
    """Each entry is its beat, its length in beats, and its notes."""
    return [(start + at * beat, 0.9, chord(notes, length * beat)) for at, length, notes in phrase]


def opening():
    beat, start = 0.4, 0.6
    phrase = [
        (0, 0.45, "C4 E4 G4"), (0.5, 0.45, "C4 E4 G4"), (1, 0.45, "C4 E4 A4"),
        (1.5, 1.3, "E4 G4 C5"), (3, 0.45, "C4 E4 A4"), (3.5, 0.45, "E4 G4 C5"),
        (4, 0.45, "F4 A4 D5"), (4.5, 0.45, "F4 A4 D5"), (5, 0.45, "F4 A4 C5"),
        (5.5, 1.3, "F4 A4 E5"), (7, 0.9, "F4 B4 D5"),
    ]  # fmt: skip
    return [
        *roll(0, start),
        (start, 0.8, cymbal(1.2)),
        *groove(start, beat, "C2 G2 A2 E2 D2 F2 G2 G2"),
        *tune(start, beat, phrase),
        *hit(start + 8 * beat, "Eb4 Ab4 C5 Eb5", "Ab2", 0.45),
        *hit(start + 9.5 * beat, "F4 Bb4 D5 F5", "Bb2", 0.45),
        *hit(start + 11 * beat, "G4 C5 E5 G5", "C2", 1.5),
        *run(start + 11 * beat, 0.06, "C6 E6 G6 A6 C7 E7", 0.35),
    ]


def match():
    return [
        *hit(0, "C4 E4 G4", "C2", 0.15),
        *hit(0.18, "C4 F4 A4", "F2", 0.15),
        *hit(0.36, "D4 G4 B4", "G2", 0.15),
        *hit(0.62, "E4 G4 C5 E5", "C2", 1.5),
        *run(0.62, 0.085, "C6 E6 G6 C7 G6 E6 G6 C7 E7 C7 G6 C7 E7 G7", 0.4),
    ]


def jackpot():
    parts = []
    for number, (notes, root) in enumerate(
        (("C4 E4 G4 C5", "C2"), ("Eb4 G4 Bb4 Eb5", "Eb2"), ("F4 A4 C5 F5", "F2"))
    ):
        at = number * 0.9
        parts += [*hit(at, notes, root, 0.12), *hit(at + 0.15, notes, root, 0.12)]
        parts += hit(at + 0.3, notes, root, 0.55)
    return [
        *parts,
        *hit(2.7, "G4 B4 D5 F5", "G2", 0.6),
        *roll(2.7, 0.65),
        *hit(3.35, "C4 G4 C5 E5 G5", "C2", 2.0),
        *run(0, 0.075, "C7 G6 " * 44, 0.2, 0.3),
        *run(3.35, 0.07, "C6 E6 G6 C7 E7 G7 " * 3, 0.3),
    ]


def reels():
    """Three ratchets, which stop at one, two and three seconds."""
    parts = []
    for stop, (hertz, note) in enumerate(((1500, "C5"), (1250, "E5"), (1050, "G5")), 1):
        at = stop * 0.013
        while at < stop - 0.06:
            parts.append((at, 0.22, block(hertz, 0.035)))
            at += 0.055 + 0.06 * max(0, at - stop + 0.6)
        parts += [(stop, 0.9, kick(0.16)), (stop, 0.9, block(330)), (stop, 0.8, bell(note, 0.4))]
    return parts + run(0, 0.125, "C4 G4 E4 G4 " * 2 + "D4 A4 F4 A4 " * 2 + "F4 B4 G4 B4 D5 B4 D5",
                       0.13, 0.2, vibes)  # fmt: skip


def buzzer(hertz, note, beeps):
    """The podiums differ in rhythm as well as in pitch."""
    length = 0.48 / beeps
    tone = horn((hertz, hertz * 1.006, hertz * 1.5), length * 0.86, 4200)
    return [(n * length, 1, tone) for n in range(beeps)] + [(0, 0.5, bell(note, 0.6))]


def drum_roll():
    strokes = [
        (n * 0.034 + n % 2 * 0.004, (0.3 + 0.5 * n / 100) * (1 - n % 2 * 0.2), snare())
        for n in range(100)
    ]
    return [*strokes, (3.45, 1.2, snare()), (3.45, 1, kick()), (3.45, 2.2, cymbal(2.0))]


def thinking():
    """Four bars of ticking, under chords that never come to rest."""
    bars = (("A2", "A4 C5 E5 B4"), ("F2", "A4 C5 F5 E5"), ("D2", "A4 D5 F5 E5"),
            ("E2", "Ab4 B4 E5 D5"))  # fmt: skip
    parts = [(n * 0.5, 0.22, block(700 if n % 2 else 930)) for n in range(16)]
    for bar, (root, notes) in enumerate(bars):
        parts += run(bar * 2, 0.25, f"{notes} {notes}", 0.3, 0.6, vibes)
        parts += [(bar * 2 + at, 0.5, bass(root, 0.4)) for at in (0, 0.75, 1, 1.5)]
    return parts


THINKING_SECONDS = 8
# Each cue's loudness in decibels below full scale, its reverberation in seconds, and its parts.
CUES = {
    "opening": (-15, 1.1, opening()),
    "buzzer1": (-15, 0.3, buzzer(392, "G5", 1)),
    "buzzer2": (-15, 0.3, buzzer(523.3, "C6", 2)),
    "buzzer3": (-15, 0.3, buzzer(659.3, "E6", 3)),
    "right": (
        -17,
        0.6,
        [*run(0, 0.1, "G5 C6 E6", 1, 0.9), *run(0, 0.1, "G4 C5 E5", 0.4, 0.8, vibes)],
    ),
    "wrong": (-16, 0.35, [(0, 1, horn((110, 116.5, 155.6), 0.6, 1900, 1)), (0, 0.4, kick())]),
    "clock": (-27, 0.2, [(0, 1, block(880)), (0, 0.4, vibes("A4", 0.18))]),
    "time-up": (
        -16,
        0.4,
        [
            (at, 1, horn((233, 247, 330), length, 2400, 1))
            for at, length in ((0, 0.16), (0.22, 0.16), (0.44, 0.5))
        ],
    ),
    "reveal": (-20, 0.6, [(0, 0.7, swish(0.22, 900, 6000)), *run(0.03, 0.045, "G5 C6 D6 G6")]),
    "stop": (
        -15,
        0.7,
        [*hit(0, "Db3 G3 C4 Gb4", "Db2", 0.17), *hit(0.24, "C3 Gb3 B3 F4", "C2", 0.75)],
    ),
    "no-match": (
        -17,
        0.5,
        [
            *run(0, 0.24, "Bb3 A3", 1, 0.22, brass),
            (0.48, 1, brass("Ab3", 0.7, 2.5)),
            (0.48, 0.5, bass("Ab2", 0.5)),
        ],
    ),
    "wild": (
        -17,
        0.9,
        [
            *run(0, 0.04, "C5 D5 E5 Gb5 Ab5 Bb5 C6 D6 E6 Gb6 Ab6 C7"),
            (0, 0.6, swish(0.5, 3000, 10_000)),
            (0.46, 0.7, chord("D4 A4 D5 Gb5", 0.55)),
        ],
    ),
    "match": (-14, 1.0, match()),
    "jackpot": (-14, 1.2, jackpot()),
    "reels": (-18, 0.2, reels()),
    "card": (
        -23,
        0.25,
        [(0, 1, swish(0.14, 1200, 7000)), (0.12, 0.8, snare()), (0.12, 0.6, block(240))],
    ),
    "lock": (
        -22,
        0.3,
        [(0, 0.7, block(620)), (0.06, 1, block(410)), (0.06, 0.5, vibes("G5", 0.3))],
    ),
    "farewell": (
        -18,
        1.2,
        [
            *run(0, 0.26, "E5 D5 C5 A4", 0.6, 1.0, vibes),
            (0, 0.4, chord("F3 A3 C4", 0.56)),
            (0.52, 0.4, chord("F3 Ab3 D4", 0.56)),
            (1.04, 0.5, chord("E3 G3 C4", 1.2)),
            (1.04, 0.5, bass("C2", 1.2)),
            *run(1.04, 0.07, "G4 C5 E5 G5", 0.4, 1.4, vibes),
        ],
    ),
}


def named_sounds():
    return {
        "applause": (-17, 1.0, [part for _ in range(70) for part in synth.clapper(6)]),
        "drum-roll": (-16, 0.7, drum_roll()),
        "thinking": (-23, 0.6, thinking()),
    }


def write(cues):
    for cue, (decibels, room, parts) in cues.items():
        sound = synth.mastered(synth.in_studio(synth.mix(parts), room), decibels)
        if cue == "thinking":
            sound = synth.looped(sound, THINKING_SECONDS)
        with wave.open(str(FOLDER / f"{cue}.wav"), "wb") as file:
            file.setparams((1, 2, synth.RATE, 0, "NONE", ""))
            file.writeframes((sound * 32767).round().astype("<i2").tobytes())


if __name__ == "__main__":
    write(CUES)
    write(named_sounds())
