"""A real browser, and a local server for the built manual."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec

import pytest

from tests.helpers import ROOT
from tests.playground.pages import Tab

QUIET = "disable-background-networking disable-component-update disable-sync disable-quic"


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if any(self.path.endswith(name) for name in self.server.missing):
            return self.send_error(404)
        return super().do_GET()

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not (
        chromium and find_spec("playwright") and (ROOT / "docs/node_modules/axe-core").exists()
    ):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("needs chromium on the PATH, playwright, and `npm ci --prefix docs`")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=90_000)  # far more than is needed, since no test may be timed
    with sync_playwright() as playwright:
        flags = [f"--{flag}" for flag in QUIET.split()]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def server(browser, manual):
    handler = partial(Handler, directory=manual.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.asked, server.missing = [], []
        server.url = f"http://127.0.0.1:{server.server_port}/any%20prefix/manual/"
        server.handle_error = lambda *_: None  # a page that is closed drops its connections
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def tab(browser, server):
    """A new visitor. The test fails if a page throws an error, or asks anything of another host."""
    context, mistakes = browser.new_context(locale="en-GB"), []
    context.set_default_timeout(90_000)
    context.on("weberror", lambda error: mistakes.append(error.error))
    context.on("request", lambda request: asked.append(request.url))
    asked = []
    yield Tab(context.new_page(), server.url)
    context.close()
    assert mistakes == []
    assert [
        url for url in asked if not url.startswith((server.url, "blob:", "data:", "file:"))
    ] == []
