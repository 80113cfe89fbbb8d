"""The rules in a record or a view's data: writing them down, and making them again."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import attrs

from kortdomino._core.rules.rules import Rules
from kortdomino._core.rules.values import AppliedVariant
from kortdomino._errors import KortdominoError, RecordError, VariantError
from kortdomino._errors import RecordErrorCode as Code
from kortdomino._plugins.finding import BUNDLED_MODULE, Entry, entries, find
from kortdomino._plugins.making import rules_from
from kortdomino._plugins.naming import name_of
from kortdomino._plugins.options import check_choices, configured
from kortdomino._saving.fields import typed


def check_savable(rules: Rules) -> None:
    if not rules._fingerprint:
        message = "these rules cannot be saved: they were altered after make_rules() made them"
        raise RecordError(message, Code.UNSAVABLE)
    for variant in rules.variants:
        if variant._flaw:
            message = f"variant {variant.name!r} cannot be saved: {variant._flaw}"
            raise RecordError(message, Code.UNSAVABLE, variant.name)


def is_bundled(variant: AppliedVariant) -> bool:
    return variant._module.startswith(BUNDLED_MODULE)


def package_of(variant: AppliedVariant) -> Entry | None:
    """Return the entry of the other package that provides a variant, if one does."""
    home = variant._module.partition(".")[0]
    for entry in () if is_bundled(variant) else entries():
        if (entry.name, entry.target.replace(":", ".").partition(".")[0]) == (variant.name, home):
            return entry
    return None


def own_variants(variants: Iterable[object]) -> list[object]:
    if not isinstance(variants, Iterable):
        raise TypeError(f"variants must be a list, not a bare {type(variants).__name__}")
    return list(variants)


def read_rules(
    players: object,
    variants: Iterable[dict[str, Any]],
    fingerprint: object,
    own: list[object],
    *,
    is_format_1: bool = False,
) -> Rules:
    """Make the rules that some data names. Format 1 was written with fewer checks."""
    asked: list[dict[str, object]] = []

    def ready(entry: dict[str, Any]) -> object:
        found = find(typed(entry["name"], str, "a variant's 'name'"), own, is_format_1=is_format_1)
        name = name_of(found)
        asked.append(typed(entry.get("options", {}), dict, "a variant's 'options'"))
        if not is_format_1 and isinstance(found, type) and not attrs.has(found):
            found = _as_new(found)
        variant = configured(name, found, asked[-1])
        if not is_format_1:
            check_choices(name, variant)
        return variant

    # Lazily, so that a name that is given over and over is refused at its second use.
    rules = rules_from(typed(players, int, "'players'"), map(ready, variants))
    for variant, options in zip(rules.variants, asked, strict=True):
        has_drifted = variant.options | options != variant.options
        if variant._flaw and (has_drifted or not is_format_1):
            message = f"variant {variant.name!r} cannot be loaded as it was saved: {variant._flaw}"
            raise RecordError(message, Code.BAD_VARIANT, variant.name)
    if typed(fingerprint, str, "'fingerprint'") != rules._fingerprint:
        message = f"the rules for {rules} have changed since the game was saved"
        raise RecordError(f"{message}: the fingerprint differs", Code.RULES_CHANGED, suspect(rules))
    return rules


def _as_new(cls: type) -> object:
    """A plain class is saved only while it is as its defaults make it."""
    try:
        return cls()
    except Exception:  # `configured` says why
        return cls


def suspect(rules: Rules) -> str | None:
    """Return the only variant that can have changed, if there is just one."""
    outsiders = [variant.name for variant in rules.variants if not is_bundled(variant)]
    return outsiders[0] if len(outsiders) == 1 else None


@contextmanager
def as_record_error(code: Code, context: str) -> Iterator[None]:
    """Turn the library's other errors into a `RecordError`, by default with this code."""
    try:
        yield
    except RecordError:
        raise
    except KortdominoError as error:
        raise record_error(error, code, context) from error


def record_error(cause: KortdominoError, code: Code, context: str) -> RecordError:
    if not isinstance(cause, VariantError):
        return RecordError(f"{context}: {cause}", code)
    code = Code.UNKNOWN_VARIANT if cause._is_unknown else Code.BAD_VARIANT
    return RecordError(f"{context}: {cause}", code, cause._variant)
