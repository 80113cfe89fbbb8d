"""Calling the variants' functions, and checking what those that run during play return."""

import operator
from collections.abc import Callable, Iterable, Mapping, Set
from itertools import islice
from typing import Any, NamedTuple

import attrs

from kortdomino._common.limits import MAX_EFFECTS, MAX_PIECES, MAX_SCORE, whole_number
from kortdomino._core.rules.choices import Choice
from kortdomino._core.rules.effects import AnyEffect, DrawCards
from kortdomino._errors import RulesError, VariantError, place_of, variant_fault

# An app may show an error to a player, so what these hooks raise is told only in __cause__.
_SEE_HANDS = ("veto_match", "veto_action", "veto_extra", "winners", "stalemate_winners", "scores")


class Hook(NamedTuple):
    """One variant's function for one hook.

    Messages give the type of a wrong return value, and not the value, since it may hold a hand.
    """

    variant: str
    name: str
    function: Callable[..., object]
    choose_arguments: Choice
    """From all the arguments that the hook offers, picks those that the function takes."""

    def call(self, *arguments: object) -> object:
        try:
            return self.function(*self.choose_arguments(arguments))
        except (Exception, SystemExit) as error:
            raise self.failure(error) from error

    def failure(self, error: BaseException, about: str = "") -> VariantError:
        """Return the error to raise in place of one that the function raised."""
        shown = type(error).__name__ if self.name in _SEE_HANDS else repr(error)
        return self.fault(f"raised {shown}{place_of(error)}{about}")

    def fault(self, problem: str) -> VariantError:
        return variant_fault(self.variant, f"kortdomino_{self.name} {problem}")

    def call_for_seat(self, players: int, *arguments: object) -> int | None:
        if (seat := self.call(*arguments)) is None:
            return None
        return self._numbers([seat], "a seat number, or None", "a seat", 0, players - 1)[0]

    def call_for_seats(self, players: int, *arguments: object) -> list[int] | None:
        if (seats := self._call_for_list("seats", MAX_PIECES, arguments)) is None:
            return None
        return self._numbers(seats, "seat numbers", "a seat", 0, players - 1)

    def call_for_scores(self, players: int, *arguments: object) -> list[int] | None:
        if (scores := self._call_for_list("scores", players, arguments)) is None:
            return None
        if len(scores) != players:
            raise self.fault(f"must return {players} scores, one for each seat, not {len(scores)}")
        return self._numbers(scores, "whole numbers", "a score", -MAX_SCORE, MAX_SCORE)

    def call_for_effects(self, players: int, may_draw: bool, view: object) -> list[AnyEffect]:
        effects = self._call_for_list("effects", MAX_EFFECTS, (view,)) or []
        for effect in effects:
            if not isinstance(effect, AnyEffect):
                is_class = isinstance(effect, type)
                what = f"the class {effect.__name__}" if is_class else type(effect).__name__
                raise self.fault(f"must return values from kortdomino.effects, not {what}")
            if isinstance(effect, DrawCards) and not may_draw:
                needed = "kortdomino_extra_cards, to say how far a hand may grow"
                raise self.fault(f"returned DrawCards, so a variant must implement {needed}")
            wanted = f"effects for seats that exist, not {effect}"
            self._numbers(effect._seats, wanted, "a seat", 0, players - 1)
        return effects

    def _call_for_list(
        self, what: str, most: int, arguments: tuple[object, ...]
    ) -> list[Any] | None:
        if (returned := self.call(*arguments)) is None:
            return None
        # Where order counts, a dict would give its keys, and a set another order in each process.
        is_unordered = what != "seats" and isinstance(returned, Mapping | Set)
        if is_unordered or not isinstance(returned, Iterable):
            kind = type(returned).__name__
            raise self.fault(f"must return a list of {what}, or None, not {kind}")
        try:
            items = list(islice(returned, most + 1))  # a generator runs now, and may be endless
        except (Exception, SystemExit) as error:
            raise self.failure(error) from error
        if len(items) > most:
            raise self.fault(f"must return at most {most:,} {what}")
        return items

    def _numbers(self, items: list[Any], wanted: str, each: str, low: int, high: int) -> list[int]:
        try:
            # `whole_number` refuses a bool, and `operator.index` refuses without showing the value.
            numbers = [item if isinstance(item, bool) else operator.index(item) for item in items]
            return [whole_number(number, each, low, high) for number in numbers]
        except (TypeError, RulesError) as error:
            raise self.fault(f"must return {wanted}: {error}") from error


@attrs.frozen
class PlayHooks:
    """For each hook that runs during play, the variants' functions, in the order named."""

    veto_match: tuple[Hook, ...]
    winners: tuple[Hook, ...]
    first_player: tuple[Hook, ...]
    veto_action: tuple[Hook, ...]
    turn_effects: tuple[Hook, ...]
    scores: tuple[Hook, ...]
    veto_extra: tuple[Hook, ...]
    stalemate_winners: tuple[Hook, ...]
    vetoes_by_verb: dict[str, tuple[Hook, ...]]
    """For each extra action: every `veto_action`, and its own variant's `veto_extra`."""


PLAY_HOOKS = tuple(name for name in attrs.fields_dict(PlayHooks) if name != "vetoes_by_verb")


class Veto(NamedTuple):
    variant: str
    reason: str


def first_veto(hooks: Iterable[Hook], *arguments: object) -> Veto | None:
    """Call some veto hooks in turn, until one has a reason to forbid the move."""
    for hook in hooks:
        if (reason := hook.call(*arguments)) is None:
            continue
        if not isinstance(reason, str) or not reason:
            shown = repr(reason) if isinstance(reason, str | bool) else type(reason).__name__
            raise hook.fault(f"must return a reason as text, or None, not {shown}")
        return Veto(hook.variant, str(reason))
    return None
