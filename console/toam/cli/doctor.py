"""`toam doctor`: is this computer ready for a show?"""

from collections.abc import Iterator

import typer

from toam.cli.rigs import RigOption, load_rig
from toam.store.folder import shows_folder
from toam.technician.findings import Finding, failed, summary
from toam_hardware.rig import Rig


def doctor(rig: RigOption = None) -> None:
    """Check GPIO, serial ports, OpenGL, monitors, blanking, sound and disk, and give each fix.

    With --rig, it opens that rig's devices too. Exits with 1 if anything fails.
    """
    findings = []
    for finding in _examine(load_rig(rig)):
        typer.echo(str(finding))
        findings.append(finding)
    typer.echo(f"\n{summary(findings)}")
    raise typer.Exit(int(failed(findings)))


def _examine(rig: Rig) -> Iterator[Finding]:
    from toam.screens.probe import probe
    from toam.technician import computer, devices

    yield from devices.check_devices(rig)
    seen = probe()
    yield from computer.check_screens(seen, rig.screens)
    yield computer.check_sound(seen)
    yield computer.check_disk(shows_folder())
    yield from computer.check_power()
