"""The variants' functions, as the core holds and calls them."""

from collections.abc import Callable
from typing import NamedTuple

import attrs

from kortdomino._core.rules.choices import Choice
from kortdomino._errors import VariantError, place_of, variant_fault

# An app may show an error to a player, so what these hooks raise is told only in __cause__.
_SEE_HANDS = ("veto_match", "veto_action", "veto_extra", "winners", "stalemate_winners", "scores")


class Hook(NamedTuple):
    """One variant's function for one hook."""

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
