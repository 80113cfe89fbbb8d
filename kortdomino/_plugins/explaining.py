"""The words of the table that `Rules.explain` returns."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from kortdomino._common.words import alternatives, counted, spaced
from kortdomino._core.pieces.pieces import Card
from kortdomino._core.rules.values import Draft


def table(rows: Iterable[tuple[str, object, list[str]]]) -> str:
    """Lay out each hook, its value and the variants that decided it."""
    cells = [(hook, str(value), ", ".join(names) or "standard") for hook, value, names in rows]
    width = max(len(value) for _, value, _ in cells)
    return "\n".join(f"  {hook:<19}  {value:<{width}}  {names}" for hook, value, names in cells)


def plain(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def draft(taken: Draft) -> str:
    pools = (taken.blanks, "blank"), (taken.doubles, "double"), (taken.others, "other")
    return ", ".join(counted(*pool) for pool in pools)


def wild_cards(wild: Mapping[Card, bool]) -> str:
    return _by_rank([card for card in wild if wild[card]], list(wild)) or "none"


def card_values(values: Mapping[Card, tuple[int, ...]]) -> str:
    special: dict[tuple[int, ...], list[Card]] = {}
    for card, worth in values.items():
        if worth != (card.rank,):
            special.setdefault(worth, []).append(card)
    notes = [
        f"{_by_rank(cards, list(values))}: {alternatives(worth) if worth else 'none'}"
        for worth, cards in special.items()
    ]
    return "; ".join(["by rank", *notes])


def _by_rank(cards: list[Card], faces: list[Card]) -> str:
    """Name some cards, letting a rank stand for all of its suits."""
    names: list[object] = []
    for rank, group in groupby(cards, lambda card: card.rank):
        chosen = list(group)
        names += [rank.symbol] if chosen == [c for c in faces if c.rank is rank] else chosen
    return spaced(names)
