"""Fixing a variant as it is when the rules are made, and judging whether a record can hold it."""

import copy
from functools import cached_property
from types import ModuleType
from typing import Any

import attrs

from kortdomino._core.rules.values import AppliedVariant, OptionValue
from kortdomino._errors import VariantError
from kortdomino._plugins.option_text import write_variant
from kortdomino._plugins.options import (
    NEEDS_ATTRS,
    configured,
    option_values,
    options_of,
    takes_arguments,
)


def snapshot(name: str, variant: object) -> object:
    """Return a copy for the rules to keep, so that changing the original does not change them."""
    try:
        kept = copy.copy(variant) if _state(variant) else variant
    except Exception:  # it cannot be copied, but it can still play
        return variant
    # Hooks must see what a record would give them: an enum's member, and no NumPy value.
    for option in options_of(name, variant).values():
        value = option.given(getattr(variant, option.field.name))
        object.__setattr__(kept, option.field.name, value)
    return kept


def applied(name: str, variant: object) -> AppliedVariant:
    values = option_values(name, variant)
    module = variant.__name__ if isinstance(variant, ModuleType) else type(variant).__module__
    text, flaw = write_variant(name, variant, values), _flaw(name, variant, values)
    return AppliedVariant(name, tuple(values.items()), text, module, flaw)


def _flaw(name: str, variant: object, values: dict[str, OptionValue]) -> str | None:
    """Say why the variant's name and options would not bring it back, if they would not."""
    cls = type(variant)
    if attrs.has(cls):
        try:
            again = option_values(name, configured(name, cls, values))
        except VariantError:
            return "it cannot be made again from the values of its options"
        for key, value in values.items():
            if again[key] != value:
                change = f"its option {key} would load as {again[key]!r}, not {value!r}"
                return f"{change}; a converter must leave its own result unchanged"
    if not _is_as_new(name, variant, values):
        return f"a record would lose its attributes; {NEEDS_ATTRS}"
    return None


def _is_as_new(name: str, variant: object, values: dict[str, OptionValue]) -> bool:
    """Say whether its attributes that are no options are as its class makes them."""
    cls, state = type(variant), _state(variant)
    others = state.keys() - {option.field.name for option in options_of(name, variant).values()}
    if not others:
        return True
    try:
        new, twin = (_state(configured(name, cls, values) if values else cls()) for _ in range(2))
    except Exception:
        return False
    may_be_argument = not attrs.has(cls) and (takes_arguments(cls) or issubclass(cls, tuple))

    def is_workspace(key: str) -> bool:
        """A cache is no setting, and nor is a helper that is unequal in any two objects."""
        if isinstance(getattr(cls, key, None), cached_property):
            return True
        is_cache_or_helper = _same(new.get(key), {}) or not _same(new.get(key), twin.get(key))
        return is_cache_or_helper and not may_be_argument

    return all(is_workspace(key) or (key in new and _same(state[key], new[key])) for key in others)


def _same(one: object, other: object) -> bool:
    try:
        return one is other or bool(one == other)
    except Exception:  # as arrays do
        return False


def _state(variant: object) -> dict[str, object]:
    if isinstance(variant, ModuleType):
        return {}
    state: Any = object.__getstate__(variant)  # None, a dict, or a dict and then the slots
    parts = [*state] if isinstance(state, tuple) else [state]
    if isinstance(variant, tuple):  # such as a NamedTuple
        parts.append({str(place): item for place, item in enumerate(variant)})
    return {
        key: value
        for part in parts
        for key, value in (part or {}).items()
        if key not in ("name", "_attrs_cached_hash") and not key.startswith("kortdomino_")
    }
