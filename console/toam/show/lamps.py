"""The rig's lamps, as a subscriber to the show's cues."""

from toam.rules.controls import Lamps
from toam.show.cue_bus import Output
from toam_hardware.interface import HEADER_LAMPS, PODIUM_LAMPS, Hardware


def lamp_names(lamps: Lamps) -> frozenset[str]:
    podiums = (PODIUM_LAMPS[each] for each in lamps.podiums)
    return frozenset((*podiums, *(HEADER_LAMPS[each] for each in lamps.headers)))


def lamp_output(hardware: Hardware) -> Output:
    return Output(lambda cue: hardware.light(lamp_names(cue.lamps)))
