import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino.variants._bundled import Bundled


@attrs.frozen
class PipScoring(Bundled):
    """Gives each winner the pips left on the other teams' dominoes.

    >>> kd.new_game(2, seed=7, variants=["pip-scoring"]).resign(0).outcome.scores
    (0, 35)
    """

    @kd.hookimpl
    def kortdomino_scores(
        self, seats: tuple[kd.Seat, ...], winners: tuple[int, ...], rules: kd.Rules
    ) -> list[int]:
        pips = [sum(domino.total for domino in seat.dominoes) for seat in seats]
        own_side = {seat: sum(pips[ally] for ally in team) for team in rules.teams for seat in team}
        return [sum(pips) - own_side[seat] if seat in winners else 0 for seat in range(len(seats))]

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        rule = say("A winner scores one point for each pip that is left on the rivals' dominoes.")
        return translated(rule, language)
