"""Finding variants by name: among the caller's own, the installed ones and the bundled ones."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from kortdomino._core.rules.applied_variant import AppliedVariant, is_bundled
from kortdomino._errors import VariantError, quoted
from kortdomino._plugins.entry_points import (
    Entry,
    bundled_entries,
    declared_entries,
    entries,
    load_entry,
)
from kortdomino._plugins.listing import InstalledVariant
from kortdomino._plugins.names import loosely, name_of, origin_of, suggestion
from kortdomino._plugins.options import configure


def load_variant(
    name: str,
    options: Mapping[str, bool | int | str | None] | None = None,
    *,
    among: Iterable[object] = (),
    bundled: bool | None = None,
) -> object:
    """Return the variant of this name with these options, ready for `make_rules`.

    Use it when names and options come as data, from a form or a file. The only package that it
    imports is the installed one that provides this name.

    >>> kd.load_variant("jokers", {"count": 4})
    Jokers(count=4)

    Args:
        name: The variant's name.
        options: Values for any of its options.
        among: Variant objects, classes or modules to look through before the installed ones.
        bundled: With ``True``, only a bundled variant is found. With ``False``, a bundled one is
            never found. Pass on the value from a `VariantDict`, so that you cannot get another
            variant of the same name.

    Raises:
        VariantError: The name is unknown, the variant is broken, or an option is wrong.
    """
    if not isinstance(name, str):
        raise TypeError(f"a variant's name must be text, not {quoted(name)}")
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a dict, not {quoted(options)}")
    values = options or {}
    return configure(find(name, with_made_classes(among, values), bundled=bundled), values.items())


def with_made_classes(own: Iterable[object], options: Mapping[str, object]) -> list[object]:
    """Add an object of each class that takes these options. It may get its name only when made."""
    found = list(own)
    for cls in [each for each in found if isinstance(each, type)]:
        with suppress(VariantError):
            found.append(configure(cls, options.items()))
    return found


def find(
    name: str,
    among: Iterable[object] = (),
    *,
    bundled: bool | None = None,
    package: str | None = None,
) -> object:
    """Return the variant of this name: the caller's own, or else an installed or a bundled one.

    `bundled` says whether it must or must not be a bundled one. With `package`, only that package
    is searched, and none is if the text is empty.
    """
    own = [
        variant
        for variant in among
        if not isinstance(variant, str | InstalledVariant | AppliedVariant)
        and bundled in (None, is_bundled(origin_of(variant)))
    ]
    for variant in own:
        if loosely(name_of(variant)) == loosely(name):
            return variant
    known = entries() if bundled is None else bundled_entries() if bundled else declared_entries()
    if package is not None:
        known = [entry for entry in known if is_same_package(entry.distribution, package)]
    for entry in known:
        if loosely(entry.name) == loosely(name):
            return load_entry(entry, known)
    names = [*map(name_of, own), *(entry.name for entry in known)]
    hint = suggestion(loosely(name), names, "known variants")
    if not names:
        hint = "install its package, or pass it in variants="
    problem = f"there is no variant {quoted(name)} installed or passed in"
    if any(loosely(entry.name) == loosely(name) for entry in entries()):
        problem = f"the installed variant {quoted(name)} may not be the one that is meant"
        hint = "pass the right class in variants="
    error = VariantError(f"{problem}; {hint}")
    error.variant, error._is_unknown = name, True
    raise error


def package_of(variant: AppliedVariant) -> Entry | None:
    """Return the entry of the installed package that provides this very variant, if one does."""
    for entry in () if variant.bundled else declared_entries():
        with suppress(Exception, SystemExit):  # a package that cannot be imported is not the one
            if entry.name == variant.name and origin_of(entry.load()) == variant._origin:
                return entry
    return None


def find_again(variant: AppliedVariant) -> object:
    """Return a variant of some earlier rules, ready to use, and never a namesake."""
    entry = package_of(variant)
    package = None if variant.bundled else entry.distribution if entry else ""
    found = find(variant.name, bundled=variant.bundled, package=package)
    return configure(found, variant.options.items())


def is_same_package(one: str, other: str) -> bool:
    return re.split("[-_.]+", one.lower()) == re.split("[-_.]+", other.lower())
