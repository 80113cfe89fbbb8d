"""Making one value of several variants' values for a setting, or refusing them as a conflict.

Each function takes the values, the hook's full name, and words for the seat or piece in question.
"""

from itertools import combinations
from typing import Any

from kortdomino._common.language import reworded, say
from kortdomino._common.phrases import each_of
from kortdomino._errors import VariantConflictError, quoted
from kortdomino._plugins.hookspecs import PREFIX
from kortdomino._plugins.plain_errors import SUBJECTS

Opinions = list[tuple[str, Any]]
"""Each variant that returned a value, by name, with that value."""


def agreed(opinions: Opinions, hook: str, about: str) -> object:
    """Require that all the values are equal. This is the rule for most settings."""
    first, value = opinions[0]
    for other, differing in opinions:
        if differing != value:
            given = f"{quoted(value)} against {quoted(differing)}"
            if hook == "kortdomino_is_wild" and "no-wilds" in (first, other):
                given += "; to choose which ranks are wild, use wild-cards in place of no-wilds"
            raise conflict([first, other], hook, f"disagree on {hook}{about}: {given}")
    return value


def in_common(opinions: Opinions, hook: str, about: str) -> object:
    """Keep the numbers that every variant allows."""
    if common := set.intersection(*(set(value) for _, value in opinions)):
        return tuple(sorted(common))
    # Two of them usually rule each other out, and then the rest are not to blame.
    pairs = (pair for pair in combinations(opinions, 2) if set(pair[0][1]).isdisjoint(pair[1][1]))
    blamed = dict(next(pairs, opinions))
    given = " against ".join(map(quoted, blamed.values()))
    raise conflict(list(blamed), hook, f"disagree on {hook}: {given}")


def largest(opinions: Opinions, hook: str, about: str) -> object:
    return max(value for _, value in opinions)


def all_forms(opinions: Opinions, hook: str, about: str) -> object:
    """Keep every variant's extra actions, unless two add the same verb."""
    owners: dict[str, str] = {}
    for name, forms in opinions:
        for form in forms:
            if (owner := owners.setdefault(form.verb, name)) != name:
                raise conflict([owner, name], hook, f"both add the verb {form.verb!r} in {hook}")
    return tuple(form for _, forms in opinions for form in forms)


def conflict(names: list[str], hook: str, problem: str) -> VariantConflictError:
    detail = f"variants {' and '.join(map(repr, names))} {problem}"
    subject = SUBJECTS[hook.removeprefix(PREFIX)]
    sentence = say("{variants} disagree about {subject}", variants=each_of(names), subject=subject)
    return VariantConflictError(reworded(detail, sentence), names, hook)
