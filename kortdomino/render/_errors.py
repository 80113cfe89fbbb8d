"""Errors, in the player's language."""

import copy
from collections.abc import Sequence

from kortdomino._common.language import Message, message_in, translated
from kortdomino._common.phrases import seat_in_words
from kortdomino.render._names import Names, name_of


def describe_error(
    error: BaseException, *, names: Sequence[str] | None = None, language: str = "en"
) -> str:
    """Tell a player why a move, an undo or a choice of variants was refused.

    >>> try:
    ...     kd.new_game(seed=7).after("match 0-3 5D")
    ... except kd.IllegalActionError as error:
    ...     print(render.describe_error(error, language="da"))
    5D giver 5, men 0-3 kræver 3

    Args:
        error: An `IllegalActionError`, a `NotationError`, a `ui.UndoError`, or an error that
            bundled variants cause in `make_rules`. Any other error is meant for a programmer, so
            its message is not translated.
        names: What to call the seats, in place of their numbers.
        language: The language to tell it in.

    Returns:
        A clause with no capital or full stop. It may include a variant's own words, so escape it
        for a web page. For an error in the rules, ``str(error)`` has more detail.

    Raises:
        RulesError: There is no such language.
        VariantError: The ``translate`` hook of the variant that refused the move fails.
    """
    if not isinstance(error, BaseException):
        raise TypeError(f"expected an error, not a {type(error).__name__}")
    return translated(_with_seats_named(message_in(error) or str(error), names), language)


def _with_seats_named(text: object, names: Names) -> object:
    """Put a name in the place of each "seat 1" that a message holds, however deeply."""
    if names is None or not isinstance(text, Message):
        return text
    for seat in range(len(names)):
        if text == seat_in_words(seat):
            return name_of(seat, names)
    named = copy.copy(text)
    named.values = {key: _with_seats_named(value, names) for key, value in text.values.items()}
    return named
