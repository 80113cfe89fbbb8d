"""Fixing a variant as it is when the rules are made, and judging whether a record can hold it."""

import copy
import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain
from types import ModuleType

import attrs

from kortdomino._core.rules.applied_variant import AppliedVariant
from kortdomino._errors import VariantError
from kortdomino._plugins.names import name_of, origin_of
from kortdomino._plugins.option_text import write_variant
from kortdomino._plugins.options import configure, options_of

_MISSING = object()
_ADVICE = "make it an option (a field of an attrs class), or keep a cache outside the object"


def snapshot(variant: object) -> object:
    """Return a copy for the rules to keep, so that changing the original does not change them."""
    try:
        kept = copy.copy(variant) if _attributes(variant) else variant
    except Exception:  # it cannot be copied, but it can still play
        return variant
    # Hooks must see what a record would give them: an enum's member, and no NumPy value.
    for option in options_of(variant).by_name.values():
        value = option.for_variant(getattr(variant, option.field.name))
        object.__setattr__(kept, option.field.name, value)
    return kept


def as_applied(variant: object) -> AppliedVariant:
    options = options_of(variant)
    values = options.values_in(variant)
    return AppliedVariant(
        options.variant_name,
        options=tuple(values.items()),
        origin=origin_of(variant),
        text=write_variant(options, values),
        why_unsavable=_SaveCheck(variant),
    )


@attrs.frozen(eq=False)
class _SaveCheck:
    """Says why a variant's name and options would not bring it back, or else returns no text."""

    variant: object

    def __call__(self) -> str:
        if (lost := lost_state(self.variant)) or isinstance(self.variant, ModuleType):
            return lost
        try:
            name = name_of(_remade(self.variant))
        except VariantError:
            return "its class needs arguments that a record would lose; give the class its name"
        if name != name_of(self.variant):
            return f"its class would make it with the name {name!r}; give the class its name"
        return ""

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        # A pickle takes the verdict alone, so a worker need not import a variant that only has
        # settings.
        return partial, (str, self())


def lost_state(variant: object) -> str:
    """Say what an object holds, besides its name, that its class and options would not restore."""
    if isinstance(variant, ModuleType):
        return ""
    now, values = _attributes(variant), options_of(variant).values_in(variant)
    try:
        remade = _remade(variant)
    except VariantError:
        problem = "it cannot be made from its options, so a record would lose"
        return f"{problem} {', '.join(map(repr, now))}; {_ADVICE}" if now else ""
    for option, value in options_of(remade).values_in(remade).items():
        if value != values[option]:
            change = f"its option {option} would load as {value!r}, not {values[option]!r}"
            return f"{change}; a converter must leave its own result unchanged"
    fresh = _attributes(remade)
    for key in now | fresh:
        loaded = fresh[key] if key in fresh else getattr(remade, key, _MISSING)
        if not _are_equal(now.get(key, _MISSING), loaded):
            return f"a record would lose its attribute {key!r}; {_ADVICE}"
    return ""


def _remade(variant: object) -> object:
    return configure(type(variant), options_of(variant).values_in(variant).items())


def _are_equal(one: object, other: object) -> bool:
    try:
        return one is other or (type(one) is type(other) and bool(one == other))
    except Exception:  # comparing arrays gives no single answer
        return False


def _attributes(variant: object) -> dict[str, object]:
    """Return all that an object holds besides its name, without running any of its properties."""
    if isinstance(variant, ModuleType):
        return {}
    found = dict(getattr(variant, "__dict__", {}))
    for key, slot in chain(*(vars(base).items() for base in type(variant).__mro__[:-1])):
        if inspect.ismemberdescriptor(slot):
            with suppress(AttributeError):  # the slot is empty
                found[key] = slot.__get__(variant)
    if isinstance(variant, tuple | list | set | frozenset | dict):
        items = [*variant.items()] if isinstance(variant, dict) else [*variant]
        found |= variant._asdict() if hasattr(variant, "_asdict") else {"items": items}
    return {key: value for key, value in found.items() if key not in ("name", "_attrs_cached_hash")}
