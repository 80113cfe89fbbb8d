"""What a variant is called, and where it is defined."""

import inspect
import re
from collections.abc import Iterable
from types import ModuleType

import attrs

from kortdomino._errors import variant_fault


def name_of(variant: object) -> str:
    """Return the name of a variant, which may be an object, a class or a module."""
    name = getattr(variant, "name", None)
    if isinstance(variant, type) and attrs.has(variant) and "name" in attrs.fields_dict(variant):
        name = attrs.fields_dict(variant)["name"].default
    if not isinstance(name, str):
        owner = variant if isinstance(variant, type | ModuleType) else type(variant)
        last = owner.__name__.rpartition(".")[2]
        words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", last)
        return loosely(words.strip("_"))
    if not re.fullmatch(r"[\w.-]+", name):
        raise variant_fault(name, "a name may hold only letters, digits, '-', '_' and '.'")
    return name


def origin_of(variant: object) -> str:
    """Return where a variant is defined: "module:Class", or just the module if it is one."""
    if isinstance(variant, ModuleType):
        return variant.__name__
    cls = variant if isinstance(variant, type) else type(variant)
    return f"{cls.__module__}:{cls.__qualname__}"


def loosely(name: str) -> str:
    """Return the form in which typed names are compared."""
    return "-".join(name.lower().replace("_", " ").split())


def suggestion(word: str, choices: Iterable[str], what: str) -> str:
    """Return the nearest choice to a misspelt word or, if none is near, all of them."""
    from difflib import get_close_matches  # late, to keep `import kortdomino` quick

    names = sorted(set(choices))
    if nearest := get_close_matches(word[:100], names, n=1):
        return f"did you mean {nearest[0]!r}?"
    return f"{what}: {', '.join(names) or 'none'}"


def summary_of(variant: object) -> str:
    """Return the first paragraph of a variant's docstring, on one line."""
    text = inspect.cleandoc(variant.__doc__ or "")
    if text.startswith(f"{type(variant).__name__}("):  # a dataclass makes up one like this
        return ""
    return " ".join(text.partition("\n\n")[0].split())
