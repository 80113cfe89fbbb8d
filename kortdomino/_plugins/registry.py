"""Registering variants with pluggy, and catching the mistakes that pluggy lets through."""

import inspect
import sys
from collections.abc import Callable, Mapping
from functools import cache

import pluggy

from kortdomino._core.rules.choices import choice_of
from kortdomino._core.rules.hooks import PLAY_HOOKS, Hook
from kortdomino._core.rules.wording import WORDING_HOOKS
from kortdomino._errors import variant_fault
from kortdomino._plugins import hookspecs
from kortdomino._plugins.hookspecs import HOOKS, PREFIX
from kortdomino._plugins.names import suggestion


class _Manager(pluggy.PluginManager):
    """Finds the marked functions. It is given no specifications, as `_mistake_in` checks more."""

    def parse_hookimpl_opts(self, plugin: object, name: str) -> pluggy.HookimplOpts | None:
        # Most of an object's names are Python's own, and looking at each is slow.
        return None if name.startswith("__") else super().parse_hookimpl_opts(plugin, name)


class Registry:
    """The hook functions of some variants, checked and in order."""

    def __init__(self, variants: Mapping[str, object]) -> None:
        self._manager = _Manager("kortdomino")
        for name, variant in variants.items():
            self._register(name, variant)

    def functions(self, hook: str, *, wrappers: bool = False) -> tuple[Hook, ...]:
        """Return either the ordinary functions or the wrappers, in the order of the variants."""
        caller: pluggy.HookCaller | None = getattr(self._manager.hook, PREFIX + hook, None)
        found = caller.get_hookimpls() if caller else []
        return tuple(_as_hook(hook, each) for each in found if bool(each.wrapper) == wrappers)

    def _register(self, name: str, variant: object) -> None:
        for attribute in dir(variant):
            if attribute.startswith("__") or self._manager.parse_hookimpl_opts(variant, attribute):
                continue
            if _is_meant_as_hook(attribute, inspect.getattr_static(variant, attribute, None)):
                problem = f"{attribute} must be a plain function marked @kortdomino.hookimpl"
                if not attribute.startswith(PREFIX):
                    problem += "; it has never run, so delete it to keep your saved games working"
                raise variant_fault(name, problem)
        try:
            self._manager.register(variant, name)
        except ValueError as error:
            raise variant_fault(name, "; ".join(str(error).splitlines())) from error
        callers = self._manager.get_hookcallers(variant)
        if not callers:
            problem = "it has no hooks; mark its functions with @kortdomino.hookimpl"
            raise variant_fault(name, problem)
        for caller in callers:
            for impl in caller.get_hookimpls():
                if impl.plugin is variant and (mistake := _mistake_in(impl, caller.name)):
                    raise variant_fault(name, mistake)


@cache
def standard_function(hook: str) -> Hook:
    return _standard_rules().functions(hook)[0]


@cache
def _standard_rules() -> Registry:
    return Registry({"the standard rules": hookspecs})


def _is_meant_as_hook(attribute: str, value: object) -> bool:
    if attribute.startswith(PREFIX):
        is_function = inspect.isroutine(value) and not inspect.isdatadescriptor(value)
        return attribute.removeprefix(PREFIX) in HOOKS or is_function
    # The marker may lie on a wrapper that pluggy passes over, such as `functools.cache`.
    return isinstance(inspect.getattr_static(value, "kortdomino_impl", None), dict)


def hooks_of(variant: object) -> tuple[str, ...]:
    """Return the hooks that an object, a module or a class implements."""
    manager = _Manager("kortdomino")
    marks = {name: manager.parse_hookimpl_opts(variant, name) for name in dir(variant)}
    names = {mark["specname"] or name for name, mark in marks.items() if mark}
    return tuple(PREFIX + hook for hook in HOOKS if PREFIX + hook in names)


def parameters_of(function: Callable[..., object]) -> Mapping[str, inspect.Parameter]:
    if sys.version_info >= (3, 14):
        # Annotations would be evaluated, and they may name what only a type checker imports.
        from annotationlib import Format

        return inspect.signature(function, annotation_format=Format.STRING).parameters
    return inspect.signature(function).parameters


@cache
def hook_arguments(hook: str) -> tuple[str, ...]:
    return tuple(parameters_of(getattr(hookspecs, PREFIX + hook)))


def _as_hook(hook: str, impl: pluggy.HookImpl) -> Hook:
    places = map(hook_arguments(hook).index, impl.argnames + impl.kwargnames)
    return Hook(impl.plugin_name, hook, impl.function, choice_of(tuple(places)))


def _mistake_in(impl: pluggy.HookImpl, name: str) -> str | None:
    hook = name.removeprefix(PREFIX)
    if hook == name or hook not in HOOKS:
        if impl.optionalhook:  # written for a later release
            return None
        names = [PREFIX + known for known in HOOKS]
        return f"there is no hook {name}; {suggestion(PREFIX + hook, names, 'hooks')}"
    if impl.tryfirst or impl.trylast:
        return f"{name} cannot use tryfirst or trylast: the caller's order of variants decides"
    if impl.hookwrapper:
        return f"{name} cannot use hookwrapper; use wrapper=True"
    if impl.wrapper and hook in PLAY_HOOKS:
        return f"{name} runs during play, so it cannot be a wrapper"
    if impl.wrapper and hook in WORDING_HOOKS:
        return f"{name} cannot be a wrapper: each variant has its own texts"
    if impl.wrapper and hook == "extra_actions":
        return f"{name} cannot be a wrapper: every variant's actions are kept"
    if impl.wrapper and not inspect.isgeneratorfunction(impl.function):
        return f"{name} is marked wrapper=True, but it is not a generator: it must yield once"
    offered = hook_arguments(hook)
    if inspect.ismethod(impl.function):
        first = next(iter(parameters_of(impl.function.__func__)), None)
        if first is None or first in offered:
            return f"{name} is a method, so its first argument must be self"
    for parameter in parameters_of(impl.function).values():
        if parameter.kind is parameter.KEYWORD_ONLY:
            return f"{name} cannot take the keyword-only argument {parameter.name!r}"
        if parameter.name not in offered or parameter.name not in impl.argnames + impl.kwargnames:
            hint = suggestion(parameter.name, offered, "the hook offers")
            return f"{name} has no argument {parameter.name!r}; {hint}"
    return None
