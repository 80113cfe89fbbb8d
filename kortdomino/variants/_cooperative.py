import attrs

import kortdomino as kd
from kortdomino._common.language import say_counted, translated
from kortdomino.variants._bundled import Bundled, Within


@attrs.frozen
class Cooperative(Bundled):
    """Puts everyone on one team, which must clear all its dominoes in a few rounds.

    >>> rules = kd.make_rules(variants=["cooperative:rounds=6"])
    >>> rules.teams, rules.shared_dominoes, rules.round_limit
    (((0, 1, 2),), True, 6)
    """

    rounds: int = attrs.field(default=2, validator=Within(1, 10_000))
    """How many rounds the team has."""

    @kd.hookimpl
    def kortdomino_teams(self, players: int) -> list[range]:
        return [range(players)]

    @kd.hookimpl
    def kortdomino_shared_dominoes(self) -> bool:
        return True

    @kd.hookimpl
    def kortdomino_round_limit(self) -> int:
        return self.rounds

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        rule = say_counted(
            "You all win together if you match everyone's dominoes in {count} round.",
            "You all win together if you match everyone's dominoes within {count} rounds.",
            self.rounds,
        )
        return translated(rule, language)
