"""Importing an earlier commit beside the current code, so that both can be timed in one run."""

import importlib
import subprocess
import sys
import tempfile
from pathlib import Path


def import_release(commit, *submodules):
    """Return the package as it was at a commit, with these submodules imported."""
    current = _unload()
    with tempfile.TemporaryDirectory() as folder:
        git = ["git", "-C", Path(__file__).parents[2], "archive", commit, "kortdomino"]
        subprocess.run(["tar", "-x", "-C", folder], input=subprocess.check_output(git), check=True)
        sys.path.insert(0, folder)
        package = importlib.import_module("kortdomino")
        for name in submodules:
            importlib.import_module(f"kortdomino.{name}")
        sys.path.remove(folder)
        assert package.__file__.startswith(folder)
    _unload()
    sys.modules.update(current)
    return package


def _unload():
    names = [name for name in sys.modules if name.partition(".")[0] == "kortdomino"]
    return {name: sys.modules.pop(name) for name in names}
