"""`toam pack` starts, checks, lists and prints question packs."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from toam.cli.options import (
    ColumnsOption,
    CountsFromOption,
    LookOption,
    UsedOption,
    layout_of,
    say_verdict,
)
from toam.formats.files import write_private
from toam.formats.findings import BadFile, in_reading_order
from toam.formats.pages import render_page
from toam.formats.text import Undrawable
from toam.games.registry import GAMES, load_rules, most_per_category
from toam.packs import listing
from toam.packs.layout import Layout
from toam.packs.load import STARTER_QUIZ, Checked, load_packs, pack_files
from toam.packs.template import write_template
from toam.reports.budget.appetite import lasts
from toam.rules.questions import Pack
from toam.rules.words import counted
from toam.store.used import used_in
from toam.terminal.printing import say_lines

app = typer.Typer(help="Start, check, list and print question packs.", no_args_is_help=True)

Files = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[FILE]...",
        help="Packs (.xlsx, .ods, .csv, .txt, .yaml, .json), read as one. With none, the starter.",
        show_default=False,
    ),
]
RulesFile = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="The show's rules file, if it changes how many questions are asked."
    ),
]


@app.command()
def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new .xlsx or .yaml file.")],
) -> None:
    """Write a pack with examples to replace. An existing file is never overwritten."""
    write_template(file)
    say_lines([f"Wrote {file}. Put in your questions, then run: toam pack check {file}"])


@app.command()
def check(
    files: Files = None,
    rules: RulesFile = None,
    look: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The show's look file, if it names other fonts."),
    ] = None,
    columns: ColumnsOption = None,
    counts_from: CountsFromOption = None,
    used: UsedOption = None,
) -> None:
    """List every problem in the packs, and say how long they last. Exits 1 on any error."""
    from toam.look.load import load_look
    from toam.planning.legibility import too_wide

    per_category = most_per_category(load_rules(rules).values())
    layout, shown = layout_of(columns, counts_from, files), used_in(used or ())
    its_look = load_look(look)
    checked = _load(files, layout, per_category, its_look.undrawable)
    warnings = in_reading_order((*checked.warnings, *too_wide(checked, its_look)))
    left = checked.pack.without(shown)
    say_lines(f"error: {error}" for error in checked.errors)
    say_lines(f"warning: {warning}" for warning in warnings)
    say_lines(listing.used_up(checked.pack, left, checked.names))
    say_lines(_summary(checked, left, per_category, rules))
    say_verdict(len(checked.errors), len(warnings), mend_before="playing")
    if checked.errors:
        raise typer.Exit(1)


@app.command()
def show(
    files: Files = None,
    json: Annotated[bool, typer.Option("--json", help="Print JSON, in a pack's shape.")] = False,
    rules: RulesFile = None,
    columns: ColumnsOption = None,
    counts_from: CountsFromOption = None,
) -> None:
    """Print what was read, answers included. Exits 1 on any error."""
    per_category = most_per_category(load_rules(rules).values())
    checked = _load(files, layout_of(columns, counts_from, files), per_category)
    if json:
        typer.echo(msgspec.json.format(msgspec.json.encode(listing.in_file_shape(checked.pack))))
    else:
        say_lines(listing.contents(checked.pack, per_category))
        say_lines(_summary(checked, checked.pack, per_category, rules))
    _say_findings(checked)


@app.command()
def cards(
    html: Annotated[
        Path, typer.Option(metavar="OUT", help="The page to write, then print from a browser.")
    ],
    files: Files = None,
    slips: Annotated[
        int | None,
        typer.Option(
            min=0, max=1000, help="How many answer slips.", show_default="as many as the rules need"
        ),
    ] = None,
    rules: RulesFile = None,
    look: LookOption = None,
    columns: ColumnsOption = None,
    counts_from: CountsFromOption = None,
) -> None:
    """Make cue cards for the host, and blank answer slips if the rules call for them."""
    from toam.look.load import load_look
    from toam.packs.cards import cards_html

    if html.is_file() and html.suffix.lower() not in (".html", ".htm"):
        raise BadFile(html, "already exists, and is not a web page. Choose a name ending .html.")
    settings = load_rules(rules)
    per_category = most_per_category(settings.values())
    checked = _load(files, layout_of(columns, counts_from, files), per_category)
    _say_findings(checked)
    blanks: list[str] = []
    words = load_look(look).words
    for name, kind in GAMES.items():
        if kind.slips:
            number = kind.slips.how_many(settings[name], checked.pack) if slips is None else slips
            blanks += [render_page(kind.slips.template, rules=settings[name], words=words)] * number
    page = cards_html(checked.pack, per_category, blanks)
    write_private(html, page.encode())
    say_lines([f"Wrote {html}. Open it in a browser to print it; it holds the answers."])


def _load(
    files: list[Path] | None, layout: Layout, per_category: int, drawable: Undrawable | None = None
) -> Checked:
    paths = pack_files(files or ["starter"])
    layouts = dict.fromkeys(paths, layout)
    return load_packs(paths, layouts=layouts, per_category=per_category, drawable=drawable)


def _summary(checked: Checked, pack: Pack, per_category: int, rules: Path | None) -> Iterator[str]:
    """The starter's quiz is counted apart, since a show with no quiz does not have it."""
    quiz = pack.keeping(lambda each: checked.places[each.id].file == STARTER_QUIZ)
    rest = pack.without(quiz.by_id) if quiz.questions else pack
    yield from listing.summary(rest, per_category, partial(lasts, rest, rules))
    if quiz.questions:
        size, rounds = counted(len(quiz.questions), "question"), len(quiz.categories)
        yield f"The starter quiz: {size} in {counted(rounds, 'round')}, for a show with a quiz."


def _say_findings(checked: Checked) -> None:
    """Prints them on standard error, so that JSON stays JSON. Exits 1 on any error."""
    say_lines((f"warning: {notice}" for notice in checked.notices), err=True)
    if checked.errors:
        say_lines((f"error: {error}" for error in checked.errors), err=True)
        raise typer.Exit(1)
