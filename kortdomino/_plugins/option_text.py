"""Options as text, such as ``house:hand_size=6,must_continue=false``, written and read back."""

import re
from collections.abc import Mapping
from enum import Enum
from types import NoneType

from kortdomino._core.rules.values import OptionValue
from kortdomino._errors import quoted, variant_fault
from kortdomino._plugins.options import Option, find_option, options_of, plain

_TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "off": False, "0": False}
_QUOTED = r'"(?:[^"\\]|\\.)*"'


def write_variant(name: str, variant: object, values: Mapping[str, OptionValue]) -> str:
    options = options_of(name, variant)
    pairs = [
        f"{key}={_write(options[key], value)}"
        for key, value in values.items()
        if not (value is None and options[key].field.default is None)
    ]
    return f"{name}:{','.join(pairs)}" if pairs else name


def _write(option: Option, value: OptionValue) -> str:
    if not isinstance(value, str):
        return str(value).lower()
    # On the command line, a "+" before a word starts another variant.
    is_plain = value.isprintable() and not re.search(r'^$|^[" ]| $|[,=]|\+ *\w', value)
    if is_plain and _read(option, value) == value:
        return value
    import json  # late, to keep `import kortdomino` quick

    return json.dumps(value, ensure_ascii=not value.isprintable())


def read_options(name: str, variant: object, text: str) -> dict[str, OptionValue]:
    options, values = options_of(name, variant), {}
    for pair in filter(str.strip, re.findall(rf"[^,=]*=\s*{_QUOTED}\s*(?=,|$)|[^,]+", text)):
        key, equals, value = map(str.strip, pair.partition("="))
        if not equals:
            problem = f"cannot read {quoted(key)}; write options as {name}:option=value"
            raise variant_fault(name, problem)
        option = find_option(name, options, key)
        if option.name in values:
            raise variant_fault(name, f"option {option.name} is given twice")
        values[option.name] = option.stored(_read(option, value))
    return values


def _read(option: Option, text: str) -> object:
    word, kinds = text.lower(), option.kinds
    if re.fullmatch(_QUOTED, text):
        import json

        try:
            return json.loads(text)
        except ValueError as error:
            problem = f"cannot read {quoted(text)} as quoted text: {error}"
            raise variant_fault(option.variant, problem) from error
    if text in [plain(choice) for choice in option.choices]:
        return text
    if NoneType in kinds and word in ("none", "null"):
        return None
    if int in kinds and re.fullmatch(r"[-+]?[0-9]{1,100}", word):
        return int(word)
    if bool in kinds and word in _TRUTHS:
        return _TRUTHS[word]
    for choice in option.choices if str not in option.open_kinds else ():
        if word == str(choice.name if isinstance(choice, Enum) else choice).lower():
            return plain(choice)
    return text
