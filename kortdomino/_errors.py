"""The errors that the library raises."""

import os
from collections.abc import Iterable, Mapping
from enum import StrEnum

_PRIVATE_CODE = os.path.join(os.path.dirname(__file__), "_")


class RefusalCode(StrEnum):
    """Why an action was refused. `render.describe_error` words it for a player.

    >>> kd.RefusalCode.WRONG_SUM == "wrong-sum"
    True
    """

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
    """The action is otherwise legal, but a variant vetoes it."""
    MUST_KEEP_MATCHING = "must-keep-matching"
    """The mover has matched this turn and can match again."""
    TRADE_AFTER_MATCH = "trade-after-match"
    """The mover may stop matching, but by passing, not by a trade or an extra action."""
    EMPTY_BONEYARD = "empty-boneyard"
    """There is no domino to trade for."""
    CANNOT_PASS = "cannot-pass"
    """Something other than passing is legal."""
    MUST_PASS = "must-pass"
    """The mover has no domino left, and the game plays on."""
    UNKNOWN_ACTION = "unknown-action"
    """No `ActionForm` of these rules has the extra action's verb and shape."""
    BAD_SEAT = "bad-seat"
    """An extra action names the mover, a seat that has resigned, or one that does not exist."""
    RESIGNED = "resigned"
    """The sender has left the game."""


class RecordErrorCode(StrEnum):
    """Why a game cannot be saved, or why a record or a view's data cannot be opened.

    >>> kd.RecordErrorCode.TOO_LARGE == "too-large"
    True
    """

    NOT_JSON = "not-json"
    """The text is cut short, or is not JSON."""
    TOO_LARGE = "too-large"
    """The record is past a limit."""
    NOT_A_RECORD = "not-a-record"
    """It is JSON, but not a record, or not in any format that has been released."""
    NEWER_FORMAT = "newer-format"
    """A later release wrote it."""
    SEVERAL_RECORDS = "several-records"
    """The text holds more than one record. `records.load_all` reads such a file."""
    WRONG_KIND = "wrong-kind"
    """A series was opened as a game, or a game as a series."""
    MALFORMED = "malformed"
    """A key is missing, unknown or repeated, or a value has the wrong type."""
    UNKNOWN_VARIANT = "unknown-variant"
    """A variant is neither installed nor passed in."""
    BAD_VARIANT = "bad-variant"
    """A variant is broken, refuses its options, conflicts with another, or fails during play."""
    RULES_CHANGED = "rules-changed"
    """A variant no longer plays as it did when the game was saved: its settings differ, or the
    moves are refused or lead elsewhere."""
    BAD_SETUP = "bad-setup"
    """The players, the seed, the starter or the first position is impossible."""
    ILLEGAL_MOVE = "illegal-move"
    """A move cannot be read or played, or is in the wrong turn."""
    MISMATCH = "mismatch"
    """The moves lead to another outcome or position than the one that was written down."""
    UNSAVABLE = "unsavable"
    """No record would bring this game back: it was sampled or altered, or a variant has options
    that a record cannot hold."""
    BAD_META = "bad-meta"
    """``meta`` cannot be written as JSON."""


class KortdominoError(Exception):
    """The base of every error that the library defines.

    >>> try:
    ...     kd.new_game(seed=7).after("fold")
    ... except kd.KortdominoError as error:
    ...     print(type(error).__name__)
    NotationError
    """


class NotationError(KortdominoError, ValueError):
    """Text cannot be read as the piece or action that was expected.

    >>> kd.Card.parse("11H")
    Traceback (most recent call last):
    kortdomino._errors.NotationError: cannot read '11H' as a card; write it like QH, 10S or JOKER
    """


class RulesError(KortdominoError, ValueError):
    """A piece, seat, seed, player count or position is impossible, or past a limit.

    >>> kd.new_game(13)
    Traceback (most recent call last):
    kortdomino._errors.RulesError: Kortdomino is for 2 to 12 players, not 13
    """


class VariantError(KortdominoError, ValueError):
    """A variant cannot be found, set up or run.

    The message names it, and never shows a hand. What a hook raised is in ``__cause__``.

    >>> try:
    ...     kd.make_rules(variants=["jokers:cuont=4"])
    ... except kd.VariantError as error:
    ...     print(error)
    variant 'jokers': there is no option 'cuont'; did you mean 'count'?
    """

    # For `RecordError`, which tells its caller both.
    _variant: str | None = None
    _is_unknown = False


def variant_fault(name: str, problem: str) -> VariantError:
    error = VariantError(f"variant {quoted(name)}: {problem}")
    error._variant = name
    return error


class VariantConflictError(VariantError):
    """Two variants want different things from one hook.

    >>> try:
    ...     kd.make_rules(variants=["no-wilds", "jokers"])
    ... except kd.VariantConflictError as error:
    ...     print(error.variants, error.hook)
    ('no-wilds', 'jokers') kortdomino_is_wild
    """

    variants: tuple[str, ...]
    """The names of the variants that disagree."""
    hook: str
    """The full name of the hook that they disagree on."""

    def __init__(self, message: str = "", variants: Iterable[str] = (), hook: str = "") -> None:
        super().__init__(message)
        self.variants, self.hook = tuple(variants), hook


class RecordError(KortdominoError, ValueError):
    """A game cannot be saved, or a record or a view's data cannot be opened.

    >>> from kortdomino import records
    >>> try:
    ...     records.loads('{"format": 99}')
    ... except kd.RecordError as error:
    ...     print(error.code, error.variant)
    newer-format None
    """

    code: RecordErrorCode
    """What is wrong."""
    variant: str | None
    """The name of the variant at fault, if it is one variant's doing."""

    def __init__(
        self,
        message: str = "",
        code: RecordErrorCode = RecordErrorCode.MALFORMED,
        variant: str | None = None,
    ) -> None:
        super().__init__(message)
        self.code, self.variant = code, variant


class VariantVersionWarning(UserWarning):
    """An unfinished game was loaded under another version of a variant's package.

    The game has gone the same way so far, but a change that has not yet touched it cannot be
    detected. To refuse such games, turn the warning into an error:

    >>> import warnings
    >>> with warnings.catch_warnings():
    ...     warnings.simplefilter("error", kd.VariantVersionWarning)
    """


class IllegalActionError(KortdominoError, ValueError):
    """The rules refuse an action. The message is safe to show to its sender.

    >>> try:
    ...     kd.new_game(seed=7).after("trade AS")
    ... except kd.IllegalActionError as error:
    ...     print(error.code, error.details, error)
    card-not-in-hand {'card': 'AS', 'held': 0} you hold no AS
    """

    code: RefusalCode
    """Which rule refused it."""
    details: dict[str, object]
    """The values in the message, ready for JSON. :doc:`/apps` lists the keys for each code."""

    def __init__(
        self, code: RefusalCode, message: str, details: Mapping[str, object] | None = None
    ) -> None:
        # Both go into args, which is what pickle rebuilds an exception from.
        super().__init__(code, message)
        self.code, self.details = code, dict(details or {})

    def __str__(self) -> str:
        return str(self.args[1])


def quoted(value: object) -> str:
    """Show a caller's value in a message: short, and with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 200:
        return f"a {value.bit_length()}-bit number"
    text = repr(value[:80] if isinstance(value, str) else value)
    return text if len(text) <= 70 else f"{text[:67]}..."


def place_of(error: BaseException) -> str:
    """Say where a variant's code raised an error: its last line before any library's."""
    import traceback  # late, to keep `import kortdomino` quick

    steps = traceback.extract_tb(error.__traceback__)
    outside = [step for step in steps if not step.filename.startswith(_PRIVATE_CODE)]
    own = [step for step in outside if step.filename == outside[0].filename]
    return f" in {os.path.basename(own[-1].filename)}, line {own[-1].lineno}" if own else ""
