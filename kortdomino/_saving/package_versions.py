"""Telling the caller when a variant's package is not the one that a game was saved with."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from kortdomino._core.game import Game
from kortdomino._errors import RecordError, RecordErrorCode, VariantVersionWarning, quoted
from kortdomino._plugins.discovery import package_of
from kortdomino._plugins.entry_points import Entry, declared_entries
from kortdomino._saving.json_fields import typed


@contextmanager
def mentioning_versions(saved_variants: object) -> Iterator[None]:
    """Add to a `RecordError` any package whose version is not the one in the record."""
    saved = _saved_packages(saved_variants)
    try:
        yield
    except RecordError as error:
        installed = {entry.name: entry for entry in declared_entries()}
        changes = {name: _change(name, saved[name], installed.get(name)) for name in saved}
        changed = [name for name in changes if changes[name]][:5]
        if not changed or error.code is RecordErrorCode.MALFORMED:
            raise
        notes = "; ".join(changes[name] for name in changed)
        culprit = error.variant or (changed[0] if len(changed) == 1 else None)
        raise RecordError(f"{error} ({notes})", error.code, culprit) from error.__cause__


def warn_of_other_versions(saved_variants: object, game: Game) -> None:
    """Warn the caller of a `records` function about each package that has changed."""
    saved = _saved_packages(saved_variants)
    for variant in {each.name: each for each in game.rules.variants}.values():
        entry = package_of(variant) if variant.name in saved else None
        if entry and (change := _change(variant.name, saved[variant.name], entry)):
            message = f"variant {change}; the rest of the game may follow other rules"
            warnings.warn(message, VariantVersionWarning, stacklevel=4)


def _saved_packages(saved_variants: object) -> dict[str, str]:
    """Map the name of each variant that came from a package to that package and its version."""
    return {
        typed(entry.get("name"), str, "a variant's 'name'"): " ".join(
            typed(entry.get(key), str, f"a variant's {key!r}")
            for key in ("distribution", "version")
        )
        for entry in typed(saved_variants, list, "'variants'")
        if isinstance(entry, dict) and entry.keys() & {"distribution", "version"}
    }


def _change(name: str, saved: str, entry: Entry | None) -> str:
    """Describe how a variant's package has changed. The text is empty if it has not."""
    then = f"{quoted(name)} was saved with {saved[:80]!r}"
    if entry is None:
        return f"{then}, which is not installed"
    now = f"{entry.distribution} {entry.version}"
    return "" if now == saved else f"{then}, and {now!r} is installed"
