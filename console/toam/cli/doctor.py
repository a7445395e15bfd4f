"""`toam doctor` says whether this computer is ready for a show."""

from collections.abc import Iterator
from typing import Annotated

import typer

from toam.cli.options import RigOption
from toam.cli.web import WebOption
from toam.launcher.options import web_settings
from toam.launcher.rigs import load_rig
from toam.store.folder import shows_folder
from toam.technician.diagnoses import Diagnosis, failed, summary
from toam_hardware.rig import Rig


def doctor(
    rig: RigOption = None,
    sound: Annotated[bool, typer.Option("--sound", help="Play a test through the output.")] = False,
    web: WebOption = None,
) -> None:
    """Check GPIO, serial ports, screens, frame rate, fonts, sound, web and disk, and give each fix.

    With --rig, it checks that rig's devices too, but sends no DMX or OSC.
    Exits with 1 if anything fails.
    """
    diagnoses = []
    for diagnosis in _examine(load_rig(rig), sound, web):
        typer.echo(str(diagnosis))
        diagnoses.append(diagnosis)
    typer.echo(f"\n{summary(diagnoses)}")
    raise typer.Exit(int(failed(diagnoses)))


def _examine(rig: Rig, sound: bool, web: str | None) -> Iterator[Diagnosis]:
    from toam.screens.probe import probe
    from toam.technician import computer, devices, network, studio

    yield from devices.check_devices(rig)
    yield from computer.check_screens(probe(rig.screens), rig.screens)
    yield computer.check_fonts()
    yield from computer.check_sound(rig.sound.output, play=sound)
    yield from network.check_web(web_settings(web, rig))
    yield from studio.check_studio(rig)
    yield computer.check_disk(shows_folder())
    yield from computer.check_power()
