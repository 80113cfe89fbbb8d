"""The deal."""

import attrs

from kortdomino._core.chance import shuffled
from kortdomino._core.pieces.pieces import Card, Domino, in_order
from kortdomino._core.pieces.piles import Hand, Pile, hand_of, pile_of
from kortdomino._core.rules.rules import Rules
from kortdomino._core.unchecked import unchecked


@attrs.frozen
class StartPosition:
    """Where every piece lay as a game began: the arguments of `Game.from_position`, in full.

    >>> puzzle = kd.Game.from_position(kd.make_rules(2), hands=["AC", ""], dominoes=["0-1", "6-6"])
    >>> puzzle.start_position.hands, len(puzzle.start_position.foundation)
    ((<Hand AC>, <Hand empty>), 51)
    """

    hands: tuple[Hand, ...]
    """Each seat's cards."""
    dominoes: tuple[tuple[Domino, ...], ...]
    """Each seat's dominoes."""
    foundation: Pile[Card]
    """The face-down cards."""
    discard_pile: Pile[Card]
    """The face-up cards."""
    boneyard: Pile[Domino]
    """The spare dominoes, sorted."""
    player: int
    """The seat that moved first."""


_position_of = unchecked(StartPosition)


def deal(rules: Rules, seed: int, player: int) -> StartPosition:
    """Give each seat the next slice of each shuffle, from seat 0, whoever starts."""
    blanks, doubles, others = [
        shuffled(pool, seed, "pool", number) for number, pool in enumerate(rules._pools)
    ]
    cards = shuffled(rules.cards, seed, "cards")
    hands, dominoes = [], []
    for size, draft in zip(rules.hand_sizes, rules.drafts, strict=True):
        hands.append(hand_of(in_order(cards[:size])))
        own = blanks[: draft.blanks] + doubles[: draft.doubles] + others[: draft.others]
        dominoes.append(in_order(own))
        cards, blanks = cards[size:], blanks[draft.blanks :]
        doubles, others = doubles[draft.doubles :], others[draft.others :]
    boneyard = pile_of(in_order(blanks + doubles + others))
    return _position_of(
        tuple(hands), tuple(dominoes), pile_of(cards[1:]), pile_of(cards[:1]), boneyard, player
    )
