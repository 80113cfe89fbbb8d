"""How a game begins: the deal, and the part of it that everyone sees."""

import attrs

from kortdomino._core.pieces.hand import Hand, make_hand
from kortdomino._core.pieces.pieces import Card, Domino, in_order
from kortdomino._core.pieces.pile import Pile, make_pile
from kortdomino._core.randomness import shuffled
from kortdomino._core.rules.rules import Rules


@attrs.frozen
class StartPosition:
    """Where every piece lay at the start of a game that `Game.from_position` made.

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
    """The starting seat."""


@attrs.frozen
class Opening:
    """What the whole table saw before the first turn. A replay starts from here."""

    hand_sizes: tuple[int, ...]
    dominoes: tuple[tuple[Domino, ...], ...]
    foundation_size: int
    discard_pile: tuple[Card, ...]
    boneyard: tuple[Domino, ...]
    cards_in_play: tuple[Card, ...]
    first_player: int


def deal(rules: Rules, seed: int, first_player: int) -> StartPosition:
    """Shuffle the pieces, and give each seat the next few. Seat 0 is first, whoever starts."""
    blanks, doubles, others = [
        shuffled(pool, seed, "pool", number) for number, pool in enumerate(rules._pools)
    ]
    cards = shuffled(rules.cards, seed, "cards")
    hands, dominoes = [], []
    for size, draft in zip(rules.hand_sizes, rules.drafts, strict=True):
        hands.append(make_hand(in_order(cards[:size])))
        own = blanks[: draft.blanks] + doubles[: draft.doubles] + others[: draft.others]
        dominoes.append(in_order(own))
        cards, blanks = cards[size:], blanks[draft.blanks :]
        doubles, others = doubles[draft.doubles :], others[draft.others :]
    return StartPosition(
        hands=tuple(hands),
        dominoes=tuple(dominoes),
        foundation=make_pile(cards[1:]),
        discard_pile=make_pile(cards[:1]),
        boneyard=make_pile(in_order(blanks + doubles + others)),
        player=first_player,
    )


def opening_of(start: StartPosition, cards_in_play: tuple[Card, ...]) -> Opening:
    return Opening(
        hand_sizes=tuple(map(len, start.hands)),
        dominoes=start.dominoes,
        foundation_size=len(start.foundation),
        discard_pile=start.discard_pile._pieces,
        boneyard=start.boneyard._pieces,
        cards_in_play=cards_in_play,
        first_player=start.player,
    )
