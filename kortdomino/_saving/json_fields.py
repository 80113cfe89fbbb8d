"""Checking the shape of untrusted data."""

from collections.abc import Iterable
from typing import Any, TypeVar

from kortdomino._errors import RecordError, quoted

T = TypeVar("T")

_TYPE_NAMES = {
    dict: "an object",
    list: "a list",
    str: "a string",
    int: "a whole number",
    bool: "true or false",
}


def typed(value: object, kind: type[T], what: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool) != (kind is bool):
        raise RecordError(f"{what} must be {_TYPE_NAMES[kind]}, not {quoted(value)}")
    return value


def list_of(value: object, kind: type[T], what: str) -> list[T]:
    return [typed(item, kind, f"each entry of {what}") for item in typed(value, list, what)]


def keyed(
    value: object, what: str, required: Iterable[str], optional: Iterable[str] | None = ()
) -> dict[str, Any]:
    """Return an object that has the required keys. With `optional=None`, it may have any others."""
    found = typed(value, dict, what)
    if optional is not None and (unknown := found.keys() - {*required, *optional}):
        raise RecordError(f"{what} has an unknown key, {quoted(min(unknown))}")
    if missing := set(required) - found.keys():
        raise RecordError(f"{what} lacks the key {min(missing)!r}")
    return found
