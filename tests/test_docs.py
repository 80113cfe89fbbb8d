"""Every example in the manual, the README and the docstrings runs, and passes mypy --strict.

The `sh` blocks install things, so `.ci/run` runs those.
"""

import doctest
import enum
import html
import importlib
import inspect
import json
import os
import pickle
import pkgutil
import re
import shutil
import subprocess
import sys
import textwrap
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

import pytest
from sphinx import addnodes
from sybil import Sybil
from sybil.parsers.myst import CodeBlockParser

import kortdomino as kd
from kortdomino import bots, render
from kortdomino._plugins import hookspecs
from kortdomino.testing import check_variant
from tests import public_api
from tests.core.refusal_details import DETAILS
from tests.helpers import BUNDLED, HAS_PETTINGZOO, ROOT, python
from tests.pages import blocks
from tests.plugins.making import variant
from tests.recipes import RECIPES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [
    module.name
    for module in pkgutil.walk_packages(kd.__path__, "kortdomino.")
    if HAS_PETTINGZOO or not module.name.startswith("kortdomino.envs")
]
# A rank or a suit needs no words, and a test below checks the table of refusal codes.
DESCRIBED_ELSEWHERE = (kd.Rank, kd.Suit, kd.RefusalCode)
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
COLUMNS = "81" if os.name == "nt" else "80"  # in a pipe on Windows, Rich leaves one column unused


def run_python(example):
    example.namespace["__name__"] = "__main__"
    exec(compile(example.parsed, example.path, "exec"), example.namespace)


def run_session(example):
    test = doctest.DocTestParser().get_doctest(
        example.parsed, {}, "example", example.path, example.line
    )
    test.globs, report = example.namespace, []
    doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(
        test, out=report.append, clear_globs=False
    )
    return "".join(report)


def run_commands(example):
    for step in re.split(r"^\$ ", example.parsed, flags=re.M)[1:]:
        command, _, expected = step.partition("\n")
        environment = {**os.environ, "PATH": PATH, "COLUMNS": COLUMNS, "PYTHONUTF8": "1"}
        output = subprocess.check_output(
            command, shell=True, input="", encoding="utf-8", env=environment
        )
        output = re.sub(r" +$", "", output, flags=re.M)
        assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), output


EXAMPLES = Sybil(
    [
        CodeBlockParser("python", run_python),
        CodeBlockParser("pycon", run_session),
        CodeBlockParser("console", run_commands),
    ]
)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if blocks(page, "python|pycon|console")],
    ids=lambda page: str(page.relative_to(ROOT)),
)
def test_the_examples_on_a_page(page, tmp_path, monkeypatch):
    if page.stem == "pettingzoo" and not HAS_PETTINGZOO:
        pytest.skip("it needs PettingZoo")
    monkeypatch.chdir(tmp_path)
    examples = list(EXAMPLES.parse(page))
    assert len(examples) == len(blocks(page, "python|pycon|console"))
    for example in examples:
        example.evaluate()


def test_the_commands_for_teachers_run_as_they_are_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "examples", tmp_path / "examples").parent)
    for _, command in blocks(ROOT / "docs/teachers.md", "bash"):
        run_commands(SimpleNamespace(parsed=f"$ {command}..."))
    assert {"rules.txt", "puzzles.html"} <= {path.name for path in tmp_path.iterdir()}


FILES = {
    f"{page.stem}-{number}": code
    for page in PAGES
    for number, (_, code) in enumerate(blocks(page, "python"))
    if re.search(r"^(from|import) ", code, re.M) and re.search(r"^(class|def|if) ", code, re.M)
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_a_block_that_looks_like_a_file_runs_as_one(name, tmp_path):
    (tmp_path / "mine.py").write_text(FILES[name], "utf-8")
    python("-m", "ruff", "check", "--select=F821", "mine.py", cwd=tmp_path)  # undefined names
    python(*["-m", "pytest"] * ("def test_" in FILES[name]), "mine.py", cwd=tmp_path)


def test_the_advice_about_the_end_of_a_round_is_what_equal_turns_does():
    advice = textwrap.dedent(inspect.getdoc(hookspecs.kortdomino_winners).split("::")[1])

    def winners(seats, history):
        exec(advice, found := {"kd": kd, "seats": seats, "history": history})
        finished = [number for number, seat in enumerate(seats) if not seat.dominoes]
        return finished if found["is_round_over"] else []

    for seed in range(20):
        own, bundled = (
            kd.new_game(variants=[rule, RECIPES["DoublesPlayAgain"]], seed=seed)
            for rule in (variant(winners=winners), "equal-turns")
        )
        own, bundled = (bots.play_out(game, bots.greedy_bot) for game in (own, bundled))
        assert (own.history, own.outcome) == (bundled.history, bundled.outcome)


def test_the_examples_in_docstrings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"kd": kd, "bots": bots, "render": render}
    results = [doctest.testmod(importlib.import_module(name), extraglobs=names) for name in MODULES]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 10


@pytest.mark.slow
def test_the_manuals_code_passes_mypy_strict_with_no_any(tmp_path):
    files = [
        ROOT / "examples/quickstart.py",
        ROOT / "tests/typed_program.py",
        ROOT / "examples/kortdomino-tavern/kortdomino_tavern.py",
    ]
    for page in PAGES[1:]:
        code = [
            text
            if language == "python"
            else "".join(f"{line}\n" for line in re.findall(r"^(?:>>>|\.\.\.) (.*)", text, re.M))
            for language, text in blocks(page, "python|pycon")
            if "distributed" not in text  # Dask's own types are incomplete
        ]
        files.append(tmp_path / f"{page.parent.name}_{page.stem}_page.py".replace("-", "_"))
        files[-1].write_text("\n".join(code), "utf-8")
    files.append(tmp_path / "revealed.py")
    files[-1].write_text(reveal_public_types())
    (tmp_path / "mypy.ini").write_text(
        f"[mypy]\nstrict = true\nmypy_path = {ROOT}\nfollow_imports = silent\n"
        "[mypy-pettingzoo.*]\nignore_missing_imports = true\n"
    )
    revealed = re.findall("Revealed type is .*", python("-m", "mypy", *files, cwd=tmp_path).stdout)
    assert len(revealed) > 200
    assert [text for text in revealed if re.search(r"\bAny\b", text)] == []


def reveal_public_types():
    """Return code that makes mypy print the type of every public function and member."""
    lines = [f"import kortdomino{suffix}" for suffix in public_api.MODULES]
    for number, (path, thing) in enumerate(public_api.public_names()):
        if inspect.isfunction(thing):
            lines.append(f"reveal_type({path})")
        elif inspect.isclass(thing) and not issubclass(thing, enum.Enum):
            lines.append(f"x{number}: {path}{'[kortdomino.Card]' if thing is kd.Pile else ''}")
            form = "['{}']" if issubclass(thing, dict) else ".{}"
            names = public_api.members(thing)
            lines += [f"reveal_type(x{number}{form.format(name)})" for name in names]
    return "\n".join(lines)


def descriptions(manual):
    """Map each name in the reference to its own text, less its bases and its members."""
    found = {}
    for path in (manual / ".doctrees").rglob("*.doctree"):
        for entry in pickle.loads(path.read_bytes()).findall(addnodes.desc):
            parts = [part.astext() for part in entry[-1] if not isinstance(part, addnodes.desc)]
            text = "\n".join(part for part in parts if not part.startswith("Bases: ")).strip()
            found |= dict.fromkeys(entry[0]["ids"], text)
    return found


@pytest.mark.slow
def test_every_public_name_attribute_hook_code_and_kind_is_described(manual):
    wanted = [hookspecs.PREFIX + hook for hook in hookspecs.HOOKS]
    for path, thing in public_api.public_names():
        members = public_api.members(thing) if inspect.isclass(thing) else []
        if inspect.isclass(thing) and thing not in DESCRIBED_ELSEWHERE:
            members += getattr(thing, "__members__", [])
        wanted += [path, *(f"{path}.{m}" for m in members if not m.startswith(hookspecs.PREFIX))]
    described = descriptions(manual)
    assert len(wanted) > 500
    assert [name for name in wanted if not described.get(name)] == []


@pytest.mark.slow
def test_the_reference_links_to_the_source_and_to_outside_types(manual):
    page = (manual / "api/games.html").read_text("utf-8")
    assert "_modules/kortdomino/_core/game.html#Game.after" in page
    assert "library/collections.abc.html#collections.abc.Sequence" in page


@pytest.mark.slow
def test_every_hook_has_a_whole_variant_that_keeps_every_invariant():
    namespace = {}
    for _, code in blocks(ROOT / "docs/hooks.md", "python"):
        exec(code, namespace)
    examples = [
        cls for cls in namespace.values() if any("kortdomino_" in name for name in dir(cls))
    ]
    hooks = [name for cls in examples for name in dir(cls) if name.startswith(hookspecs.PREFIX)]
    assert set(hooks) == {hookspecs.PREFIX + hook for hook in hookspecs.HOOKS}
    for cls in examples:
        check_variant(cls(), players=[2], games=1)


def test_the_manual_gives_the_details_of_every_refusal():
    rows = re.findall(
        r"^\| `([a-z-]+)` \|.*\|(.*)\|$", (ROOT / "docs/errors.md").read_text("utf-8"), re.M
    )
    documented = [(code, re.findall("`(.*?)`", keys)) for code, keys in rows]
    assert documented == [(code, list(DETAILS[code])) for code in kd.RefusalCode]


def test_each_link_in_the_readme_leads_to_a_page_of_the_manual():
    links = re.findall(r"(?:\]\(|(?=https?://))([^\s)]+)", (ROOT / "README.md").read_text("utf-8"))
    pages = [re.sub(r"http://localhost:8000/(.*)\.html", r"docs/\1.md", link) for link in links]
    assert (len(pages) > 8, [page for page in pages if not (ROOT / page).is_file()]) == (True, [])


@pytest.mark.slow
def test_the_view_in_the_manual_is_whole_and_loads(manual):
    folded = re.search(
        "<details>.*?<pre>(.*?)</pre>", (manual / "serving.html").read_text("utf-8"), re.S
    )
    shown = json.loads(html.unescape(re.sub("<.*?>", "", folded[1])))
    view = kd.load_view(shown)
    assert view.to_dict() == shown
    assert (view.player, view.turn.number, len(view.seats[0].matches)) == (0, 3, 3)
    assert view.legal_actions().matches


@pytest.mark.slow
def test_the_manual_names_exactly_the_pairs_that_conflict_by_default():
    text = (ROOT / "docs/bundled-variants.md").read_text("utf-8")
    lines = [re.findall("`(.*?)`", line) for line in re.findall(r"^- (`.*` with .*)", text, re.M)]
    conflicts = set()
    for pair in combinations(BUNDLED, 2):
        try:
            kd.make_rules(variants=pair)
        except kd.KortdominoError:
            conflicts.add(frozenset(pair))
    assert {frozenset([first, other]) for first, *others in lines for other in others} == conflicts


@pytest.mark.slow
def test_mypy_finds_a_missing_case_in_a_users_match_statement(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from typing import assert_never\nimport kortdomino as kd\n"
        "def tell(turn: kd.Turn) -> None:\n"
        "    match action := turn.actions[0]:\n"
        "        case kd.Match() | kd.TradeCards() | kd.TradeDomino() | kd.ExtraAction(): pass\n"
        "        case _: assert_never(action)\n"
    )
    environment = {**os.environ, "MYPYPATH": str(ROOT)}
    options = {"cwd": tmp_path, "env": environment, "check": False}
    output = python("-m", "mypy", "--follow-imports=silent", "mine.py", **options).stdout
    assert 'has incompatible type "Pass"' in output
