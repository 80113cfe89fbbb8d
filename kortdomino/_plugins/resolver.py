"""Asking one question of every variant, and settling on one answer."""

import inspect
from collections.abc import Callable, Generator, Mapping
from typing import Any, cast

import pluggy

from kortdomino._core.rules.hooks import PLAY_HOOKS, PlayHook, PlayHooks
from kortdomino._core.rules.subsets import picker
from kortdomino._errors import RulesError, VariantConflictError, place_of, quoted, variant_fault
from kortdomino._plugins.hookspecs import PREFIX
from kortdomino._plugins.registry import Registry, hook_arguments, wanted_arguments

Arguments = Mapping[str, object]
Check = Callable[[object], object]
Answers = list[tuple[str, Any]]
"""Each variant that has an opinion, by name, and its checked answer."""
Merge = Callable[[Answers, str, Arguments], object]


class Resolver:
    """Answers questions. A function is called once for each distinct set of its own arguments."""

    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self._answers: dict[tuple[object, ...], object] = {}

    def asker(
        self, hook: str, check: Check, merge: Merge, sources: set[str]
    ) -> Callable[[Arguments], object]:
        """Return a function that settles a hook, and adds to `sources` whoever has a say."""
        impls, standard = self.registry.of_variants(hook), self.registry.standard(hook)
        wrappers = [impl for impl in impls if impl.wrapper]
        plain = [impl for impl in impls if not impl.wrapper]

        def ask(arguments: Arguments) -> object:
            answers: Answers = []
            for impl in plain:
                if (given := self._answer(impl, hook, check, arguments)) is not None:
                    answers.append((impl.plugin_name, given))
                    sources.add(impl.plugin_name)
            if answers:
                answer = merge(answers, hook, arguments)
            else:
                answer = self._answer(standard, hook, check, arguments)
            for impl in wrappers:
                adjusted = self._answer(impl, hook, check, arguments, answer)
                if adjusted != answer:
                    sources.add(impl.plugin_name)
                answer = adjusted
            return answer

        return ask

    def _answer(
        self,
        impl: pluggy.HookImpl,
        hook: str,
        check: Check,
        arguments: Arguments,
        so_far: object = None,
    ) -> object:
        wanted = [arguments[name] for name in wanted_arguments(impl)]
        key = (id(impl), check, so_far, *wanted)
        if key not in self._answers:
            try:
                given = impl.function(*wanted)
            except (Exception, SystemExit) as error:
                raise _raised(impl, hook, error, _about(arguments)) from error
            if impl.wrapper:
                given = _through(impl, hook, cast(Generator[None, object, object], given), so_far)
            self._answers[key] = None if given is None else _checked(impl, hook, given, check)
        return self._answers[key]

    def play_hooks(self) -> PlayHooks:
        hooks = PlayHooks(*map(self._play_hooks, PLAY_HOOKS))
        for sole, question in ((hooks.winners, "who wins"), (hooks.first_player, "who starts")):
            if len(sole) > 1:
                raise VariantConflictError(
                    f"variants {sole[0].variant!r} and {sole[1].variant!r} both implement "
                    f"{PREFIX}{sole[0].hook}; only one can say {question}"
                )
        return hooks

    def _play_hooks(self, hook: str) -> tuple[PlayHook, ...]:
        return tuple(
            PlayHook(impl.plugin_name, hook, impl.function, picker(places))
            for impl in self.registry.of_variants(hook)
            for places in [tuple(map(hook_arguments(hook).index, wanted_arguments(impl)))]
        )


def _raised(impl: pluggy.HookImpl, hook: str, error: BaseException, about: str = "") -> Exception:
    if isinstance(error, RulesError):  # from making a value, such as a Draft
        return variant_fault(impl.plugin_name, f"{PREFIX}{hook} gave a bad answer: {error}")
    return variant_fault(
        impl.plugin_name, f"{PREFIX}{hook} raised {error!r}{place_of(error)}{about}"
    )


def _checked(impl: pluggy.HookImpl, hook: str, answer: object, check: Check) -> object:
    try:
        return check(answer)
    except (TypeError, RulesError) as error:
        hint = "; if it is a wrapper, mark it wrapper=True" if inspect.isgenerator(answer) else ""
        problem = f"{PREFIX}{hook} gave a bad answer: {error}{hint}"
        raise variant_fault(impl.plugin_name, problem) from error
    except (Exception, SystemExit) as error:  # a generator runs only now
        raise _raised(impl, hook, error) from error


def _through(
    impl: pluggy.HookImpl, hook: str, wrapper: Generator[None, object, object], answer: object
) -> object:
    """Send the answer so far through a wrapper, and return what it makes of it."""
    problem = "must yield exactly once"
    try:
        for _ in wrapper:
            wrapper.send(answer)
            break
    except StopIteration as stop:
        if stop.value is not None:
            return stop.value
        problem = "returned nothing; return the answer, changed or not"
    except (Exception, SystemExit) as error:
        raise _raised(impl, hook, error) from error
    raise variant_fault(impl.plugin_name, f"the wrapper {PREFIX}{hook} {problem}")


# The three ways in which several variants' plain answers become one.


def agreed(answers: Answers, hook: str, arguments: Arguments) -> object:
    first, answer = answers[0]
    for other, differing in answers:
        if differing != answer:
            raise VariantConflictError(
                f"variants {first!r} and {other!r} disagree on {PREFIX}{hook}{_about(arguments)}: "
                f"{quoted(answer)} against {quoted(differing)}"
            )
    return answer


def _about(arguments: Arguments) -> str:
    if "a" in arguments:
        return f" for {arguments['a']} and {arguments['b']}"
    if arguments.get("seat"):  # at seat 0, they most likely disagree on every seat
        return f" for seat {arguments['seat']}"
    piece = arguments.get("card") or arguments.get("domino")
    return f" for {piece}" if piece else ""


def shared(answers: Answers, hook: str, arguments: Arguments) -> object:
    common = set.intersection(*(set(answer) for _, answer in answers))
    if not common:
        names = " and ".join(repr(name) for name, _ in answers)
        given = " against ".join(quoted(answer) for _, answer in answers)
        raise VariantConflictError(f"variants {names} disagree on {PREFIX}{hook}: {given}")
    return tuple(sorted(common))


def all_forms(answers: Answers, hook: str, arguments: Arguments) -> object:
    """Keep every variant's forms, each after its variant's name."""
    owners: dict[str, str] = {}
    for name, forms in answers:
        for form in forms:
            if owners.setdefault(form.verb, name) != name:
                raise VariantConflictError(
                    f"variants {owners[form.verb]!r} and {name!r} both add the verb "
                    f"{form.verb!r} in {PREFIX}{hook}"
                )
    return tuple((name, form) for name, forms in answers for form in forms)
