"""Makes web pages from templates, in which users' text stays text."""

from pathlib import Path

from toam.rules.direction import in_english_order


def _in_english_order(text: object, names: tuple[str, ...] = ()) -> str:
    return in_english_order(str(text), names)


def render_page(template: Path, **values: object) -> str:
    """Fills in a template. One that extends paper.html is in English, or in `guests_words`."""
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader((template.parent, Path(__file__).parent)),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters["in_english_order"] = _in_english_order
    return templates.get_template(template.name).render(values)
