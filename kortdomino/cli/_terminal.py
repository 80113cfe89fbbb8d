"""Writing to the terminal so that nobody's text is taken for markup or control codes."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.console import Console

import kortdomino as kd
from kortdomino import ui
from kortdomino._common.language import say, translated
from kortdomino._common.safe_text import one_line

BACK = say("back")


class GoBack(Exception):
    """The player has changed their mind about leaving."""


def make_console(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    # Rich takes COLUMNS=0 for a real width, and would print nothing.
    console.legacy_windows &= console.is_terminal  # a pipe is no console, old or new
    console.size = (min(console.width, 80) if console.width > 0 else 80, console.height or 24)
    return console


class Terminal:
    """A console, and the language that is spoken at it."""

    def __init__(self, language: str) -> None:
        self.console, self.language = make_console(), language

    def words(self, message: object) -> str:
        return translated(message, self.language)

    def typed(self, action: kd.Action, view: kd.View) -> str:
        """Write a move in the player's language, or in English if a variant fails to translate."""
        with suppress(kd.VariantError):
            return ui.write_move(action, view, language=self.language)
        return str(action)

    def tell(self, message: object, style: str = "") -> None:
        self.console.print(self.words(message), style=style)

    @contextmanager
    def reporting_faults(self) -> Iterator[None]:
        """Report it if a variant fails to describe or translate itself, and let play go on."""
        try:
            yield
        except kd.VariantError as error:
            self.tell(f"Warning: {one_line(str(error))}", "red")

    def ask(self, prompt: str, *, may_go_back: bool = False) -> str:
        """Return a typed line, or raise `EOFError` if input has ended."""
        try:
            # `input` would write its own prompt to stderr, which may be redirected.
            print(self.words(prompt), end=" ", flush=True)
            line = input().strip()
        except (EOFError, KeyboardInterrupt):
            self.console.line()
            raise
        if may_go_back and line.lower() in (BACK, self.words(BACK)):
            raise GoBack
        return line

    def confirm(self, question: str, *, default: bool, may_go_back: bool = False) -> bool:
        """Ask until the answer is yes or no. It may also be "back", which raises `GoBack`."""
        yes, no = self.words(say("yes")), self.words(say("no"))
        keys = f"{yes[0].upper()}/{no[0]}" if default else f"{yes[0]}/{no[0].upper()}"
        answers = {"": default, "yes": True, "y": True, "no": False, "n": False}
        answers |= {yes: True, yes[0]: True, no: False, no[0]: False}
        while True:
            answer = self.ask(f"{self.words(question)} [{keys}]", may_go_back=may_go_back).lower()
            if answer in answers:
                return answers[answer]

    def wipe(self) -> None:
        console = self.console
        if console.is_terminal and not (console.is_dumb_terminal or console.legacy_windows):
            console.clear()
            print("\x1b[3J", end="", flush=True)  # the scrollback too
            return
        console.line(shutil.get_terminal_size().lines)  # Rich takes a dumb terminal for 25 rows
        if console.is_terminal and sys.platform == "win32":  # the classic console takes no codes
            subprocess.run("cls", shell=True, check=False)
