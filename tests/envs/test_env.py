import copy
import pickle
import random

import numpy as np
import pettingzoo
import pytest
from hypothesis import given
from pettingzoo.test import api_test, seed_test

import kortdomino as kd
from kortdomino import bots, envs, render
from kortdomino.testing import strategies
from tests.helpers import BUNDLED, any_rules, position
from tests.plugins.making import variant

TABLES = [*((players, []) for players in (2, 3, 6)), *((None, [name]) for name in BUNDLED)]


# PettingZoo warns of both for any masked game that is not on its own list.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.parametrize(("players", "variants"), TABLES)
def test_pettingzoos_own_checks(players, variants):
    api_test(envs.env(players, variants=variants), num_cycles=300)
    seed_test(lambda: envs.env(players, variants=variants))


def env_at(game):
    env = envs.env(game.rules.players, variants=game.rules.variants)
    env.reset(seed=game.seed)
    for turn in (*game.history, game.turn):
        for action in turn.actions:
            env.step(np.int64(envs.action_to_index(env.view(env.agent_selection), action)))
    assert env.game == game
    return env


@given(strategies.games(any_rules))
def test_the_mask_is_exactly_the_legal_actions(game):
    env = env_at(game)
    view, legal = env.view(env.agent_selection), game.legal_actions()
    lowest = {}
    for index in range(env.action_space(env.agent_selection).n):
        try:
            action = envs.index_to_action(view, index)
        except kd.RulesError:
            continue
        lowest.setdefault(action, index)
    mask = env.observe(env.agent_selection)["action_mask"]
    assert list(np.flatnonzero(mask)) == sorted(lowest[action] for action in legal)
    for agent in env.agents:
        seen = env.observe(agent)
        assert env.observation_space(agent).contains(seen)
        assert seen["action_mask"].any() == (agent == env.agent_selection)


def test_the_documented_indices():
    view = position(["AS 2S 3S", ""], ["0-1 0-3", "0-2"]).view(0)
    moves = ["match 0-1 AS", "match 0-3 AS 2S", "match 0-3 3S", "trade AS", "trade 0-3", "pass"]
    assert [envs.action_to_index(view, move) for move in moves] == [0, 33, 34, 155, 187, 191]
    for move in ("trade 4S", "match 0-2 2S", "trade 0-2", "trade AS AS"):
        with pytest.raises(kd.RulesError, match="lacks the pieces"):
            envs.action_to_index(view, move)
    for index in (-1, 192, 7, 62, 188):
        with pytest.raises(kd.RulesError):
            envs.index_to_action(view, index)


def test_the_documented_observation():
    env = envs.env()
    env.reset(seed=7)
    env.step(envs.action_to_index(env.view("player_0"), "match 1-4 5D"))
    game, rules = env.game, env.rules
    parts = np.split(env.observe("player_1")["observation"], np.cumsum([260, 405, 52, 52, 27]))
    assert [rules.cards[i] for i in parts[0].reshape(5, 52).argmax(1)] == list(game.seats[1].hand)
    for rows, seat in zip(parts[1].reshape(3, 5, 27), (1, 2, 0), strict=True):
        assert [rules.dominoes[i] for i in rows.nonzero()[1]] == list(game.seats[seat].dominoes)
    assert [rules.cards[i] for i in parts[2].nonzero()[0]] == list(game.discard_pile)
    assert (parts[3].sum(), parts[4].sum()) == (52 - 5 - 1 - 1, 12)
    assert list(parts[5]) == pytest.approx([1, 1, 0.8, 0, 0, 1, 0, 0, 1, 1, 36 / 52, 0])


def results(env, bot):
    found = {}
    env.reset(seed=7)
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            found[agent] = (reward, terminated, truncated)
            env.step(None)
        else:
            assert reward == 0
            view = env.view(agent)
            env.step(envs.action_to_index(view, bot(view, random.Random(0))))
    return [found[agent] for agent in env.possible_agents]


def last_action(view, rng):
    return view.legal_actions()[-1]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (variant(winners=lambda: [0, 2]), [(1, True, False), (-1, True, False), (1, True, False)]),
        (variant(card_values=lambda: []), [(0, True, False)] * 3),
        ("house:round_limit=2", [(0, False, True)] * 3),
    ],
)
def test_rewards_come_at_the_end(rule, expected):
    assert results(envs.env(variants=[rule]), last_action) == expected


def test_a_real_win_is_rewarded():
    env = envs.env()
    rewards = [reward for reward, *_ in results(env, bots.greedy_bot)]
    assert rewards == [1 if seat in env.game.outcome.winners else -1 for seat in range(3)]
    with pytest.raises(kd.RulesError, match="call reset"):
        env.step(None)


def test_it_copies_and_pickles_in_mid_game():
    env = env_at(kd.new_game(variants=["strict-kings"], seed=7).after("match 1-4 5D"))
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    index = env.observe("player_0")["action_mask"].argmax()
    for each in (env, *twins):
        each.step(index)
    assert all(twin.game == env.game for twin in twins)
    for each in (env, *twins):
        each.reset()
    assert {each.game.seed for each in (env, *twins)} == {env.game.seed} != {7}


def test_a_masked_action_changes_nothing():
    env = envs.env()
    with pytest.raises(kd.RulesError, match="call reset"):
        env.step(0)
    env.reset(seed=7)
    with pytest.raises(kd.IllegalActionError):
        env.step(191)
    assert env.game == kd.new_game(seed=7)


def test_it_is_registered_and_renders(capsys):
    env = pettingzoo.make("aec", "kortdomino-v0", players=2, render_mode="ansi")
    env.reset(seed=7)
    assert env.render() == render.to_text(env.game.view(0), names=["player_0", "player_1"])
    envs.env(2, render_mode="human").reset(seed=7)
    assert capsys.readouterr().out == env.render() + "\n\n"
    with pytest.raises(kd.RulesError, match="render_mode"):
        envs.env(render_mode="rgb_array")
