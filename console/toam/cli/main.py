"""Builds the `toam` command from the others."""

from toam.cli import (
    bench,
    demo,
    doctor,
    evening,
    init,
    links,
    odds,
    pack,
    paper,
    play,
    prepare,
    rehearse,
    report,
    shows,
    simulate,
    test_rig,
    verify,
)
from toam.cli.application import HOST, OPERATOR, PRODUCER, TECHNICIAN, new_app, run
from toam.cli.web import WebCommand

app = new_app()
app.command(rich_help_panel=PRODUCER)(prepare.prepare)
app.command(rich_help_panel=PRODUCER)(init.init)
app.command(rich_help_panel=PRODUCER, cls=WebCommand)(demo.demo)
app.command(rich_help_panel=PRODUCER)(simulate.simulate)
app.command(rich_help_panel=PRODUCER)(odds.odds)
app.command(rich_help_panel=PRODUCER)(paper.paper)
app.command(rich_help_panel=PRODUCER)(report.report)
app.command(rich_help_panel=PRODUCER)(verify.verify)
app.add_typer(evening.app, name="evening", rich_help_panel=PRODUCER)
app.add_typer(pack.app, name="pack", rich_help_panel=PRODUCER)
play.add_to(app)
app.command(rich_help_panel=HOST)(rehearse.rehearse)
app.command(rich_help_panel=HOST)(shows.shows)
app.command(rich_help_panel=TECHNICIAN, cls=WebCommand)(doctor.doctor)
app.command(rich_help_panel=TECHNICIAN)(test_rig.test_rig)
app.command(rich_help_panel=TECHNICIAN)(bench.bench)
app.command(rich_help_panel=OPERATOR)(links.links)


def main(arguments: list[str] | None = None) -> None:
    run(app, arguments)
