"""Checking a position that a caller sets up by hand, for `Game.from_position`."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from kortdomino._common.limits import MAX_DOMINOES_EACH, whole_number
from kortdomino._common.words import counted
from kortdomino._core.pieces.hand import Hand
from kortdomino._core.pieces.pieces import Card, Domino, Piece, as_cards, as_dominoes, in_order
from kortdomino._core.pieces.pile import Pile
from kortdomino._core.play.dealing import StartPosition
from kortdomino._core.randomness import shuffled
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import RulesError, quoted

Cards = Iterable[Card | str]
Dominoes = Iterable[Domino | str]


def arrange(
    rules: Rules,
    hands: Iterable[Cards],
    dominoes: Iterable[Dominoes],
    foundation: Cards | None,
    discard_pile: Cards,
    boneyard: Dominoes | None,
    player: int,
    seed: int,
) -> StartPosition:
    """Check a caller's position, and fill the piles that it leaves open."""
    held = tuple(map(Hand, _one_per_seat(hands, "hands", rules)))
    owned = tuple(in_order(as_dominoes(own)) for own in _one_per_seat(dominoes, "dominoes", rules))
    for seat in range(rules.players):
        whole_number(len(held[seat]), f"the cards in seat {seat}'s hand", 0, rules.hand_sizes[seat])
        whole_number(len(owned[seat]), f"seat {seat}'s dominoes", 1, MAX_DOMINOES_EACH)
    face_down = [] if foundation is None else as_cards(foundation)
    face_up = as_cards(discard_pile)
    spare = [] if boneyard is None else as_dominoes(boneyard)
    other_cards = _unnamed(rules.cards, chain(*held, face_down, face_up))
    other_dominoes = _unnamed(rules.dominoes, chain(*owned, spare))
    return StartPosition(
        hands=held,
        dominoes=owned,
        foundation=Pile(shuffled(other_cards, seed, "cards") if foundation is None else face_down),
        discard_pile=Pile(face_up),
        boneyard=Pile(in_order(other_dominoes if boneyard is None else spare)),
        player=whole_number(player, "the seat to move", 0, rules.players - 1),
    )


def _one_per_seat(
    groups: Iterable[Iterable[Piece | str]], what: str, rules: Rules
) -> list[Iterable[Piece | str]]:
    if isinstance(groups, str) or not isinstance(groups, Iterable):
        raise TypeError(f"{what} must be a list with an entry for each seat, not {quoted(groups)}")
    entries = list(groups)
    if len(entries) != rules.players:
        seats = counted(rules.players, "seat")
        raise RulesError(f"the rules have {seats}, but {what} lists {len(entries)}")
    return entries


def _unnamed(supply: tuple[Piece, ...], named: Iterable[Piece]) -> list[Piece]:
    left = Counter(supply)
    for piece, count in Counter(named).items():
        if count > left[piece]:
            raise RulesError(
                f"the position has {count} of {piece}, but the rules supply {left[piece]}"
            )
        left[piece] -= count
    return list(left.elements())
