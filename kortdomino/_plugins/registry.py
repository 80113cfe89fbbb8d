"""Registering variants with pluggy, and catching the mistakes that pluggy lets through."""

import inspect
import re
import sys
from collections.abc import Callable, Mapping
from functools import cache

import pluggy

from kortdomino._core.rules.hooks import PLAY_HOOKS
from kortdomino._errors import variant_fault
from kortdomino._plugins import hookspecs
from kortdomino._plugins.hookspecs import HOOKS, PREFIX
from kortdomino._plugins.naming import suggestion

_STANDARD = "the standard rules"


class Registry:
    """The hooks of the standard rules and of some variants, checked and in order."""

    def __init__(self, variants: Mapping[str, object]) -> None:
        self._manager = pluggy.PluginManager("kortdomino")
        self._manager.add_hookspecs(hookspecs)
        self._manager.register(hookspecs, _STANDARD)
        for name, variant in variants.items():
            self._register(name, variant)

    def standard(self, hook: str) -> pluggy.HookImpl:
        return self._all(hook)[0]

    def of_variants(self, hook: str) -> list[pluggy.HookImpl]:
        """Return plain hooks and then wrappers, each in the order that the variants were named."""
        return [impl for impl in self._all(hook) if impl.plugin_name != _STANDARD]

    def _all(self, hook: str) -> list[pluggy.HookImpl]:
        caller: pluggy.HookCaller = getattr(self._manager.hook, PREFIX + hook)
        return caller.get_hookimpls()

    def _register(self, name: str, variant: object) -> None:
        for attribute in dir(variant):
            if not attribute.startswith(PREFIX):
                continue
            value = getattr(variant, attribute, None)
            is_meant = attribute.removeprefix(PREFIX) in HOOKS or inspect.isroutine(value)
            if is_meant and self._manager.parse_hookimpl_opts(variant, attribute) is None:
                raise variant_fault(
                    name, f"{attribute} must be a plain function marked @kortdomino.hookimpl"
                )
        try:
            self._manager.register(variant, name)
        except (pluggy.PluginValidationError, ValueError) as error:
            problem = "; ".join(str(error).splitlines())
            named = re.search(rf"for hook '{PREFIX}(\w+)'.*Argument\(s\) {{(.*)}}", problem)
            if named:  # pluggy words this in its own terms
                offered = ", ".join(hook_arguments(named[1]))
                problem = (
                    f"{PREFIX}{named[1]} has no argument {named[2]}; the hook offers ({offered})"
                )
            raise variant_fault(name, problem) from error
        callers = self._manager.get_hookcallers(variant)
        if not callers:
            raise variant_fault(
                name, "it has no hooks; mark its functions with @kortdomino.hookimpl"
            )
        for caller in callers:
            for impl in caller.get_hookimpls():
                if impl.plugin is variant and (mistake := _mistake_in(impl, caller.name)):
                    raise variant_fault(name, mistake)


def hooks_of(variant: object) -> tuple[str, ...]:
    """Return the hooks that an object, a module or a class implements."""
    manager = pluggy.PluginManager("kortdomino")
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


def wanted_arguments(impl: pluggy.HookImpl) -> tuple[str, ...]:
    return impl.argnames + impl.kwargnames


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
    if impl.wrapper and hook == "extra_actions":
        return f"{name} cannot be a wrapper: every variant's actions are kept"
    offered = hook_arguments(hook)
    if inspect.ismethod(impl.function):
        first = next(iter(parameters_of(impl.function.__func__)), None)
        if first is None or first in offered:
            return f"{name} is a method, so its first argument must be self"
    for parameter in parameters_of(impl.function).values():
        if parameter.kind is parameter.KEYWORD_ONLY:
            return f"{name} cannot take the keyword-only argument {parameter.name!r}"
        if parameter.name not in offered or parameter.name not in wanted_arguments(impl):
            hint = suggestion(parameter.name, offered, "its arguments")
            return f"{name} has no argument {parameter.name!r}; {hint}"
    return None
