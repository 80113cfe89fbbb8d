"""Reading the core's values from untrusted JSON data. This is the reverse of `as_json`."""

import typing
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar

import attrs

from kortdomino._common.limits import MAX_PIECES
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.play.state import Ending
from kortdomino._core.rules.action_text import as_action
from kortdomino._core.rules.actions import AnyAction
from kortdomino._core.rules.effects import AnyEffect
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import RecordError, quoted
from kortdomino._saving.json_fields import keyed, typed

T = TypeVar("T")

LATER_KEYS = frozenset({"count", "extra_cards", "max_cards", "owners", "shared_dominoes"})
"""The keys that a view from an earlier release lacks. Each has a default."""
_EFFECT_CLASSES = {cls._kind: cls for cls in typing.get_args(AnyEffect)}


@cache
def _field_types(cls: type) -> dict[str, object]:
    hints = typing.get_type_hints(cls)
    return {name: hints[name] for name in attrs.fields_dict(cls)}


def from_json(cls: type[T], data: object, what: str, rules: Rules) -> T:
    """Return the value of a type that some data holds. Only its shape is checked here."""
    return typing.cast(T, _read(cls, data, what, rules))


def _read(kind: Any, data: object, what: str, rules: Rules) -> object:
    if kind in (int, bool):
        return typed(data, kind, what)
    if kind in (Card, Domino):
        return kind.parse(typed(data, str, what))
    if isinstance(kind, UnionType) and NoneType in kind.__args__:  # something, or None
        return None if data is None else _read(kind.__args__[0], data, what, rules)
    if typing.get_origin(kind) is tuple:
        items, (item_kind, *rest) = typed(data, list, what), kind.__args__
        if len(items) > MAX_PIECES or (rest != [...] and len(items) != 1 + len(rest)):
            raise RecordError(f"{what} cannot have {len(items)} entries")
        return tuple([_read(item_kind, item, what, rules) for item in items])
    if kind is Ending:
        return Ending(_one_of(list(Ending), data, "ending"))
    if kind == AnyAction:
        text = keyed(data, "an action", ["text"], optional=None)["text"]
        return as_action(typed(text, str, "an action's 'text'"), rules)
    if kind == AnyEffect:
        name = keyed(data, "an effect", ["kind"], optional=None)["kind"]
        kind = _EFFECT_CLASSES[_one_of(list(_EFFECT_CLASSES), name, "effect")]
    types = _field_types(kind)
    fields = keyed(data, what, types.keys() - LATER_KEYS, optional=None)
    present = [name for name in types if name in fields]
    return kind(**{name: _read(types[name], fields[name], repr(name), rules) for name in present})


def _one_of(names: list[str], name: object, what: str) -> str:
    if name not in names:
        raise RecordError(f"there is no {what} {quoted(name)}")
    return str(name)
