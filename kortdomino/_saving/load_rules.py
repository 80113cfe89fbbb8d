"""Making the rules that a record or a view's data names."""

from collections.abc import Iterable
from typing import Any

from kortdomino._core.rules.rules import Rules
from kortdomino._errors import RecordError
from kortdomino._errors import RecordErrorCode as Code
from kortdomino._plugins.discovery import find, with_made_classes
from kortdomino._plugins.names import loosely, name_of
from kortdomino._plugins.options import configure
from kortdomino._plugins.resolve import rules_from
from kortdomino._plugins.snapshot import lost_state
from kortdomino._saving.errors import rules_changed
from kortdomino._saving.json_fields import typed

_IN_FORMAT_1 = "deuces-wild double-nine equal-turns house jokers no-wilds solitaire strict-kings"
_ADDED_IN_FORMAT_2 = "action-cards arithmetic handicap open-hands partners pip-scoring take-discard"
_BUNDLED_NAMES = {1: _IN_FORMAT_1.split(), 2: f"{_IN_FORMAT_1} {_ADDED_IN_FORMAT_2}".split()}
"""For each format that has no ``bundled`` key, the variants that were bundled at its release."""


def own_variants(variants: Iterable[object]) -> list[object]:
    if not isinstance(variants, Iterable):
        raise TypeError(f"variants must be a list, not a bare {type(variants).__name__}")
    return list(variants)


def read_rules(
    players: object,
    variants: Iterable[dict[str, Any]],
    fingerprint: object,
    own: list[object],
    *,
    version: int | None,
) -> Rules:
    """Make the rules that some data names. `version` is a record's format, or None for a view."""
    asked: list[dict[str, object]] = []

    def ready(entry: dict[str, Any]) -> object:
        asked.append(options := typed(entry.get("options", {}), dict, "a variant's 'options'"))
        found = _find_saved(entry, with_made_classes(own, options), version)
        # The release that wrote format 1 let an option have a value outside its `Literal`.
        variant = configure(found, options.items(), check_choices=version != 1)
        # Later formats hold only what the class can make. For the rest, the caller's word stands.
        if version not in (None, 1) and lost_state(variant):
            return configure(type(variant), options.items())
        return variant

    # Lazily, so that a name that is given over and over is refused at its second use.
    rules = rules_from(typed(players, int, "'players'"), map(ready, variants))
    for variant, options in zip(rules.variants, asked, strict=True):
        was_converted = variant.options | options != variant.options
        if was_converted and (reason := variant._why_unsavable()):
            message = f"variant {variant.name!r} cannot be loaded as it was saved: {reason}"
            raise RecordError(message, Code.BAD_VARIANT, variant.name)
    if typed(fingerprint, str, "'fingerprint'") != rules._fingerprint:
        message = f"the rules for {rules} have changed since the game was saved"
        raise rules_changed(rules, f"{message}: the fingerprint differs")
    return rules


def _find_saved(entry: dict[str, Any], own: list[object], version: int | None) -> object:
    """Return the variant that an entry means, and not another of the same name."""
    name = typed(entry["name"], str, "a variant's 'name'")
    if "bundled" in entry:
        bundled = typed(entry["bundled"], bool, "a variant's 'bundled'")
        # A view names no package. In a record, an entry with none is the caller's own variant.
        package = entry.get("distribution", "") if version and not bundled else None
        return find(name, own, bundled=bundled, package=package)
    if "distribution" in entry or loosely(name) not in _BUNDLED_NAMES[version or 2]:
        return find(name, own, bundled=False)
    # Older data does not tell a bundled variant from the caller's own, so the caller decides.
    is_own = any(loosely(name_of(each)) == loosely(name) for each in own)
    return find(name, own, bundled=None if is_own or version is None else True)
