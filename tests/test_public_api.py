import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests import public_api
from tests.helpers import ROOT, needs_pettingzoo, python
from tests.playground.hosting import lacking


@needs_pettingzoo
def test_the_public_api_is_exactly_what_is_pinned():
    """A line that goes or changes breaks someone's program. A new one is a promise: pin it."""
    assert public_api.lines() == (ROOT / "tests/samples/public-api.txt").read_text().splitlines()


def test_the_typed_program_runs():
    assert "won by" in python(ROOT / "tests/typed_program.py").stdout


def pyright(*arguments):
    if not (program := shutil.which("pyright", path=ROOT / "docs/node_modules/.bin")):
        lacking("`npm ci --prefix docs`")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # it asks `python`
    options = {"cwd": ROOT, "env": os.environ | {"PATH": path}, "capture_output": True}
    return json.loads(subprocess.run([program, "--outputjson", *arguments], **options).stdout)


@pytest.mark.slow
def test_pyright_passes_the_typed_program():
    summary = pyright("tests/typed_program.py")["summary"]
    assert (summary["filesAnalyzed"], summary["errorCount"], summary["warningCount"]) == (1, 0, 0)


@pytest.mark.slow
def test_pyright_knows_the_type_of_every_name():
    symbols = pyright("--verifytypes", "kortdomino", "--ignoreexternal")["typeCompleteness"][
        "symbols"
    ]
    unknown = {each["name"].rpartition(".")[2] for each in symbols if not each["isTypeKnown"]}
    ambiguous = [each["name"] for each in symbols if each["isTypeAmbiguous"]]
    assert len(symbols) > 1000
    # PettingZoo publishes no types, so the environment's base class has none. `env` returns one.
    assert (unknown, ambiguous) == ({"KortdominoEnv", "env"}, [])
