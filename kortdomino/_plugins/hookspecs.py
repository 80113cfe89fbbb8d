"""The questions that a variant may answer. Returning ``None`` always means no opinion.

This module is also the standard game's plugin: what a function returns is the standard answer.
"""

from collections.abc import Iterable
from math import ceil

import pluggy

from kortdomino._core.pieces.pieces import Card, Domino, Rank, Suit
from kortdomino._core.play.turns import Seat, Turn
from kortdomino._core.rules.rules import Rules
from kortdomino._core.rules.values import Draft

PREFIX = "kortdomino_"

hookimpl = pluggy.HookimplMarker("kortdomino")
_hookspec = pluggy.HookspecMarker("kortdomino")


@_hookspec
@hookimpl
def kortdomino_player_counts() -> Iterable[int] | None:
    """Return the player counts allowed, each from 1 to 30. Standard: 2 to 12.

    A game gets 3 players by default if that is allowed, else the lowest count.
    """
    return range(2, 13)


@_hookspec
@hookimpl
def kortdomino_deck() -> Iterable[Card] | None:
    """Return the cards of one deck, in any order. Standard: the usual 52."""
    return [Card(rank, suit) for rank in Rank if rank is not Rank.JOKER for suit in Suit]


@_hookspec
@hookimpl
def kortdomino_deck_count(players: int) -> int | None:
    """Return how many decks are used. Standard: one for every three players, rounded up."""
    return ceil(players / 3)


@_hookspec
@hookimpl
def kortdomino_domino_set() -> Iterable[Domino] | None:
    """Return the dominoes of one set, in any order. Standard: double-six, less its 0-0.

    A 0-0 counts as a blank, and only cards that are worth 0 match it.
    """
    return [Domino(low, high) for high in range(1, 7) for low in range(high + 1)]


@_hookspec
@hookimpl
def kortdomino_set_count(players: int) -> int | None:
    """Return how many domino sets are used. Standard: one for every three players, rounded up."""
    return ceil(players / 3)


@_hookspec
@hookimpl
def kortdomino_hand_size(players: int) -> int | None:
    """Return the cards in a full hand, from 1 to 10. Standard: 5."""
    return 5


@_hookspec
@hookimpl
def kortdomino_draft(players: int) -> Draft | None:
    """Return the dominoes that each player takes. Standard: ``Draft(1, 1, 3)``."""
    return Draft(blanks=1, doubles=1, others=3)


@_hookspec
@hookimpl
def kortdomino_is_wild(card: Card) -> bool | None:
    """Say whether a card is wild. Standard: kings are.

    It is asked once for each distinct card. Return ``None`` for the cards that you do not care
    about: ``False`` is an opinion, and conflicts with another variant's ``True``.
    """
    return card.rank is Rank.KING


@_hookspec
@hookimpl
def kortdomino_card_values(card: Card, wild: bool, max_total: int) -> Iterable[int] | None:
    """Return the values that a card may take, none negative.

    Standard: 1 to ``max_total``, the largest domino total, if the card is wild; else its rank.
    A card with no values can only be traded.
    """
    return range(1, max_total + 1) if wild else [card.rank.value]


@_hookspec
@hookimpl
def kortdomino_must_continue() -> bool | None:
    """Say whether a player who has matched must go on while a match exists. Standard: yes.

    If not, the player stops by passing.
    """
    return True


@_hookspec
@hookimpl
def kortdomino_shuffle_on_turnover() -> bool | None:
    """Say whether the discard pile is shuffled as it becomes the foundation. Standard: no."""
    return False


@_hookspec
@hookimpl
def kortdomino_round_limit() -> int | None:
    """Return the rounds after which nobody wins, from 1 to 10,000. Standard: 200."""
    return 200


@_hookspec
def kortdomino_veto_match(domino: Domino, cards: tuple[Card, ...], rules: Rules) -> str | None:
    """Return a reason to forbid a match that adds up, or ``None`` to allow it.

    It runs during play, often, and its answer must depend on its arguments alone. Every variant's
    veto counts. The cards are sorted. Do not call `Rules.is_match` or `Rules.find_matches` from
    here: they ask this hook.
    """


@_hookspec
def kortdomino_winners(seats: tuple[Seat, ...], turn: Turn) -> Iterable[int] | None:
    """Return the seats that have won, ``()`` for nobody yet, or ``None`` for the standard rule.

    It runs during play, after each turn and its draw, and its answer must depend on its arguments
    alone. A round ends when ``turn.number % len(seats) == 0``. Only one variant in a game may
    implement it. Standard: the first seat to match all its dominoes.
    """


HOOKS = tuple(name.removeprefix(PREFIX) for name in list(globals()) if name.startswith(PREFIX))
