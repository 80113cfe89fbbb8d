"""What a hand can match, asked of the rules once and then remembered.

Pieces that the rules treat alike are one *kind*, a small number, and a hand is a sorted tuple of
kinds. So what is learnt of one hand serves for every suit. Sets of small numbers are held as the
bits of an int.
"""

import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, combinations
from math import comb
from typing import TypeVar

import kortdomino as kd
from kortdomino.bots._planning.probing import allowed_at_a_bare_table

Kinds = tuple[int, ...]
Piece = TypeVar("Piece", kd.Card, kd.Domino)

_MOST_CHOICES = 175  # of cards from one hand; of a large hand, only the smaller choices are tried
_MOST_REMEMBERED = 2**18
_SUIT_QUESTIONS = 1_500
_LOOKUP_WORK = 0.4
_QUESTION_WORK = 10
_PROBE_WORK = 100


class Matching:
    """The match rule of one set of rules: `Rules.is_match`, with its answers kept by kind."""

    def __init__(self, rules: kd.Rules, hooks: frozenset[str], *, probes: bool = False) -> None:
        """With `probes`, it asks `veto_action` too."""
        self._rules, self._only_adds, self._probes = rules, "combine_values" not in hooks, probes
        has_veto = probes or "veto_match" in hooks
        self.domino_kinds, self._dominoes = _sorted_out(
            rules.dominoes, lambda domino: domino if has_veto else rules.domino_values(domino)
        )
        self._targets = [sum(1 << v for v in rules.domino_values(d[0])) for d in self._dominoes]
        self.card_kinds, self._cards = _sorted_out(
            rules.cards, lambda card: (rules.card_values(card), card.rank if has_veto else None)
        )
        if "veto_match" in hooks and self._suits_matter():
            self.card_kinds, self._cards = _sorted_out(rules.cards, lambda card: card)
        self._made: dict[Kinds, int] = {}
        self.work = 0.0
        """What looking at hands has cost so far."""
        most_hands = _MOST_REMEMBERED // len(_choices(rules.hand_size)[1])
        self.options = lru_cache(most_hands)(self._options)

    @property
    def kinds_of_domino(self) -> range:
        return range(len(self._dominoes))

    @property
    def kinds_of_card(self) -> range:
        return range(len(self._cards))

    def hand(self, cards: Iterable[kd.Card]) -> Kinds:
        return tuple(sorted([self.card_kinds[card] for card in cards]))

    def dominoes(self, dominoes: Iterable[kd.Domino]) -> Kinds:
        return tuple(sorted([self.domino_kinds[domino] for domino in dominoes]))

    def allows(self, match: kd.Match) -> bool:
        return bool(self._made_by(self.hand(match.cards)) >> self.domino_kinds[match.domino] & 1)

    def _made_by(self, cards: Kinds) -> int:
        if (made := self._made.get(cards)) is None:
            made = self._made[cards] = self._ask(cards)
        return made

    def _options(self, hand: Kinds) -> tuple[int, tuple[tuple[int, int], ...]]:
        """Return all that a hand can match, and (places in the hand, what they match) for each."""
        sizes, places = _choices(len(hand))
        self.work += len(places) * _LOOKUP_WORK
        options, in_all = [], 0
        if len(self._made) > _MOST_REMEMBERED:
            self._made.clear()
        choices = chain.from_iterable([combinations(hand, size) for size in sizes])
        for used, cards in zip(places, choices, strict=True):
            if made := self._made_by(cards):
                options.append((used, made))
                in_all |= made
        return in_all, tuple(options)

    def _ask(self, kinds: Kinds) -> int:
        cards = [card for kind, n in Counter(kinds).items() for card in self._cards[kind][:n]]
        if len(cards) < len(kinds):  # an imagined draw has brought more copies than there are
            return 0
        within_reach = self._within_reach(cards)
        self.work += _QUESTION_WORK * (len(within_reach) + 0.5)
        rules, dominoes = self._rules, [self._dominoes[kind][0] for kind in within_reach]
        dominoes = [domino for domino in dominoes if rules.is_match(domino, cards)]
        if dominoes and self._probes:
            self.work += _PROBE_WORK + len(rules.cards) / 4 + (len(dominoes) << len(cards))
            dominoes = list(allowed_at_a_bare_table(rules, dominoes, cards))
        return sum([1 << self.domino_kinds[domino] for domino in dominoes])

    def _within_reach(self, cards: list[kd.Card]) -> list[int]:
        """Return the kinds of domino that are worth a question: where cards add, few are."""
        if not self._only_adds:
            return list(self.kinds_of_domino)
        sums = 1
        for card in cards:
            before, sums = sums, 0
            for value in self._rules.card_values(card):
                sums |= before << value
        return [kind for kind, target in enumerate(self._targets) if sums & target]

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
        for _ in range(_SUIT_QUESTIONS):
            cards = rng.sample(rules.cards, rng.randint(1, min(3, rules.hand_size)))
            if within_reach := self._within_reach(cards):
                yield self._dominoes[rng.choice(within_reach)][0], cards


def _sorted_out(
    pieces: Iterable[Piece], likeness: Callable[[Piece], Hashable]
) -> tuple[dict[Piece, int], list[list[Piece]]]:
    """Return the kind of each piece, and the pieces of each kind."""
    alike: dict[Hashable, list[Piece]] = {}
    for piece in pieces:
        alike.setdefault(likeness(piece), []).append(piece)
    groups = list(alike.values())
    return {piece: kind for kind, group in enumerate(groups) for piece in group}, groups


@lru_cache
def _choices(hand_size: int) -> tuple[range, list[int]]:
    """Return the sizes of the choices that are tried from a hand, and the places of each."""
    largest = hand_size
    while sum(comb(hand_size, size + 1) for size in range(largest)) > _MOST_CHOICES:
        largest -= 1
    sizes, bits = range(1, largest + 1), [1 << place for place in range(hand_size)]
    return sizes, [sum(places) for size in sizes for places in combinations(bits, size)]
