"""The standard game, as a plugin. The two play-time hooks have no standard answer to give."""

from collections.abc import Iterable
from math import ceil

from kortdomino._core.pieces import Card, Domino, Rank, Suit
from kortdomino._core.settings import Draft
from kortdomino._plugins.hookspecs import hookimpl


@hookimpl
def kortdomino_player_counts() -> Iterable[int]:
    return range(2, 13)


@hookimpl
def kortdomino_deck() -> Iterable[Card]:
    return [Card(rank, suit) for rank in Rank if rank is not Rank.JOKER for suit in Suit]


@hookimpl
def kortdomino_deck_count(players: int) -> int:
    return ceil(players / 3)


@hookimpl
def kortdomino_domino_set() -> Iterable[Domino]:
    return [Domino(low, high) for high in range(1, 7) for low in range(high + 1)]


@hookimpl
def kortdomino_set_count(players: int) -> int:
    return ceil(players / 3)


@hookimpl
def kortdomino_hand_size() -> int:
    return 5


@hookimpl
def kortdomino_draft() -> Draft:
    return Draft(blanks=1, doubles=1, others=3)


@hookimpl
def kortdomino_is_wild(card: Card) -> bool:
    return card.rank is Rank.KING


@hookimpl
def kortdomino_card_values(card: Card, wild: bool, max_total: int) -> Iterable[int]:
    return range(1, max_total + 1) if wild else [card.rank.value]


@hookimpl
def kortdomino_must_continue() -> bool:
    return True


@hookimpl
def kortdomino_shuffle_on_turnover() -> bool:
    return False


@hookimpl
def kortdomino_round_limit() -> int:
    return 200
