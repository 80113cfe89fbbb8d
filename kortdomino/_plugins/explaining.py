"""The words of the table that `Rules.explain` returns."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby

from kortdomino._common.words import alternatives, counted, spaced
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.rules.hooks import PlayHooks
from kortdomino._core.rules.values import Draft


def table(values: Mapping[str, object], sources: Mapping[str, Iterable[str]]) -> str:
    """Lay out each hook, its value and the variants that decided it."""
    width = max(len(str(value)) for value in values.values())
    return "\n".join(
        f"  {hook:<19}  {value!s:<{width}}  {', '.join(sources[hook]) or 'standard'}"
        for hook, value in values.items()
    )


def play_hooks(hooks: PlayHooks) -> dict[str, str]:
    rows = {"veto_match": "none", "winners": "the first to finish"}
    if_implemented = {
        "veto_match": "some matches are forbidden",
        "winners": "a variant decides",
        "first_player": "a variant decides",
        "veto_action": "some moves are forbidden",
        "turn_effects": "some turns have effects",
        "scores": "a variant awards points",
    }
    return rows | {hook: text for hook, text in if_implemented.items() if getattr(hooks, hook)}


def by_seat(values: Mapping[int, object]) -> str:
    """Give the usual value, and then each seat that has another."""
    [(usual, _)] = Counter(values.values()).most_common(1)
    others = [f"seat {seat}: {value}" for seat, value in values.items() if value != usual]
    return "; ".join([str(usual), *others])


def open_hands(is_open: Mapping[int, bool]) -> str:
    seats = [str(seat) for seat in is_open if is_open[seat]]
    if len(seats) == len(is_open):
        return "every seat"
    return f"seat{'s' * (len(seats) > 1)} {', '.join(seats)}" if seats else "none"


def domino_values(values: Mapping[Domino, tuple[int, ...]]) -> str:
    notes = [f"{d}: {alternatives(worth)}" for d, worth in values.items() if worth != (d.total,)]
    more = [f"and {len(notes) - 3} more"] if len(notes) > 3 else []
    return "; ".join([*notes[:3], *more]) or "by pips"


def combine_values(made: Mapping[tuple[int, int], tuple[int, ...]]) -> str:
    return f"6 and 2 make {alternatives(made[6, 2])}"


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
