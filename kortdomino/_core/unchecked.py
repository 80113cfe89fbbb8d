"""Making frozen values quickly, from parts that are known to be good."""

from collections.abc import Callable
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
    scope: dict[str, Any] = {"make": unchecked(cls)}
    names = [field.name for field in attrs.fields(cast(Any, cls))]
    values = ", ".join(f"old.{name} if {name} is ... else {name}" for name in names)
    exec(f"def changed(old, {'=..., '.join(names)}=...): return make({values})", scope)
    return cast(Callable[..., T], scope["changed"])
