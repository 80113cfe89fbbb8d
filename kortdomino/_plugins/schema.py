"""A variant's options as JSON Schema, from which an app can build a form."""

import ast
import inspect
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from types import NoneType

import attrs

from kortdomino._plugins.options import (
    KINDS,
    Option,
    option_defaults,
    options_of,
    plain,
    required_options,
)

_TYPES: dict[type, str] = {NoneType: "null", bool: "boolean", int: "integer", str: "string"}
_BOUNDS = {">=": "minimum", "<=": "maximum", ">": "exclusiveMinimum", "<": "exclusiveMaximum"}


def options_schema(name: str, variant: object) -> dict[str, object]:
    defaults, required = option_defaults(name, variant), required_options(name, variant)
    descriptions = _descriptions(variant if isinstance(variant, type) else type(variant))
    properties = {}
    for key, option in options_of(name, variant).items():
        types = [_TYPES[kind] for kind in reversed(option.kinds)]
        schema: dict[str, object] = {"type": types[0] if len(types) == 1 else types}
        is_computed = isinstance(option.field.default, attrs.Factory)  # type: ignore[arg-type]
        if key not in required and not is_computed:
            schema["default"] = defaults[key]
        if option.choices and set(option.open_kinds) <= {NoneType}:
            schema["enum"] = _with_none(list(map(plain, option.choices)), option)
        schema.update(_limits(option.field.validator, option))
        if option.field.name in descriptions:
            schema["description"] = descriptions[option.field.name]
        properties[key] = schema
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def _limits(validator: object, option: Option) -> Iterator[tuple[str, object]]:
    """Read attrs' own validators. Their classes are private, so go by their attributes."""
    for inner in getattr(validator, "_validators", ()):  # a list of validators
        yield from _limits(inner, option)
    if inner := getattr(validator, "validator", None):  # optional(...)
        yield from _limits(inner, option) if type(validator).__name__ != "_NotValidator" else ()
    if bound := _BOUNDS.get(getattr(validator, "compare_op", "")):
        yield bound, getattr(validator, "bound", None)
    for attribute, keyword in (("min_length", "minLength"), ("max_length", "maxLength")):
        if hasattr(validator, attribute):
            yield keyword, getattr(validator, attribute)
    if isinstance(pattern := getattr(validator, "pattern", None), re.Pattern):
        is_whole = getattr(validator, "match_func", None) == pattern.fullmatch
        yield "pattern", f"^(?:{pattern.pattern})$" if is_whole else pattern.pattern
    allowed = getattr(validator, "options", None)
    if isinstance(allowed, range) and allowed.step == 1:
        yield from (("minimum", allowed.start), ("maximum", allowed.stop - 1))
    elif isinstance(allowed, range | list | tuple | set | frozenset | dict):
        choices = [value for value in map(plain, allowed) if type(value) in KINDS]
        yield "enum", _with_none(choices, option)


def _with_none(choices: list[object], option: Option) -> list[object]:
    return [*choices, None] if NoneType in option.open_kinds and None not in choices else choices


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
