"""The resolved rules of one table, and the match rule."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import attrs

from kortdomino._core.actions import Match, match_of
from kortdomino._core.limits import MAX_HAND_SIZE, whole_number
from kortdomino._core.matching import Picker, as_bits, match_table, repeats_in, sums_of_all
from kortdomino._core.pieces import Card, Domino, as_card, as_domino, sorted_cards
from kortdomino._core.settings import AppliedVariant, Draft, PlayHook
from kortdomino._core.words import counted, print_briefly
from kortdomino._errors import quoted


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
    _vetoes: tuple[PlayHook, ...] = attrs.field(eq=False)
    _winners: PlayHook | None = attrs.field(eq=False)

    _value_bits: tuple[int, ...] = attrs.field(init=False, eq=False)
    _max_total: int = attrs.field(init=False, eq=False)
    _has_copies: bool = attrs.field(init=False, eq=False)
    _pools: tuple[tuple[Domino, ...], ...] = attrs.field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        pieces = self.cards + self.dominoes
        blanks = tuple(domino for domino in self.dominoes if domino.low == 0)
        doubles = tuple(domino for domino in self.dominoes if 0 < domino.low == domino.high)
        others = tuple(domino for domino in self.dominoes if 0 < domino.low < domino.high)
        object.__setattr__(self, "_value_bits", tuple(map(as_bits, self._values)))
        object.__setattr__(self, "_max_total", max(domino.total for domino in self.dominoes))
        object.__setattr__(self, "_has_copies", len(set(pieces)) < len(pieces))
        object.__setattr__(self, "_pools", (blanks, doubles, others))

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
        return bool(played) and self._adds_up(domino, played) and not self._veto(domino, played)

    def find_matches(self, domino: Domino | str, hand: Iterable[Card | str]) -> tuple[Match, ...]:
        """Return each distinct match for a domino from up to 10 cards, fewest cards first.

        >>> kd.make_rules().find_matches("1-5", "2C 4D 6H 9S")
        (<match 1-5 6H>, <match 1-5 2C 4D>)
        """
        domino, cards = as_domino(domino), sorted_cards(hand)
        whole_number(len(cards), "the cards in a hand", 0, MAX_HAND_SIZE)
        top = max(domino.total, self._max_total)
        [picks] = self._ways_to_match((domino,), cards, repeats_in(cards), top)
        return tuple([match_of(domino, pick(cards)) for pick in picks])

    def explain(self) -> str:
        """Return a table of every setting, its value, and the variants that decided it."""
        return self._explanation

    def _adds_up(self, domino: Domino, cards: tuple[Card, ...]) -> bool:
        bits = self._value_bits
        return bool(sums_of_all(tuple([bits[card._order] for card in cards])) >> domino.total & 1)

    def _veto(self, domino: Domino, cards: tuple[Card, ...]) -> tuple[str, str] | None:
        """Return the first variant that forbids a match, and its reason."""
        for hook in self._vetoes:
            reason = hook.ask((domino, cards, self))
            if reason is None:
                continue
            if not isinstance(reason, str) or not reason:
                raise hook.fault(f"must return a reason as text, or None, not {quoted(reason)}")
            return hook.variant, reason
        return None

    def _ways_to_match(
        self,
        dominoes: Sequence[Domino],
        cards: tuple[Card, ...],
        repeats: tuple[int, ...],
        top: int,
    ) -> list[tuple[Picker, ...]]:
        """Return, for each domino, the subsets of a sorted hand that match it."""
        # Plain loops: on Python 3.11 a comprehension costs a call, and this runs for every move.
        bits, values, ways = self._value_bits, [], []
        for card in cards:
            values.append(bits[card._order])
        table = match_table(values, repeats, top)
        for domino in dominoes:
            picks = table[domino.total]
            ways.append(self._unvetoed(domino, cards, picks) if self._vetoes and picks else picks)
        return ways

    def _unvetoed(
        self, domino: Domino, cards: tuple[Card, ...], picks: tuple[Picker, ...]
    ) -> tuple[Picker, ...]:
        return tuple([pick for pick in picks if not self._veto(domino, pick(cards))])

    def _can_match(self, dominoes: Sequence[Domino], cards: Sequence[Card]) -> bool:
        return any(self._ways_to_match(dominoes, tuple(cards), (), self._max_total))

    def __str__(self) -> str:
        variants = f" with {' + '.join(map(str, self.variants))}" if self.variants else ""
        return f"{counted(self.players, 'player')}{variants}"

    def __repr__(self) -> str:
        return f"<Rules for {self}>"

    _repr_pretty_ = print_briefly
