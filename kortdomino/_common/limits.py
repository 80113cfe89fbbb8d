"""The sizes past which input is refused, and the checks of an argument's type."""

import operator
from typing import SupportsIndex

from kortdomino._errors import RulesError, quoted

MAX_PLAYERS = 30
MAX_HAND_SIZE = 10
MAX_DOMINOES_EACH = 20
MAX_PIPS = 18
MAX_DOMINO_VALUE = 100
MAX_PIECES = 2_000
MAX_ROUNDS = 10_000
MAX_SEED = 2**256 - 1
MAX_TEXT = 20_000
MAX_EFFECTS = 100
MAX_EXTRA_ACTIONS = 50_000
MAX_SCORE = 10**15
MAX_GAMES = 1_000

# Under `combine_values`, unless it is plain addition.
MAX_COMBINED = 150
MAX_COMBINED_CARDS = 6
MAX_COMBINED_DOMINO_VALUE = 36

_WITH_ITS_SOURCE = {"a View": "a View, from game.view(seat)", "a Rules": "Rules, from make_rules()"}


def expect(value: object, *kinds: type) -> None:
    """Raise `TypeError` for an argument of another class. Only its type is told, never a hand."""
    if not isinstance(value, kinds):
        wanted = " or ".join(map(with_article, kinds))
        wanted = _WITH_ITS_SOURCE.get(wanted, wanted)
        raise TypeError(f"expected {wanted}, not {with_article(type(value))}")


def with_article(kind: type) -> str:
    return f"{'an' if kind.__name__[0].upper() in 'AEIOU' else 'a'} {kind.__name__}"


def any_whole_number(value: object, what: str) -> int:
    """Return `value` as an int. NumPy integers count; bools do not."""
    if type(value) is int:  # the test against a protocol is slow
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{what} must be a whole number, not {quoted(value)}")
    return int(operator.index(value))


def whole_number(value: object, what: str, low: int = 0, high: int | None = None) -> int:
    number = value if type(value) is int else any_whole_number(value, what)
    if number < low or (high is not None and number > high):
        top = "2**256 - 1" if high == MAX_SEED else high
        bounds = f"at least {low}" if high is None else f"from {low} to {top}"
        raise RulesError(f"{what} must be {bounds}, not {quoted(number)}")
    return number
