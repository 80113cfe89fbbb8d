"""The resolved rules of one table, and the match rule."""

from collections.abc import Iterable
from typing import cast

import attrs

from kortdomino._common.limits import MAX_COMBINED_CARDS, MAX_HAND_SIZE, MAX_PIECES, whole_number
from kortdomino._common.words import counted, print_briefly
from kortdomino._core.json_forms import RulesDict, as_json
from kortdomino._core.pieces.hand import sorted_cards
from kortdomino._core.pieces.pieces import Card, Domino, as_card, as_domino
from kortdomino._core.rules.actions import ActionForm, Match, make_match
from kortdomino._core.rules.calculation import Calculation, calculation_of
from kortdomino._core.rules.choices import choices, repeats_in
from kortdomino._core.rules.hooks import PlayHooks, first_veto
from kortdomino._core.rules.matcher import Matcher, PieceValues, matcher_for
from kortdomino._core.rules.sums import every_sum
from kortdomino._core.rules.values import AppliedVariant, Draft, Pools, pools_in
from kortdomino._core.rules.wording import Wording
from kortdomino._errors import quoted


@attrs.frozen(repr=False, kw_only=True, cache_hash=True)
class Rules:
    """Every setting of a game, fixed before the deal. `make_rules` makes them.

    Two sets of rules are equal if they have the same settings, and their variants have the same
    names and options.

    >>> rules = kd.make_rules(4, variants=["partners", "handicap:seat=1,cards=2"])
    >>> rules.teams, rules.hand_sizes
    (((0, 2), (1, 3)), (5, 7, 5, 5))
    """

    players: int = attrs.field(init=False)
    """How many seats there are."""
    player_counts: tuple[int, ...]
    """Every player count that these variants allow, and have enough pieces for."""
    variants: tuple[AppliedVariant, ...]
    """The variants in force, in the order that they were named."""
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
    _hooks: PlayHooks = attrs.field(eq=False)
    _wordings: dict[str, Wording] = attrs.field(eq=False)
    """Each variant's words for players, by its name."""

    # `make_rules` works these out last. So they are empty in rules that `attrs.evolve` has altered.
    _fingerprint: str = attrs.field(init=False, eq=False, default="")
    _explanation: str = attrs.field(init=False, eq=False, default="")
    _changed_by: dict[str, list[str]] = attrs.field(init=False, eq=False, factory=dict)
    """For each hook that variants have a say in, those variants' names."""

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

    def totals(self, cards: Iterable[Card | str]) -> tuple[int, ...]:
        """Return every value that these cards can make when all of them are used, lowest first.

        >>> kd.make_rules().totals("4C 9H"), kd.make_rules(variants=["arithmetic"]).totals("4C 9H")
        ((13,), (5, 13))

        If you give no cards, the result is empty.

        Raises:
            RulesError: There are over 2,000 cards, or over 6 where they are not simply added.
        """
        played = self._combinable(cards)
        if not played or not self._matcher.only_adds:
            return self._matcher.totals(played) if played else ()
        # The matcher would leave out values that are far past any domino.
        return every_sum(map(self.card_values, played))

    def is_match(self, domino: Domino | str, cards: Iterable[Card | str]) -> bool:
        """Say whether all these cards together match the domino.

        It calls the variants' ``veto_match`` hooks. It does not call ``veto_action``, because that
        hook needs a position.

        >>> rules = kd.make_rules()
        >>> rules.is_match("1-5", "KS 5H"), rules.is_match("1-5", "KS 6H")
        (True, False)

        Raises:
            RulesError: There are over 2,000 cards, or over 6 where they are not simply added.
        """
        played = self._combinable(cards)
        return self._allows(as_domino(domino), played)

    def find_matches(self, domino: Domino | str, hand: Iterable[Card | str]) -> tuple[Match, ...]:
        """Return each distinct match for a domino that `is_match` allows, fewest cards first.

        >>> kd.make_rules().find_matches("1-5", "2C 4D 6H 9S")
        (<match 1-5 6H>, <match 1-5 2C 4D>)

        Raises:
            RulesError: The hand has over 10 cards, or over 6 where they are not simply added.
        """
        domino, cards = as_domino(domino), self._combinable(hand)
        whole_number(len(cards), "the cards in a hand", 0, MAX_HAND_SIZE)
        tries = [choose(cards) for choose in choices(len(cards), repeats_in(cards), 1, len(cards))]
        return tuple([make_match(domino, each) for each in tries if self._allows(domino, each)])

    def explain_match(
        self, domino: Domino | str, cards: Iterable[Card | str]
    ) -> Calculation | None:
        """Show how these cards make the domino's value, or return ``None`` if they do not.

        It looks only at the arithmetic, so no variant's veto is called. If plain addition is
        allowed and works, that is the calculation that you get.

        >>> print(kd.make_rules().explain_match("4-6", "7H KS"))
        7 + 3 = 10
        >>> print(kd.make_rules(variants=["arithmetic"]).explain_match("2-3", "4C 9H"))
        9 - 4 = 5

        Raises:
            RulesError: There are over 2,000 cards, or over 6 where they are not simply added.
        """
        played, needed = self._combinable(cards), self.domino_values(domino)
        totals = [total for total in self._matcher.totals(played) if total in needed]
        if not (played and totals):
            return None
        return calculation_of(self._combining, played, list(map(self.card_values, played)), totals)

    def explain(self) -> str:
        """Return a table of the settings, their values, and the variants that decided them.

        Hooks that the standard game has no use for, such as ``teams``, get a row when a variant
        uses them.
        """
        return f"Rules for {self}\n{self._explanation}"

    def to_dict(self) -> RulesDict:
        """Return what a client shows of the rules, as JSON data, ready for ``json.dumps``."""
        return cast(RulesDict, as_json(self))

    def _json_fields(self) -> dict[str, object]:
        return {
            "players": self.players,
            "variants": self.variants,
            "fingerprint": self._fingerprint,
            "hand_sizes": self.hand_sizes,
            "drafts": self.drafts,
            "open_hands": self.open_hands,
            "teams": self.teams,
            "card_values": {card: self.card_values(card) for card in self.cards},
            "domino_values": {domino: self.domino_values(domino) for domino in self.dominoes},
            "must_continue": self.must_continue,
            "shuffle_on_turnover": self.shuffle_on_turnover,
            "round_limit": self.round_limit,
            "extra_actions": self.extra_actions,
            "changed_by": self._changed_by,
            "extra_cards": self.extra_cards,
            "shared_dominoes": self.shared_dominoes,
        }

    def _combinable(self, cards: Iterable[Card | str]) -> tuple[Card, ...]:
        played = sorted_cards(cards)
        most = MAX_PIECES if self._matcher.only_adds else MAX_COMBINED_CARDS
        whole_number(len(played), "the cards to combine", 0, most)
        return played

    def _allows(self, domino: Domino, cards: tuple[Card, ...]) -> bool:
        if not cards or not self._matcher.adds_up(domino, cards):
            return False
        return not first_veto(self._hooks.veto_match, domino, cards, self)

    def __str__(self) -> str:
        variants = f" with {' + '.join(map(str, self.variants))}" if self.variants else ""
        return f"{counted(self.players, 'player')}{variants}"

    def __repr__(self) -> str:
        return f"<Rules for {self}>"

    _repr_pretty_ = print_briefly


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise TypeError(f"expected Rules, from make_rules(), not {quoted(rules)}")
