import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino.variants._bundled import Bundled


@attrs.frozen
class Solitaire(Bundled):
    """Seats one player, who tries to finish in few turns.

    >>> kd.make_rules(variants=["solitaire"]).players
    1
    """

    @kd.hookimpl
    def kortdomino_player_counts(self) -> list[int]:
        return [1]

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        rule = say("You play alone. Try to finish in as few turns as you can.")
        return translated(rule, language)
