"""Several games in a row, with a rotating start and running totals."""

from __future__ import annotations

from operator import add
from types import EllipsisType

import attrs

from kortdomino._common.limits import MAX_GAMES, MAX_SCORE, whole_number
from kortdomino._common.phrases import as_html, counted, print_briefly, spaced
from kortdomino._common.seeds import as_seed, derived_seed
from kortdomino._core.game import Game
from kortdomino._core.rules.actions import Action
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import RulesError

__all__ = ["Series"]


@attrs.frozen
class _Standings:
    """What some finished games add up to."""

    seat_totals: tuple[int, ...]
    team_totals: tuple[int, ...]
    has_result: bool = False
    """Whether any of the games had a winner, or gave anyone a score."""

    def plus(self, game: Game) -> _Standings:
        """Return the standings with one more game, if that game is over."""
        if game.outcome is None:
            return self
        scores = game.outcome.scores
        team_scores = [max(scores[seat] for seat in team) for team in game.rules.teams]
        return _Standings(
            tuple(map(add, self.seat_totals, scores)),
            tuple(map(add, self.team_totals, team_scores)),
            self.has_result or bool(game.outcome.winners) or any(scores),
        )


@attrs.frozen(repr=False)
class Series:
    """Several games in a row, with running totals. Each game is started by the next seat.

    Like a `Game`, it never changes, and it holds every secret. `records.dump` saves it.

    >>> from kortdomino.series import Series
    >>> series = Series.start(kd.make_rules(2), games=2, seed=7).resign(0)
    >>> series.totals, series.is_over
    ((0, 1), False)
    >>> series.next_game().game.first_player
    1
    """

    game: Game
    """The current game. A finished game stays here until you call `next_game`."""
    games: int
    """The most games that will be played."""
    target: int | None
    """The score at which the series ends early, or ``None``."""
    _earlier_games: tuple[Game, ...]
    _seed: int
    # These two keep the cost of a move and of a save from growing with the earlier games.
    _earlier_standings: _Standings
    _earlier_records: list[str] = attrs.field(eq=False)
    """The saved text of the first few earlier games. `records` fills it in."""

    @classmethod
    def start(
        cls,
        rules: Rules,
        *,
        games: int | None = None,
        target: int | None = None,
        seed: int | None = None,
        first_player: int | None = None,
    ) -> Series:
        """Deal the first game.

        Args:
            rules: From `make_rules`.
            games: The most games to play, up to 1,000. The default is one game for each seat, or
                1,000 if there is a target.
            target: End after the game in which a seat's total reaches this.
            seed: As in `Game.deal`. Each game gets a seed of its own from it, and one game's seed
                tells nothing of another's.
            first_player: The seat that starts the first game, as in `Game.deal`.

        Raises:
            RulesError: A number is out of range.
        """
        seed = as_seed(seed)
        game = Game.deal(rules, seed=game_seed(seed, 0), first_player=first_player)
        if target is not None:
            target = whole_number(target, "the target", 1, MAX_SCORE)
        if games is None:
            games = rules.players if target is None else MAX_GAMES
        return cls(
            game,
            games=whole_number(games, "the number of games", 1, MAX_GAMES),
            target=target,
            earlier_games=(),
            seed=seed,
            earlier_standings=_Standings((0,) * rules.players, (0,) * len(rules.teams)),
            earlier_records=[],
        )

    @property
    def finished_games(self) -> tuple[Game, ...]:
        """The games that are over, oldest first. The current game is among them once it ends."""
        return (*self._earlier_games, self.game) if self.game.is_over else self._earlier_games

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's `Outcome.scores`, added up over the finished games."""
        return self._earlier_standings.plus(self.game).seat_totals

    @property
    def is_over(self) -> bool:
        """Whether the last game has ended, or a total has reached the target."""
        is_reached = self.target is not None and max(self.totals) >= self.target
        return is_reached or len(self._earlier_games) + self.game.is_over == self.games

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total. It is empty until the series is over.

        With teams, the best team wins, and each game counts for a team as its best member's score.
        Nobody wins if no game had a winner and nobody scored.
        """
        standings = self._earlier_standings.plus(self.game)
        if not (self.is_over and standings.has_result):
            return ()
        best = max(standings.team_totals)
        teams = zip(self.game.rules.teams, standings.team_totals, strict=True)
        return tuple(sorted(seat for team, total in teams if total == best for seat in team))

    def after(self, action: Action | str, *, player: int | EllipsisType | None = ...) -> Series:
        """Return the series after an action in its game, as in `Game.after`."""
        return attrs.evolve(self, game=self.game.after(action, player=player))

    def resign(self, player: int) -> Series:
        """Return the series after a seat resigns, as in `Game.resign`.

        The seat plays again in the next game.
        """
        return attrs.evolve(self, game=self.game.resign(player))

    def next_game(self) -> Series:
        """Return the series with its next game dealt.

        Raises:
            RulesError: The current game is still running, or the series is over.
        """
        if not self.game.is_over:
            raise RulesError("the next game cannot be dealt until this one is over")
        if self.is_over:
            raise RulesError("the series is over")
        finished, rules = self.finished_games, self.game.rules
        game = Game.deal(
            rules,
            seed=game_seed(self._seed, len(finished)),
            first_player=(self.game.first_player + 1) % rules.players,
        )
        return attrs.evolve(
            self,
            game=game,
            earlier_games=finished,
            earlier_standings=self._earlier_standings.plus(self.game),
            earlier_records=[*self._earlier_records],
        )

    def __repr__(self) -> str:
        played = counted(len(self.finished_games), "game")
        return f"<Series for {self.game.rules}: totals {spaced(self.totals)} after {played}>"

    def _repr_html_(self) -> str:
        totals = ", ".join(f"seat {seat}: {total}" for seat, total in enumerate(self.totals))
        return as_html(f"Game {len(self._earlier_games) + 1}; totals {totals}\n{self.game}")

    _repr_pretty_ = print_briefly


def game_seed(seed: int, number: int) -> int:
    return derived_seed(seed, "series", number)
