"""A real browser, and a local server for the built manual."""

import os
import shutil
from contextlib import contextmanager
from importlib.util import find_spec

import pytest

from tests.helpers import ROOT
from tests.playground.hosting import lacking, serving
from tests.playground.pages import PHONE, Tab

QUIET = "disable-background-networking disable-component-update disable-sync disable-quic"
# In milliseconds. It is far more than is needed, since no test may be timed.
PATIENCE = int(os.environ.get("BROWSER_PATIENCE", "90000"))


@pytest.fixture(scope="session")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not (
        chromium and find_spec("playwright") and (ROOT / "docs/node_modules/axe-core").exists()
    ):
        lacking("chromium on the PATH, playwright, and `npm ci --prefix docs`")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium,
            args=[f"--{flag}" for flag in QUIET.split()],
            ignore_default_args=["--disable-back-forward-cache"],  # real visitors have that cache
        )


@contextmanager
def serving_the_manual(manual):
    with serving(manual.parents[1]) as server:
        server.url = f"{server.origin}/any%20prefix/manual/"
        yield server


@contextmanager
def visitor(browser, server):
    """The test fails if a page throws an error, or asks anything of another host."""
    context, mistakes, asked = browser.new_context(locale="en-GB", viewport=PHONE), [], []
    context.set_default_timeout(PATIENCE)
    context.on("weberror", lambda error: mistakes.append(error.error))
    context.on("request", lambda request: asked.append(request.url))
    yield Tab(context.new_page(), server.url)
    context.close()
    assert mistakes == []
    own = ("http://127.0.0.1:", "blob:", "data:", "file:")
    assert [url for url in asked if not url.startswith(own)] == []


@pytest.fixture
def server(manual):
    with serving_the_manual(manual) as server:
        yield server


@pytest.fixture
def tab(browser, server):
    """A new visitor."""
    with visitor(browser, server) as tab:
        yield tab


@pytest.fixture(scope="session")
def started_tab(browser, manual):
    with serving_the_manual(manual) as server, visitor(browser, server) as tab:
        yield tab.play()


@pytest.fixture
def table(started_tab):
    """The page "Play", shared among tests, since Python is slow to start. Call `begin` first."""
    page = started_tab.page
    page.evaluate("for (const each of document.querySelectorAll('dialog')) each.close()")
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="light", reduced_motion="no-preference", forced_colors="none")
    started_tab.release_replies()
    return started_tab
