"""Turning the library's other errors into a `RecordError`, the only one that loading raises."""

from collections.abc import Iterator
from contextlib import contextmanager

from kortdomino._core.rules.rules import Rules
from kortdomino._errors import KortdominoError, RecordError, VariantError
from kortdomino._errors import RecordErrorCode as Code


@contextmanager
def as_record_error(code: Code, context: str) -> Iterator[None]:
    """Give an error this code, unless it is a variant's fault, and put the context before it."""
    try:
        yield
    except RecordError:
        raise
    except VariantError as error:
        code = Code.UNKNOWN_VARIANT if error._is_unknown else Code.BAD_VARIANT
        raise RecordError(f"{context}: {error}", code, error.variant) from error
    except KortdominoError as error:
        raise RecordError(f"{context}: {error}", code) from error


def changeable_variants(rules: Rules) -> list[str]:
    """Name the variants that may have changed since a game was saved. Bundled ones never do."""
    return list({variant.name: None for variant in rules.variants if not variant.bundled})


def rules_changed(rules: Rules, message: str) -> RecordError:
    names = changeable_variants(rules)
    return RecordError(message, Code.RULES_CHANGED, names[0] if len(names) == 1 else None)
