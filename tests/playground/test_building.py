"""How the playground sits in the manual."""

import ast
import re

import pytest

from tests.helpers import ROOT, python
from tests.layers import back_doors
from tests.playground.hosting import build_again

expect = pytest.importorskip("playwright.sync_api").expect
PAGES = ["play.html", "write-a-variant.html"]


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("docs/playground/worker/*.py")), ids=lambda p: p.name
)
def test_the_worker_uses_only_the_public_api(path):
    source = path.read_text("utf-8")
    imports = [
        ast.unparse(n) for n in ast.walk(ast.parse(source)) if type(n).__name__[:6] == "Import"
    ]
    assert [line for line in imports if re.search(r"kortdomino.*[. ](_|cli)", line)] == []
    assert back_doors(source) == set()


def test_the_lock_file_names_no_download_address():
    assert '"resolved"' not in (ROOT / "docs/package-lock.json").read_text("utf-8")


@pytest.mark.slow
def test_without_the_runtime_the_manual_builds_and_names_the_command(tmp_path):
    python("-m", "sphinx", "-W", "-q", "-D", "playground_packages=nowhere", ROOT / "docs", tmp_path)
    for page in PAGES:
        text = re.sub("<.*?>", "", (tmp_path / page).read_text("utf-8"))
        assert "npm ci --prefix docs" in text
    assert not list(tmp_path.glob("_static/playground*"))


@pytest.mark.slow
def test_only_the_two_pages_load_the_playground(browser, manual):
    script = re.compile("<script[^>]*playground-")
    pages = [page for page in manual.rglob("*.html") if script.search(page.read_text("utf-8"))]
    assert sorted(page.name for page in pages) == PAGES


@pytest.mark.slow
def test_a_builder_that_makes_no_site_says_where_the_pages_work(manual, tmp_path):
    build_again(manual, "singlehtml", tmp_path)
    text = (tmp_path / "index.html").read_text("utf-8")
    assert text.count("works only in the manual") == 2
    assert not re.search('needs JavaScript|href="play:', text)


def test_the_check_that_the_editor_runs_needs_no_hypothesis():
    script = "import sys, kortdomino.testing as t; t.check_variant('jokers', players=2, games=1)\n"
    script += "print('hypothesis' in sys.modules, t.strategies.__name__)"
    assert python("-c", script).stdout.split() == ["False", "kortdomino.testing.strategies"]


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES)
def test_opened_from_a_file_a_page_says_how_to_serve_it(tab, manual, page):
    tab.page.goto((manual / page).as_uri())
    expect(tab.page.locator("#playground")).to_contain_text("python -m http.server")
