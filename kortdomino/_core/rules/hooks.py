"""The variants' functions that run during play."""

from collections.abc import Callable
from typing import NamedTuple

from kortdomino._core.rules.subsets import Picker
from kortdomino._errors import VariantError, quoted


class PlayHook(NamedTuple):
    """One variant's function for one hook."""

    variant: str
    hook: str
    function: Callable[..., object]
    pick_arguments: Picker

    def ask(self, arguments: tuple[object, ...]) -> object:
        try:
            return self.function(*self.pick_arguments(arguments))
        except VariantError:
            raise
        except Exception as error:
            raise self.fault(f"raised {error!r}") from error

    def fault(self, what: str) -> VariantError:
        return VariantError(f"variant {self.variant!r}: {self.hook} {what}")


class PlayHooks(NamedTuple):
    """For each hook, the functions of the variants that implement it, in the order named."""

    veto_match: tuple[PlayHook, ...]
    winners: tuple[PlayHook, ...]


def first_veto(hooks: tuple[PlayHook, ...], *arguments: object) -> tuple[str, str] | None:
    """Return the first variant that has a reason to forbid something, and its reason."""
    for hook in hooks:
        reason = hook.ask(arguments)
        if reason is None:
            continue
        if not isinstance(reason, str) or not reason:
            raise hook.fault(f"must return a reason as text, or None, not {quoted(reason)}")
        return hook.variant, reason
    return None
