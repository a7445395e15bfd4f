"""A sound device, through OpenAL.

Every cue is loaded whole and mixed by OpenAL's own thread, so a busy interpreter cannot make it
stutter. pyglet's players would need OpenGL, and Python to keep their buffers fed.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from ctypes import CDLL, CFUNCTYPE, byref, c_char_p, c_float, c_int, c_uint, c_void_p
from ctypes.util import find_library
from functools import cache

from toam.look.sounds import Sound
from toam.show.frames import Cue

AL_BUFFER = 0x1009
AL_GAIN = 0x100A
AL_FORMAT_16_BITS = {1: 0x1101, 2: 0x1103}  # by the number of channels
ALC_CONNECTED = 0x313
ALC_REFRESH = 0x1008
ALC_ALL_DEVICES_SPECIFIER = 0x1013
MIXES_A_SECOND = 100  # more than the default, so that a buzzer sounds sooner

_ignore = CFUNCTYPE(None)(lambda: None)


class NoSoundError(Exception):
    """Its text is for the host monitor."""


@cache
def _library() -> CDLL:
    name = find_library("openal") or find_library("OpenAL") or find_library("OpenAL32")
    if name is None:
        raise NoSoundError("is off (libopenal1 is not installed)")
    # With no device, OpenAL and ALSA would write pages over the host's terminal.
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    with suppress(OSError):
        CDLL("libasound.so.2").snd_lib_error_set_handler(_ignore)
    al = CDLL(name)
    al.alcOpenDevice.restype = al.alcCreateContext.restype = c_void_p
    al.alcGetString.restype = c_char_p
    return al


class Device:
    def __init__(self, sounds: Mapping[Cue, Sound]) -> None:
        self._al = al = _library()
        self._device = c_void_p(al.alcOpenDevice(None))
        if not self._device:
            raise NoSoundError("is off (no sound device)")
        settings = (c_int * 3)(ALC_REFRESH, MIXES_A_SECOND, 0)
        self._context = c_void_p(al.alcCreateContext(self._device, settings))
        if not self._context:
            al.alcCloseDevice(self._device)
            raise NoSoundError("is off (the device would not start)")
        al.alcMakeContextCurrent(self._context)
        name = al.alcGetString(self._device, ALC_ALL_DEVICES_SPECIFIER) or b"ready"
        self.name: str = name.decode(errors="replace")
        self._sources: dict[Cue, c_uint] = {}
        for cue, sound in sounds.items():
            buffer, source = c_uint(), c_uint()
            al.alGenBuffers(1, byref(buffer))
            layout = AL_FORMAT_16_BITS[sound.channels]
            al.alBufferData(buffer, layout, sound.samples, len(sound.samples), sound.rate)
            al.alGenSources(1, byref(source))
            al.alSourcei(source, AL_BUFFER, buffer)
            self._sources[cue] = source

    def play(self, cue: Cue) -> None:
        self._al.alSourcePlay(self._sources[cue])

    def hush(self) -> None:
        for source in self._sources.values():
            self._al.alSourceStop(source)

    def set_volume(self, volume: float) -> None:
        self._al.alListenerf(AL_GAIN, c_float(volume))

    def connected(self) -> bool:
        answer = c_int(1)
        self._al.alcGetIntegerv(self._device, ALC_CONNECTED, 1, byref(answer))
        return bool(answer.value)

    def close(self) -> None:
        self._al.alcMakeContextCurrent(None)
        self._al.alcDestroyContext(self._context)
        self._al.alcCloseDevice(self._device)
