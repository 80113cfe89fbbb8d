"""Writing to the terminal so that nobody's text is taken for markup or control codes."""

from rich.console import Console


def make_console(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    console.width = min(console.width, 80)
    return console


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def printable(text: str) -> str:
    return "".join(char if char.isprintable() or char == "\n" else "?" for char in text)
