"""Which cards make which dominoes. Vetoes are the referee's business, and play no part here."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import accumulate, pairwise
from operator import or_

from kortdomino._common.limits import MAX_HAND_SIZE
from kortdomino._common.seeds import shake
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.rules.subsets import Picker, subsets
from kortdomino._core.rules.sums import as_bits, members, results_of_all, sums_of_all, sums_of_some

Ways = tuple[Picker, ...]
"""The subsets of a hand that make one domino."""
Rows = Mapping[int, int] | tuple[int, ...]
"""For a domino's place in the sort order, its row in a hand's table of `Ways`."""

# A hand's table depends on its cards' values alone, so all suits and games share it. Tables live
# here and not on the matcher, where a view could reach them and learn which hands were looked up.
# A dict that is emptied when full is quicker to read than an lru_cache.
_tables: dict[object, tuple[Ways, ...]] = {}
_large_tables: dict[object, tuple[Ways, ...]] = {}
_SMALL_HAND = 6  # a larger one has up to 1,023 subsets, so fewer of its tables are kept
# One for each of the 53 cards. A hand's product is nearly always a small int, which is quick.
_PRIMES = [n for n in range(2, 242) if all(n % divisor for divisor in range(2, min(n, 16)))]


class Matcher:
    """The arithmetic of one set of rules. Its tuples are indexed by a piece's sort order."""

    __slots__ = (
        "_card_bits",
        "_card_weights",
        "_combining",
        "_domino_bits",
        "_name",
        "_targets",
        "only_adds",
        "rows",
    )

    def __init__(
        self,
        card_values: Iterable[Iterable[int]],
        domino_values: Iterable[Iterable[int]],
        dominoes: Iterable[Domino],
        combining: bytes | None,
    ) -> None:
        self._combining, self.only_adds = combining, combining is None
        self._card_bits = tuple(map(as_bits, card_values))
        # Neighbours of equal value share a prime, so a hand's weights multiply to its key.
        runs = accumulate((a != b for a, b in pairwise(self._card_bits)), initial=0)
        self._card_weights = tuple(_PRIMES[run] for run in runs)
        self._domino_bits = tuple(map(as_bits, domino_values))
        # A table has one row for each distinct target in the set.
        self._targets = tuple(sorted({self._domino_bits[domino._order] for domino in dominoes}))
        rows = {target: row for row, target in enumerate(self._targets, 1)}
        self.rows = tuple(rows.get(bits, 1) for bits in self._domino_bits)
        name = shake(repr((self._card_bits, self._targets)).encode() + (combining or b""), 12)
        self._name = int.from_bytes(name) * self._card_weights[-1] ** MAX_HAND_SIZE

    def totals(self, cards: Iterable[Card]) -> tuple[int, ...]:
        """Return the numbers that these cards make when every one is played."""
        return members(self._made(self._values(cards)))

    def adds_up(self, domino: Domino, cards: Iterable[Card]) -> bool:
        return bool(self._made(self._values(cards)) & self._domino_bits[domino._order])

    def ways_for(self, domino: Domino, cards: tuple[Card, ...], repeats: tuple[int, ...]) -> Ways:
        """Return the subsets of a sorted hand that make any domino, even one outside the set."""
        return self._table(cards, repeats, (self._domino_bits[domino._order],))[1]

    def table(self, cards: tuple[Card, ...], repeats: tuple[int, ...]) -> tuple[Ways, ...]:
        """Return a sorted hand's subsets: first all, then those for each domino, by `rows`."""
        # Plain loops: on Python 3.11 a comprehension costs a call, and this runs for every move.
        weights, code = self._card_weights, 1
        for card in cards:
            code *= weights[card._order]
        key = (self._name + code, repeats) if repeats else self._name + code
        table = _tables.get(key)
        if table is None:
            tables, most = (_tables, 2**16) if len(cards) <= _SMALL_HAND else (_large_tables, 2**9)
            if (table := tables.get(key)) is None:
                if len(tables) >= most:
                    tables.clear()
                tables[key] = table = self._table(cards, repeats, self._targets)
        return table

    def any_adds_up(self, dominoes: Iterable[Domino], cards: Sequence[Card], most: int) -> bool:
        """Say whether `most` of these cards, or fewer, add up to one of these dominoes."""
        wanted = 0
        for domino in dominoes:
            wanted |= self._domino_bits[domino._order]
        for card in cards:  # nearly always, one card is enough
            if self._card_bits[card._order] & wanted:
                return True
        return bool(sums_of_some(self._values(cards), most) & wanted)

    def _made(self, values: tuple[int, ...]) -> int:
        if self._combining is None:
            return sums_of_all(values)
        return results_of_all(self._combining, tuple(sorted(values)))

    def _values(self, cards: Iterable[Card]) -> tuple[int, ...]:
        values = []
        for card in cards:
            values.append(self._card_bits[card._order])
        return tuple(values)

    def _table(
        self, cards: tuple[Card, ...], repeats: tuple[int, ...], targets: tuple[int, ...]
    ) -> tuple[Ways, ...]:
        values, wanted = self._values(cards), reduce(or_, targets)
        rows: list[list[Picker]] = [[] for _ in targets]
        every = subsets(len(cards), repeats)
        for pick in every:
            if sums := self._made(pick(values)) & wanted:
                for row in _rows_hit(sums, targets):
                    rows[row].append(pick)
        return (every, *map(_shared, map(tuple, rows)))


@lru_cache(maxsize=2**12)
def _rows_hit(sums: int, targets: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([row for row, target in enumerate(targets) if sums & target])


@lru_cache(maxsize=2**12)
def _shared(row: Ways) -> Ways:
    """Return one object for all equal rows, which keeps the tables small."""
    return row
