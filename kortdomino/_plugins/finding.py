"""Finding variants by name: among the caller's own, the installed ones and the bundled ones."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

import attrs

from kortdomino._core.rules.values import AppliedVariant
from kortdomino._errors import VariantError, quoted, variant_fault
from kortdomino._plugins.naming import loosely, name_of, suggestion
from kortdomino._plugins.option_text import read_options
from kortdomino._plugins.options import check_choices, configured, option_defaults, required_options
from kortdomino._plugins.registry import Registry, hooks_of

BUNDLED_MODULE = "kortdomino.variants"
FIRST_BUNDLED = frozenset(
    "deuces-wild double-nine equal-turns house jokers no-wilds solitaire strict-kings".split()  # noqa: SIM905
)
"""Those of release 0.1.0. Only they fit record format 1, and only their names were never free."""


@attrs.frozen(kw_only=True)
class InstalledVariant:
    """A variant that can be asked for by name. `make_rules` takes it in the name's place.

    >>> [jokers] = [each for each in kd.installed_variants() if each.name == "jokers"]
    >>> jokers.summary, jokers.options
    ('Adds jokers to each deck, as wild cards.', {'count': 2})
    """

    name: str
    """The name to ask for."""
    distribution: str
    """The package that provides it."""
    version: str
    """That package's version."""
    summary: str = ""
    """The first line of its docstring."""
    options: Mapping[str, bool | int | str | None] = attrs.field(factory=dict, hash=False)
    """Each option's default, or ``None`` where it has none."""
    hooks: tuple[str, ...] = ()
    """The hooks that it implements, such as ``kortdomino_deck``."""
    error: str | None = None
    """Why it cannot be used, if it is broken."""
    options_schema: Mapping[str, object] = attrs.field(factory=dict, hash=False)
    """Its options as JSON Schema, for a form: their types, defaults and choices, the bounds from
    attrs' validators, and the docstring under each field."""


class Entry(NamedTuple):
    """A variant that is bundled, or that a package declares."""

    name: str
    distribution: str
    version: str
    target: str
    load: Callable[[], object]


def installed_variants() -> tuple[InstalledVariant, ...]:
    """List the bundled and installed variants by name, broken ones included.

    This imports every one of them.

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
) -> object:
    """Return the variant of this name with these options, ready for `make_rules`.

    Use it when names and options come as data, from a form or a file. It imports no package but
    the installed one that has the name.

    >>> kd.load_variant("jokers", {"count": 4})
    Jokers(count=4)

    Args:
        name: The variant's name.
        options: Values for any of its options.
        among: Variant objects, classes or modules to look through before the installed ones.

    Raises:
        VariantError: The name is unknown, the variant is broken, or an option is wrong.
    """
    if not isinstance(name, str):
        raise TypeError(f"a variant's name must be text, not {quoted(name)}")
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a dict, not {quoted(options)}")
    found = find(name, among)
    variant = configured(name_of(found), found, options or {})
    check_choices(name_of(found), variant)
    return variant


def from_text(text: str) -> object:
    """Return the variant that text such as "jokers:count=4" asks for."""
    typed_name, _, options = text.partition(":")
    variant = find(typed_name, [])
    name = name_of(variant)
    return configured(name, variant, read_options(name, variant, options))


def find(name: str, among: Iterable[object], *, is_format_1: bool = False) -> object:
    own = [
        variant
        for variant in among
        if not isinstance(variant, str | InstalledVariant | AppliedVariant)
    ]
    for variant in own:
        if loosely(name_of(variant)) == loosely(name):
            return variant
    known = entries()
    if is_format_1:  # there, the name of a variant that was bundled later means somebody's own
        known = [e for e in known if e.target != BUNDLED_MODULE or e.name in FIRST_BUNDLED]
    for entry in known:
        if loosely(entry.name) == loosely(name):
            return _load(entry, known)
    names = [*map(name_of, own), *(entry.name for entry in known)]
    hint = suggestion(loosely(name), names, "known variants")
    error = VariantError(f"there is no variant {quoted(name)} installed or passed in; {hint}")
    error._variant, error._is_unknown = name, True
    raise error


def entries() -> list[Entry]:
    declared = _declared()
    # A package may have had a name before it was bundled, and its users' games must go on.
    taken = {loosely(entry.name) for entry in declared} - FIRST_BUNDLED
    return [*(entry for entry in _bundled() if entry.name not in taken), *declared]


@cache
def _bundled() -> tuple[Entry, ...]:
    # The one import that points up. It is a statement, and not an entry point or a string, so
    # that tools which freeze an app follow it.
    import kortdomino.variants

    def entry(cls: type) -> Entry:
        version = kortdomino.__version__
        return Entry(name_of(cls), "kortdomino", version, BUNDLED_MODULE, lambda: cls)

    return tuple(entry(getattr(kortdomino.variants, name)) for name in kortdomino.variants.__all__)


def _declared() -> list[Entry]:
    # Imported late because it takes as long as attrs and pluggy together.
    from importlib.metadata import distributions

    found, seen = [], {"kortdomino"}
    # Not entry_points(), which fails as a whole if any one package's file is malformed.
    for package in distributions():
        try:
            if "kortdomino" not in (package.read_text("entry_points.txt") or ""):
                continue
            if (key := re.sub(r"[-_.]+", "-", package.name.lower())) not in seen:
                seen.add(key)
                for point in package.entry_points.select(group="kortdomino"):
                    found.append(
                        Entry(point.name, package.name, package.version, point.value, point.load)
                    )
        except Exception:
            continue
    return found


def _load(entry: Entry, known: list[Entry]) -> object:
    claims = [other for other in known if loosely(other.name) == loosely(entry.name)]
    if len(claims) > 1:
        providers = " and ".join(sorted(f"{each.distribution} {each.version}" for each in claims))
        raise variant_fault(entry.name, f"the name is claimed by {providers}; uninstall one")
    try:
        variant = entry.load()
    except (Exception, SystemExit) as error:
        raise variant_fault(entry.name, f"cannot import {entry.target}: {error!r}") from error
    if name_of(variant) != entry.name:
        problem = f"its entry point must use its own name, {name_of(variant)!r}"
        raise variant_fault(entry.name, problem)
    return variant


def _describe(entry: Entry, known: list[Entry]) -> InstalledVariant:
    from kortdomino._plugins.schema import options_schema  # late, as few programs need it

    name = entry.name
    listed = InstalledVariant(name=name, distribution=entry.distribution, version=entry.version)
    try:
        variant = _load(entry, known)
        if not required_options(name, variant):
            Registry({name: configured(name, variant, {})})
        return attrs.evolve(
            listed,
            summary=inspect.cleandoc(variant.__doc__ or "").partition("\n")[0],
            options=option_defaults(name, variant),
            hooks=hooks_of(variant),
            options_schema=options_schema(name, variant),
        )
    except Exception as error:  # one faulty plugin must not hide the others
        reason = error if isinstance(error, VariantError) else variant_fault(name, repr(error))
        return attrs.evolve(listed, error=str(reason))
