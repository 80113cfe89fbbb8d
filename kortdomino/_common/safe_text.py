"""Making somebody's text safe to show, so that it cannot act as a terminal's control codes."""

# The two joiners are unprintable, but they are part of Persian spelling and of emoji.
_ALSO_ALLOWED = "\n\u200c\u200d"


def printable(text: str) -> str:
    return "".join(char if char.isprintable() or char in _ALSO_ALLOWED else "?" for char in text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))
