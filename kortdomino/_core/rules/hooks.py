"""Asking the variants' functions that run during play, and checking what they answer."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple, cast

import attrs

from kortdomino._common.limits import MAX_EFFECTS, MAX_PIECES, MAX_SCORE, whole_number
from kortdomino._core.rules.actions import Action
from kortdomino._core.rules.effects import EFFECTS, AnyEffect, seats_in
from kortdomino._core.rules.subsets import Picker
from kortdomino._errors import RulesError, VariantError, place_of, variant_fault

# An app may show an error to a player, so what these hooks raise is told only in __cause__.
_SEE_HANDS = ("veto_match", "veto_action", "winners", "scores")


class PlayHook(NamedTuple):
    """One variant's function for one hook. Messages name types, since a value may hold a hand."""

    variant: str
    hook: str
    function: Callable[..., object]
    pick_arguments: Picker

    def ask(self, *arguments: object) -> object:
        try:
            return self.function(*self.pick_arguments(arguments))
        except (Exception, SystemExit) as error:
            raise self._raised(error) from error

    def reason(self, answer: object) -> str:
        if not isinstance(answer, str) or not answer:
            shown = repr(answer) if isinstance(answer, str | bool) else type(answer).__name__
            raise self._fault(f"must return a reason as text, or None, not {shown}")
        return str(answer)

    def allowed(self, actions: Sequence[Action], view: object) -> list[Action]:
        """Return the actions that this `veto_action` has no reason to forbid."""
        answers = [(action, self.ask(action, view)) for action in actions]
        return [action for action, answer in answers if answer is None or not self.reason(answer)]

    def unvetoed(
        self, domino: object, hand: tuple[object, ...], picks: Iterable[Picker], rules: object
    ) -> tuple[Picker, ...]:
        """Return the subsets of a hand that this `veto_match` has no reason to forbid."""
        function, pick_arguments, kept = self.function, self.pick_arguments, []
        for pick in picks:
            try:  # not `ask`, since a listing asks many times
                answer = function(*pick_arguments((domino, pick(hand), rules)))
            except (Exception, SystemExit) as error:
                raise self._raised(error) from error
            if answer is None or not self.reason(answer):
                kept.append(pick)
        return tuple(kept)

    def seat(self, players: int, *arguments: object) -> int | None:
        answer = self.ask(*arguments)
        with self._checking("a seat number, or None"):
            return None if answer is None else _number(answer, "a seat", 0, players - 1)

    def seats(self, players: int, *arguments: object) -> list[int] | None:
        if (items := self._items("seats", MAX_PIECES, arguments)) is None:
            return None
        with self._checking("seat numbers"):
            return [_number(item, "a seat", 0, players - 1) for item in items]

    def scores(self, players: int, *arguments: object) -> list[int] | None:
        if (items := self._items("scores", players, arguments)) is None:
            return None
        if len(items) != players:
            raise self._fault(f"must return {players} scores, one for each seat, not {len(items)}")
        with self._checking("whole numbers"):
            return [_number(item, "a score", -MAX_SCORE, MAX_SCORE) for item in items]

    def effects(self, players: int, *arguments: object) -> list[AnyEffect]:
        items = self._items("effects", MAX_EFFECTS, arguments) or []
        for item in items:
            if type(item) not in EFFECTS.values():
                what = (
                    f"the class {item.__name__}" if isinstance(item, type) else type(item).__name__
                )
                raise self._fault(f"must return values from kortdomino.effects, not {what}")
            with self._checking(f"effects for seats that exist, not {item}"):
                for seat in seats_in(cast(AnyEffect, item)):
                    whole_number(seat, "a seat", 0, players - 1)
        return cast(list[AnyEffect], items)

    def _items(self, what: str, most: int, arguments: tuple[object, ...]) -> list[object] | None:
        answer = self.ask(*arguments)
        if answer is None:
            return None
        # Where order counts, a dict would give its keys and a set another order in each process.
        is_unordered = what != "seats" and isinstance(answer, Mapping | Set)
        if is_unordered or not isinstance(answer, Iterable):
            raise self._fault(f"must return a list of {what}, or None, not {type(answer).__name__}")
        try:
            items = list(islice(answer, most + 1))  # a generator runs only now, and may be endless
        except (Exception, SystemExit) as error:
            raise self._raised(error) from error
        if len(items) > most:
            raise self._fault(f"must return at most {most:,} {what}")
        return items

    @contextmanager
    def _checking(self, wanted: str) -> Iterator[None]:
        try:
            yield
        except (TypeError, RulesError) as error:
            raise self._fault(f"must return {wanted}: {error}") from error

    def _raised(self, error: BaseException) -> VariantError:
        shown = type(error).__name__ if self.hook in _SEE_HANDS else repr(error)
        return self._fault(f"raised {shown}{place_of(error)}")

    def _fault(self, what: str) -> VariantError:
        return variant_fault(self.variant, f"kortdomino_{self.hook} {what}")


def _number(value: object, what: str, low: int, high: int) -> int:
    # A list of bools, one for each seat, must not pass for the numbers 0 and 1.
    number = value if isinstance(value, bool) else operator.index(cast(int, value))
    return whole_number(number, what, low, high)


@attrs.frozen
class PlayHooks:
    """For each hook, the functions of the variants that implement it, in the order named."""

    veto_match: tuple[PlayHook, ...]
    winners: tuple[PlayHook, ...]
    first_player: tuple[PlayHook, ...]
    veto_action: tuple[PlayHook, ...]
    turn_effects: tuple[PlayHook, ...]
    scores: tuple[PlayHook, ...]


PLAY_HOOKS = tuple(attrs.fields_dict(PlayHooks))


def first_veto(hooks: tuple[PlayHook, ...], *arguments: object) -> tuple[str, str] | None:
    """Return the first variant that has a reason to forbid something, and its reason."""
    for hook in hooks:
        if (answer := hook.ask(*arguments)) is not None:
            return hook.variant, hook.reason(answer)
    return None
