"""What the playground downloads, its start beside a bare Pyodide's, and the editor's slowest check.

Build and serve the manual as the README says, and give its address.
"""

import argparse
import gzip
import re
import shutil
import statistics
import time
from urllib.request import urlopen

from playwright.sync_api import sync_playwright

from tests.playground.conftest import QUIET
from tests.playground.pages import Tab
from tests.recipes import RECIPES

BARE_PYODIDE = """runtime => new Promise(resolve => {
    const code = `const {loadPyodide} = await import("${runtime}pyodide.js");
        const {default: createPyodideModule} = await import("${runtime}pyodide.asm.js");
        await loadPyodide({indexURL: "${runtime}", createPyodideModule});
        postMessage(0)`;
    new Worker(URL.createObjectURL(new Blob([code], {type: "text/javascript"})), {type: "module"})
        .onmessage = () => resolve();
})"""


def first_move(tab):
    tab.play("seed=7")


def bare_pyodide(tab):
    folder = re.search(r"_static/playground-\w+", urlopen(f"{tab.site}play.html").read().decode())[
        0
    ]
    tab.go("glossary.html").page.evaluate(BARE_PYODIDE, f"{tab.site}{folder}/runtime/")


def slowest_check(browser, site):
    """Return the seconds and the name of the recipe that takes the editor longest to check."""
    with browser.new_context() as context:
        tab, times = Tab(context.new_page(), site).write(), []
        tab.wait_for_replies()  # Python has started
        for place, name in enumerate(["WildJacks", *RECIPES]):
            tab.page.get_by_label("Recipe").select_option(index=place)
            tab.press("Load the recipe")
            start = time.perf_counter()
            tab.press("Check it")
            tab.page.get_by_text("It passed the check").wait_for()
            times.append((time.perf_counter() - start, name))
        return max(times)


def visit(browser, site, do):
    """Return the seconds that a new visitor takes, and the addresses that were fetched."""
    with browser.new_context() as context:
        asked = set()
        context.on("request", lambda request: asked.add(request.url))
        tab, start = Tab(context.new_page(), site), time.perf_counter()
        do(tab)
        return time.perf_counter() - start, asked


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", default="http://localhost:8000/")
    site = parser.parse_args().site
    with sync_playwright() as playwright:
        flags = [f"--{flag}" for flag in QUIET.split()]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        runs = [[visit(browser, site, do) for do in (first_move, bare_pyodide)] for _ in range(11)]
        print("the slowest check: {:.1f} s, {}".format(*slowest_check(browser, site)))
    files = [urlopen(address).read() for address in runs[0][0][1]]
    print(f"{len(files)} files, {sum(map(len, files)) / 1e6:.1f} MB", end=", ")
    print(f"or {sum(len(gzip.compress(file, 6)) for file in files) / 1e6:.1f} MB with gzip")
    seconds = statistics.median(ours for (ours, _), _ in runs)
    ratio = statistics.median(ours / bare for (ours, _), (bare, _) in runs)
    print(f"first move after {seconds:.1f} s, which is {ratio:.2f} times a bare Pyodide's start")
