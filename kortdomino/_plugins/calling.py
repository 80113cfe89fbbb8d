"""Calling every variant's function for one setting, and settling on one value.

pluggy's own call cannot do this. With `firstresult` it stops at the first value, and so misses a
conflict. Without it, a wrapper is sent a list of values.
"""

import copy
import inspect
from collections import defaultdict
from collections.abc import Callable, Generator
from functools import cache
from typing import Any, TypeVar, cast

from kortdomino._common.language import message_in
from kortdomino._core.rules.applied_variant import is_bundled
from kortdomino._core.rules.hooks import Hook
from kortdomino._errors import NotationError, RulesError, VariantError
from kortdomino._plugins.conflicts import Opinions, agreed
from kortdomino._plugins.hookspecs import PREFIX
from kortdomino._plugins.plain_errors import PAST_A_LIMIT, because_of
from kortdomino._plugins.registry import Registry, standard_function

T = TypeVar("T")


class Caller:
    """Works out settings. Each function is called once for each distinct set of its arguments."""

    def __init__(self, registry: Registry) -> None:
        self._of_variants = cache(registry.functions)
        self._returned: dict[tuple[object, ...], Any] = {}
        self.deciders: defaultdict[str, set[str]] = defaultdict(set)
        """For each hook, the names of the variants that have had a say in it."""

    def fork(self) -> "Caller":
        """Return a caller for trying other settings, whose deciders do not count here."""
        other = copy.copy(self)
        other.deciders = defaultdict(set)
        return other

    def opinions(
        self, name: str, check: Callable[[object], object], *arguments: object, about: str = ""
    ) -> Opinions:
        """Return the value of each variant that has one, before any wrapper adjusts it."""
        return [
            (hook.variant, value)
            for hook in self._of_variants(name)
            if (value := self._call(hook, check, arguments, about)) is not None
        ]

    def is_implemented(self, name: str) -> bool:
        return bool(self._of_variants(name) or self._of_variants(name, wrappers=True))

    def setting(
        self,
        name: str,
        check: Callable[[object], T],
        *arguments: object,
        about: str = "",
        merge: Callable[[Opinions, str, str], object] = agreed,
        on_change: Callable[[str, Any, Any], None] | None = None,
    ) -> T:
        """Return one setting.

        `about` goes in messages, and says which seat or piece the setting is for. `on_change` is
        called for each wrapper that makes a difference, with its name, the old value and the new.
        """
        opinions = self.opinions(name, check, *arguments, about=about)
        if opinions:
            self.deciders[name].update(dict(opinions))
            value = merge(opinions, PREFIX + name, about)
        else:
            value = self._call(standard_function(name), check, arguments, about)
        for wrapper in self._of_variants(name, wrappers=True):
            before, value = value, self._call(wrapper, check, arguments, about, so_far=value)
            if value != before:
                self.deciders[name].add(wrapper.variant)
                if on_change is not None:
                    on_change(wrapper.variant, before, value)
        return cast(T, value)

    def _call(
        self,
        hook: Hook,
        check: Callable[[object], object],
        arguments: tuple[object, ...],
        about: str,
        so_far: object = None,
    ) -> Any:
        """Return a function's checked value. Only a wrapper is given the value `so_far`."""
        wanted = hook.choose_arguments(arguments)
        key = hook.variant, id(hook.function), hook.name, check, so_far, wanted
        if key not in self._returned:
            try:
                value = hook.function(*wanted)
                if so_far is not None:
                    value = _run_wrapper(cast(Generator[None, object, object], value), so_far)
            except RulesError as error:  # from making a value, such as a Draft
                raise self._bad_value(hook, error) from error
            except (Exception, SystemExit) as error:
                raise hook.failure(error, about) from error
            self._returned[key] = None if value is None else self._checked(hook, value, check)
        return self._returned[key]

    def _checked(self, hook: Hook, value: object, check: Callable[[object], object]) -> object:
        try:
            return check(value)
        except (TypeError, RulesError, NotationError) as error:
            may_be_a_wrapper = inspect.isgenerator(value)
            hint = "; if it is a wrapper, mark it wrapper=True" if may_be_a_wrapper else ""
            raise self._bad_value(hook, error, hint) from error
        except (Exception, SystemExit) as error:  # a generator runs only now
            raise hook.failure(error) from error

    def _bad_value(self, hook: Hook, cause: Exception, hint: str = "") -> VariantError:
        """In a bundled variant, only the options can be to blame, and a player can mend those."""
        error = hook.fault(f"returned a bad value: {cause}{hint}")
        if hook.name not in PAST_A_LIMIT or not is_bundled(hook.function.__module__ or ""):
            return error
        problem = message_in(cause) or PAST_A_LIMIT[hook.name]
        return because_of([hook.variant, *self.deciders[hook.name]], error, problem)


def _run_wrapper(wrapper: Generator[None, object, object], so_far: object) -> object:
    """Send the value so far to a wrapper, and return what the wrapper makes of it."""
    try:
        for _ in wrapper:
            wrapper.send(so_far)
            break
    except StopIteration as stop:
        if stop.value is None:
            problem = "the wrapper returned nothing; return the value, changed or not"
            raise RulesError(problem) from None
        return stop.value
    raise RulesError("a wrapper must yield exactly once")
