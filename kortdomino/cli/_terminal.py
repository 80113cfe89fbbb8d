"""Writing to the terminal so that nobody's text is taken for markup or control codes."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino._common.safe_text import one_line


def make_console(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    # Rich takes COLUMNS=0 for a real width, and would print nothing.
    console.size = (min(console.width or 80, 80), console.height or 24)
    return console


class Terminal:
    """A console, and the language that is spoken at it."""

    def __init__(self, language: str) -> None:
        self.console, self.language = make_console(), language

    def words(self, message: object) -> str:
        return translated(message, self.language)

    def tell(self, message: object, style: str = "") -> None:
        self.console.print(self.words(message), style=style)

    @contextmanager
    def reporting_faults(self) -> Iterator[None]:
        """Report it if a variant fails to describe or translate itself, and let play go on."""
        try:
            yield
        except kd.VariantError as error:
            self.tell(f"Warning: {one_line(str(error))}", "red")

    def ask(self, prompt: str) -> str:
        """Return a typed line, or raise `EOFError` if input has ended."""
        try:
            return input(f"{self.words(prompt)} ").strip()
        except (EOFError, KeyboardInterrupt):
            self.console.line()
            raise

    def confirm(self, question: str, *, default: bool) -> bool:
        yes, no = self.words(say("yes")), self.words(say("no"))
        keys = f"{yes[0].upper()}/{no[0]}" if default else f"{yes[0]}/{no[0].upper()}"
        answers = {"": default, "yes": True, "y": True, "no": False, "n": False}
        answers |= {yes: True, yes[0]: True, no: False, no[0]: False}
        while (answer := self.ask(f"{self.words(question)} [{keys}]").lower()) not in answers:
            pass
        return answers[answer]

    def wipe(self) -> None:
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.clear()
            print("\x1b[3J", end="", flush=True)  # the scrollback too
        else:
            self.console.line(self.console.height)
