"""Collecting the variants' functions that run during play, for `Rules` to hold."""

from kortdomino._core.rules.hooks import PLAY_HOOKS, Hook, PlayHooks
from kortdomino._core.rules.values import AppliedVariant
from kortdomino._plugins.conflicts import Opinions, conflict
from kortdomino._plugins.hookspecs import PREFIX
from kortdomino._plugins.registry import Registry

_ONE_VARIANT_ONLY = {
    "winners": "who wins",
    "stalemate_winners": "who wins a stalemate",
    "first_player": "who starts",
}


def play_hooks(
    registry: Registry, variants: tuple[AppliedVariant, ...], forms_by_variant: Opinions
) -> PlayHooks:
    hooks = {name: registry.functions(name) for name in PLAY_HOOKS}
    for name, question in _ONE_VARIANT_ONLY.items():
        if len(hooks[name]) > 1:
            problem = f"both implement {PREFIX}{name}; only one can say {question}"
            raise conflict([hook.variant for hook in hooks[name][:2]], PREFIX + name, problem)

    names, forms = [variant.name for variant in variants], dict(forms_by_variant)
    adding_moves = {hook.variant for hook in registry.functions("extra_actions")}
    for hook in hooks["veto_extra"]:
        # It is no mistake if an option has switched the variant's moves off.
        may_be_off = hook.variant in adding_moves and variants[names.index(hook.variant)].options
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
