"""Making frozen values quickly, from parts that are known to be good.

A move makes about ten values. Their ordinary constructors run converters, and spend a call on each
frozen field, which would double the time that a game takes.
"""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import attrs

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


def unchecked(cls: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """Return a stand-in for an attrs class's constructor, which stores its arguments as they are.

    It fills in an object of a subclass that is not frozen, and then changes that object's class.
    """
    fields = attrs.fields(cast(Any, cls))
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    unfrozen = type("Unfrozen", (cast(type, cls),), {"__slots__": (), **plain})
    lines = [
        f"def make({', '.join(field.alias for field in fields)}):",
        "value = unfrozen()",
        *(f"value.{field.name} = {field.alias}" for field in fields),
        "value.__class__ = cls",
        "return value",
    ]
    scope: dict[str, Any] = {"cls": cls, "unfrozen": unfrozen}
    exec("\n    ".join(lines), scope)
    scope["make"].__defaults__ = tuple(f.default for f in fields if f.default is not attrs.NOTHING)
    return cast(Callable[Arguments, Value], scope["make"])
