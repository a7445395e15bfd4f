"""The links as a page of QR slips, to print, cut up and hand over."""

from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import segno

from toam.formats.files import write_private
from toam.formats.findings import BadFile
from toam.formats.pages import render_page
from toam.look.words import Words, english
from toam.web.links import Links
from toam.web.roles import ROLES

TITLE = b"<title>Links for phones and tablets</title>"  # by which an earlier page is known


def every_link(links: Links) -> list[tuple[str, str]]:
    """Returns whose each is, and the link. The public pages come last."""
    private = [(holder.name, links.url(channel)) for channel, holder in links.active().items()]
    origins = {"room": links.room_origin or links.origin}
    guests = (role for role in ROLES if not role.paired)
    public = [(f"The {r.name}", origins.get(r.name, links.origin) + r.path) for r in guests]
    return private + public


def _slip(name: str, link: str, words: Words) -> dict[str, object]:
    """A contestant's or a guest's is in the show's words, and the crew's are in English."""
    path = urlsplit(link).path
    role = next(each.name for each in ROLES if each.path == path)
    words = words if role in ("podium", "room") else english()
    return {
        "name": words.say("play-along") if role == "room" else name,
        "link": link,
        "code": segno.make_qr(link, error="m").svg_data_uri(),
        "words": words,
    }


def write_slips(links: Links, path: Path, words: Words) -> None:
    slips = [_slip(name, link, words) for name, link in every_link(links)]
    page = render_page(Path(__file__).with_name("slips.html"), slips=slips).encode()
    with suppress(OSError):  # writing will say why
        if path.is_file() and TITLE not in path.read_bytes()[:300]:
            raise BadFile(path, "exists, and is not a page of slips. Choose another name.")
    write_private(path, page)
