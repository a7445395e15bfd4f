"""This is what the `toam` command runs."""

import gc
import sys


def main() -> None:
    # Each worker process of a simulation loads the command again, and needs none of these imports.
    if sys.argv[1:2] in (["play"], ["start"]):
        _play()
    else:
        from toam.cli.main import main as any_command

        any_command()


def _play() -> None:
    """A show that was killed is off the air until this has loaded, so no other command is."""
    gc.disable()  # Loading leaves next to nothing to collect.
    from toam.cli import application, play
    from toam.launcher import playing  # noqa: F401

    gc.freeze()
    gc.enable()
    app = application.new_app()
    play.add_to(app)
    application.run(app)
