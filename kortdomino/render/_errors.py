"""Errors, in the player's language."""

import copy
from collections.abc import Sequence
from typing import Any

import kortdomino as kd
from kortdomino._common.language import Message, message_in, say, translated
from kortdomino._common.phrases import seat_in_words
from kortdomino.render._names import all_of, name_of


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
    message = message_in(error) or str(error)
    if names is not None and isinstance(error, kd.IllegalActionError) and error.details:
        message = _with_names(error.code, error.details, names) or message
    if names is not None and isinstance(message, Message):
        message = _with_seats_named(message, names)
    return translated(message, language)


def _with_seats_named(message: Message, names: Sequence[str]) -> Message:
    named = copy.copy(message)
    named.values = {key: _named(value, names) for key, value in message.values.items()}
    return named


def _named(value: object, names: Sequence[str]) -> object:
    if isinstance(value, Message):
        for seat in range(len(names)):
            if value == seat_in_words(seat):
                return name_of(seat, names)
        return _with_seats_named(value, names)
    return value


def _with_names(code: kd.RefusalCode, details: dict[str, Any], names: Sequence[str]) -> str | None:
    if code is kd.RefusalCode.RESIGNED:
        return say("{name} has resigned", name=name_of(details["seat"], names))
    if code is kd.RefusalCode.NOT_YOUR_TURN and details["seat"] is not None:
        mover, name = name_of(details["mover"], names), name_of(details["seat"], names)
        return say("it is {mover}'s turn, not {name}'s", mover=mover, name=name)
    if code is kd.RefusalCode.BAD_SEAT and details["seat"] in range(len(names)):
        name = name_of(details["seat"], names)
        return say("name another player who is still playing, not {name}", name=name)
    if code is kd.RefusalCode.GAME_OVER and details["winners"]:
        return say("the game is over: won by {names}", names=all_of(details["winners"], names))
    return None
