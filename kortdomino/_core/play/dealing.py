"""The deal."""

import attrs

from kortdomino._core.chance import shuffled
from kortdomino._core.pieces.pieces import Card, Domino, in_order
from kortdomino._core.pieces.piles import Hand, Pile, hand_of, pile_of
from kortdomino._core.rules.rules import Rules


@attrs.frozen
class StartPosition:
    """Where every piece lay as a game began: the arguments of `Game.from_position`, in full."""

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


def deal(rules: Rules, seed: int) -> StartPosition:
    seats, size, draft = range(rules.players), rules.hand_size, rules.draft
    drafted: list[list[Domino]] = [[] for _ in seats]
    boneyard: list[Domino] = []
    for number, each in enumerate((draft.blanks, draft.doubles, draft.others)):
        pool = shuffled(rules._pools[number], seed, "pool", number)
        for seat in seats:
            drafted[seat] += pool[seat * each : (seat + 1) * each]
        boneyard += pool[rules.players * each :]
    cards = shuffled(rules.cards, seed, "cards")
    dealt = rules.players * size
    return StartPosition(
        hands=tuple([hand_of(in_order(cards[seat * size : (seat + 1) * size])) for seat in seats]),
        dominoes=tuple(map(in_order, drafted)),
        foundation=pile_of(cards[dealt + 1 :]),
        discard_pile=pile_of(cards[dealt : dealt + 1]),
        boneyard=pile_of(in_order(boneyard)),
        player=0,
    )
