"""Options as text, such as ``house:hand_size=6,must_continue=false``, written and read back."""

import json
import re
from collections.abc import Mapping
from enum import Enum
from types import NoneType

from kortdomino._common.language import Message, say
from kortdomino._core.rules.applied_variant import OptionValue
from kortdomino._errors import quoted
from kortdomino._plugins.options import Option, Options, without_enum
from kortdomino._plugins.plain_errors import fault_in_options

_TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "off": False, "0": False}
_QUOTED = r'"(?:[^"\\]|\\.)*"'


def write_variant(options: Options, values: Mapping[str, OptionValue]) -> str:
    pairs = [
        f"{key}={_write_value(options.by_name[key], value)}"
        for key, value in values.items()
        if not (value is None and options.by_name[key].field.default is None)
    ]
    return f"{options.variant_name}:{','.join(pairs)}" if pairs else options.variant_name


def _write_value(option: Option, value: OptionValue) -> str:
    if not isinstance(value, str):
        return str(value).lower()
    # On the command line, a "+" before a word starts another variant.
    needs_quotes = not value.isprintable() or re.search(r'^$|^[" ]| $|[,=]|\+ *\w', value)
    if not needs_quotes and _read_value(option, value) == value:
        return value
    return json.dumps(value, ensure_ascii=not value.isprintable())


def read_options(options: Options, text: str) -> list[tuple[str, object]]:
    """Return each option's name and value, from the text that follows the variant's name."""
    name, texts = options.variant_name, list[tuple[str, list[str]]]()
    for part in filter(str.strip, re.findall(rf"[^,=]*=\s*{_QUOTED}\s*(?=,|$)|[^,]+", text)):
        key, equals, value = map(str.strip, part.partition("="))
        if equals:
            texts.append((key, [value]))
        elif texts and _may_go_on(options, *texts[-1]) and key not in options.by_name:
            texts[-1][1].append(part.rstrip())
        else:
            problem = f"cannot read {quoted(key)}; write options as {name}:option=value"
            raise fault_in_options(name, problem, _unreadable(key))
    return [(key, _read_value(options.named(key), ",".join(parts))) for key, parts in texts]


def _unreadable(text: str) -> Message:
    return say("{text} cannot be read as an option and its value", text=quoted(text))


def _may_go_on(options: Options, key: str, parts: list[str]) -> bool:
    """Unquoted text goes on after a comma, as in ``ranks=2,8``. A shell takes the quotes off."""
    return options.named(key).free_types == (str,) and not parts[0].startswith('"')


def _read_value(option: Option, text: str) -> object:
    word, types = text.lower(), option.types
    if re.fullmatch(_QUOTED, text):
        try:
            return json.loads(text)
        except ValueError as error:
            problem = f"cannot read {quoted(text)} as quoted text: {error}"
            raise fault_in_options(option.variant_name, problem, _unreadable(text)) from error
    if text in map(without_enum, option.choices):
        return text
    if NoneType in types and word in ("none", "null"):
        return None
    if int in types and re.fullmatch(r"[-+]?[0-9]{1,100}", word):
        return int(word)
    if bool in types and word in _TRUTHS:
        return _TRUTHS[word]
    for choice in option.choices if str not in option.free_types else ():
        if word == str(choice.name if isinstance(choice, Enum) else choice).lower():
            return choice
    return text
