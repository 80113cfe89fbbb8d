"""Making one value of several variants' values for a setting, or refusing them as a conflict."""

from typing import Any

from kortdomino._errors import VariantConflictError, quoted

Opinions = list[tuple[str, Any]]
"""Each variant that returned a value, by name, with that value."""


def agreed(opinions: Opinions, question: str) -> object:
    """Require that all the values are equal. This is the rule for most settings."""
    first, value = opinions[0]
    for other, differing in opinions:
        if differing != value:
            raise VariantConflictError(
                f"variants {first!r} and {other!r} disagree on {question}: "
                f"{quoted(value)} against {quoted(differing)}"
            )
    return value


def in_common(opinions: Opinions, question: str) -> object:
    """Keep the numbers that every variant allows."""
    common = set.intersection(*(set(value) for _, value in opinions))
    if not common:
        names = " and ".join(repr(name) for name, _ in opinions)
        given = " against ".join(quoted(value) for _, value in opinions)
        raise VariantConflictError(f"variants {names} disagree on {question}: {given}")
    return tuple(sorted(common))


def all_forms(opinions: Opinions, question: str) -> object:
    """Keep every variant's extra actions, unless two add the same verb."""
    owners: dict[str, str] = {}
    for name, forms in opinions:
        for form in forms:
            if owners.setdefault(form.verb, name) != name:
                raise VariantConflictError(
                    f"variants {owners[form.verb]!r} and {name!r} both add the verb "
                    f"{form.verb!r} in {question}"
                )
    return tuple(form for _, forms in opinions for form in forms)
