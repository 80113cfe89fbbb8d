"""Fixing a variant as it is when the rules are made, and judging whether a record can hold it."""

import copy
from types import ModuleType
from typing import Any

import attrs

from kortdomino._core.rules.values import AppliedVariant, OptionValue
from kortdomino._errors import VariantError
from kortdomino._plugins.option_text import write_variant
from kortdomino._plugins.options import NEEDS_ATTRS, configured, option_values


def snapshot(variant: object) -> object:
    """Return a copy for the rules to keep, so that changing the original does not change them."""
    try:
        return copy.copy(variant) if _state(variant) else variant
    except Exception:  # it cannot be copied, but it can still play
        return variant


def applied(name: str, variant: object) -> AppliedVariant:
    values = option_values(name, variant)
    module = variant.__name__ if isinstance(variant, ModuleType) else type(variant).__module__
    text, flaw = write_variant(name, variant, values), _flaw(name, variant, values)
    return AppliedVariant(name, tuple(values.items()), text, module, flaw)


def _flaw(name: str, variant: object, values: dict[str, OptionValue]) -> str | None:
    """Say why the variant's name and options would not bring it back, if they would not."""
    if attrs.has(type(variant)):
        try:
            again = option_values(name, configured(name, type(variant), values))
        except VariantError:
            return "it cannot be made again from the values of its options"
        for key, value in values.items():
            if again[key] != value:
                change = f"its option {key} would load as {again[key]!r}, not {value!r}"
                return f"{change}; a converter must leave its own result unchanged"
        return None
    try:
        is_as_new = not _state(variant) or _state(variant) == _state(type(variant)())
    except Exception:
        is_as_new = False
    return None if is_as_new else f"a record would lose its attributes; {NEEDS_ATTRS}"


def _state(variant: object) -> dict[str, object]:
    if isinstance(variant, ModuleType):
        return {}
    state: Any = object.__getstate__(variant)  # None, a dict, or a dict and then the slots
    parts = state if isinstance(state, tuple) else [state]
    return {
        key: value
        for part in parts
        for key, value in (part or {}).items()
        if key != "name" and not key.startswith("kortdomino_")
    }
