"""The errors that the library raises."""

from enum import StrEnum


class RefusalCode(StrEnum):
    """Why an action was refused, as a key that an app can translate."""

    GAME_OVER = "game-over"
    """The game has ended."""
    NOT_YOUR_TURN = "not-your-turn"
    """Another seat is to move."""
    NOT_YOUR_DOMINO = "not-your-domino"
    """The domino is not one of the mover's unmatched dominoes."""
    CARD_NOT_IN_HAND = "card-not-in-hand"
    """The mover does not hold a card, or not that many copies of it."""
    NO_CARDS = "no-cards"
    """A match or a card trade names no card."""
    WRONG_SUM = "wrong-sum"
    """The cards do not add up to the domino."""
    FORBIDDEN_BY_VARIANT = "forbidden-by-variant"
    """The cards add up, but a variant vetoes the match."""
    MUST_KEEP_MATCHING = "must-keep-matching"
    """The mover has matched this turn and can match again."""
    TRADE_AFTER_MATCH = "trade-after-match"
    """The mover may stop matching, but by passing, not by trading."""
    EMPTY_BONEYARD = "empty-boneyard"
    """There is no domino to trade for."""
    CANNOT_PASS = "cannot-pass"
    """Something other than passing is legal."""
    MUST_PASS = "must-pass"
    """The mover has no domino left, and the game plays on."""


class KortdominoError(Exception):
    """The base of every error that the library defines."""


class NotationError(KortdominoError, ValueError):
    """Text cannot be read as the piece or action that was expected."""


class RulesError(KortdominoError, ValueError):
    """A piece, seat, seed, player count or position is impossible, or past a limit."""


class VariantError(KortdominoError, ValueError):
    """A variant cannot be found, set up or run. The message names it."""


class VariantConflictError(VariantError):
    """Two variants answer one question differently."""


class RecordError(KortdominoError, ValueError):
    """A game cannot be saved, or a record cannot be opened."""


class IllegalActionError(KortdominoError, ValueError):
    """The rules refuse an action. The message is safe to show to the mover."""

    code: RefusalCode
    """Which rule refused it."""

    def __init__(self, code: RefusalCode, message: str) -> None:
        # Both go into args, which is what pickle rebuilds an exception from.
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


def quoted(value: object) -> str:
    """Show a caller's value in a message: short, and with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 200:
        return f"a {value.bit_length()}-bit number"
    text = repr(value[:80] if isinstance(value, str) else value)
    return text if len(text) <= 70 else f"{text[:67]}..."
