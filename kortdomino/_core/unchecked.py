"""Making frozen values quickly, from parts that are known to be good."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeVar, cast

import attrs

T = TypeVar("T")


def thawed(cls: type) -> Any:
    """Return a subclass that is made bare and filled by assignment. Setting `__class__` freezes it.

    A move makes about eight values, and a frozen constructor would spend a call on each field.
    """
    bare = ("__new__", "__init__", "__setattr__", "__delattr__")
    return type("_", (cls,), {"__slots__": (), **{name: getattr(object, name) for name in bare}})


def unchecked(cls: type[T]) -> Callable[..., T]:
    """Return a function that takes every field in order, and runs no converter."""
    scope: dict[str, Any] = {"cls": cls, "thawed": thawed(cls)}
    names = [field.name for field in attrs.fields(cast(Any, cls))]
    fill = "".join(f"self.{name} = {name}; " for name in names)
    body = f"self = thawed(); {fill}self.__class__ = cls; return self"
    exec(f"def make({', '.join(names)}): {body}", scope)
    return cast(Callable[..., T], scope["make"])


def changer(cls: type[T]) -> Callable[..., T]:
    """Return an `attrs.evolve` for one class that is as quick, and checks as little."""
    make, names = unchecked(cls), [field.name for field in attrs.fields(cast(Any, cls))]
    values_of, places = attrgetter(*names), {name: place for place, name in enumerate(names)}

    def changed(value: T, **changes: object) -> T:
        values = [*values_of(value)]
        for name in changes:
            values[places[name]] = changes[name]
        return make(*values)

    return changed
