"""Which cards make which dominoes. This is only the arithmetic: the referee deals with vetoes."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_

from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.rules import sums
from kortdomino._core.rules.choices import Choice, Choices, choices

PieceValues = tuple[tuple[int, ...], ...]
"""The values of every possible card or domino, each at the index of the piece's `_order`."""


class Matcher:
    """The arithmetic of one set of rules. Sets of numbers are held as bits, as in `sums.py`."""

    def __init__(
        self,
        card_values: PieceValues,
        domino_values: PieceValues,
        dominoes: tuple[Domino, ...],
        combining: bytes | None,
    ) -> None:
        self._arguments = card_values, domino_values, dominoes, combining
        self._combining, self.only_adds = combining, combining is None
        self._card_bits = tuple(map(sums.as_bits, card_values))
        self._domino_bits = tuple(map(sums.as_bits, domino_values))
        # Dominoes of equal value, such as 1-5 and 2-4, are the same target.
        self._targets = tuple({self._domino_bits[domino._order]: None for domino in dominoes})
        places = {target: place for place, target in enumerate(self._targets)}
        self._target_places = tuple(places.get(bits, -1) for bits in self._domino_bits)

    def __reduce__(self) -> tuple[Callable[..., "Matcher"], tuple[object, ...]]:
        return matcher_for, self._arguments

    def totals(self, cards: Iterable[Card]) -> tuple[int, ...]:
        """Return the numbers that these cards make when every one is played."""
        return sums.members(self._results(self._values(cards)))

    def adds_up(self, domino: Domino, cards: Iterable[Card]) -> bool:
        return self._results(self._values(cards)) & self._domino_bits[domino._order] != 0

    def matching_choices(
        self, dominoes: Iterable[Domino], hand: tuple[Card, ...], repeats: tuple[int, ...]
    ) -> tuple[tuple[Domino, Choices], ...]:
        """Pair each domino of the set with the choices from a hand that make it, if it has any."""
        cached = _cached_for_small_hands if len(hand) <= 6 else _cached_for_large_hands
        by_target, pairs = cached(self, self._values(hand), repeats), []
        for domino in dominoes:
            if found := by_target[self._target_places[domino._order]]:
                pairs.append((domino, found))
        return tuple(pairs)

    def any_adds_up(self, dominoes: Iterable[Domino], cards: Sequence[Card], most: int) -> bool:
        """Say whether `most` of these cards, or fewer, add up to one of these dominoes."""
        wanted = 0
        for domino in dominoes:
            wanted |= self._domino_bits[domino._order]
        for card in cards:  # nearly always, one card is enough
            if self._card_bits[card._order] & wanted:
                return True
        return bool(sums.sums_of_some(self._values(cards), most) & wanted)

    def _values(self, cards: Iterable[Card]) -> tuple[int, ...]:
        values = []
        for card in cards:
            values.append(self._card_bits[card._order])
        return tuple(values)

    def _results(self, values: tuple[int, ...]) -> int:
        if self._combining is None:
            return sums.sums_of_all(values)
        return sums.results_of_all(self._combining, tuple(sorted(values)))

    def _choices_by_target(
        self, values: tuple[int, ...], repeats: tuple[int, ...]
    ) -> tuple[Choices, ...]:
        """Try every choice from a hand, and list those that make each target."""
        found: list[list[Choice]] = [[] for _ in self._targets]
        wanted = reduce(or_, self._targets)
        most = sums.most_cards_within(values, wanted) if self.only_adds else len(values)
        for choose in choices(len(values), repeats, 1, most):
            if results := self._results(choose(values)) & wanted:
                for place in _targets_hit(results, self._targets):
                    found[place].append(choose)
        return tuple(map(_shared, map(tuple, found)))


@lru_cache(maxsize=64)
def matcher_for(
    cards: PieceValues, dominoes: PieceValues, in_play: tuple[Domino, ...], combining: bytes | None
) -> Matcher:
    """Give rules with equal arithmetic the same matcher, so that they share the caches below."""
    return Matcher(cards, dominoes, in_play, combining)


# What a hand can match depends only on its cards' values, so all suits and all games share it. The
# caches are kept here and not on the matcher, where a view could reach them and learn which hands
# were looked up. A large hand has up to 1,023 choices, so fewer of those are kept.
_cached_for_small_hands = lru_cache(maxsize=2**16)(Matcher._choices_by_target)
_cached_for_large_hands = lru_cache(maxsize=2**9)(Matcher._choices_by_target)


@lru_cache(maxsize=2**12)
def _targets_hit(results: int, targets: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([place for place, target in enumerate(targets) if results & target])


@lru_cache(maxsize=2**12)
def _shared(found: Choices) -> Choices:
    """Return one object for all equal tuples, which keeps the caches small."""
    return found
