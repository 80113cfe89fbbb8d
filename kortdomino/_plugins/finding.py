"""Finding variants by name, among the caller's own and the installed ones."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import attrs

from kortdomino._errors import VariantError, quoted
from kortdomino._plugins.naming import fault, loosely, name_of, suggestion
from kortdomino._plugins.options import configured, needs_options, option_defaults, read_options
from kortdomino._plugins.registry import Registry, hooks_of

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@attrs.frozen(kw_only=True)
class InstalledVariant:
    """A variant that can be asked for by name."""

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


def installed_variants() -> tuple[InstalledVariant, ...]:
    """List the installed variants by name, broken ones included. This imports every one."""
    entries = sorted(_entry_points(), key=lambda entry: (entry.name, _provider(entry)))
    return tuple(_describe(entry, entries) for entry in entries)


def load_variant(
    name: str,
    options: Mapping[str, bool | int | str | None] | None = None,
    *,
    among: Iterable[object] = (),
) -> object:
    """Return the variant of this name with these options, ready for `make_rules`.

    Use it when names and options come as data, from a form or a file. It imports nothing but
    the one installed variant that has the name.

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
    variant = _find(name, [own for own in among if not isinstance(own, str)])
    return configured(name_of(variant), variant, options or {})


def from_text(text: str) -> object:
    """Return the variant that text such as "jokers:count=4" asks for."""
    typed_name, _, options = text.partition(":")
    variant = _find(typed_name, [])
    name = name_of(variant)
    return configured(name, variant, read_options(name, variant, options))


def _entry_points() -> list[EntryPoint]:
    # Imported late because it takes as long as attrs and pluggy together.
    from importlib.metadata import entry_points

    return list(entry_points(group="kortdomino"))


def _provider(entry: EntryPoint) -> tuple[str, str]:
    return (entry.dist.name, entry.dist.version) if entry.dist else ("", "")


def _find(name: str, own: list[object]) -> object:
    for variant in own:
        if loosely(name_of(variant)) == loosely(name):
            return variant
    entries = _entry_points()
    for entry in entries:
        if loosely(entry.name) == loosely(name):
            return _load(entry, entries)
    names = [*map(name_of, own), *(entry.name for entry in entries)]
    hint = suggestion(loosely(name), names, "known variants")
    raise VariantError(f"there is no variant {quoted(name)} installed or passed in; {hint}")


def _load(entry: EntryPoint, entries: list[EntryPoint]) -> object:
    claims = [other for other in entries if loosely(other.name) == loosely(entry.name)]
    if len(claims) > 1:
        providers = " and ".join(sorted(" ".join(_provider(claim)) for claim in claims))
        raise fault(entry.name, f"the name is claimed by {providers}; uninstall one")
    try:
        variant: object = entry.load()
    except (Exception, SystemExit) as error:
        raise fault(entry.name, f"cannot import {entry.value}: {error!r}") from error
    if name_of(variant) != entry.name:
        raise fault(entry.name, f"its entry point must use its own name, {name_of(variant)!r}")
    return variant


def _describe(entry: EntryPoint, entries: list[EntryPoint]) -> InstalledVariant:
    distribution, version = _provider(entry)
    listed = InstalledVariant(name=entry.name, distribution=distribution, version=version)
    try:
        variant = _load(entry, entries)
        options = option_defaults(entry.name, variant)
        if not needs_options(entry.name, variant):
            Registry({entry.name: configured(entry.name, variant, {})})
    except VariantError as error:
        return attrs.evolve(listed, error=str(error))
    return attrs.evolve(
        listed,
        summary=inspect.cleandoc(variant.__doc__ or "").partition("\n")[0],
        options=options,
        hooks=hooks_of(variant),
    )
