"""Kortdomino as an OpenSpiel game, so that OpenSpiel's own ISMCTS can play it.

Needs `open_spiel`, and the `rl` extra for the action numbers. Run it to see one game.
"""

import random
from collections.abc import Sequence

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import kortdomino as kd
from kortdomino import bots, envs


class KortdominoGame(pyspiel.Game):
    """Any rules. A `kd.Game` carries its own chance, so there are no chance nodes."""

    def __init__(self, players: int | None = None, *, variants: Sequence[object] = ()) -> None:
        self.rules = rules = kd.make_rules(players, variants=variants)
        actions = envs.env(players, variants=variants).action_space("player_0")
        kind = pyspiel.GameType(
            short_name="kortdomino",
            long_name="Kortdomino",
            dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
            chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
            information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
            utility=pyspiel.GameType.Utility.GENERAL_SUM,
            reward_model=pyspiel.GameType.RewardModel.TERMINAL,
            max_num_players=rules.players,
            min_num_players=rules.players,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=False,
            provides_observation_tensor=False,
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=int(actions.n),
            max_chance_outcomes=0,
            num_players=rules.players,
            min_utility=0.0,
            max_utility=1.0,
            # A turn has at most a match for each of 20 dominoes, and a pass.
            max_game_length=rules.round_limit * rules.players * 21,
        )
        super().__init__(kind, info, {})

    def new_initial_state(self) -> "KortdominoState":
        return KortdominoState(self, kd.Game.deal(self.rules))


class KortdominoState(pyspiel.State):
    """A position. Actions are numbered as in `kortdomino.envs`, and each winner gets 1."""

    def __init__(self, game: KortdominoGame, position: kd.Game) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> int:
        return pyspiel.PlayerId.TERMINAL if self.position.is_over else self.position.turn.player

    def is_terminal(self) -> bool:
        return self.position.is_over

    def returns(self) -> list[float]:
        winners = self.position.outcome.winners if self.position.outcome else ()
        return [float(seat in winners) for seat in range(len(self.position.seats))]

    def information_state_string(self, player: int | None = None) -> str:
        view = self.position.view(self.position.turn.player if player is None else player)
        turns = [*view.history, view.turn]
        return "\n".join([str(view), *(", ".join(map(str, turn.actions)) for turn in turns)])

    def _legal_actions(self, player: int) -> list[int]:
        view = self.position.view(player)
        return sorted(envs.action_to_index(view, action) for action in view.legal_actions())

    def _apply_action(self, action: int) -> None:
        view = self.position.view(self.position.turn.player)
        self.position = self.position.after(envs.index_to_action(view, action))

    def _action_to_string(self, player: int, action: int) -> str:
        return str(envs.index_to_action(self.position.view(player), action))

    def __str__(self) -> str:
        return str(self.position.view(None))


class GreedyRollouts(mcts.RandomRolloutEvaluator):
    """Values a leaf by one game of greedy players, which is shorter than a random one."""

    def __init__(self, rng: random.Random) -> None:
        super().__init__()
        self.rng = rng

    def evaluate(self, state: KortdominoState) -> list[float]:
        end = bots.play_out(state.position, bots.greedy_bot, seed=self.rng.getrandbits(64))
        return KortdominoState(state.get_game(), end).returns()


def searcher(game: KortdominoGame, simulations: int) -> bots.Bot:
    """Return a bot that searches so many games, each dealt afresh by `sample_game`."""

    def ismcts_bot(view: kd.View, rng: random.Random) -> kd.Action:
        def imagined() -> KortdominoState:
            return KortdominoState(game, kd.sample_game(view, seed=rng.getrandbits(64)))

        search = ismcts.ISMCTSBot(
            game,
            GreedyRollouts(rng),
            uct_c=0.7,
            max_simulations=simulations,
            random_state=np.random.RandomState(rng.getrandbits(32)),
        )
        search.set_resampler(lambda state, player: imagined())
        return envs.index_to_action(view, search.step(imagined()))

    return ismcts_bot


if __name__ == "__main__":
    seated = [searcher(KortdominoGame(), simulations=100), bots.planner_bot, bots.greedy_bot]
    print(bots.play_out(kd.new_game(seed=7), seated).view(None))
