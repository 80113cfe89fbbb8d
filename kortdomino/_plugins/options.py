"""A variant's options: reading them from text, checking them, and applying them."""

import inspect
import re
import typing
from collections.abc import Mapping
from types import NoneType, UnionType

import attrs

from kortdomino._core.rules.values import OptionValue
from kortdomino._errors import quoted
from kortdomino._plugins.naming import fault, suggestion

_KINDS: dict[type, str] = {
    NoneType: "none",
    bool: "true or false",
    int: "a whole number",
    str: "text",
}
_TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "off": False, "0": False}


@attrs.frozen
class _Option:
    variant: str
    name: str
    attribute: str
    default: object
    kinds: tuple[type, ...]

    def checked(self, value: object) -> OptionValue:
        # An exact test, since True is an int and a record would not give an enum back.
        if type(value) not in self.kinds:
            wanted = " or ".join(_KINDS[kind] for kind in reversed(self.kinds))
            raise fault(self.variant, f"option {self.name} must be {wanted}, not {quoted(value)}")
        return typing.cast(OptionValue, value)

    def read(self, text: str) -> OptionValue:
        word = text.lower()
        if NoneType in self.kinds and word in ("none", "null"):
            return None
        if int in self.kinds and re.fullmatch(r"[-+]?[0-9]{1,100}", word):
            return int(word)
        if bool in self.kinds and word in _TRUTHS:
            return _TRUTHS[word]
        return self.checked(text)


def _kinds_in(annotation: object) -> set[object]:
    origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Literal:
        return set(map(type, parts))
    if origin in (typing.Union, UnionType):
        return {kind for part in parts for kind in _kinds_in(part)}
    return {annotation}


def _options(name: str, variant: object) -> dict[str, _Option]:
    cls = variant if isinstance(variant, type) else type(variant)
    if not attrs.has(cls):
        # A record would lose these arguments, and then load as another game.
        init = inspect.getattr_static(cls, "__init__")
        takes_arguments = inspect.isfunction(init) and len(inspect.signature(init).parameters) > 1
        if takes_arguments and (variant is cls or hasattr(cls, "__dataclass_fields__")):
            raise fault(name, "its options must be the fields of an attrs class (@attrs.frozen)")
        return {}
    try:
        annotations = typing.get_type_hints(cls)
    except Exception as error:
        raise fault(name, f"the types of its options cannot be read: {error!r}") from error
    options = {}
    for field in attrs.fields(cls):
        if not field.init:
            continue
        kinds = _kinds_in(annotations[field.name]) if field.name in annotations else set(_KINDS)
        if not kinds <= _KINDS.keys():
            problem = f"option {field.alias} must be typed bool, int, str or None, to fit a record"
            raise fault(name, problem)
        ordered = tuple(kind for kind in _KINDS if kind in kinds)
        options[field.alias] = _Option(name, field.alias, field.name, field.default, ordered)
    return options


def _find(name: str, options: Mapping[str, _Option], key: str) -> _Option:
    for spelling in (key, key.lower().replace("-", "_")):
        if spelling in options:
            return options[spelling]
    raise fault(name, f"there is no option {quoted(key)}; {suggestion(key, options, 'options')}")


def option_values(name: str, variant: object) -> dict[str, OptionValue]:
    """Return the checked options of a variant that is ready to use."""
    return {
        key: option.checked(getattr(variant, option.attribute))
        for key, option in _options(name, variant).items()
    }


def option_defaults(name: str, variant: object) -> dict[str, OptionValue]:
    """Return each option's default, or None where it has no plain one."""
    if not isinstance(variant, type):
        return option_values(name, variant)
    return {
        key: typing.cast(OptionValue, option.default) if type(option.default) in _KINDS else None
        for key, option in _options(name, variant).items()
    }


def needs_options(name: str, variant: object) -> bool:
    defaults = [option.default for option in _options(name, variant).values()]
    return isinstance(variant, type) and attrs.NOTHING in defaults


def read_options(name: str, variant: object, text: str) -> dict[str, OptionValue]:
    """Read text such as "hand_size=6,must_continue=false"."""
    options, values = _options(name, variant), {}
    for pair in filter(str.strip, text.split(",")):
        key, equals, value = map(str.strip, pair.partition("="))
        if not equals:
            raise fault(name, f"cannot read {quoted(key)}; write options as {name}:option=value")
        option = _find(name, options, key)
        if option.name in values:
            raise fault(name, f"option {option.name} is given twice")
        values[option.name] = option.read(value)
    return values


def configured(name: str, variant: object, values: Mapping[str, object]) -> object:
    """Return a variant that is ready to use, from a class, an object or a module."""
    options, arguments = _options(name, variant), {}
    for key, value in values.items():
        option = _find(name, options, str(key))
        arguments[option.name] = option.checked(value)
    try:
        if isinstance(variant, type):
            return variant(**arguments)
        return attrs.evolve(variant, **arguments) if arguments else variant  # type: ignore[misc]
    except Exception as error:
        # Some attrs validators put the field and the value in args, after the message.
        cause = error.args[0] if error.args else repr(error)
        raise fault(name, f"cannot be set up with these options: {cause}") from error
