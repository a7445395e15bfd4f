"""The pages, served from memory, and the checks that keep other web sites out."""

import gzip
import hashlib
import ipaddress
import mimetypes
from collections.abc import Callable, Collection
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from toam.web.messages import WRONG_ADDRESS, Start
from toam.web.roles import EVERY_ROLE

PAGES = Path(__file__).parents[1] / "pages"
# Safari before 15.4 does not count a socket as 'self', so the policy names it too.
POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; object-src 'none'; "
)
OWN_STYLES = "img-src 'self' data:"
# OBS puts its Custom CSS into the page, and that may fetch fonts and pictures. The overlay holds
# no secret, and its scripts are still only its own.
CUSTOM_STYLES = "style-src * data: 'unsafe-inline'; font-src * data:; img-src * data:"
PICTURE_HEADERS = {
    "Content-Type": "image/jpeg",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, max-age=3600, immutable",
}
# The producer's page shows what came through its socket, and sheets to print that have own styles.
SENT_STYLES = "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; media-src blob:"
STYLES = {"overlay": CUSTOM_STYLES, "prepare": SENT_STYLES}
TYPES = mimetypes.MimeTypes()  # Python's own table, whatever the system's says


def make_site(
    start: Start, socket: Handler, picture_at: Callable[[str], bytes | None]
) -> web.Application:
    wrong_address = start.files[WRONG_ADDRESS].decode()

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not _is_ours(request, start.names):
            raise web.HTTPForbidden(text=wrong_address)
        if request.match_info.http_exception and request.method == "GET":
            raise web.HTTPNotFound(text=wrong_address)
        response = await handler(request)
        # After a Wi-Fi drop, a browser would wait on each kept connection in turn.
        response.force_close()
        return response

    async def picture(request: web.Request) -> web.Response:
        if (content := picture_at(request.path)) is None:
            raise web.HTTPNotFound
        return web.Response(body=content, headers=PICTURE_HEADERS)

    site = web.Application(middlewares=[guard])
    site.router.add_get("/socket/{channel:.+}", socket)
    site.router.add_get("/picture/{name}", picture)
    site.router.add_get("/alive", _file("alive.txt", b""))
    for path, content in start.files.items():
        site.router.add_get(path, _file(path, content))
    for file in PAGES.rglob("*.*"):
        path = f"/pages/{file.relative_to(PAGES).as_posix()}"
        site.router.add_get(path, _file(path, file.read_bytes()))
    for role in EVERY_ROLE:
        page = PAGES / role.name / "index.html"
        styles = STYLES.get(role.name, OWN_STYLES)
        site.router.add_get(role.path, _file(page.name, page.read_bytes(), styles))
    return site


def _is_ours(request: web.Request, names: Collection[str]) -> bool:
    """A strange name may be another site's, pointed at this address. An IP address cannot be."""
    if request.headers.get("Origin") not in (None, f"http://{request.host}"):
        return False
    try:
        host = request.url.host or ""
        return host in names or bool(ipaddress.ip_address(host))
    except ValueError:
        return False


def _file(name: str, content: bytes, styles: str = OWN_STYLES) -> Handler:
    packed, tag = gzip.compress(content, 6), f'"{hashlib.sha256(content).hexdigest()[:16]}"'
    kind = TYPES.guess_type(name)[0] or "application/octet-stream"

    async def serve(request: web.Request) -> web.Response:
        headers = {
            "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text") else kind,
            "Content-Security-Policy": POLICY.format(host=request.host) + styles,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
            "ETag": tag,
        }
        if request.headers.get("If-None-Match") == tag:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=content, headers=headers)

    return serve
