"""Kortdomino as an OpenSpiel game, so that OpenSpiel's own ISMCTS can play it.

Needs `open_spiel`, and the `rl` extra for the action numbers. Run it to see one game.
"""

import random
from collections.abc import Sequence
from functools import partial
from typing import Any
from urllib.parse import quote, unquote

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import kortdomino as kd
from kortdomino import bots, envs

# OpenSpiel wants all randomness in chance nodes. A `kd.Game` takes all of its own from its seed, so
# the first few nodes each pick one byte of that.
SEED_BYTES = 8

GAME_TYPE = pyspiel.GameType(
    short_name="kortdomino",
    long_name="Kortdomino",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=30,
    min_num_players=1,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=False,
    parameter_specification={"players": 0, "variants": ""},
)


class KortdominoGame(pyspiel.Game):
    """Any rules. Under installed variants, `pyspiel.load_game(str(game))` makes it again."""

    def __init__(self, players: int | None = None, *, variants: Sequence[object] = ()) -> None:
        self.rules = rules = kd.make_rules(players, variants=variants)
        self.variants = variants
        actions = envs.env(players, variants=variants).action_space("player_0")
        info = pyspiel.GameInfo(
            num_distinct_actions=int(actions.n),
            max_chance_outcomes=256,
            num_players=rules.players,
            min_utility=0.0,
            max_utility=1.0,
            # A turn has at most a match for each of 20 dominoes, and a pass.
            max_game_length=rules.round_limit * rules.players * 21,
        )
        # OpenSpiel's own syntax uses "=" and ",", so each variant's text is percent-encoded.
        names = "+".join(quote(str(variant)) for variant in rules.variants)
        super().__init__(GAME_TYPE, info, {"players": rules.players, "variants": names})

    def __reduce__(self) -> tuple[object, ...]:
        return partial(KortdominoGame, variants=self.variants), (self.rules.players,)

    def new_initial_state(self) -> "KortdominoState":
        return KortdominoState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, kind: Any = None, params: object = None) -> "Observer":
        if not isinstance(kind, pyspiel.IIGObservationType):  # OpenSpiel's way to ask for the usual
            return Observer(sees_hand=True)
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("an observer sees the table, with one seat's hand or with none")
        return Observer(sees_hand=kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)


class LoadedGame(KortdominoGame):
    """What `pyspiel.load_game` makes. OpenSpiel crashes on exit if it is given a function."""

    def __init__(self, parameters: dict[str, Any]) -> None:
        names = filter(None, parameters.get("variants", "").split("+"))
        super().__init__(parameters.get("players") or None, variants=list(map(unquote, names)))


pyspiel.register_game(GAME_TYPE, LoadedGame)


class Observer:
    """Tells what a seat or a spectator knows, as text: the table, and every move so far."""

    def __init__(self, *, sees_hand: bool) -> None:
        self.sees_hand, self.tensor, self.dict = sees_hand, None, {}

    def set_from(self, state: "KortdominoState", player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: "KortdominoState", player: int) -> str:
        if state.position is None:
            return "not dealt yet"
        view = state.position.view(player if self.sees_hand else None)
        turns = [*view.history, view.turn]
        return "\n".join([str(view), *(", ".join(map(str, turn.actions)) for turn in turns)])


class KortdominoState(pyspiel.State):
    """A position. Actions are numbered as in `kortdomino.envs`, and each winner gets 1."""

    def __init__(self, game: KortdominoGame, position: kd.Game | None = None) -> None:
        super().__init__(game)
        self.rules, self.seed = game.rules, b""
        self.start = self.position = position

    def __reduce__(self) -> tuple[object, ...]:
        return KortdominoState, (self.get_game(), self.start), self.history()

    def __setstate__(self, history: list[int]) -> None:
        for action in history:
            self.apply_action(action)

    def current_player(self) -> int:
        if self.position is None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.position.is_over else self.position.turn.player

    def is_terminal(self) -> bool:
        return self.position is not None and self.position.is_over

    def returns(self) -> list[float]:
        winners = self.position.outcome.winners if self.is_terminal() else ()
        return [float(seat in winners) for seat in range(self.rules.players)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / 256) for byte in range(256)]

    def _legal_actions(self, player: int) -> list[int]:
        view = self.position.view(player)
        return sorted(envs.action_to_index(view, action) for action in view.legal_actions())

    def _apply_action(self, action: int) -> None:
        if self.position is not None:
            view = self.position.view(self.position.turn.player)
            self.position = self.position.after(envs.index_to_action(view, action))
            return
        self.seed += bytes([action])
        if len(self.seed) == SEED_BYTES:
            self.position = kd.Game.deal(self.rules, seed=int.from_bytes(self.seed))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        return str(envs.index_to_action(self.position.view(player), action))

    def __str__(self) -> str:
        return f"seed {self.seed.hex()}" if self.position is None else str(self.position)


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
