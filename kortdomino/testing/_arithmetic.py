"""The kit's own arithmetic. It shares no code with the library's, so it can catch a fault there."""

from collections.abc import Generator, Iterable, Sequence
from functools import cache
from itertools import product

import kortdomino as kd
from kortdomino._common.variant_facts import hooks_in_use


class Arithmetic:
    """Works out what cards make, from the values of the pieces and the variants' own hooks."""

    def __init__(self, rules: kd.Rules, variants: Iterable[object]) -> None:
        self._rules, self._results = rules, cache(self._work_out)
        self._made_of: dict[tuple[int, int], Sequence[int]] = {}
        if "combine_values" in hooks_in_use(rules):
            try:
                entries = rules.to_dict()["variants"]
                found = [kd.load_variant(**entry, among=variants) for entry in entries]
            except kd.VariantError as error:  # as `check_game` promises
                raise kd.RecordError(str(error), kd.RecordErrorCode.UNKNOWN_VARIANT) from error
            kd.make_rules(rules.players, variants=[*found, _Listener(self._made_of)])

    def adds_up(self, domino: kd.Domino, cards: Iterable[kd.Card]) -> bool:
        values = tuple(sorted(map(self._rules.card_values, cards)))
        return not self._results(values).isdisjoint(self._rules.domino_values(domino))

    def _work_out(self, values: tuple[tuple[int, ...], ...]) -> set[int]:
        """Return all that some cards make, given the values that each may take."""
        if len(values) == 1:
            return set(values[0])
        if not self._made_of:
            return {a + b for a, b in product(values[0], self._results(values[1:]))}
        results: set[int] = set()
        for sides in list(product((True, False), repeat=len(values) - 1))[1:]:
            left = values[0], *(each for each, side in zip(values[1:], sides, strict=True) if side)
            right = tuple(each for each, side in zip(values[1:], sides, strict=True) if not side)
            for a, b in product(self._results(left), self._results(right)):
                results.update(self._made_of.get((max(a, b), min(a, b)), ()))
        return results


class _Listener:
    """A variant that changes nothing, but notes what the others make of each two numbers."""

    name = "kit-listener"

    def __init__(self, made_of: dict[tuple[int, int], Sequence[int]]) -> None:
        self._made_of = made_of

    @kd.hookimpl(wrapper=True)
    def kortdomino_combine_values(
        self, a: int, b: int
    ) -> Generator[None, Sequence[int], Sequence[int]]:
        self._made_of[a, b] = yield
        return self._made_of[a, b]


_recent: dict[kd.Rules, Arithmetic] = {}


def arithmetic_for(rules: kd.Rules, variants: Iterable[object]) -> Arithmetic:
    """Return the arithmetic of some rules. Setting one up can be slow, so a few are kept."""
    if (found := _recent.get(rules)) is None:
        if len(_recent) >= 16:
            _recent.clear()
        found = _recent[rules] = Arithmetic(rules, variants)
    return found
