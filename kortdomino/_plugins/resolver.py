"""Asking one question of every variant, and settling on one answer."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar, cast

import pluggy

from kortdomino._core.rules.hooks import PlayHook, PlayHooks
from kortdomino._core.rules.subsets import picker
from kortdomino._errors import RulesError, VariantConflictError, quoted
from kortdomino._plugins.hookspecs import PREFIX
from kortdomino._plugins.naming import fault
from kortdomino._plugins.registry import Registry, hook_arguments, wanted_arguments

T = TypeVar("T")


class Resolver:
    """Answers questions, and notes which variants had a say in each."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self.sources: defaultdict[str, set[str]] = defaultdict(set)

    def asker(
        self, hook: str, normalise: Callable[[object], T]
    ) -> Callable[[Mapping[str, object]], T]:
        """Return a function that settles a hook's answer for some arguments."""
        impls = self._registry.of_variants(hook)
        wrappers = [impl for impl in impls if impl.wrapper]
        plain = [impl for impl in impls if not impl.wrapper]
        standard, sources = self._registry.standard(hook), self.sources[hook]

        def ask(arguments: Mapping[str, object]) -> T:
            answers: list[tuple[str, T]] = []
            for impl in plain:
                with _blaming(impl, hook):
                    given = _call(impl, arguments)
                if given is not None:
                    answers.append((impl.plugin_name, _checked(impl, hook, given, normalise)))
                    sources.add(impl.plugin_name)
            if answers:
                answer = _agreed(answers, hook, arguments)
            else:
                answer = normalise(_call(standard, arguments))
            for impl in wrappers:
                adjusted = _checked(impl, hook, _wrap(impl, hook, arguments, answer), normalise)
                if adjusted != answer:
                    sources.add(impl.plugin_name)
                answer = adjusted
            return answer

        return ask

    def play_hooks(self) -> PlayHooks:
        hooks = PlayHooks(*map(self._play_hooks, PlayHooks._fields))
        if len(hooks.winners) > 1:
            raise VariantConflictError(
                f"variants {hooks.winners[0].variant!r} and {hooks.winners[1].variant!r} both "
                f"implement {PREFIX}winners; only one can say who wins"
            )
        return hooks

    def _play_hooks(self, hook: str) -> tuple[PlayHook, ...]:
        hooks = []
        for impl in self._registry.of_variants(hook):
            places = tuple(map(hook_arguments(hook).index, wanted_arguments(impl)))
            hooks.append(PlayHook(impl.plugin_name, PREFIX + hook, impl.function, picker(places)))
            self.sources[hook].add(impl.plugin_name)
        return tuple(hooks)


def _call(impl: pluggy.HookImpl, arguments: Mapping[str, object]) -> object:
    return impl.function(*[arguments[name] for name in wanted_arguments(impl)])


@contextmanager
def _blaming(impl: pluggy.HookImpl, hook: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise fault(impl.plugin_name, f"{PREFIX}{hook} raised {error!r}") from error


def _checked(
    impl: pluggy.HookImpl, hook: str, answer: object, normalise: Callable[[object], T]
) -> T:
    try:
        return normalise(answer)
    except (TypeError, RulesError) as error:
        hint = "; if it is a wrapper, mark it wrapper=True" if inspect.isgenerator(answer) else ""
        raise fault(impl.plugin_name, f"{PREFIX}{hook} gave a bad answer: {error}{hint}") from error
    except Exception as error:  # a generator runs only now
        raise fault(impl.plugin_name, f"{PREFIX}{hook} raised {error!r}") from error


def _agreed(answers: list[tuple[str, T]], hook: str, arguments: Mapping[str, object]) -> T:
    first, answer = answers[0]
    for other, differing in answers:
        if differing != answer:
            about = f" for {arguments['card']}" if "card" in arguments else ""
            raise VariantConflictError(
                f"variants {first!r} and {other!r} disagree on {PREFIX}{hook}{about}: "
                f"{quoted(answer)} against {quoted(differing)}"
            )
    return answer


def _wrap(
    impl: pluggy.HookImpl, hook: str, arguments: Mapping[str, object], answer: object
) -> object:
    """Send the answer so far through a wrapper, and return what it makes of it."""
    problem = "must yield exactly once"
    with _blaming(impl, hook):
        wrapper = cast(Generator[None, object, object], _call(impl, arguments))
        for _ in wrapper:
            try:
                wrapper.send(answer)
            except StopIteration as stop:
                if stop.value is not None:
                    return stop.value
                problem = "returned nothing; return the answer, changed or not"
            break
    raise fault(impl.plugin_name, f"the wrapper {PREFIX}{hook} {problem}")
