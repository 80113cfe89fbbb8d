"""Reading an action from text."""

from kortdomino._core.pieces.notation import unreadable, words_of
from kortdomino._core.pieces.pieces import CARD_NAMES, DOMINO_NAMES
from kortdomino._core.rules.actions import (
    KINDS,
    Action,
    AnyAction,
    Match,
    Pass,
    TradeCards,
    TradeDomino,
)
from kortdomino._errors import quoted


def parse_action(text: str) -> Action:
    """Read an action as ``str`` writes it, or as people type it.

    >>> kd.parse_action("Match [6|6] with 6♠, 6h")
    <match 6-6 6H 6S>

    Raises:
        NotationError: The text is not an action.
    """
    verb, *words = words_of(text) or [""]
    cards = [CARD_NAMES[word] for word in words if word in CARD_NAMES]
    dominoes = [DOMINO_NAMES[word] for word in words if word in DOMINO_NAMES]
    strays = [
        word
        for word in words
        if word not in CARD_NAMES and word not in DOMINO_NAMES and word not in ("WITH", "AND")
    ]
    if verb not in ("MATCH", "TRADE", "PASS"):
        why = ""
    elif strays:
        why = f"{quoted(strays[0])} is not a card or a domino"
    elif verb == "MATCH":
        if cards and len(dominoes) == 1:
            return Match(dominoes[0], cards)
        why = "a match names one domino and its cards"
    elif verb == "TRADE":
        if cards and not dominoes:
            return TradeCards(cards)
        if len(dominoes) == 1 and not cards:
            return TradeDomino(dominoes[0])
        why = "a trade names either cards or one domino"
    elif not words:
        return Pass()
    else:
        why = "a pass names no pieces"
    examples = "'match 6-6 6H 6S', 'trade AS 9C', 'trade 5-6' or 'pass'"
    raise unreadable(text, "an action", examples, why)


def as_action(action: object) -> AnyAction:
    if type(action) in KINDS:
        return action  # type: ignore[return-value]  # cast() would cost a call on every move
    if isinstance(action, str):
        return as_action(parse_action(action))
    raise TypeError(f"expected an action or its text, not {quoted(action)}")
