"""Small phrases for messages."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from kortdomino._common.language import Message, joined, looked_up, say, say_counted
from kortdomino._common.vocabulary import ALL
from kortdomino._errors import quoted as quoted  # for the layers that may not import that module


def counted(count: int, noun: str) -> str:
    """Give "1 card", "2 cards" or "3 dominoes"."""
    if count == 1:
        return f"1 {noun}"
    return f"{count} {noun}{'es' if noun.endswith('domino') else 's'}"


def spaced(pieces: Iterable[object]) -> str:
    return " ".join(map(str, pieces))


def seat_in_words(seat: int) -> Message:
    """Give "seat 1", in whose place `describe_error` can put a name."""
    return say("seat {seat}", seat=quoted(seat))


def option_in_words(name: str) -> str:
    """Give "hand size" for ``hand_size``. The catalogues have the bundled variants' options."""
    return looked_up(name.replace("_", " "))


def any_one_of(choices: Sequence[object]) -> str:
    """Give "a", "a or b" or "a, b or c"."""
    *rest, last = choices
    if not rest:
        return joined("", [last])
    return say("{some} or {last}", some=joined(", ", rest), last=last)


def each_of(things: Sequence[str]) -> str:
    """Give "a", "a and b" or "a, b and c"."""
    *rest, last = things
    return say("{some} and {last}", some=joined(", ", rest), last=last) if rest else last


def runs_of(numbers: Iterable[int]) -> list[str]:
    """Give ["1 to 3", "5", "6"] for the numbers 1, 2, 3, 5 and 6."""
    parts: list[str] = []
    for _, group in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in group]
        as_a_range = say("{low} to {high}", low=run[0], high=run[-1])
        parts += [as_a_range] if len(run) > 2 else map(str, run)
    return parts


def alternatives(numbers: Iterable[int]) -> str:
    """Give "7", "1 or 11", "1 to 12" or "1 to 3, 5 or 7"."""
    runs = runs_of(numbers)
    return any_one_of(runs) if runs else say("no total")


def print_briefly(value: object, printer: Any, cycle: bool) -> None:
    """Serve as `_repr_pretty_`, without which Hypothesis prints pages of private fields."""
    printer.text(repr(value))


def as_html(text: str) -> str:
    """Serve `_repr_html_`, by which a notebook shows a value."""
    import html  # late, to keep `import kortdomino` quick

    return f"<pre>{html.escape(text)}</pre>"


def move_in_words(move: object, verbs: Mapping[str, str]) -> str:
    """Make a move, or the form of one, translatable. `verbs` has the word for each verb."""
    verb, *rest = str(move).split(" ")
    words = {"DOMINO": say("DOMINO"), "CARD": say("CARD"), "SEAT": say("SEAT"), "to": say("to")}
    words["[CARD...]"] = joined("", ["[", words["CARD"], "...]"])
    words["all"] = ALL
    return joined(" ", [verbs.get(verb, verb), *(words.get(word, word) for word in rest)])


def form_in_words(form: object, verbs: Mapping[str, str], quote: str = "'") -> str:
    """Show how to write a move, given its text or its `ActionForm`."""
    text = joined("", [quote, move_in_words(form, verbs), quote])
    if most := getattr(form, "max_cards", None):
        return say_counted(
            "{form} with at most {count} card", "{form} with at most {count} cards", most, form=text
        )
    return text


def any_of_the_forms(forms: Iterable[object], verbs: Mapping[str, str]) -> str:
    return any_one_of([form_in_words(form, verbs) for form in forms])
