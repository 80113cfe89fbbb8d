"""A variant's options: finding them, checking their values, and applying them."""

import inspect
import typing
from collections.abc import Iterator, Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import NamedTuple

import attrs

from kortdomino._common.words import any_one_of
from kortdomino._core.rules.values import OptionValue
from kortdomino._errors import quoted, variant_fault
from kortdomino._plugins.answers import unboxed
from kortdomino._plugins.naming import suggestion
from kortdomino._plugins.registry import parameters_of

KINDS: dict[type, str] = {
    NoneType: "none",
    bool: "true or false",
    int: "a whole number",
    str: "text",
}


class Option(NamedTuple):
    variant: str
    name: str
    field: "attrs.Attribute[object]"
    open_kinds: tuple[type, ...]
    """The types of which any value will do."""
    choices: tuple[object, ...]
    """The other values that it takes: those of a `Literal`, or the members of an enum."""

    @property
    def kinds(self) -> tuple[type, ...]:
        """The types that it has in a record."""
        of_choices = [type(plain(choice)) for choice in self.choices]
        return tuple(kind for kind in KINDS if kind in self.open_kinds or kind in of_choices)

    @property
    def default(self) -> OptionValue:
        """Its default as a record would hold it, or None if it has no plain one."""
        value = None if self.field.default is attrs.NOTHING else plain(self.field.default)
        return typing.cast(OptionValue, value) if type(value) in KINDS else None

    def stored(self, value: object) -> OptionValue:
        """Return a value as a record holds it."""
        value = unboxed(value)
        if isinstance(value, Enum):
            if not any(value is choice for choice in self.choices):
                problem = f"is not typed {type(value).__name__}, so a record would lose {value!r}"
                raise variant_fault(self.variant, f"option {self.name} {problem}")
            value = value.value
        if type(value) is float and value.is_integer() and int in self.kinds:
            value = int(value)  # JSON Schema counts 4.0 as an integer, so a form may send it
        # An exact test, since True is an int.
        if type(value) not in self.kinds:
            raise self.refusal(value)
        return typing.cast(OptionValue, value)

    def given(self, value: object) -> object:
        """Return a value as the variant's class takes it."""
        stored = self.stored(value)
        return next(self.choices_for(stored), stored)

    def choices_for(self, stored: OptionValue) -> Iterator[object]:
        return (c for c in self.choices if (type(plain(c)), plain(c)) == (type(stored), stored))

    def refusal(self, value: object) -> Exception:
        wanted = [*(repr(plain(c)) for c in self.choices), *map(KINDS.get, self.open_kinds[::-1])]
        shown = any_one_of(wanted) if self.choices else " or ".join(map(str, wanted))
        return variant_fault(
            self.variant, f"option {self.name} must be {shown}, not {quoted(value)}"
        )


def plain(value: object) -> object:
    return value.value if isinstance(value, Enum) else value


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


def takes_arguments(cls: type) -> bool:
    init = inspect.getattr_static(cls, "__init__")
    return inspect.isfunction(init) and len(parameters_of(init)) > 1


def options_of(name: str, variant: object) -> dict[str, Option]:
    cls = variant if isinstance(variant, type) else type(variant)
    if not attrs.has(cls):
        # A record would lose these arguments, and then load as another game.
        if takes_arguments(cls) and hasattr(cls, "__dataclass_fields__"):
            raise variant_fault(name, NEEDS_ATTRS)
        return {}
    options = {}
    for field in attrs.fields(cls):
        if not field.init:
            continue
        try:
            parts = list(_parts_of(_type_of(cls, field)))
        except Exception as error:
            problem = f"the type of option {field.alias} cannot be read: {error!r}"
            raise variant_fault(name, problem) from error
        types = [part for is_type, part in parts if is_type]
        choices = tuple(part for is_type, part in parts if not is_type)
        if not all(kind in KINDS for kind in [*types, *(type(plain(c)) for c in choices)]):
            raise variant_fault(
                name,
                f"option {field.alias} must be typed bool, int, str or None, or a Literal or an "
                "enum of those, to fit a record",
            )
        open_kinds = tuple(kind for kind in KINDS if kind in types)
        options[field.alias] = Option(name, field.alias, field, open_kinds, choices)
    return options


NEEDS_ATTRS = "its options must be the fields of an attrs class (@attrs.frozen)"


def find_option(name: str, options: Mapping[str, Option], key: str) -> Option:
    for spelling in (key, key.lower().replace("-", "_")):
        if spelling in options:
            return options[spelling]
    hint = suggestion(key, options, "options")
    raise variant_fault(name, f"there is no option {quoted(key)}; {hint}")


def option_values(name: str, variant: object) -> dict[str, OptionValue]:
    """Return the options of a variant that is ready to use, as a record holds them."""
    return {
        key: option.stored(getattr(variant, option.field.name))
        for key, option in options_of(name, variant).items()
    }


def check_choices(name: str, variant: object) -> None:
    """Refuse a value outside an option's `Literal` or enum."""
    for option in options_of(name, variant).values():
        value = option.stored(getattr(variant, option.field.name))
        if type(value) not in option.open_kinds and not list(option.choices_for(value)):
            raise option.refusal(value)


def option_defaults(name: str, variant: object) -> dict[str, OptionValue]:
    """Return each option's default, or None where it has no plain one."""
    if not isinstance(variant, type):
        return option_values(name, variant)
    return {key: option.default for key, option in options_of(name, variant).items()}


def required_options(name: str, variant: object) -> list[str]:
    options = options_of(name, variant) if isinstance(variant, type) else {}
    return [key for key, option in options.items() if option.field.default is attrs.NOTHING]


def configured(name: str, variant: object, values: Mapping[str, object]) -> object:
    """Return a variant that is ready to use, from a class, an object or a module."""
    options, arguments = options_of(name, variant), {}
    for key, value in values.items():
        option = find_option(name, options, str(key))
        if option.name in arguments:
            raise variant_fault(name, f"option {option.name} is given twice")
        arguments[option.name] = option.given(value)
    try:
        if isinstance(variant, type):
            return variant(**arguments)
        return attrs.evolve(variant, **arguments) if arguments else variant  # type: ignore[misc]
    except (Exception, SystemExit) as error:
        # Some attrs validators put the field and the value in args, after the message.
        cause = error.args[0] if error.args else repr(error)
        hint = f"; {NEEDS_ATTRS}" if isinstance(error, TypeError) and not options else ""
        raise variant_fault(name, f"cannot be set up with these options: {cause}{hint}") from error
