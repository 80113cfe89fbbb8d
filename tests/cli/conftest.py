import io
import sys

import pytest

from kortdomino.cli._app import run


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Run the command in this process, which is quick. Return its output, or its one error line."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run_command(*arguments, typed="", status=0):
        sys.modules.pop("mine", None)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        ended_with = run(list(map(str, arguments)))
        output, errors = capsys.readouterr()
        assert (ended_with, len(errors.splitlines())) == (status, bool(status)), errors
        return errors if status else output

    return run_command
