import attrs

import kortdomino as kd


@attrs.frozen
class Solitaire:
    """Seats one player, who tries to finish in few turns.

    >>> kd.make_rules(variants=["solitaire"]).players
    1
    """

    @kd.hookimpl
    def kortdomino_player_counts(self) -> list[int]:
        return [1]
