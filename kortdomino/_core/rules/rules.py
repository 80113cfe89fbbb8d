"""The resolved rules of one table, and the match rule."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

import attrs

from kortdomino._common.limits import MAX_COMBINED_CARDS, MAX_HAND_SIZE, whole_number
from kortdomino._common.words import counted, print_briefly
from kortdomino._core.pieces.pieces import Card, Domino, as_card, as_domino, sorted_cards
from kortdomino._core.rules.actions import ActionForm, Match, match_of
from kortdomino._core.rules.hooks import PlayHooks, first_veto
from kortdomino._core.rules.matcher import Matcher, Ways
from kortdomino._core.rules.subsets import repeats_in
from kortdomino._core.rules.values import AppliedVariant, Draft, pools_in
from kortdomino._errors import quoted

if TYPE_CHECKING:
    from kortdomino._core.dicts import ActionFormDict, RulesDict


@attrs.frozen(repr=False, kw_only=True, cache_hash=True)
class Rules:
    """Every setting of a game, fixed before the deal. `make_rules` makes them.

    Rules are equal when their settings and their variants' names and options are.

    >>> rules = kd.make_rules(4, variants=["partners", "handicap:seat=1,cards=2"])
    >>> rules.teams, rules.hand_sizes
    (((0, 2), (1, 3)), (5, 7, 5, 5))
    """

    players: int
    """How many seats there are."""
    player_counts: tuple[int, ...]
    """Every player count that these variants allow, and have enough pieces for."""
    variants: tuple[AppliedVariant, ...]
    """The variants in force, in the order that they were named."""
    cards: tuple[Card, ...]
    """The cards of all the decks, sorted."""
    dominoes: tuple[Domino, ...]
    """The dominoes of all the sets, sorted."""
    hand_size: int
    """The cards in a full hand: the largest of `hand_sizes`."""
    draft: Draft
    """The dominoes that a player starts with. If `drafts` differ, the one with the most."""
    must_continue: bool
    """Whether a player who has matched must go on while a match exists."""
    shuffle_on_turnover: bool
    """Whether the discard pile is shuffled when it becomes the foundation."""
    round_limit: int
    """The full rounds after which the game ends with no winner."""
    hand_sizes: tuple[int, ...]
    """The cards in each seat's full hand."""
    drafts: tuple[Draft, ...]
    """The dominoes that each seat starts with."""
    open_hands: tuple[int, ...]
    """The seats whose cards everyone sees."""
    teams: tuple[tuple[int, ...], ...]
    """The groups of seats that win together. Each seat is in one, if only by itself."""
    extra_actions: tuple[ActionForm, ...]
    """The moves that variants add, in the order that they were named."""

    # These three have an entry for every possible piece, at the piece's place in the sort order.
    _wild: tuple[bool, ...]
    _values: tuple[tuple[int, ...], ...]
    _domino_values: tuple[tuple[int, ...], ...]
    _combining: bytes | None

    _explanation: str = attrs.field(eq=False)
    _changed_by: tuple[tuple[str, tuple[str, ...]], ...] = attrs.field(eq=False)
    _hooks: PlayHooks = attrs.field(eq=False)

    # `make_rules` fills this in, so it is empty in rules that `attrs.evolve` has altered.
    _fingerprint: str = attrs.field(init=False, eq=False, default="")
    _matcher: Matcher = attrs.field(init=False, eq=False)
    _has_copies: bool = attrs.field(init=False, eq=False)
    _pools: tuple[tuple[Domino, ...], ...] = attrs.field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        pieces = self.cards + self.dominoes
        derived: dict[str, object] = {
            "_matcher": Matcher(self._values, self._domino_values, self.dominoes, self._combining),
            "_has_copies": len(set(pieces)) < len(pieces),
            "_pools": pools_in(self.dominoes),
        }
        # Altering `players`, `hand_size` or `draft` by `attrs.evolve` applies to every seat.
        if is_resized := self.players != len(self.hand_sizes):
            derived["teams"] = tuple((seat,) for seat in range(self.players))
            derived["open_hands"] = tuple(seat for seat in self.open_hands if seat < self.players)
        if is_resized or self.hand_size != max(self.hand_sizes):
            derived["hand_sizes"] = (self.hand_size,) * self.players
        if is_resized or self.draft not in self.drafts:
            derived["drafts"] = (self.draft,) * self.players
        for name, value in derived.items():
            object.__setattr__(self, name, value)

    def is_wild(self, card: Card | str) -> bool:
        """Say whether a card is wild. One that is not in the deck is not."""
        return self._wild[as_card(card)._order]

    def card_values(self, card: Card | str) -> tuple[int, ...]:
        """Return the values that a card may take, rising. One that is not in the deck has none."""
        return self._values[as_card(card)._order]

    def domino_values(self, domino: Domino | str) -> tuple[int, ...]:
        """Return the totals that match a domino, rising. One outside the set has its pips."""
        return self._domino_values[as_domino(domino)._order]

    def is_match(self, domino: Domino | str, cards: Iterable[Card | str]) -> bool:
        """Say whether all these cards together match the domino.

        It asks variants' ``veto_match``, but not ``veto_action``, which needs a position.

        >>> rules = kd.make_rules()
        >>> rules.is_match("1-5", "KS 5H"), rules.is_match("1-5", "KS 6H")
        (True, False)

        Raises:
            RulesError: There are over 6 cards, and a variant combines them in other ways than
                by adding.
        """
        domino, played = as_domino(domino), self._combinable(cards)
        if not played or not self._matcher.adds_up(domino, played):
            return False
        return not first_veto(self._hooks.veto_match, domino, played, self)

    def find_matches(self, domino: Domino | str, hand: Iterable[Card | str]) -> tuple[Match, ...]:
        """Return each distinct match for a domino that `is_match` allows, fewest cards first.

        >>> kd.make_rules().find_matches("1-5", "2C 4D 6H 9S")
        (<match 1-5 6H>, <match 1-5 2C 4D>)

        Raises:
            RulesError: The hand has over 10 cards, or over 6 where they are not simply added.
        """
        domino, cards = as_domino(domino), self._combinable(hand)
        whole_number(len(cards), "the cards in a hand", 0, MAX_HAND_SIZE)
        ways = self._matcher.ways_for(domino, cards, repeats_in(cards))
        picks = self._unvetoed(domino, cards, ways)
        return tuple([match_of(domino, pick(cards)) for pick in picks])

    def explain(self) -> str:
        """Return a table of the settings, their values, and the variants that decided them.

        Hooks that the standard game has no use for, such as ``teams``, get a row when a variant
        uses them.
        """
        return f"Rules for {self}\n{self._explanation}"

    def to_dict(self) -> RulesDict:
        """Return what a client shows of the rules, as plain data, ready for ``json.dumps``."""
        return {
            "players": self.players,
            "variants": [
                {"name": each.name, "options": each.options, "bundled": each._is_bundled}
                for each in self.variants
            ],
            "fingerprint": self._fingerprint,
            "hand_sizes": list(self.hand_sizes),
            "drafts": [attrs.asdict(draft) for draft in self.drafts],
            "open_hands": list(self.open_hands),
            "teams": list(map(list, self.teams)),
            "card_values": {str(card): list(self.card_values(card)) for card in self.cards},
            "domino_values": {str(each): list(self.domino_values(each)) for each in self.dominoes},
            "must_continue": self.must_continue,
            "shuffle_on_turnover": self.shuffle_on_turnover,
            "round_limit": self.round_limit,
            "extra_actions": [cast("ActionFormDict", attrs.asdict(f)) for f in self.extra_actions],
            "changed_by": {hook: list(names) for hook, names in self._changed_by},
        }

    def _combinable(self, cards: Iterable[Card | str]) -> tuple[Card, ...]:
        played = sorted_cards(cards)
        if not self._matcher.only_adds:
            whole_number(len(played), "the cards to combine", 0, MAX_COMBINED_CARDS)
        return played

    def _unvetoed(self, domino: Domino, hand: tuple[Card, ...], ways: Ways) -> Ways:
        for hook in self._hooks.veto_match:
            ways = hook.unvetoed(domino, hand, ways, self)
        return ways

    def __str__(self) -> str:
        variants = f" with {' + '.join(map(str, self.variants))}" if self.variants else ""
        return f"{counted(self.players, 'player')}{variants}"

    def __repr__(self) -> str:
        return f"<Rules for {self}>"

    _repr_pretty_ = print_briefly


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise TypeError(f"expected Rules, from make_rules(), not {quoted(rules)}")
