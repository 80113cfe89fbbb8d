"""Reading and naming ranks, for the variants that are about some of them."""

import re
from collections.abc import Iterable
from functools import lru_cache

import kortdomino as kd
from kortdomino._common.language import say
from kortdomino._common.vocabulary import JOINING_WORDS


@lru_cache(maxsize=64)
def ranks_in(text: str) -> frozenset[kd.Rank]:
    """Return the ranks in text such as "2 8 K", "ace, two" or "A 7-K"."""
    text = re.sub(r" ?[-\u2010-\u2015] ?", "-", " ".join(text.split()))
    # In Danish, "to" is a two. So "7 to K" could be a range or three ranks.
    for first, last in re.findall(r"\b(\w+) to (?=(\w+))", text, re.IGNORECASE):
        if (kd.Rank.parse(first), kd.Rank.parse(last)) != (kd.Rank.ACE, kd.Rank.THREE):
            raise kd.NotationError(
                say(
                    "'{first} to {last}' is ambiguous; "
                    "write '{first}-{last}' for a range, or '{first} 2 {last}'",
                    first=first,
                    last=last,
                )
            )
    ranks: set[kd.Rank] = set()
    for word in dict.fromkeys(re.findall("[^ ,;]+", text)):
        if word.lower() not in JOINING_WORDS:
            ends = word.split("-", 1) if "-" in word.strip("-") else [word]
            low, high = kd.Rank.parse(ends[0]), kd.Rank.parse(ends[-1])
            if low > high:
                raise kd.NotationError(
                    say("the range {range} is backward; ranks go from A up to K", range=repr(word))
                )
            ranks.update(rank for rank in kd.Rank if low <= rank <= high)
    return frozenset(ranks)


def has_rank(rules: kd.Rules, rank: kd.Rank) -> bool:
    return any(card.rank is rank for card in rules.cards)


def symbols_of(cards: Iterable[kd.Card]) -> list[str]:
    """Return the ranks of some cards as their corners show them, lowest first."""
    return [rank.symbol for rank in sorted({card.rank for card in cards})]


def check_ranks(variant: object, field: object, text: object) -> None:
    """An attrs validator. A value that is not text is left for the library to refuse."""
    if isinstance(text, str):
        ranks_in(text)
