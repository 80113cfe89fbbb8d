"""Listing the variants that can be used by name, for a menu or a form."""

from collections.abc import Mapping

import attrs

from kortdomino._common.language import language_code, translated
from kortdomino._core.rules.wording import Wording
from kortdomino._errors import VariantError, variant_fault
from kortdomino._plugins.entry_points import Entry, entries, load_entry
from kortdomino._plugins.names import summary_of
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


def installed_variants(language: str = "en") -> tuple[InstalledVariant, ...]:
    """List the bundled and the installed variants, sorted by name.

    This imports every one of them. A broken variant is listed too, with its ``error``.

    >>> "jokers" in [variant.name for variant in kd.installed_variants()]
    True

    Args:
        language: The language of the summaries, and of the descriptions in the schemas. Each
            variant's ``translate`` hook supplies it. A variant that has an option with no default
            stays in English, since it cannot be made.

    Raises:
        RulesError: There is no such language.
    """
    known, code = entries(), language_code(language)
    by_name = sorted(known, key=lambda entry: entry[:3])
    return tuple(_describe(entry, known, code) for entry in by_name)


def _describe(entry: Entry, known: list[Entry], language: str) -> InstalledVariant:
    name = entry.name
    listed = InstalledVariant(name=name, distribution=entry.distribution, version=entry.version)
    try:
        variant = load_entry(entry, known)
        options = options_of(variant)
        defaults = options.defaults_in(variant)
        can_be_made = defaults.keys() >= set(options.required)
        registry = Registry({name: configure(variant)} if can_be_made else {})
        wording = Wording("", False, {}, (), registry.functions("translate"))

        def in_language(english: str) -> str:
            return translated(wording.translatable(english), language)

        return attrs.evolve(
            listed,
            summary=in_language(summary_of(variant)),
            options=dict.fromkeys(options.by_name) | defaults,
            hooks=hooks_of(variant),
            options_schema=options_schema(variant, in_language),
        )
    except Exception as error:  # one faulty plugin must not hide the others
        reason = error if isinstance(error, VariantError) else variant_fault(name, repr(error))
        return attrs.evolve(listed, error=str(reason))
