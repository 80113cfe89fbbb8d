"""Every example in the manual, the README and the docstrings runs, and passes mypy --strict.

The `sh` blocks install things, so `.ci/run` runs those.
"""

import doctest
import enum
import importlib
import inspect
import os
import pkgutil
import re
import subprocess
import sys
import typing
from pathlib import Path

import pytest
from sybil import Sybil
from sybil.parsers.myst import CodeBlockParser

import kortdomino as kd
from kortdomino import bots, render
from tests import public_api
from tests.helpers import ROOT, python

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [module.name for module in pkgutil.walk_packages(kd.__path__, "kortdomino.")]
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


def run_python(example):
    example.namespace["__name__"] = "__main__"
    exec(compile(example.parsed, example.path, "exec"), example.namespace)


def run_session(example):
    test = doctest.DocTestParser().get_doctest(
        example.parsed, {}, "example", example.path, example.line
    )
    test.globs, report = example.namespace, []
    doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
        test, out=report.append, clear_globs=False
    )
    return "".join(report)


def run_commands(example):
    for step in re.split(r"^\$ ", example.parsed, flags=re.M)[1:]:
        command, _, expected = step.partition("\n")
        environment = {**os.environ, "PATH": PATH, "COLUMNS": "80"}
        output = subprocess.check_output(command, shell=True, input="", text=True, env=environment)
        output = re.sub(r" +$", "", output, flags=re.M)
        assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), output


EXAMPLES = Sybil(
    [
        CodeBlockParser("python", run_python),
        CodeBlockParser("pycon", run_session),
        CodeBlockParser("console", run_commands),
    ]
)


def blocks(page, languages):
    return re.findall(rf"^```({languages})\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if blocks(page, "python|pycon|console")],
    ids=lambda page: page.name,
)
def test_the_examples_on_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = list(EXAMPLES.parse(page))
    assert len(examples) == len(blocks(page, "python|pycon|console"))
    for example in examples:
        example.evaluate()


def test_the_examples_in_docstrings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"kd": kd, "bots": bots, "render": render}
    results = [doctest.testmod(importlib.import_module(name), extraglobs=names) for name in MODULES]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 10


def test_the_manuals_code_passes_mypy_strict_with_no_any(tmp_path):
    files = [
        ROOT / "examples/quickstart.py",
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
        files.append(tmp_path / f"{page.stem.replace('-', '_')}_page.py")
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
            lines.append(f"x{number}: {path}{'[int]' if thing is kd.Pile else ''}")
            form = "['{}']" if typing.is_typeddict(thing) else ".{}"
            names = public_api.members(thing)
            lines += [f"reveal_type(x{number}{form.format(name)})" for name in names]
    return "\n".join(lines)


def test_the_manual_builds_and_covers_every_public_name(tmp_path):
    python("-m", "sphinx", "-W", "--keep-going", "-q", ROOT / "docs", tmp_path)
    pages = "".join(page.read_text("utf-8") for page in (tmp_path / "api").glob("*.html"))
    assert [path for path, _ in public_api.public_names() if f'id="{path}"' not in pages] == []


def test_the_manual_lists_every_refusal_code():
    assert re.findall(
        r"^\| `([a-z-]+)` \|", (ROOT / "docs/apps.md").read_text("utf-8"), re.M
    ) == list(kd.RefusalCode)
