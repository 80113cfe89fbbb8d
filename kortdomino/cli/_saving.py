"""Keeping the game in a file, and never losing another file to it."""

import os
import re
import shlex
import sys
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NoReturn

import attrs
import click

import kortdomino as kd
from kortdomino import records
from kortdomino._common.language import say
from kortdomino._common.safe_text import one_line, printable
from kortdomino.cli._terminal import BACK, Terminal
from kortdomino.series import Series

_USUAL_FILE = "kortdomino.json"


@attrs.define
class SaveFile:
    terminal: Terminal
    path: Path | None
    meta: Mapping[str, object]
    code_options: Sequence[str]
    """The options that name the user's code, which --resume needs again."""
    known_content: bytes | None
    """What the file held when this game last read or wrote it."""

    def write(self, played: kd.Game | Series) -> None:
        if self.path is None:
            return
        try:
            if content_of(self.path) not in (None, self.known_content):
                self._stop_beside(self.path, played)
            records.dump(played, self.path, meta=self.meta)
            self.known_content = content_of(self.path)
        except OSError as error:
            path, self.path = self.path, None  # so that the player is offered another place
            raise click.ClickException(f"cannot save {path}: {error.strerror}") from error

    def _stop_beside(self, path: Path, played: kd.Game | Series) -> NoReturn:
        """Leave a file that somebody else has written since, and keep this game in a new one."""
        numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        spare = next(each for each in numbered if not os.path.lexists(each))
        records.dump(played, spare, meta=self.meta)
        raise click.ClickException(
            f"{path} was changed by another program, so it is left as it is, and this game is "
            f"saved as {spare}; go on with either by --resume"
        )

    def offer(self, played: kd.Game | Series, *, may_go_back: bool) -> None:
        """Ask a person who is leaving where to save, until it is done or they decline."""
        if may_go_back and self.path is None:
            self.terminal.tell(say("To return to the game, type {back}.", back=BACK))
        whether, where = say("Save before you go?"), say("File [{file}]:", file=_USUAL_FILE)
        while self.path is None:
            if not self.terminal.confirm(whether, default=True, may_go_back=may_go_back):
                return
            name = self.terminal.ask(where, may_go_back=may_go_back) or _USUAL_FILE
            try:
                path = Path(name).expanduser()
                if not path.exists() or may_overwrite(self.terminal, path):
                    records.dump(played, path, meta=self.meta)
                    self.path = path
            except (OSError, ValueError, RuntimeError) as error:  # the last is an unknown ~user
                why = one_line(getattr(error, "strerror", None) or str(error))
                problem = say("Cannot save {file}: {why}.", file=one_line(name), why=why)
                self.terminal.tell(problem, "red")

    def tell_how_to_resume(self) -> None:
        if self.path:
            words = ["kortdomino", "play", "--resume", str(self.path), *self.code_options]
            line = say("Saved. To go on: {command}", command=printable(_command_line(words)))
            self.terminal.console.print(self.terminal.words(line), soft_wrap=True)
        else:
            self.terminal.tell(say("The game was not saved."))


def _command_line(words: Sequence[str]) -> str:
    if sys.platform != "win32":
        return shlex.join(words)
    # cmd.exe knows only double quotes, and no file's name can hold one.
    return " ".join(word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"' for word in words)


def content_of(path: Path | None) -> bytes | None:
    """Return what a regular file holds. A pipe or a device is not read."""
    return path.read_bytes() if path and path.is_file() else None


def may_overwrite(terminal: Terminal, path: Path) -> bool:
    question = say("{file} already exists. Overwrite it?", file=one_line(str(path)))
    return terminal.confirm(question, default=False)
