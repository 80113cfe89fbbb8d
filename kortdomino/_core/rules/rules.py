"""The resolved rules of one table, and the match rule."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import cast

import attrs

from kortdomino._common.limits import MAX_COMBINED_CARDS, MAX_HAND_SIZE, MAX_PIECES, whole_number
from kortdomino._common.phrases import counted, print_briefly
from kortdomino._core.json_forms import RulesDict, as_json, fields_for
from kortdomino._core.pieces.hand import sorted_cards
from kortdomino._core.pieces.pieces import Card, Domino, as_domino
from kortdomino._core.rules.actions import Match, make_match
from kortdomino._core.rules.applied_variant import AppliedVariant
from kortdomino._core.rules.calculation import Calculation, calculation_of
from kortdomino._core.rules.choices import choices, repeats_in
from kortdomino._core.rules.hook_results import first_veto
from kortdomino._core.rules.hooks import PlayHooks
from kortdomino._core.rules.settings import Settings
from kortdomino._core.rules.sums import every_sum
from kortdomino._core.rules.wording import Wordings


@attrs.frozen(repr=False, kw_only=True, cache_hash=True)
class Rules(Settings):
    """Every setting of a game, fixed before the deal. `make_rules` makes them.

    Two sets of rules are equal if they have the same settings, and their variants have the same
    names and options.

    >>> rules = kd.make_rules(4, variants=["partners", "handicap:seat=1,cards=2"])
    >>> rules.teams, rules.hand_sizes
    (((0, 2), (1, 3)), (5, 7, 5, 5))
    """

    variants: tuple[AppliedVariant, ...]
    """The variants in force, in the order that they were named."""
    _hooks: PlayHooks = attrs.field(eq=False)
    _wordings: Wordings = attrs.field(eq=False)
    _changed_by: dict[str, tuple[str, ...]] = attrs.field(eq=False)
    _fingerprint: str = attrs.field(eq=False)
    _explanation: str = attrs.field(eq=False)

    @property
    def changed_by(self) -> Mapping[str, tuple[str, ...]]:
        """For each hook that variants have a say in, such as ``"scores"``, their names.

        A variant that is given for several seats is named with its options.

        >>> dict(kd.make_rules(variants=["jokers"]).changed_by)
        {'deck': ('jokers',), 'is_wild': ('jokers',)}
        """
        return MappingProxyType(self._changed_by)

    @property
    def can_block(self) -> bool:
        """Whether a game can end as blocked.

        It cannot if a variant adds moves or effects, or allows anything other than adding.
        """
        return self._matcher.only_adds and not (self.extra_actions or self._hooks.turn_effects)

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
        return fields_for(
            RulesDict,
            self,
            fingerprint=self._fingerprint,
            card_values={card: self.card_values(card) for card in self.cards},
            domino_values={domino: self.domino_values(domino) for domino in self.dominoes},
            changed_by=self._changed_by,
        )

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
