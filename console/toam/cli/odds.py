"""`toam odds`: the exact chances of both games."""

from typing import Annotated, Any

import msgspec
import typer

from toam.cli.options import RulesOption, say
from toam.games.registry import load_rules


def odds(
    rules: RulesOption = None,
    json: Annotated[bool, typer.Option("--json", help="Print the fractions as JSON.")] = False,
) -> None:
    """Work out the exact chances of the grid, the digits, the slots and the cards."""
    from toam.reports.budget.odds import work_out
    from toam.reports.budget.odds_tables import match_tables, risk_tables

    settings: dict[str, Any] = load_rules(rules)
    chances = work_out(settings["three-on-a-match"])
    if json:
        typer.echo(msgspec.json.format(msgspec.json.encode(chances, enc_hook=str)))
        return
    games = {
        "Three on a Match": match_tables(chances, settings["three-on-a-match"]),
        "Five-Card Risk": risk_tables(chances, settings["five-card-risk"]),
    }
    for title, tables in games.items():
        say(f"{title}\n{'=' * len(title)}")
        say("\n".join(line for table in tables for line in table.lines()))
