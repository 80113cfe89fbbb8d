"""The sizes past which input is refused, and the check for whole numbers."""

import operator
from typing import SupportsIndex

from kortdomino._errors import RulesError, quoted

MAX_PLAYERS = 30
MAX_HAND_SIZE = 10
MAX_DOMINOES_EACH = 20
MAX_PIPS = 18
MAX_TOTAL = 2 * MAX_PIPS
MAX_PIECES = 2_000
MAX_ROUNDS = 10_000
MAX_SEED = 2**256 - 1
MAX_TEXT = 20_000


def whole_number(value: object, what: str, low: int = 0, high: int | None = None) -> int:
    """Return `value` as an int within bounds. NumPy integers count; bools do not."""
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, SupportsIndex)):
        raise TypeError(f"{what} must be a whole number, not {quoted(value)}")
    number = operator.index(value)
    if number < low or (high is not None and number > high):
        top = "2**256 - 1" if high == MAX_SEED else high
        bounds = f"at least {low}" if high is None else f"from {low} to {top}"
        raise RulesError(f"{what} must be {bounds}, not {quoted(number)}")
    return number
