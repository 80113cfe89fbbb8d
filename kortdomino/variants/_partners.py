import attrs

import kortdomino as kd
from kortdomino._common.language import joined, say, translated
from kortdomino.variants._bundled import Bundled


@attrs.frozen
class Partners(Bundled):
    """Makes a team of each two seats that sit opposite each other. They win together.

    >>> kd.make_rules(6, variants=["partners"]).teams
    ((0, 3), (1, 4), (2, 5))
    """

    share_dominoes: bool | None = None
    """Whether partners may match each other's dominoes. They must then clear both rows to win."""

    @kd.hookimpl
    def kortdomino_shared_dominoes(self) -> bool | None:
        return self.share_dominoes

    @kd.hookimpl
    def kortdomino_player_counts(self) -> range:
        return range(4, 13, 2)

    @kd.hookimpl
    def kortdomino_teams(self, players: int) -> list[tuple[int, int]]:
        return [(seat, seat + players // 2) for seat in range(players // 2)]

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        rule = [say("You and the player opposite you are partners, and you win together.")]
        if self.share_dominoes:
            rule.append(say("You may match each other's dominoes, and you must match them all."))
        return translated(joined(" ", rule), language)
