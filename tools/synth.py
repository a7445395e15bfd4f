"""The instruments that the sound cues are played on. A sound is an array of samples."""

import numpy as np

RATE = 32_000
TAU = 2 * np.pi
NOTES = ("C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B")
_random = np.random.default_rng(3)


def pitch(note):
    return 440 * 2 ** ((NOTES.index(note[:-1]) - 9) / 12 + int(note[-1]) - 4)


def times(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def shaped(sound, attack, release):
    t = np.arange(len(sound)) / RATE
    return sound * np.minimum(1, t / attack) * np.minimum(1, t[::-1] / release)


def band(sound, low, high):
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE) + 1e-6
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    return np.fft.irfft(np.fft.rfft(sound) * gain, len(sound))


def noise(seconds, low, high):
    sound = band(_random.standard_normal(len(times(seconds))), low, high)
    return sound / sound.std()


def reed(hertz, cutoff, every=1):
    """A sawtooth, or with every=2 a square, through a filter. Nothing in it can alias."""
    phase = TAU * np.cumsum(hertz) / RATE
    harmonics = range(1, int(12_000 / hertz.max()) + 1, every)
    return sum(np.sin(n * phase) / n / (1 + (n * hertz / cutoff) ** 2) for n in harmonics)


def brass(note, seconds, fall=0.0):
    """Three players, scooping up to the note and opening out. `fall` is in semitones."""
    t = times(seconds)
    bend = -0.6 * np.exp(-t / 0.025) - fall * (t / seconds) ** 2
    cutoff = 600 + (1 - np.exp(-t / 0.035)) * (1900 + 2400 * np.exp(-t / 0.25))
    section = 0
    for detune, wobble in ((-0.07, 5.1), (0, 5.6), (0.08, 6.2)):
        vibrato = 0.12 * np.minimum(1, t / 0.6) * np.sin(TAU * wobble * t)
        section += reed(pitch(note) * 2 ** ((bend + detune + vibrato) / 12), cutoff)
    return shaped(section * (0.7 + 0.3 * np.exp(-t / 0.12)), 0.018, min(0.3, seconds * 0.35)) / 3


def chord(notes, seconds, fall=0.0):
    return sum(brass(note, seconds, fall) for note in notes.split()) / len(notes.split()) ** 0.5


def struck(hertz, seconds, partials):
    """Each partial is its multiple of the pitch, its level, and its share of the decay time."""
    t = times(seconds)
    sound = sum(
        level * np.sin(TAU * hertz * multiple * t) * np.exp(-5 * t / (seconds * life))
        for multiple, level, life in partials
        if hertz * multiple < RATE / 2
    )
    return shaped(sound, 0.001, seconds / 10)


def bell(note, seconds=1.0):
    partials = ((1, 1, 1), (1.003, 0.3, 1), (2, 0.35, 0.6), (2.76, 0.25, 0.3), (5.4, 0.14, 0.12))
    return struck(pitch(note), seconds, partials) * 0.6


def vibes(note, seconds=1.0):
    return struck(pitch(note), seconds, ((1, 1, 1), (2, 0.15, 0.6), (4, 0.3, 0.25)))


def block(hertz, seconds=0.09):
    click = noise(seconds, 1500, 7000) * np.exp(-times(seconds) / 0.003) * 0.25
    return struck(hertz, seconds, ((1, 1, 1), (1.58, 0.5, 0.6), (2.7, 0.3, 0.3))) + click


def bass(note, seconds):
    t = times(seconds)
    sound = reed(np.full(len(t), pitch(note)), 220 + 1200 * np.exp(-t / 0.07))
    return shaped(sound * np.exp(-t / 0.9), 0.004, 0.05)


def horn(hertz, seconds, cutoff=2600, every=2):
    """Several buzzers at once, beating against each other."""
    steady = np.ones(len(times(seconds)))
    sound = sum(reed(steady * one, cutoff, every) for one in hertz)
    return shaped(sound / len(hertz), 0.003, min(0.06, seconds / 3))


def kick(seconds=0.35):
    t = times(seconds)
    phase = TAU * np.cumsum(52 + 120 * np.exp(-t / 0.03)) / RATE
    return shaped(np.sin(phase) * np.exp(-4 * t / seconds), 0.001, 0.05)


def snare():
    t = times(0.2)
    wires = noise(0.2, 1200, 8000) * np.exp(-t / 0.04) * 0.3
    return shaped(wires + np.sin(TAU * 195 * t) * np.exp(-t / 0.03) * 0.5, 0.001, 0.03)


def cymbal(seconds):
    wash = noise(seconds, 4000, 12_000) * np.exp(-4.5 * times(seconds) / seconds)
    return shaped(wash, 0.002, seconds / 5) * 0.2


def swish(seconds, low, high):
    return noise(seconds, low, high) * np.sin(np.pi * (times(seconds) / seconds) ** 1.6) ** 2 * 0.3


def clapper(seconds):
    """One person, who joins in, claps at their own pace and pitch, and tires."""
    hertz, pace = _random.uniform(700, 2400), _random.uniform(0.17, 0.3)
    at, until = _random.exponential(0.22), seconds * _random.uniform(0.55, 1)
    near, parts = _random.uniform(0.45, 1) ** 3, []
    while at < until:
        clap = noise(0.05, hertz * 0.7, hertz * 1.5) * np.exp(-times(0.05) / 0.007)
        parts.append((at, near * _random.uniform(0.6, 1) * min(1, 0.3 + until - at), clap))
        at += pace * _random.uniform(0.9, 1.1) * (1 + 0.2 * at / until)
    return parts


def mix(parts):
    """Each part is its starting time, its level and its sound."""
    track = np.zeros(max(round(start * RATE) + len(sound) for start, _, sound in parts))
    for start, level, sound in parts:
        track[round(start * RATE) :][: len(sound)] += level * sound
    return track


def in_studio(sound, seconds):
    """With a room's reverberation."""
    tail = noise(seconds, 250, 5000) * np.exp(-6.5 * times(seconds) / seconds)
    tail[: RATE // 60] = 0
    tail *= 0.3 / np.sqrt(np.sum(tail**2))
    tail[0] = 1
    length = len(sound) + len(tail)
    return np.fft.irfft(np.fft.rfft(sound, length) * np.fft.rfft(tail, length), length)


def looped(sound, seconds):
    """What rings on past the end is laid over the start, so that it goes round with no seam."""
    length = round(seconds * RATE)
    return np.pad(sound, (0, -len(sound) % length)).reshape(-1, length).sum(axis=0)


def mastered(sound, decibels):
    """Its loudest fifth of a second at this level, with peaks rounded off below full scale."""
    power = np.convolve(band(sound, 120, 16_000) ** 2, np.ones(RATE // 5) / (RATE // 5))
    sound = 0.85 * np.tanh(sound * 10 ** (decibels / 20) / np.sqrt(power.max()) / 0.85)
    end = np.flatnonzero(np.abs(sound) > 0.002)[-1]
    return shaped(sound[:end], 0.001, 0.02)
