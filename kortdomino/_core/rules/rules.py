"""The resolved rules of one table, and the match rule."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from kortdomino._common.limits import MAX_HAND_SIZE, whole_number
from kortdomino._common.words import counted, print_briefly
from kortdomino._core.pieces.pieces import Card, Domino, as_card, as_domino, sorted_cards
from kortdomino._core.rules.actions import Match, match_of
from kortdomino._core.rules.hooks import PlayHooks, first_veto
from kortdomino._core.rules.matcher import Matcher, Ways
from kortdomino._core.rules.subsets import repeats_in
from kortdomino._core.rules.values import AppliedVariant, Draft, pools_in


@attrs.frozen(repr=False, kw_only=True)
class Rules:
    """Every setting of a game, fixed before the deal. `make_rules` makes them.

    Rules are equal when their settings and their variants' names and options are.
    """

    players: int
    """How many seats there are."""
    player_counts: tuple[int, ...]
    """Every player count that these variants allow."""
    variants: tuple[AppliedVariant, ...]
    """The variants in force, in the order that they were named."""
    cards: tuple[Card, ...]
    """The cards of all the decks, sorted."""
    dominoes: tuple[Domino, ...]
    """The dominoes of all the sets, sorted."""
    hand_size: int
    """The cards in a full hand."""
    draft: Draft
    """The dominoes that each player starts with."""
    must_continue: bool
    """Whether a player who has matched must go on while a match exists."""
    shuffle_on_turnover: bool
    """Whether the discard pile is shuffled when it becomes the foundation."""
    round_limit: int
    """The full rounds after which the game ends with no winner."""

    # These two have an entry for every possible card, at the card's place in the sort order.
    _wild: tuple[bool, ...]
    _values: tuple[tuple[int, ...], ...]

    _explanation: str = attrs.field(eq=False)
    _hooks: PlayHooks = attrs.field(eq=False)

    _matcher: Matcher = attrs.field(init=False, eq=False)
    _has_copies: bool = attrs.field(init=False, eq=False)
    _pools: tuple[tuple[Domino, ...], ...] = attrs.field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        pieces = self.cards + self.dominoes
        object.__setattr__(self, "_matcher", Matcher(self._values, self.dominoes))
        object.__setattr__(self, "_has_copies", len(set(pieces)) < len(pieces))
        object.__setattr__(self, "_pools", pools_in(self.dominoes))

    def is_wild(self, card: Card | str) -> bool:
        """Say whether a card is wild. One that is not in the deck is not."""
        return self._wild[as_card(card)._order]

    def card_values(self, card: Card | str) -> tuple[int, ...]:
        """Return the values that a card may take, rising. One that is not in the deck has none."""
        return self._values[as_card(card)._order]

    def is_match(self, domino: Domino | str, cards: Iterable[Card | str]) -> bool:
        """Say whether all these cards together match the domino, variants' vetoes included.

        >>> rules = kd.make_rules()
        >>> rules.is_match("1-5", "KS 5H"), rules.is_match("1-5", "KS 6H")
        (True, False)
        """
        domino, played = as_domino(domino), sorted_cards(cards)
        if not played or not self._matcher.adds_up(domino, played):
            return False
        return not first_veto(self._hooks.veto_match, domino, played, self)

    def find_matches(self, domino: Domino | str, hand: Iterable[Card | str]) -> tuple[Match, ...]:
        """Return each distinct match for a domino from up to 10 cards, fewest cards first.

        >>> kd.make_rules().find_matches("1-5", "2C 4D 6H 9S")
        (<match 1-5 6H>, <match 1-5 2C 4D>)
        """
        domino, cards = as_domino(domino), sorted_cards(hand)
        whole_number(len(cards), "the cards in a hand", 0, MAX_HAND_SIZE)
        picks = self._unvetoed(
            domino, cards, self._matcher.ways_for(domino, cards, repeats_in(cards))
        )
        return tuple([match_of(domino, pick(cards)) for pick in picks])

    def explain(self) -> str:
        """Return a table of every setting, its value, and the variants that decided it."""
        return f"Rules for {self}\n{self._explanation}"

    def _unvetoed(self, domino: Domino, cards: tuple[Card, ...], picks: Ways) -> Ways:
        vetoes = self._hooks.veto_match
        return tuple([pick for pick in picks if not first_veto(vetoes, domino, pick(cards), self)])

    def __str__(self) -> str:
        variants = f" with {' + '.join(map(str, self.variants))}" if self.variants else ""
        return f"{counted(self.players, 'player')}{variants}"

    def __repr__(self) -> str:
        return f"<Rules for {self}>"

    _repr_pretty_ = print_briefly
