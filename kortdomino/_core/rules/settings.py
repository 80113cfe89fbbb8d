"""The settings of a game, without the variants that chose them."""

from collections.abc import Iterable

import attrs

from kortdomino._common.limits import whole_number
from kortdomino._core.pieces.pieces import Card, Domino, as_card, as_domino
from kortdomino._core.rules.actions import ActionForm
from kortdomino._core.rules.drafts import Draft, Pools, pools_in
from kortdomino._core.rules.matcher import Matcher, PieceValues, matcher_for
from kortdomino._core.rules.operations import signs_in


@attrs.frozen(kw_only=True)
class Settings:
    """The part of `Rules` that is plain data. The fingerprint is worked out from it."""

    players: int = attrs.field(init=False)
    """How many seats there are."""
    player_counts: tuple[int, ...]
    """Every player count that these variants allow, and have enough pieces for."""
    cards: tuple[Card, ...]
    """The cards of all the decks, sorted."""
    dominoes: tuple[Domino, ...]
    """The dominoes of all the sets, sorted."""
    hand_size: int = attrs.field(init=False)
    """How many cards a full hand has. If `hand_sizes` differ, it is the largest of them."""
    draft: Draft = attrs.field(init=False)
    """The dominoes that a player starts with. If `drafts` differ, it is the largest."""
    must_continue: bool
    """Whether a player who has matched must go on while a match exists."""
    shuffle_on_turnover: bool
    """Whether the discard pile is shuffled when it becomes the foundation."""
    round_limit: int
    """The number of rounds after which the game stops."""
    hand_sizes: tuple[int, ...]
    """The cards in each seat's full hand."""
    drafts: tuple[Draft, ...]
    """The dominoes that each seat starts with."""
    open_hands: tuple[int, ...]
    """The seats whose cards everyone sees."""
    teams: tuple[tuple[int, ...], ...]
    """The groups of seats that win together. A seat with no partner is a team by itself."""
    extra_actions: tuple[ActionForm, ...]
    """The moves that variants add, in the order that they were named."""
    extra_cards: int
    """How many cards above its hand size `effects.DrawCards` may give a seat."""
    shared_dominoes: bool
    """Whether team-mates may match each other's dominoes."""

    _wild_cards: tuple[bool, ...]
    """Whether each possible card is wild, at the index of the card's `_order`."""
    _card_values: PieceValues
    _domino_values: PieceValues
    _combining: bytes | None
    """What `combine_values` makes of each two numbers, or None if they are just added."""
    _highest_value: int
    """The most that any domino in the game is worth."""

    _matcher: Matcher = attrs.field(init=False, eq=False)
    _has_copies: bool = attrs.field(init=False, eq=False)
    _pools: Pools = attrs.field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        pieces, values = self.cards + self.dominoes, (self._card_values, self._domino_values)
        derived = {
            "players": len(self.hand_sizes),
            "hand_size": max(self.hand_sizes),
            "draft": max(self.drafts, key=lambda draft: draft.total),
            "_matcher": matcher_for(*values, self.dominoes, self._combining),
            "_has_copies": len(set(pieces)) < len(pieces),
            "_pools": pools_in(self.dominoes),
        }
        for name, value in derived.items():
            object.__setattr__(self, name, value)

    @property
    def operations(self) -> tuple[str, ...] | None:
        """The signs by which cards may be combined: plus, minus, times and divided by.

        It is ``None`` if a variant combines values in any other way.

        >>> kd.make_rules(variants=["arithmetic:operations=+-*/"]).operations
        ('+', '-', '\u00d7', '\u00f7')
        """
        return signs_in(self._combining)

    def owners_for(self, seat: int) -> tuple[int, ...]:
        """Return the seats whose dominoes this seat may match.

        That is the seat itself and then, if dominoes are shared, its team-mates counting up.

        >>> kd.make_rules(variants=["cooperative"]).owners_for(1)
        (1, 2, 0)

        Raises:
            RulesError: There is no such seat.
        """
        seat = self._seat(seat)
        if not self.shared_dominoes:
            return (seat,)
        [team] = [team for team in self.teams if seat in team]
        return team[team.index(seat) :] + team[: team.index(seat)]

    def is_wild(self, card: Card | str) -> bool:
        """Say whether a card is wild. A card that is not in the deck is never wild."""
        return self._wild_cards[as_card(card)._order]

    def card_values(self, card: Card | str) -> tuple[int, ...]:
        """Return the values that a card may take, lowest first.

        A card that is not in the deck has no values.
        """
        return self._card_values[as_card(card)._order]

    def domino_values(self, domino: Domino | str) -> tuple[int, ...]:
        """Return the values that cards must make to match a domino, lowest first.

        A domino that is not in the set is worth its pips.
        """
        return self._domino_values[as_domino(domino)._order]

    def _seat(self, seat: object) -> int:
        return whole_number(seat, "a seat", 0, self.players - 1)


def highest_value(domino_values: Iterable[Iterable[int]]) -> int:
    return max([value for values in domino_values for value in values], default=0)
