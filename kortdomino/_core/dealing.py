"""Moving pieces by chance: the deal, drawing cards, and trading a domino."""

from bisect import insort
from collections.abc import Callable
from typing import TypeVar

import attrs

from kortdomino._core.chance import below, shuffled
from kortdomino._core.pieces import ORDER, Card, Domino, in_order
from kortdomino._core.piles import Hand, Pile, hand_of, pile_of
from kortdomino._core.rules import Rules
from kortdomino._core.words import counted
from kortdomino._errors import RulesError

T = TypeVar("T")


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


def check_dealable(rules: Rules, decks: int, sets: int) -> None:
    """Refuse rules that have too few pieces for the deal, with the shortfall."""
    draft = rules.draft
    needs = [(rules.players * rules.hand_size + 1, "card", len(rules.cards), decks, "deck")]
    for each, kind, pool in zip(
        (draft.blanks, draft.doubles, draft.others),
        ("blank domino", "double domino", "other domino"),
        rules._pools,
        strict=True,
    ):
        needs.append((rules.players * each, kind, len(pool), sets, "set"))
    for needed, kind, supplied, boxes, box in needs:
        if needed > supplied:
            raise RulesError(
                f"{counted(rules.players, 'player')} {'needs' if rules.players == 1 else 'need'} "
                f"{counted(needed, kind)}; "
                f"{counted(boxes, box)} {'has' if boxes == 1 else 'have'} {supplied}"
            )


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
        foundation=Pile(cards[dealt + 1 :]),
        discard_pile=Pile(cards[dealt : dealt + 1]),
        boneyard=Pile(in_order(boneyard)),
        player=0,
    )


def draw(
    count: int,
    foundation: tuple[T, ...],
    discards: tuple[T, ...],
    turn_over: Callable[[tuple[T, ...]], tuple[T, ...]],
) -> tuple[tuple[T, ...], tuple[T, ...], tuple[T, ...]]:
    """Return the cards drawn, and the foundation and discards that are left.

    The discards are turned as soon as the foundation is empty, even by a draw of nothing (U6).
    """
    if discards and count >= len(foundation):
        foundation, discards = foundation + turn_over(discards), ()
    return foundation[:count], foundation[count:], discards


def turned(discards: tuple[Card, ...], rules: Rules, seed: int, turn: int) -> tuple[Card, ...]:
    """Return the foundation that the discards become. `turn` is 0 before play starts."""
    if rules.shuffle_on_turnover:
        return shuffled(discards, seed, "turnover", turn)
    return discards[::-1]


def without(dominoes: tuple[Domino, ...], domino: Domino) -> tuple[Domino, ...]:
    place = dominoes.index(domino)
    return dominoes[:place] + dominoes[place + 1 :]


def swap_domino(
    old: Domino, boneyard: Pile[Domino], seed: int, turn: int
) -> tuple[Domino, Pile[Domino]]:
    """Draw blind, then mix the old domino in (U8).

    Chance picks at each draw, so the boneyard can stay sorted and its order holds no secret.
    """
    spare = list(boneyard._pieces)
    new = spare.pop(below(len(spare), seed, "boneyard", turn))
    insort(spare, old, key=ORDER)
    return new, pile_of(tuple(spare))
