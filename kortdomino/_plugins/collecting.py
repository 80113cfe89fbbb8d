"""Collecting the functions that `Rules` hold: those that run during play, and those for wording."""

from collections.abc import Mapping

from kortdomino._core.rules.applied_variant import AppliedVariant, is_bundled
from kortdomino._core.rules.hooks import PLAY_HOOKS, Hook, PlayHooks
from kortdomino._core.rules.wording import Wording, Wordings
from kortdomino._plugins.conflicts import Opinions, conflict
from kortdomino._plugins.hookspecs import PREFIX
from kortdomino._plugins.names import origin_of, summary_of
from kortdomino._plugins.plain_errors import SUBJECTS
from kortdomino._plugins.registry import Registry

_ONE_VARIANT_ONLY = ("winners", "stalemate_winners", "first_player")


def play_hooks(
    registry: Registry, variants: Mapping[str, AppliedVariant], forms_by_variant: Opinions
) -> PlayHooks:
    hooks = {name: registry.functions(name) for name in PLAY_HOOKS}
    for name in _ONE_VARIANT_ONLY:
        if len(hooks[name]) > 1:
            problem = f"both implement {PREFIX}{name}; only one can say {SUBJECTS[name]}"
            raise conflict([hook.variant for hook in hooks[name][:2]], PREFIX + name, problem)

    names, forms = list(variants), dict(forms_by_variant)
    adding_moves = {hook.variant for hook in registry.functions("extra_actions")}
    for hook in hooks["veto_extra"]:
        # It is no mistake if an option has switched the variant's moves off.
        may_be_off = hook.variant in adding_moves and variants[hook.variant].options
        if not (forms.get(hook.variant) or may_be_off):
            raise hook.fault(
                "is called only for a variant's own moves, and it has none; "
                f"add {PREFIX}extra_actions, or use {PREFIX}veto_action"
            )

    vetoes_by_verb: dict[str, tuple[Hook, ...]] = {}
    for owner, own_forms in forms.items():
        own_vetoes = [hook for hook in hooks["veto_extra"] if hook.variant == owner]
        vetoes = sorted([*hooks["veto_action"], *own_vetoes], key=lambda h: names.index(h.variant))
        vetoes_by_verb |= {form.verb: tuple(vetoes) for form in own_forms}
    return PlayHooks(**hooks, vetoes_by_verb=vetoes_by_verb)


def wordings(
    registry: Registry,
    objects_by_name: Mapping[str, object],
    forms_by_variant: Opinions,
    hooks: PlayHooks,
) -> Wordings:
    def own_functions(variant: str, hook: str) -> tuple[Hook, ...]:
        return tuple(each for each in registry.functions(hook) if each.variant == variant)

    found = Wordings()
    for name, variant in objects_by_name.items():
        bundled, forms = is_bundled(origin_of(variant)), dict(forms_by_variant).get(name, ())
        found[name] = Wording(
            summary=summary_of(variant),
            is_bundled=bundled,
            verbs={form.verb: hooks.vetoes_by_verb[form.verb] for form in forms},
            # A subclass of a bundled variant has its own rule, so it does not inherit the words.
            describe=tuple(
                hook
                for hook in own_functions(name, "describe")
                if is_bundled(hook.function.__module__ or "") == bundled
            ),
            translate=own_functions(name, "translate"),
        )
    return found
