"""The kit's own match rule. It shares no code with the library's, so it can catch a fault there."""

import inspect
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any

import kortdomino as kd


class Judge:
    """Says what may be matched, from the settings and by calling the variants' hooks itself."""

    def __init__(self, rules: kd.Rules, variants: Iterable[object]) -> None:
        self.rules, self._results = rules, cache(self._work_out)
        found = variant_objects(rules, variants)
        hooks = [hook for variant in found for hook in hooks_in(variant)]
        self._vetoes = [function for name, function in hooks if name == "kortdomino_veto_match"]
        self.may_veto_actions = "kortdomino_veto_action" in dict(hooks)
        self._made_of: dict[tuple[int, int], Sequence[int]] = {}
        if "kortdomino_combine_values" in dict(hooks):
            kd.make_rules(rules.players, variants=[*found, _Listener(self._made_of)])

    def owners(self, seat: int) -> set[int]:
        """You match only your own dominoes (R5), unless the rules share those of your team."""
        teams = self.rules.teams if self.rules.shared_dominoes else ()
        return {seat}.union(*(team for team in teams if seat in team))

    def is_vetoed(self, match: kd.Match) -> bool:
        offered = {"domino": match.domino, "cards": match.cards, "rules": self.rules}
        return any(veto(*map(offered.get, _arguments(veto))) is not None for veto in self._vetoes)

    def adds_up(self, domino: kd.Domino, cards: Iterable[kd.Card]) -> bool:
        values = tuple(sorted(map(self.rules.card_values, cards)))
        return not self._results(values).isdisjoint(self.rules.domino_values(domino))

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


def variant_objects(rules: kd.Rules, given: Iterable[object]) -> list[object]:
    """Return the object of each variant of some rules, from among those given or installed."""
    try:
        return [kd.load_variant(**entry, among=given) for entry in rules.to_dict()["variants"]]
    except kd.VariantError as error:  # as `check_game` promises
        raise kd.RecordError(str(error), kd.RecordErrorCode.UNKNOWN_VARIANT) from error


def hooks_in(variant: object) -> Iterator[tuple[str, Callable[..., Any]]]:
    """Yield the full name of each hook that a variant implements, and its function."""
    for name, value in inspect.getmembers_static(variant):
        mark = getattr(getattr(value, "__func__", value), "kortdomino_impl", None)
        if isinstance(mark, dict):
            yield mark["specname"] or name, getattr(variant, name)


def _arguments(function: Callable[..., object]) -> Sequence[str]:
    code = inspect.unwrap(function).__code__
    names: Sequence[str] = code.co_varnames[inspect.ismethod(function) : code.co_argcount]
    return names


_recent: dict[int, Judge] = {}


def judge_for(rules: kd.Rules, variants: Iterable[object]) -> Judge:
    """Return the judge of some rules. Setting one up can be slow, so a few are kept."""
    # Equal rules can hold different functions, if two variants were given the same name.
    if (found := _recent.get(id(rules))) is None:
        if len(_recent) >= 16:
            _recent.clear()
        found = _recent[id(rules)] = Judge(rules, variants)
    return found
