"""A variant's options: finding them on its class, checking their values, and applying them."""

import typing
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import lru_cache
from types import NoneType, UnionType
from typing import Any

import attrs

from kortdomino._common.language import message_in, say
from kortdomino._common.phrases import any_one_of, option_in_words
from kortdomino._core.pieces.pieces import Rank
from kortdomino._core.rules.applied_variant import OptionValue
from kortdomino._errors import NotationError, VariantError, quoted, variant_fault
from kortdomino._plugins.names import name_of, suggestion
from kortdomino._plugins.plain_errors import because_of, fault_in_options
from kortdomino._plugins.registry import parameters_of
from kortdomino._plugins.return_values import without_numpy

JSON_TYPES: dict[type, str] = {
    NoneType: "none",
    bool: "true or false",
    int: "a whole number",
    str: "text",
}
"""The types that an option can have in a record, and what messages call them."""

_NEEDS_ATTRS = "its options must be the fields of an attrs class (@attrs.frozen)"


@attrs.frozen
class Option:
    variant_name: str
    name: str
    field: "attrs.Attribute[object]"
    free_types: tuple[type, ...]
    """The types of which any value will do."""
    choices: tuple[object, ...]
    """The other values that it takes: those of a `Literal`, or the members of an enum."""

    @property
    def types(self) -> tuple[type, ...]:
        """The types that it can have in a record."""
        possible = {*self.free_types, *(type(without_enum(choice)) for choice in self.choices)}
        return tuple(kind for kind in JSON_TYPES if kind in possible)

    def for_record(self, value: Any) -> OptionValue:
        """Return a value as a record holds it. Raise `VariantError` if it has the wrong type."""
        value = without_numpy(value)
        if isinstance(value, Enum) and not any(value is choice for choice in self.choices):
            raise self.fault(
                f"is not typed {type(value).__name__}, so a record would lose {value!r}"
            )
        takes_ranks = any(isinstance(choice, Rank) for choice in self.choices)
        if type(value) is str and takes_ranks and str not in self.types:
            try:
                value = Rank.parse(value)
            except NotationError as error:
                raise self.fault(f"must be a rank: {error}") from error
        if type(value) is float and value.is_integer() and int in self.types:
            value = int(value)  # JSON Schema counts 4.0 as an integer, so a form may send it
        if type(without_enum(value)) not in self.types:  # an exact test, since True is an int
            raise self.refusal(value)
        return typing.cast(OptionValue, without_enum(value))

    def for_variant(self, value: object) -> object:
        """Return a value as the variant's class takes it, which may be an enum's member."""
        stored = self.for_record(value)
        return next(self.choices_equal_to(stored), stored)

    def choices_equal_to(self, stored: OptionValue) -> Iterator[object]:
        for choice in self.choices:
            if (type(without_enum(choice)), without_enum(choice)) == (type(stored), stored):
                yield choice

    def refusal(self, value: object) -> VariantError:
        wanted = [repr(without_enum(choice)) for choice in self.choices]
        wanted += [JSON_TYPES[kind] for kind in reversed(self.free_types)]
        shown = any_one_of(wanted) if self.choices else " or ".join(wanted)
        error = self.fault(f"must be {shown}, not {quoted(value)}")
        words = {"option": option_in_words(self.name), "value": quoted(value)}
        problem = say("{option} cannot be {value}", **words)
        if not self.choices and int in self.types:
            problem = say("{option} must be a whole number, not {value}", **words)
        elif not self.choices and bool in self.types:
            problem = say("{option} must be yes or no, not {value}", **words)
        return because_of([self.variant_name], error, problem)

    def fault(self, problem: str) -> VariantError:
        return variant_fault(self.variant_name, f"option {self.name} {problem}")


@attrs.frozen
class Options:
    """All the options of one variant class. `options_of` returns them."""

    variant_name: str
    by_name: dict[str, Option]

    @property
    def required(self) -> list[str]:
        return [key for key, each in self.by_name.items() if each.field.default is attrs.NOTHING]

    def named(self, key: str) -> Option:
        if option := self.by_name.get(key) or self.by_name.get(key.lower().replace("-", "_")):
            return option
        hint = suggestion(key, self.by_name, "options")
        problem = say("there is no option {option}", option=quoted(key))
        detail = f"{problem}; {hint}"
        if self.by_name:
            known = any_one_of(list(map(repr, self.by_name)))
            problem = say("{problem}; use {options}", problem=problem, options=known)
        raise fault_in_options(self.variant_name, detail, problem)

    def values_in(self, variant: object) -> dict[str, OptionValue]:
        """Return an object's options as a record holds them."""
        return {
            key: option.for_record(getattr(variant, option.field.name))
            for key, option in self.by_name.items()
        }

    def defaults_in(self, variant: object) -> dict[str, OptionValue]:
        """Return the value that each option has unless it is set. Some may have none."""
        if not isinstance(variant, type):
            return self.values_in(variant)
        found: Any = {key: without_enum(each.field.default) for key, each in self.by_name.items()}
        required = self.required  # attrs marks these with a member of an enum of its own
        return {k: v for k, v in found.items() if type(v) in JSON_TYPES and k not in required}


def options_of(variant: object) -> Options:
    """Return the options of a variant, which may be an object, a class or a module."""
    return _read_options(name_of(variant), variant if isinstance(variant, type) else type(variant))


def configure(
    variant: Any, values: Iterable[tuple[str, object]] = (), *, check_choices: bool = True
) -> object:
    """Return a variant that is ready to use, from a class, an object or a module and options."""
    options, arguments = options_of(variant), dict[str, object]()
    for key, value in values:
        option = options.named(str(key))
        if option.name in arguments:
            problem = say("{option} is given twice", option=option_in_words(option.name))
            raise because_of([options.variant_name], option.fault("is given twice"), problem)
        arguments[option.name] = option.for_variant(value)
    try:
        if isinstance(variant, type):
            variant = variant(**arguments)
        elif arguments:
            variant = attrs.evolve(variant, **arguments)
    except (Exception, SystemExit) as error:
        # Some attrs validators put the field and the value in args, after the message.
        cause = error.args[0] if error.args else repr(error)
        hint = f"; {_NEEDS_ATTRS}" if isinstance(error, TypeError) and not options.by_name else ""
        detail = f"cannot be set up with these options: {cause}{hint}"
        if plain := message_in(error):
            raise fault_in_options(options.variant_name, detail, plain) from error
        raise variant_fault(options.variant_name, detail) from error
    for key, value in options.values_in(variant).items() if check_choices else ():
        option = options.by_name[key]
        if type(value) not in option.free_types and not list(option.choices_equal_to(value)):
            raise option.refusal(value)
    return variant


def without_enum(value: object) -> object:
    return value.value if isinstance(value, Enum) else value


@lru_cache(maxsize=256)
def _read_options(name: str, cls: type) -> Options:
    if hasattr(cls, "__dataclass_fields__") and len(parameters_of(cls)) > 0:
        raise variant_fault(name, _NEEDS_ATTRS)
    options = {}
    for field in attrs.fields(cls) if attrs.has(cls) else ():
        if not field.init:
            continue
        try:
            parts = list(_parts_of(_type_of(cls, field)))
        except Exception as error:
            problem = f"the type of option {field.alias} cannot be read: {error!r}"
            raise variant_fault(name, problem) from error
        types = [part for is_type, part in parts if is_type]
        choices = tuple(part for is_type, part in parts if not is_type)
        free_types = tuple(kind for kind in JSON_TYPES if kind in types)
        option = Option(name, field.alias, field, free_types, choices)
        if not all(kind in JSON_TYPES for kind in [*types, *map(type, map(without_enum, choices))]):
            raise option.fault(
                "must be typed bool, int, str or None, or a Literal or an enum of those, "
                "to fit a record"
            )
        options[field.alias] = option
    return Options(name, options)


def _parts_of(annotation: object) -> Iterator[tuple[bool, object]]:
    """Yield each type, and each single value, that an annotation allows, and which it is."""
    origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Union, UnionType):
        for part in parts:
            yield from _parts_of(part)
    elif origin in (typing.Final, typing.Annotated):
        yield from _parts_of(parts[0])
    elif annotation is typing.Final:
        yield from _parts_of(OptionValue)
    elif hasattr(annotation, "__supertype__"):  # a NewType
        yield from _parts_of(annotation.__supertype__)
    elif hasattr(annotation, "__value__"):  # made by a `type` statement
        yield from _parts_of(annotation.__value__)
    elif annotation is None:
        yield True, NoneType
    elif origin is typing.Literal:
        yield from ((False, part) for part in parts)
    elif isinstance(annotation, type) and issubclass(annotation, Enum):
        yield from ((False, member) for member in annotation)
    else:
        yield True, annotation


def _type_of(cls: type, field: "attrs.Attribute[object]") -> object:
    """Evaluate one field's type. The class's other annotations may be for a type checker only."""
    owner = next(
        base
        for base in cls.__mro__
        for own in vars(base).get("__attrs_attrs__", ())
        if own.name == field.name and not own.inherited
    )
    body = {"__module__": owner.__module__, "__annotations__": {"it": field.type or OptionValue}}
    return typing.get_type_hints(type("Field", (), body), localns=dict(vars(owner)))["it"]
