"""`studio(...)` starts a console, and `open_page(link)` opens one of its pages in Chromium."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.studio import PATIENCE, Studio

PHONE, TABLET, STREAM = (360, 640), (1180, 820), (1920, 1080)
# 127.0.0.1 is a secure context, which a hall's network is not. No other name resolves.
FLAGS = (
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
)
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
def studio():
    with ExitStack() as stack:
        started = []

        def start(*show, **options):
            started.append(stack.enter_context(Studio(*show, **options)))
            return started[-1]

        yield start
        assert [trace for each in started for trace in each.console.faults.traces] == []


@pytest.fixture(scope="module")
def browser():
    """By module, since Playwright's loop would stop any other test from using asyncio.run."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@pytest.fixture
def open_page(browser):
    """Each page is another device. `page.traffic` is all that a recorder would have, as bytes:
    `page.sent` and `page.received` are its socket frames alone. A script's error fails the test.
    """
    contexts, errors = [], []

    def open_page(link, size=PHONE, state="live"):
        viewport = dict(zip(("width", "height"), size, strict=True))
        contexts.append(browser.new_context(viewport=viewport, has_touch=size != STREAM))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.traffic, page.sent, page.received = [], [], []

        def record(frames, data):
            frames.append(data.encode() if isinstance(data, str) else data)
            page.traffic.append(frames[-1])

        def listen(socket):
            record([], socket.url)
            socket.on("framesent", lambda data: record(page.sent, data))
            socket.on("framereceived", lambda data: record(page.received, data))

        page.on("websocket", listen)
        page.on("request", lambda r: record([], f"{r.url.partition('#')[0]} {r.headers}"))
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        page.goto(link.replace("127.0.0.1", "toam.test"))
        assert not page.evaluate("isSecureContext")
        if state:
            page.wait_for_selector(f"body[data-state={state}]", state="attached")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
