"""The errors that the library raises."""

import os
import reprlib
from collections.abc import Iterable, Mapping
from enum import StrEnum

_PRIVATE_CODE = os.path.join(os.path.dirname(__file__), "_")


class RefusalCode(StrEnum):
    """Why an action was refused. The :ref:`table of refusals <refusal-codes>` explains each code.

    Each member's name is its code in capitals, with underscores in place of the hyphens.

    >>> kd.RefusalCode.WRONG_SUM == "wrong-sum"
    True
    """

    GAME_OVER = "game-over"
    NOT_YOUR_TURN = "not-your-turn"
    NOT_YOUR_DOMINO = "not-your-domino"
    CARD_NOT_IN_HAND = "card-not-in-hand"
    NO_CARDS = "no-cards"
    WRONG_SUM = "wrong-sum"
    FORBIDDEN_BY_VARIANT = "forbidden-by-variant"
    MUST_KEEP_MATCHING = "must-keep-matching"
    TRADE_AFTER_MATCH = "trade-after-match"
    EMPTY_BONEYARD = "empty-boneyard"
    CANNOT_PASS = "cannot-pass"
    MUST_PASS = "must-pass"
    UNKNOWN_ACTION = "unknown-action"
    BAD_SEAT = "bad-seat"
    RESIGNED = "resigned"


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
    """A variant has changed since the game was saved. Its settings differ, or the saved moves are
    refused or lead to another position.
    """
    BAD_SETUP = "bad-setup"
    """The players, the seed, the starting seat or the first position is impossible."""
    ILLEGAL_MOVE = "illegal-move"
    """A move cannot be read or played, or is in the wrong turn."""
    MISMATCH = "mismatch"
    """The moves lead to another outcome or position than the one that was written down."""
    UNSAVABLE = "unsavable"
    """The game cannot be saved. It was sampled or altered, or a variant has state that a record
    cannot hold.
    """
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

    variants: tuple[str, ...] = ()
    """The names of the variants that have a part in it, if `make_rules` raised it."""


class VariantError(KortdominoError, ValueError):
    """A variant cannot be found, set up or run.

    The message names the variant, and never shows a hand. If a hook raised an exception, that
    exception is in ``__cause__``.

    >>> try:
    ...     kd.make_rules(variants=["jokers:cuont=4"])
    ... except kd.VariantError as error:
    ...     print(error)
    variant 'jokers': there is no option 'cuont'; did you mean 'count'?
    """

    variant: str | None = None
    """The name of the variant at fault, if it is one variant's doing."""
    variants: tuple[str, ...] = ()
    """The names of all the variants that have a part in it, so that a form can mark them."""
    _is_unknown = False  # for `RecordError`, which has a code for that


def variant_fault(name: str, problem: str) -> VariantError:
    error = VariantError(f"variant {quoted(name)}: {problem}")
    error.variant = name.partition(":")[0]  # a repeated variant is named with its options
    error.variants = (error.variant,)
    return error


class VariantConflictError(VariantError):
    """Two variants want different things from one hook.

    >>> try:
    ...     kd.make_rules(variants=["no-wilds", "jokers"])
    ... except kd.VariantConflictError as error:
    ...     print(error.variants, error.hook)
    ('no-wilds', 'jokers') kortdomino_is_wild
    """

    variants: tuple[str, ...] = ()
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
    """The values in the message, ready for JSON. Each code has :ref:`its own keys <refusal-codes>`.
    """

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
    write = reprlib.repr if isinstance(value, list | dict) else repr  # JSON may be huge, or deep
    text = write(value[:80] if isinstance(value, str) else value)
    return text if len(text) <= 70 else f"{text[:67]}..."


def place_of(error: BaseException) -> str:
    """Say where a variant's code raised an error: its last line before any library's."""
    import traceback  # late, to keep `import kortdomino` quick

    steps = traceback.extract_tb(error.__traceback__)
    outside = [step for step in steps if not step.filename.startswith(_PRIVATE_CODE)]
    own = [step for step in outside if step.filename == outside[0].filename]
    return f" in {os.path.basename(own[-1].filename)}, line {own[-1].lineno}" if own else ""
