"""Words that may or may not name a card, such as the "a" of "with a nine"."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

import kortdomino as kd
from kortdomino._common import vocabulary
from kortdomino._common.language import say
from kortdomino.ui._tokens import DOMINO, Name, Term, name_of

_MOST_READINGS = 1_024  # enough for an article before each card of the largest hand
_COUNTS = (2, 3, 4)


class Reading(NamedTuple):
    """One way to understand some terms."""

    terms: Sequence[Term]
    is_a_guess: bool = False
    """Whether it takes a doubtful word for a card. Such a move is offered, but never played."""


class Context(NamedTuple):
    hand: kd.Hand
    is_danish: bool
    is_bare_list: bool
    """Whether it is a match with no joining words, such as "0-4 a 3"."""


def readings_of(terms: Sequence[Term], context: Context) -> list[Reading]:
    """Return every way to understand the doubtful words. The likeliest is first."""
    parts = list(_parts(terms, context))
    if prod(map(len, parts)) > _MOST_READINGS:
        raise kd.NotationError(say("that can be read in too many ways; name just the cards"))
    return [
        Reading(
            [term for part in chosen for term in part.terms],
            any(part.is_a_guess for part in chosen),
        )
        for chosen in product(*parts)
    ]


def _parts(terms: Sequence[Term], context: Context) -> Iterator[list[Reading]]:
    """Yield the readings of each term in turn, or of a count together with what it counts."""
    places = iter(range(len(terms)))
    padded = ["", *terms, ""]
    for place in places:
        before, term, after = padded[place : place + 3]
        as_a_card, as_no_card = Reading([term], is_a_guess=True), Reading([])
        if not isinstance(term, Name):
            yield [Reading([term])]
        elif counted := _counted(term, after, context.hand):
            next(places)
            yield [Reading(counted), Reading([term, after], is_a_guess=True)]
        elif _may_be_an_article(term, after):
            yield [Reading([term]), as_no_card] if context.is_bare_list else [as_no_card, as_a_card]
        elif not context.is_danish and _may_be_english_to(before, term, after):
            # Between two cards it would be a range, which is no way to name them.
            yield [as_no_card, as_a_card] if DOMINO in (before, after) else [as_a_card]
        else:
            yield [Reading([term])]


def _may_be_an_article(name: Name, after: Term) -> bool:
    return name.text != "A" and name.text.lower() in vocabulary.ONES and isinstance(after, Name)


def _may_be_english_to(before: Term, name: Name, after: Term) -> bool:
    """In Danish, "to" is a two. In English, it stands between two things."""
    return (
        name.text.lower() == "to"
        and (isinstance(before, Name) or before in (DOMINO, ")"))
        and (isinstance(after, Name) or after in (DOMINO, "("))
    )


def _counted(count: Name, after: Term, hand: kd.Hand) -> list[Name]:
    """Return the cards of "two nines", or of "two 9s", which could also be a two and a spade."""
    if count.number not in _COUNTS or not (isinstance(after, Name) and after.text.endswith("s")):
        return []
    singular = name_of(after.text.removesuffix("s").replace("xe", "x"))  # as in "sixes"
    if singular.rank is None:
        return []
    held = sum(card.rank is singular.rank for card in hand)
    return [singular] * count.number if count.text.isalpha() or held >= count.number else []
