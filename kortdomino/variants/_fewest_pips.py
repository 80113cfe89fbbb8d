import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino.variants._bundled import Bundled


@attrs.frozen
class FewestPips(Bundled):
    """Gives a blocked or timed-out game to the team with the fewest pips left.

    Teams that tie share the win. A team that has no rival, as in ``cooperative``, wins nothing.

    >>> game = kd.new_game(2, seed=7, variants=["fewest-pips", "house:round_limit=1"])
    >>> outcome = game.after("trade 5D").after("trade 0-4").outcome
    >>> outcome.ending.value, outcome.winners
    ('round-limit', (0,))
    """

    @kd.hookimpl
    def kortdomino_stalemate_winners(
        self, seats: tuple[kd.Seat, ...], rules: kd.Rules
    ) -> list[int] | None:
        pips = {
            team: sum(domino.total for seat in team for domino in seats[seat].dominoes)
            for team in rules.teams
            if not all(seats[seat].resigned for seat in team)
        }
        if len(pips) < 2:
            return None
        return [seat for team in pips if pips[team] == min(pips.values()) for seat in team]

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        rule = say(
            "If nobody finishes, the player or team with the fewest pips left wins, as long as "
            "they have a rival."
        )
        return translated(rule, language)
