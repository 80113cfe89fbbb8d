"""A first position that does not come from a deal: a caller's own, or one in a view's data."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import TypeVar

from kortdomino._common.limits import MAX_DOMINOES_EACH, any_whole_number, whole_number
from kortdomino._common.phrases import counted
from kortdomino._core.pieces.hand import Hand
from kortdomino._core.pieces.pieces import Card, Domino, Piece, as_cards, as_dominoes, in_order
from kortdomino._core.pieces.pile import Pile
from kortdomino._core.play.dealing import Opening, StartPosition
from kortdomino._core.randomness import shuffled
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import RulesError, quoted

T = TypeVar("T")


def arrange(
    rules: Rules,
    hands: Iterable[Iterable[Card | str]],
    dominoes: Iterable[Iterable[Domino | str]],
    foundation: Iterable[Card | str] | None,
    discard_pile: Iterable[Card | str],
    boneyard: Iterable[Domino | str] | None,
    player: int,
    seed: int,
) -> StartPosition:
    """Read a caller's position, and fill the piles that it leaves open."""
    held = tuple(map(Hand, _one_per_seat(hands, "hands")))
    owned = tuple(in_order(as_dominoes(own)) for own in _one_per_seat(dominoes, "dominoes"))
    face_up = as_cards(discard_pile)
    if foundation is None:
        foundation = shuffled(_unnamed(rules.cards, chain(*held, face_up)), seed, "cards")
    spare = _unnamed(rules.dominoes, chain(*owned)) if boneyard is None else as_dominoes(boneyard)
    return StartPosition(
        hands=held,
        dominoes=owned,
        foundation=Pile(as_cards(foundation)),
        discard_pile=Pile(face_up),
        boneyard=Pile(in_order(spare)),
        player=any_whole_number(player, "the seat to move"),
    )


def check_opening(opening: Opening, rules: Rules) -> None:
    """Raise `RulesError` unless a game under these rules can start like this."""
    for what, entries in ("hands", opening.hand_sizes), ("dominoes", opening.dominoes):
        if len(entries) != rules.players:
            seats = counted(rules.players, "seat")
            raise RulesError(f"the rules have {seats}, but {what} lists {len(entries)}")
    for seat, most in enumerate(rules.hand_sizes):
        whole_number(opening.hand_sizes[seat], f"the cards in seat {seat}'s hand", 0, most)
        whole_number(len(opening.dominoes[seat]), f"seat {seat}'s dominoes", 1, MAX_DOMINOES_EACH)
    supply = Counter[object](rules.cards + rules.dominoes)
    pieces = Counter[object](chain(opening.cards_in_play, opening.boneyard, *opening.dominoes))
    for piece, count in pieces.items():
        if count > supply[piece]:
            problem = f"the position has {count} of {piece}, but the rules supply {supply[piece]}"
            raise RulesError(problem)
    whole_number(opening.first_player, "the seat to move", 0, rules.players - 1)


def _one_per_seat(groups: Iterable[T], what: str) -> Iterable[T]:
    if isinstance(groups, str) or not isinstance(groups, Iterable):
        raise TypeError(f"{what} must be a list with an entry for each seat, not {quoted(groups)}")
    return groups


def _unnamed(supply: tuple[Piece, ...], named: Iterable[Piece]) -> list[Piece]:
    return list((Counter(supply) - Counter(named)).elements())
