"""The environment itself."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, SupportsIndex, TypedDict, cast

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

import kortdomino as kd
from kortdomino import render
from kortdomino._common.seeds import next_episode_seed
from kortdomino.envs._actions import action_count, action_to_index, index_to_action
from kortdomino.envs._observations import Encoder

_RENDER_MODES = ["ansi", "human"]


class Observation(TypedDict):
    """What an agent is shown. Both parts are built from its seat's `View` alone."""

    observation: np.ndarray[tuple[int], np.dtype[np.float32]]
    """The table, as numbers from 0 to 1."""
    action_mask: np.ndarray[tuple[int], np.dtype[np.int8]]
    """1 at the index of each legal action; all 0 out of turn."""


class KortdominoEnv(AECEnv):  # type: ignore[misc]
    """A PettingZoo AEC environment whose agents are ``player_0`` and up. `env` makes one."""

    metadata: ClassVar[dict[str, object]] = {
        "name": "kortdomino_v0",
        "render_modes": _RENDER_MODES,
        "is_parallelizable": False,
    }

    rules: kd.Rules
    """The rules in force."""

    def __init__(self, rules: kd.Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise kd.RulesError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self._game: kd.Game | None = None
        self._encoder = Encoder(rules)
        shape = self._encoder.encode(kd.Game.deal(rules, seed=0).view(0)).shape
        actions = action_count(rules)
        # Each agent has its own spaces, so that seeding one leaves the others alone.
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> kd.Game:
        """The game being played, secrets and all: for saving it, not for an agent."""
        if self._game is None:
            raise kd.RulesError("call reset() before using the environment")
        return self._game

    def view(self, agent: str) -> kd.View:
        """Return what an agent knows, for a bot or for `action_to_index`."""
        if agent not in self.possible_agents:
            raise kd.RulesError(f"the agents are {', '.join(self.possible_agents)}, not {agent!r}")
        return self.game.view(self.possible_agents.index(agent))

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """Return the space of an agent's observations."""
        return cast(spaces.Space[Observation], self.observation_spaces[agent])

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        """Return the space of an agent's action indices."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """Deal the game that `new_game` deals for this seed. ``options`` is ignored.

        With no seed, the deal follows from the last one, so one seed fixes a series of games.
        """
        if seed is None and self._game is not None:
            seed = next_episode_seed(self._game.seed)
        self._game = kd.Game.deal(self.rules, seed=seed)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._game.turn.player]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        """Return an agent's observation and action mask."""
        view = self.view(agent)
        mask = np.zeros(action_count(self.rules), np.int8)
        mask[[action_to_index(view, action) for action in view.legal_actions()]] = 1
        return {"observation": self._encoder.encode(view), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Play the selected agent's action, or ``None`` for it once the game is over.

        An illegal action raises `IllegalActionError` or `RulesError`, and changes nothing.
        """
        game = self.game
        if game.is_over:
            if not self.agents:
                raise kd.RulesError("every agent is done; call reset()")
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("the action may be None only once the game is over")
        self._game = game = game.after(index_to_action(game.view(game.turn.player), action))
        self.agent_selection = self.possible_agents[game.turn.player]
        if game.outcome is not None:
            self._finish(game.outcome)
        if self.render_mode == "human":
            self.render()

    def _finish(self, outcome: kd.Outcome) -> None:
        ended = self.truncations if outcome.ending is kd.Ending.ROUND_LIMIT else self.terminations
        for seat, agent in enumerate(self.possible_agents):
            ended[agent] = True
            if outcome.winners:
                self.rewards[agent] = 1.0 if seat in outcome.winners else -1.0
        self._accumulate_rewards()

    def render(self) -> str | None:
        """Return (``ansi``) or print (``human``) the table as the seat to move sees it."""
        game = self.game
        view = game.view(None if game.is_over else game.turn.player)
        text = render.to_text(view, names=self.possible_agents)
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing: the environment holds no resources."""


def env(
    players: int | None = None, *, variants: Iterable[object] = (), render_mode: str | None = None
) -> KortdominoEnv:
    """Make an environment.

    Args:
        players: As for `make_rules`.
        variants: As for `make_rules`.
        render_mode: ``"ansi"``, ``"human"`` or ``None``.
    """
    return KortdominoEnv(kd.make_rules(players, variants=variants), render_mode)
