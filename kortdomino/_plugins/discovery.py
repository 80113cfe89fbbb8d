"""Finding variants by name: among the caller's own, the installed ones and the bundled ones."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

import attrs

from kortdomino._core.rules.values import AppliedVariant, is_bundled
from kortdomino._errors import VariantError, quoted, variant_fault
from kortdomino._plugins.names import loosely, name_of, origin_of, suggestion, summary_of
from kortdomino._plugins.option_schema import options_schema
from kortdomino._plugins.options import configure, options_of
from kortdomino._plugins.registry import Registry, hooks_of


@attrs.frozen(kw_only=True)
class InstalledVariant:
    """A variant that you can use by name. You can also pass this object to `make_rules`.

    >>> [jokers] = [each for each in kd.installed_variants() if each.name == "jokers"]
    >>> jokers.summary, jokers.options
    ('Adds jokers to each deck, as wild cards.', {'count': 2})
    """

    name: str
    """The variant's name."""
    distribution: str
    """The package that provides it."""
    version: str
    """That package's version."""
    summary: str = ""
    """The first paragraph of its docstring."""
    options: Mapping[str, bool | int | str | None] = attrs.field(factory=dict, hash=False)
    """Each option's default, or ``None`` where it has none."""
    hooks: tuple[str, ...] = ()
    """The hooks that it implements, such as ``kortdomino_deck``."""
    error: str | None = None
    """Why it cannot be used, if it is broken."""
    options_schema: Mapping[str, object] = attrs.field(factory=dict, hash=False)
    """Its options as JSON Schema, from which you can build a form.

    The schema has each option's type, default and choices. Its bounds come from attrs' validators,
    and its description is the docstring under the field.
    """


class Entry(NamedTuple):
    """A variant that is bundled, or that a package declares."""

    name: str
    distribution: str
    version: str
    target: str
    load: Callable[[], object]


def installed_variants() -> tuple[InstalledVariant, ...]:
    """List the bundled and the installed variants, sorted by name.

    This imports every one of them. A broken variant is listed too, with its ``error``.

    >>> "jokers" in [variant.name for variant in kd.installed_variants()]
    True
    """
    known = entries()
    return tuple(_describe(entry, known) for entry in sorted(known, key=lambda entry: entry[:3]))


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
    known = entries() if bundled is None else list(_bundled()) if bundled else declared_entries()
    if package is not None:
        known = [entry for entry in known if is_same_package(entry.distribution, package)]
    for entry in known:
        if loosely(entry.name) == loosely(name):
            return _load(entry, known)
    names = [*map(name_of, own), *(entry.name for entry in known)]
    hint = suggestion(loosely(name), names, "known variants")
    if any(loosely(entry.name) == loosely(name) for entry in entries()):
        hint = "another variant has that name here, so pass the right one in variants="
    error = VariantError(f"there is no variant {quoted(name)} installed or passed in; {hint}")
    error._variant, error._is_unknown = name, True
    raise error


def package_of(variant: AppliedVariant) -> Entry | None:
    """Return the entry of the installed package that provides this very variant, if one does."""
    for entry in () if variant._is_bundled else declared_entries():
        with suppress(Exception, SystemExit):  # a package that cannot be imported is not the one
            if entry.name == variant.name and origin_of(entry.load()) == variant._origin:
                return entry
    return None


def find_again(variant: AppliedVariant) -> object:
    """Return a variant of some earlier rules, ready to use, and never a namesake."""
    entry = package_of(variant)
    package = None if variant._is_bundled else entry.distribution if entry else ""
    found = find(variant.name, bundled=variant._is_bundled, package=package)
    return configure(found, variant.options.items())


def is_same_package(one: str, other: str) -> bool:
    return re.split("[-_.]+", one.lower()) == re.split("[-_.]+", other.lower())


def entries() -> list[Entry]:
    return [*_bundled(), *declared_entries()]


@cache
def _bundled() -> tuple[Entry, ...]:
    # The one import that points up. It is a statement, and not an entry point or a string, so
    # that tools which freeze an app follow it.
    import kortdomino.variants

    def entry(cls: type) -> Entry:
        version = kortdomino.__version__
        target = f"kortdomino.variants:{cls.__name__}"
        return Entry(name_of(cls), "kortdomino", version, target, lambda: cls)

    return tuple(entry(getattr(kortdomino.variants, name)) for name in kortdomino.variants.__all__)


def declared_entries() -> list[Entry]:
    """List the entry points of the installed packages."""
    # Imported late because it takes as long as attrs and pluggy together.
    from importlib.metadata import distribution, distributions
    from pkgutil import resolve_name

    found = []
    for candidate in distributions():
        with suppress(Exception):  # one damaged package must not hide the others
            if any(_entry_points(candidate.read_text("entry_points.txt"))):
                package = distribution(candidate.name)  # the first copy on the path hides the rest
                for name, target in _entry_points(package.read_text("entry_points.txt")):
                    load = partial(resolve_name, target)
                    found.append(Entry(name, package.name, package.version, target, load))
    distinct = {entry[:4]: entry for entry in found if entry.distribution != "kortdomino"}
    return list(distinct.values())


def _entry_points(text: str | None) -> Iterator[tuple[str, str]]:
    """Yield the name and the target on each line of the ``[kortdomino]`` section.

    `importlib.metadata` would refuse the whole file if any one line were malformed.
    """
    section = ""
    for line in map(str.strip, (text or "").splitlines()):
        if line.startswith("["):
            section = line
        elif section == "[kortdomino]" and line and not line.startswith(("#", ";")):
            name, _, target = line.partition("=")
            yield name.strip(), target.partition("[")[0].strip().replace(" ", "")


def _load(entry: Entry, known: list[Entry]) -> object:
    claims = [other for other in known if loosely(other.name) == loosely(entry.name)]
    if len(claims) > 1:
        providers = " and ".join(sorted(f"{each.distribution} {each.version}" for each in claims))
        targets = " or ".join(sorted(each.target for each in claims))
        advice = f"uninstall one, or use {targets} in place of the name"
        raise variant_fault(entry.name, f"the name is claimed by {providers}; {advice}")
    try:
        variant = entry.load()
    except (Exception, SystemExit) as error:
        raise variant_fault(entry.name, f"cannot import {entry.target}: {error!r}") from error
    if name_of(variant) != entry.name:
        problem = f"its entry point must use its own name, {name_of(variant)!r}"
        raise variant_fault(entry.name, problem)
    return variant


def _describe(entry: Entry, known: list[Entry]) -> InstalledVariant:
    name = entry.name
    listed = InstalledVariant(name=name, distribution=entry.distribution, version=entry.version)
    try:
        variant = _load(entry, known)
        options = options_of(variant)
        defaults = options.defaults_in(variant)
        if defaults.keys() >= set(options.required):
            Registry({name: configure(variant)})
        return attrs.evolve(
            listed,
            summary=summary_of(variant),
            options=dict.fromkeys(options.by_name) | defaults,
            hooks=hooks_of(variant),
            options_schema=options_schema(variant),
        )
    except Exception as error:  # one faulty plugin must not hide the others
        reason = error if isinstance(error, VariantError) else variant_fault(name, repr(error))
        return attrs.evolve(listed, error=str(reason))
