"""Noting what each hook returns, and warning of the rules that were never seen at work.

No public call shows what a hook returned, so this module reads the hooks that `Rules` hold.
"""

from collections.abc import Iterable, Iterator, Sized
from functools import partial
from typing import Any

import attrs

import kortdomino as kd
from kortdomino.testing._judge import hooks_in, variant_objects

_PREFIX = "kortdomino_"
_WORDING_HOOKS = ("kortdomino_describe", "kortdomino_translate")
_MOST_REASONS = 30
_ADVICE = "Mend the rule or, if it is just rare, test it from a position with check_game."


class UntriedRuleWarning(UserWarning):
    """`check_variant` never saw a rule at work, so its pass says nothing about that rule.

    Either one of the variant's moves was never played, or one of its hooks never returned anything.
    The rule may have a slip, such as ``card.rank == "8"``, or it may just be rare. To make your
    tests fail for it, turn the warning into an error:

    >>> import warnings
    >>> from kortdomino.testing import UntriedRuleWarning
    >>> with warnings.catch_warnings():
    ...     warnings.simplefilter("error", UntriedRuleWarning)
    """

    variant: str
    """The variant's name."""
    hook: str | None
    """The hook's full name, or ``None`` if the warning is about a move."""
    verb: str | None
    """The move's verb, or ``None`` if the warning is about a hook."""

    def __init__(
        self, message: str = "", variant: str = "", hook: str | None = None, verb: str | None = None
    ) -> None:
        super().__init__(message)
        self.variant, self.hook, self.verb = variant, hook, verb


@attrs.define
class Log:
    """What the variants' rules have done, at every table of one check."""

    calls: int = 0
    fired: set[tuple[str, str]] = attrs.Factory(set)
    """The variant and the name of each hook that has returned something."""
    just_fired: set[tuple[str, str]] = attrs.Factory(set)
    """The same, since the search last emptied this set."""
    reasons: set[str] = attrs.Factory(set)
    """The first few distinct reasons that vetoes have given."""
    verbs_played: set[str] = attrs.Factory(set)

    def watching(self, rules: kd.Rules) -> kd.Rules:
        """Return equal rules, whose hooks report to this log."""
        in_play = attrs.asdict(rules._hooks, recurse=False)
        by_verb = in_play.pop("vetoes_by_verb")
        for hook in rules.changed_by.keys() - in_play.keys():  # the settings
            self.fired.update(_key(variant, hook) for variant in rules.changed_by[hook])
        watched: Any = {**self._watched(in_play), "vetoes_by_verb": self._watched(by_verb)}
        return attrs.evolve(rules, hooks=attrs.evolve(rules._hooks, **watched))

    def _watched(self, groups: dict[str, Any]) -> dict[str, object]:
        return {name: tuple(map(partial(_WatchedHook, self), groups[name])) for name in groups}

    def warnings(self, rules: kd.Rules, given: Iterable[object]) -> Iterator[UntriedRuleWarning]:
        for applied, variant in zip(rules.variants, variant_objects(rules, given), strict=True):
            name, is_exempt = applied.name, _waits_for_options(applied)
            for hook, function in hooks_in(variant):
                has_fired = (name, hook) in self.fired
                if hook == "kortdomino_extra_actions":
                    verbs = [form.verb for form in function() or ()]
                    has_fired = bool(verbs)
                    for verb in sorted(set(verbs) - self.verbs_played):
                        text = f"variant {name!r}: the move {verb!r} was never played. {_ADVICE}"
                        yield UntriedRuleWarning(text, name, verb=verb)
                if not (has_fired or is_exempt or hook in _WORDING_HOOKS):
                    text = f"variant {name!r}: {hook} never changed anything. {_ADVICE}"
                    yield UntriedRuleWarning(text, name, hook=hook)


class _WatchedHook:
    """Stands in for one of the hooks that `Rules` hold."""

    def __init__(self, log: Log, hook: Any) -> None:
        self._log, self._hook, self._key = log, hook, _key(hook.variant, hook.name)

    def __getattr__(self, name: str) -> object:
        return getattr(self._hook, name)

    def call(self, *arguments: object) -> object:
        self._log.calls += 1
        returned = self._hook.call(*arguments)
        if returned is None or (isinstance(returned, Sized) and not len(returned)):
            return returned
        # A generator has not run yet, so it counts only if it yields.
        return map(self._note, returned) if isinstance(returned, Iterator) else self._note(returned)

    def _note(self, returned: object) -> object:
        self._log.fired.add(self._key)
        self._log.just_fired.add(self._key)
        if isinstance(returned, str) and len(self._log.reasons) < _MOST_REASONS:
            self._log.reasons.add(returned)
        return returned


def has_play_hooks(rules: kd.Rules) -> bool:
    return any(attrs.astuple(rules._hooks, recurse=False))


def _waits_for_options(variant: kd.AppliedVariant) -> bool:
    """Some bundled hooks are idle until an option is set, and a user has nothing to mend there."""
    return variant.bundled and bool(variant.options)


def _key(variant: str, hook: str) -> tuple[str, str]:
    """A variant that is given for several seats goes by its options too, which are left out."""
    return variant.partition(":")[0], _PREFIX + hook
