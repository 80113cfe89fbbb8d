from collections.abc import Sequence

import attrs

import kortdomino as kd
from kortdomino._common.language import joined, say, translated
from kortdomino.variants._bundled import Bundled


@attrs.frozen
class EqualTurns(Bundled):
    """Plays the round to its end. Everyone who has finished by then shares the win.

    A round is as many turns as there are seats, not counting those that `effects.PlayAgain` gives.
    So a reversal or a skip can leave the players with unequal numbers of turns.

    >>> rules = kd.make_rules(2, variants=["equal-turns"])
    >>> game = kd.Game.from_position(rules, hands=["AS", "2S"], dominoes=["0-1", "0-2"])
    >>> game.after("match 0-1 AS").after("match 0-2 2S").outcome
    <Outcome: won by seats 0, 1>
    """

    tie_break: bool | None = None
    """Whether, of those who finish, the team that has laid the most cards in matches wins."""

    @kd.hookimpl
    def kortdomino_winners(
        self, seats: tuple[kd.Seat, ...], history: Sequence[kd.Turn], rules: kd.Rules
    ) -> list[int]:
        sides = rules.teams if rules.shared_dominoes else [[seat] for seat in range(len(seats))]
        cleared = [side for side in sides if not any(seats[seat].dominoes for seat in side)]
        finished = [seat for side in cleared for seat in side if not seats[seat].resigned]
        if self.tie_break and finished:
            cards = [sum(len(match.cards) for match in seat.matches) for seat in seats]
            laid = {
                seat: sum(cards[mate] for mate in team) for team in rules.teams for seat in team
            }
            most = max(laid[seat] for seat in finished)
            finished = [seat for seat in finished if laid[seat] == most]
        again = kd.effects.PlayAgain()
        if len(history) >= rules.round_limit * len(seats):  # the round cannot be played out
            return finished
        if not finished or again in history[-1].effects:
            return []
        # Only the last round gets this far, so an ordinary turn never reads the whole history.
        counted = sum(again not in turn.effects for turn in history)
        return [] if counted % len(seats) else finished

    @kd.hookimpl
    def kortdomino_describe(self, language: str, rules: kd.Rules) -> str:
        if rules.shared_dominoes and len(rules.teams) < rules.players:
            when = say("When a team has no dominoes left, the round is played to its end.")
        else:
            when = say("When someone has no dominoes left, the round is played to its end.")
        who = say("Everyone who has finished by then shares the win.")
        if self.tie_break:
            who = say(
                "Of those who have finished by then, the player or team that has laid the most "
                "cards in matches wins. Any who are still level share the win."
            )
        return translated(joined(" ", [when, who]), language)
