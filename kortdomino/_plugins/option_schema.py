"""A variant's options as JSON Schema, from which an app can build a form."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Iterator, Set
from contextlib import suppress
from itertools import pairwise
from types import NoneType
from typing import Any

from attrs import validators

from kortdomino._core.rules.applied_variant import is_bundled
from kortdomino._plugins.names import origin_of
from kortdomino._plugins.options import JSON_TYPES, Option, options_of, without_enum

_TYPES: dict[type, str] = {NoneType: "null", bool: "boolean", int: "integer", str: "string"}
_BOUNDS = {">=": "minimum", "<=": "maximum", ">": "exclusiveMinimum", "<": "exclusiveMaximum"}
# The part of a regular expression that means the same in Python and in JavaScript, under its u and
# v flags too: letters and digits, escaped signs, simple classes, groups and plain repeats.
_PORTABLE_PATTERN = re.compile(
    r"(?:(?:[\w ,/:=@#%&!~<>'-]|\\[$()*+.?\[\\\]^{|}]|\[\^?(?:\w-\w|[\w ])+\]|\))"
    r"(?:[*+?]|\{\d+(?:,\d*)?\})?|\((?:\?:)?|\|)*",
    re.ASCII,
)


def options_schema(variant: object, in_language: Callable[[str], str]) -> dict[str, object]:
    options = options_of(variant)
    defaults = options.defaults_in(variant)
    descriptions = _descriptions(variant if isinstance(variant, type) else type(variant))
    properties = {}
    for key, option in options.by_name.items():
        types = [_TYPES[kind] for kind in reversed(option.types)]
        schema: dict[str, Any] = {"type": types[0] if len(types) == 1 else types}
        if key in defaults and type(defaults[key]) in option.types:
            schema["default"] = defaults[key]
        if option.choices and set(option.free_types) <= {NoneType}:
            schema["enum"] = _with_none(list(map(without_enum, option.choices)), option)
        # Validators see what a converter returns, so then they say nothing sure about the input.
        for keyword, limit in () if option.field.converter else _limits(option.field.validator):
            if keyword == "enum":
                limit = _with_none(limit, option)
            schema[keyword] = _stricter(keyword, schema.get(keyword, limit), limit)
        if option.field.name in descriptions:
            schema["description"] = in_language(descriptions[option.field.name])
        properties[key] = schema
    return {
        "type": "object",
        "properties": properties,
        "required": [key for key in options.required if key not in defaults],
        "additionalProperties": False,
    }


def _stricter(keyword: str, old: Any, new: Any) -> object:
    if keyword == "enum":
        return [choice for choice in old if choice in new]
    if keyword == "pattern":
        return old
    return max(old, new) if "min" in keyword.lower() else min(old, new)


def _limits(validator: Any) -> Iterator[tuple[str, Any]]:
    """Yield the JSON Schema keywords for attrs' own validators. Any others are left out."""
    with suppress(Exception):  # their fields are private, so a later attrs may change any of them
        yield from _read_validator(validator)


def _read_validator(validator: Any) -> Iterator[tuple[str, Any]]:
    def is_like(example: object) -> bool:
        return type(validator) is type(example)  # their classes have no public names

    if is_like(validators.and_()):
        for inner in validator._validators:
            yield from _limits(inner)
    elif is_like(validators.optional(validators.and_())):
        yield from _limits(validator.validator)
    elif is_like(validators.ge(0)) and type(validator.bound) is int:
        yield _BOUNDS[validator.compare_op], validator.bound
    elif is_like(validators.min_len(0)):
        yield "minLength", validator.min_length
    elif is_like(validators.max_len(0)):
        yield "maxLength", validator.max_length
    elif is_like(validators.matches_re("")):
        pattern = validator.pattern
        if pattern.flags == re.UNICODE and _PORTABLE_PATTERN.fullmatch(pattern.pattern):
            shapes = {"fullmatch": "^(?:{})$", "match": "^(?:{})", "search": "{}"}
            yield "pattern", shapes[validator.match_func.__name__].format(pattern.pattern)
    elif is_like(validators.in_(())):
        yield from _choices(validator._original_options)
    elif is_bundled(origin_of(validator)):  # these have their own, for a plainer message
        yield from validator.schema.items()


def _choices(allowed: object) -> Iterator[tuple[str, Any]]:
    if isinstance(allowed, range):
        ends = sorted([*allowed[:1], *allowed[-1:]])
        yield from zip(("minimum", "maximum"), ends, strict=False)
    elif isinstance(allowed, list | tuple | dict | Set):
        choices = list(map(without_enum, allowed))
        if isinstance(allowed, Set):  # its own order differs from one process to the next
            choices.sort(
                key=lambda choice: (0, choice) if type(choice) is int else (1, str(choice))
            )
        if all(type(choice) in JSON_TYPES for choice in choices):
            yield "enum", choices


def _with_none(choices: list[object], option: Option) -> list[object]:
    return [*choices, None] if NoneType in option.free_types and None not in choices else choices


def _descriptions(cls: type) -> dict[str, str]:
    """Return the docstring under each field. Python keeps these only in the source."""
    found = {}
    for base in reversed(cls.__mro__[:-1]):
        with suppress(OSError, TypeError, SyntaxError):  # a frozen app has no source
            definition = ast.parse(textwrap.dedent(inspect.getsource(base))).body[0]
            for pair in pairwise(getattr(definition, "body", ())):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[name] = " ".join(text.split())
    return found
