"""Collecting what each variant has to say to players, for `Rules` to hold."""

from collections.abc import Mapping

from kortdomino._core.rules.hooks import Hook
from kortdomino._core.rules.values import is_bundled
from kortdomino._core.rules.wording import Wording
from kortdomino._plugins.conflicts import Opinions
from kortdomino._plugins.names import origin_of, summary_of
from kortdomino._plugins.registry import Registry


def wordings(
    registry: Registry, objects_by_name: Mapping[str, object], forms_by_variant: Opinions
) -> dict[str, Wording]:
    def own_functions(variant: str, hook: str) -> tuple[Hook, ...]:
        return tuple(each for each in registry.functions(hook) if each.variant == variant)

    def describers(name: str) -> tuple[Hook, ...]:
        """A subclass of a bundled variant has its own rule, so it does not inherit the words."""
        wanted = is_bundled(origin_of(objects_by_name[name]))
        hooks = own_functions(name, "describe")
        return tuple(hook for hook in hooks if is_bundled(hook.function.__module__ or "") == wanted)

    return {
        name: Wording(
            summary=summary_of(variant),
            verbs=tuple(form.verb for form in dict(forms_by_variant).get(name, ())),
            describe=describers(name),
            translate=own_functions(name, "translate"),
        )
        for name, variant in objects_by_name.items()
    }
