"""The environment itself."""

import copy
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, ClassVar, Self, SupportsIndex, cast

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

import kortdomino as kd
from kortdomino import render
from kortdomino._common.seeds import next_episode_seed
from kortdomino.envs._actions import holding_in, numbers_for
from kortdomino.envs._observations import Observation, encoder_for, view_to_observation

_RENDER_MODES = ["ansi", "human"]
# PettingZoo's attributes, which `reset` makes and an episode changes in place.
_EPISODE = ("agents", "rewards", "_cumulative_rewards", "terminations", "truncations", "infos")
_NOT_RESET = "call reset() before using the environment"


class _NotResetError(kd.RulesError, AttributeError):
    """It is an AttributeError too, so that ``hasattr(env, "agents")`` says no."""


class KortdominoEnv(AECEnv):  # type: ignore[misc]
    """A PettingZoo AEC environment whose agents are ``player_0`` and up. `env` makes one.

    Using it before `reset` raises `RulesError`. A copy or a pickle, even in mid-game, plays on
    without disturbing the original. :doc:`/pettingzoo` describes the spaces and the rewards.

    >>> from kortdomino import envs
    >>> env = envs.env()
    >>> env.reset(seed=7)
    >>> env.step(envs.action_to_index(env.view("player_0"), "trade 5D"))
    >>> env.agent_selection
    'player_1'

    Args:
        rules: From `make_rules`.
        render_mode: As for `env`.
    """

    metadata: ClassVar[dict[str, object]] = {
        "name": "kortdomino_v0",
        "render_modes": _RENDER_MODES,
        "is_parallelizable": False,
    }
    """The environment's name and render modes, which PettingZoo requires."""

    rules: kd.Rules
    """The rules in force."""

    def __init__(self, rules: kd.Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise kd.RulesError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.rules = rules
        self.render_mode: str | None = render_mode
        self.possible_agents: list[str] = [f"player_{seat}" for seat in range(rules.players)]
        self._game: kd.Game | None = None
        self._is_seeded = False
        shape, actions = (encoder_for(rules).size,), numbers_for(rules).size
        # Each agent has its own spaces, so that seeding one leaves the others alone.
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces: dict[str, spaces.Dict] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    if not TYPE_CHECKING:  # or a type checker would take every inherited attribute from here

        def __getattr__(self, name):
            # `last`, `agent_iter` and PettingZoo's wrappers all come here if there was no reset.
            if name in (*_EPISODE, "agent_selection", "num_agents"):
                raise _NotResetError(_NOT_RESET)
            return super().__getattribute__(name)

    def __copy__(self) -> Self:
        twin, state = object.__new__(type(self)), vars(self)
        # An action space changes too: it holds the generator that `sample` draws from.
        changing = {name: state[name] for name in (*_EPISODE, "action_spaces") if name in state}
        twin.__dict__.update(state | copy.deepcopy(changing))
        return twin

    @property
    def game(self) -> kd.Game:
        """The game being played. It holds every secret, so do not show it to an agent."""
        if self._game is None:
            raise kd.RulesError(_NOT_RESET)
        return self._game

    def view(self, agent: str) -> kd.View:
        """Return what an agent knows, for a bot or for `action_to_index`.

        Raises:
            RulesError: There is no such agent.
        """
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
        """Deal the game that `new_game` deals for this seed.

        Args:
            seed: As in `Game.deal`. Each later ``reset()`` derives its deal from the last one, so
                one seed repeats a whole run. Until a seed is given, every deal is independent.
            options: Ignored.

        Raises:
            RulesError: The seed is out of range.
        """
        if seed is None and self._is_seeded:
            seed = next_episode_seed(self.game.seed)
        self._game = kd.Game.deal(self.rules, seed=seed)
        self._is_seeded = seed is not None
        self.agents: list[str] = list(self.possible_agents)
        self.agent_selection: str = self.agents[self._game.turn.player]
        self.rewards: dict[str, float] = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations: dict[str, bool] = dict.fromkeys(self.agents, False)
        self.truncations: dict[str, bool] = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        """Return an agent's observation and action mask."""
        return view_to_observation(self.view(agent))

    def step(self, action: SupportsIndex | None) -> None:
        """Play the selected agent's action. A refused action changes nothing.

        Args:
            action: An index that the agent's mask allows, or ``None`` once the agent is done.

        Raises:
            IllegalActionError: The rules refuse the action.
            RulesError: The index is outside the space or points at an empty place.
        """
        game = self.game
        if not self.agents:
            raise kd.RulesError("every agent is done; call reset()")
        # A wrapper may have ended the agent's episode while the game still runs.
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            for agent in self.agents:  # the game cannot go on without one of its seats
                self.truncations[agent] |= not self.terminations[agent]
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("the action may be None only once the agent is done")
        own = holding_in(game, game.turn.player, game.seats[game.turn.player].hand)
        self._game = game = game.after(numbers_for(self.rules).action(action, own))
        self.agent_selection = self.possible_agents[game.turn.player]
        if game.outcome is not None:
            self._finish(game.outcome)
        if self.render_mode == "human":
            self.render()

    def _finish(self, outcome: kd.Outcome) -> None:
        # At the round limit, a winner has won by the rules, and a lone team has lost by them.
        is_undecided = not outcome.winners and len(self.rules.teams) > 1
        is_cut_short = outcome.ending is kd.Ending.ROUND_LIMIT and is_undecided
        ended = self.truncations if is_cut_short else self.terminations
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
    """Make an environment. Call its ``reset`` to deal the first game.

    >>> from kortdomino import envs
    >>> envs.env(2, variants=["jokers"]).possible_agents
    ['player_0', 'player_1']

    Args:
        players: As for `make_rules`.
        variants: As for `make_rules`.
        render_mode: ``"ansi"`` makes ``render`` return the table as text, and ``"human"`` prints
            it after every step.

    Returns:
        The bare environment, with none of PettingZoo's wrappers around it.

    Raises:
        RulesError: The player count or the render mode is impossible.
        VariantError: As for `make_rules`.
    """
    return KortdominoEnv(kd.make_rules(players, variants=variants), render_mode)
