"""`toam init` writes a folder of files to edit."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from toam.look.languages import locale_of, translations
from toam.packs.template import write_template
from toam.problem import Problem
from toam.rules.words import listed
from toam.terminal.printing import say
from toam_firmware import stock_rigs

PACK = "pack.xlsx"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if it is not there.")],
    rig: Annotated[
        str, typer.Option(metavar="NAME", help=f"The rig to start from: {', '.join(stock_rigs())}.")
    ] = "laptop",
    language: Annotated[
        str, typer.Option(metavar="CODE", help="The show's language, such as ar, de, es or fr.")
    ] = "en",
) -> None:
    """Write an evening, a quiz, a rig, rules, a look and a pack. Nothing is overwritten."""
    if rig not in stock_rigs():
        raise Problem(f"--rig: the stock rigs are {', '.join(stock_rigs())}, not '{rig}'.")
    try:
        locale = locale_of(language)
    except ValueError as error:
        raise Problem(f"--language: {error}") from None
    assets, is_shipped = files("toam_assets"), locale.language in translations()
    sources = {
        "evening.yaml": assets / "evening.yaml",
        "quiz.yaml": assets / "quiz.yaml",
        "rig.yaml": stock_rigs()[rig],
        "rules.yaml": assets / "rules.yaml",
        "look.yaml": assets / "look.yaml",
        "words.yaml": assets / "words" / f"{locale.language if is_shipped else 'en'}.yaml",
    }
    contents = {name: source.read_bytes() for name, source in sources.items()}
    if str(locale) != "en":
        chosen = f"language: {str(locale).replace('_', '-')}".encode()
        contents["look.yaml"] = contents["look.yaml"].replace(b"# language: de", chosen)
    try:
        if there := [name for name in (*sources, PACK) if (folder / name).exists()]:
            raise Problem(f"{folder}: {', '.join(there)} is there, so nothing was written.")
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in contents.items():
            (folder / name).write_bytes(content)
    except OSError as error:
        raise Problem(f"{folder}: cannot be written: {error.strerror}.") from None
    write_template(folder / PACK)
    say(f"Wrote {', '.join(sources)} and {PACK} in {folder}. From there:")
    say("  toam evening check evening.yaml                   problems, and the running order")
    say("  toam demo --evening evening.yaml                  watch the computer play it")
    say("  toam play --evening evening.yaml --rig rig.yaml   play it")
    say("For a table quiz, use quiz.yaml in place of evening.yaml, and add --web to play it.")
    say(f"Both use the starter questions until you name {PACK} in them. For one game alone:")
    say(f"  toam play --rig rig.yaml --rules rules.yaml --look look.yaml --pack {PACK}")
    languages = listed([f"{name} ({code})" for code, name in translations().items()])
    say(f"Set the language in look.yaml. {languages} come with the console.")
    if locale.language != "en" and not is_shipped:
        say(f"For {locale.english_name}, translate words.yaml, and name it in look.yaml.")
