"""What a hand can match, asked of the rules once and then remembered.

Pieces that the rules treat alike are one *kind*, a small number, and a hand is a sorted tuple of
kinds. So what is learnt of one hand serves for every suit.
"""

import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, combinations
from math import comb
from typing import NamedTuple, TypeVar

import kortdomino as kd
from kortdomino.bots._planning import costs
from kortdomino.bots._planning.probing import allowed_at_a_bare_table

Kinds = tuple[int, ...]
BitSet = int
"""A set of small numbers, in which bit n stands for n."""
Piece = TypeVar("Piece", kd.Card, kd.Domino)

_MOST_CHOICES = 175  # of cards from one hand; of a large hand, only the smaller choices are tried
_MOST_REMEMBERED_CHOICES = 2**18
_QUESTIONS_ABOUT_SUITS = 1_500


class Options(NamedTuple):
    """All that one hand can match."""

    dominoes: BitSet
    """The kinds of domino that it can match in some way."""
    choices: tuple[tuple[BitSet, BitSet], ...]
    """For each useful choice of cards: their places in the hand, and the kinds that they match."""


class _Choices(NamedTuple):
    """The choices of cards that are tried from a hand."""

    sizes: range
    places: list[BitSet]


class Matching:
    """The match rule of one set of rules: `Rules.is_match`, with its answers kept by kind."""

    def __init__(self, rules: kd.Rules, hooks: frozenset[str], *, probes: bool = False) -> None:
        """With `probes`, it asks `veto_action` too."""
        self._rules, self._only_adds, self._probes = rules, "combine_values" not in hooks, probes
        has_veto = probes or "veto_match" in hooks
        self.domino_kinds, self._dominoes = _grouped(
            rules.dominoes, lambda domino: domino if has_veto else rules.domino_values(domino)
        )
        self._values_needed = [set(rules.domino_values(alike[0])) for alike in self._dominoes]
        self.card_kinds, self._cards = _grouped(
            rules.cards, lambda card: (rules.card_values(card), card.rank if has_veto else None)
        )
        if "veto_match" in hooks and self._suits_matter():
            self.card_kinds, self._cards = _grouped(rules.cards, lambda card: card)
        self.kinds_of_domino = range(len(self._dominoes))
        self.kinds_of_card = range(len(self._cards))
        self._answers: dict[Kinds, BitSet] = {}
        self.cost = 0.0
        """What looking at hands has cost so far."""
        most_hands = _MOST_REMEMBERED_CHOICES // len(_choices(rules.hand_size).places)
        self.options = lru_cache(most_hands)(self._options)

    def hand(self, cards: Iterable[kd.Card]) -> Kinds:
        return tuple(sorted([self.card_kinds[card] for card in cards]))

    def dominoes(self, dominoes: Iterable[kd.Domino]) -> Kinds:
        return tuple(sorted([self.domino_kinds[domino] for domino in dominoes]))

    def allows(self, match: kd.Match) -> bool:
        return bool(self._matched_by(self.hand(match.cards)) >> self.domino_kinds[match.domino] & 1)

    def _matched_by(self, cards: Kinds) -> BitSet:
        if (dominoes := self._answers.get(cards)) is None:
            dominoes = self._answers[cards] = self._ask(cards)
        return dominoes

    def _options(self, hand: Kinds) -> Options:
        sizes, places = _choices(len(hand))
        self.cost += costs.of_lookups(places)
        if len(self._answers) > _MOST_REMEMBERED_CHOICES:
            self._answers.clear()
        useful, matchable = [], 0
        choices = chain.from_iterable([combinations(hand, size) for size in sizes])
        for used, cards in zip(places, choices, strict=True):
            if dominoes := self._matched_by(cards):
                useful.append((used, dominoes))
                matchable |= dominoes
        return Options(matchable, tuple(useful))

    def _ask(self, kinds: Kinds) -> BitSet:
        cards = [card for kind, n in Counter(kinds).items() for card in self._cards[kind][:n]]
        if len(cards) < len(kinds):  # an imagined draw has brought more copies than there are
            return 0
        rules, dominoes = self._rules, self._within_reach(cards)
        self.cost += costs.of_questions(dominoes)
        dominoes = [domino for domino in dominoes if rules.is_match(domino, cards)]
        # No position can be set up with the extra cards that an effect may add to a hand.
        if dominoes and self._probes and len(cards) <= rules.hand_size:
            self.cost += costs.of_a_probe(rules, cards, dominoes)
            dominoes = list(allowed_at_a_bare_table(rules, dominoes, cards))
        return sum([1 << self.domino_kinds[domino] for domino in dominoes])

    def _within_reach(self, cards: list[kd.Card]) -> list[kd.Domino]:
        """Return a domino of each kind that is worth a question. Where cards add, few are."""
        if not self._only_adds:
            return [alike[0] for alike in self._dominoes]
        totals = self._rules.totals(cards)
        return [
            alike[0]
            for alike, needed in zip(self._dominoes, self._values_needed, strict=True)
            if not needed.isdisjoint(totals)
        ]

    def _suits_matter(self) -> bool:
        """Look for a choice of cards that a veto treats otherwise than its kinds."""
        rules = self._rules
        return any(
            rules.is_match(domino, cards)
            != rules.is_match(domino, [self._cards[self.card_kinds[card]][0] for card in cards])
            for domino, cards in self._sample_choices()
        )

    def _sample_choices(self) -> Iterator[tuple[kd.Domino, list[kd.Card]]]:
        rules, rng = self._rules, random.Random(0)
        for _ in range(_QUESTIONS_ABOUT_SUITS):
            cards = rng.sample(rules.cards, rng.randint(1, min(3, rules.hand_size)))
            if within_reach := self._within_reach(cards):
                yield rng.choice(within_reach), cards


def _grouped(
    pieces: Iterable[Piece], likeness: Callable[[Piece], Hashable]
) -> tuple[dict[Piece, int], list[list[Piece]]]:
    """Return the kind of each piece, and the pieces of each kind."""
    alike: dict[Hashable, list[Piece]] = {}
    for piece in pieces:
        alike.setdefault(likeness(piece), []).append(piece)
    groups = list(alike.values())
    return {piece: kind for kind, group in enumerate(groups) for piece in group}, groups


@lru_cache
def _choices(hand_size: int) -> _Choices:
    largest = hand_size
    while sum(comb(hand_size, size + 1) for size in range(largest)) > _MOST_CHOICES:
        largest -= 1
    sizes, bits = range(1, largest + 1), [1 << place for place in range(hand_size)]
    return _Choices(sizes, [sum(places) for size in sizes for places in combinations(bits, size)])
