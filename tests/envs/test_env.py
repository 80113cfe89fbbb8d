import copy
import hashlib
import pickle
import random
from collections import Counter
from itertools import islice

import numpy as np
import pettingzoo
import pytest
from hypothesis import given
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.wrappers import BaseWrapper

import kortdomino as kd
from kortdomino import bots, effects, envs, render
from kortdomino.testing import strategies
from tests.generated.random_variants import random_spec, rules_and_variants
from tests.helpers import BUNDLED, PLAY_RULE_SETS, any_rules, position, scaled
from tests.plugins.making import variant
from tests.recipes import RECIPES

TABLES = [*((players, []) for players in (2, 3, 6)), *((None, [name]) for name in BUNDLED)]
TABLES += [(4, ["partners:share_dominoes=true"]), *((None, [each]) for each in RECIPES.values())]


def lively_effects(view):
    match view.turn.actions:
        case [kd.ExtraAction("give", _, domino, seat)]:
            return [effects.GiveDomino(domino, view.turn.player, seat), effects.Skip(seat)]
        case [kd.ExtraAction("swap", seat=seat)]:
            return [effects.SwapHands(view.turn.player, seat), effects.Reverse()]
        case [kd.ExtraAction("flood")]:
            return [effects.DrawDomino(view.turn.player)] * 30
        case [kd.ExtraAction("stun")]:
            return [effects.Skip(view.next_player)] * 12
    return None


FORMS = [
    kd.ActionForm("give", cards=2, domino=True, seat=True),
    kd.ActionForm("swap", seat=True),
    kd.ActionForm("flood", domino=True),
    kd.ActionForm("stun"),
]
LIVELY = variant(extra_actions=lambda: FORMS, turn_effects=lively_effects, first_player=lambda: 2)
EVERYTHING = [LIVELY, "partners", "open-hands:seat=1", "handicap:seat=3,cards=-2,dominoes=1"]
TABLES += [(4, EVERYTHING)]


# PettingZoo warns of both for any masked game that is not on its own list.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.parametrize(("players", "variants"), TABLES)
def test_pettingzoos_own_checks(players, variants):
    api_test(envs.env(players, variants=variants), num_cycles=300)
    seed_test(lambda: envs.env(players, variants=variants))


def env_at(game):
    env = envs.KortdominoEnv(game.rules, None)
    env.reset(seed=game.seed)
    for turn in (*game.history, game.turn):
        for action in () if turn.skipped else turn.actions:
            env.step(np.int64(envs.action_to_index(env.view(env.agent_selection), action)))
    assert env.game == game
    return env


NO_PAIRS = variant(veto_action=lambda action: "no" if len(str(action).split()) == 3 else None)
PLAY_RULES = [
    *PLAY_RULE_SETS,
    kd.make_rules(4, variants=[*EVERYTHING, "house:round_limit=8"]),
    kd.make_rules(variants=[LIVELY, "house:deck_count=9,set_count=9,round_limit=8"]),
    kd.make_rules(variants=[variant(extra_actions=lambda: FORMS), "house:round_limit=8"]),
    kd.make_rules(variants=[NO_PAIRS, "house:round_limit=8,must_continue=false"]),
]


def random_game(rules, seed, moves):
    game, rng = kd.Game.deal(rules, seed=seed), random.Random(seed)
    for _ in range(moves):
        if not (after := game.after(rng.choice(game.legal_actions()))).is_over:
            game = after
    return game


@given(strategies.games(any_rules))
def test_the_mask_is_exactly_the_legal_actions(game):
    check_mask(game)


@pytest.mark.parametrize("rules", PLAY_RULES, ids=str)
def test_the_mask_under_variants_that_change_play(rules):
    for seed in range(6):
        check_mask(random_game(rules, seed, moves=4 * seed))


def check_mask(game):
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
    assert all(envs.action_to_index(view, action) == index for action, index in lowest.items())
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


def test_the_indices_of_extra_actions():
    view = kd.new_game(4, variants=[LIVELY], seed=7).view(2)
    hand, own = view.hand, view.seats[2].dominoes
    give = 21 * 31 + 20 + 1
    swap = give + 10 * 20 * 3
    for action, index in [
        (kd.Pass(), give - 1),
        (kd.ExtraAction("give", hand[:2], own[0], 3), give),
        (kd.ExtraAction("give", hand[1:3], own[4], 1), give + (2 * 20 + 4) * 3 + 2),
        (kd.ExtraAction("swap", seat=0), swap + 1),
        (kd.ExtraAction("flood", domino=own[3]), swap + 3 + 3),
        (kd.ExtraAction("stun"), swap + 3 + 20),
    ]:
        assert envs.action_to_index(view, str(action)) == index
        assert envs.index_to_action(view, index) == action
    for action, why in [
        (kd.ExtraAction("knock"), "no such action"),
        (kd.ExtraAction("swap"), "no such action"),
        (kd.ExtraAction("swap", seat=2), "another seat"),
        (kd.ExtraAction("swap", seat=4), "another seat"),
        (kd.ExtraAction("flood", domino="9-9"), "lacks the pieces"),
    ]:
        with pytest.raises(kd.RulesError, match=why):
            envs.action_to_index(view, action)
    for index in (swap + 3 + 5, swap + 3 + 21):
        with pytest.raises(kd.RulesError):
            envs.index_to_action(view, index)


def test_equal_rules_with_other_hooks_keep_their_own_indices():
    hooks = [{"turn_effects": lambda: None}, {"winners": lambda: None}]
    views = [kd.new_game(variants=[variant(**hook)]).view(0) for hook in hooks]
    assert [envs.action_to_index(view, "pass") for view in views] == [671, 191]


def test_the_observations_that_variants_add():
    game = kd.new_game(4, variants=EVERYTHING, seed=7)
    game = game.after("stun").after(f"flood {game.seats[0].dominoes[0]}").after("swap to 0")
    assert (game.turn.player, game.seats[3].skips, len(game.seats[0].dominoes)) == (0, 11, 20)
    seen = env_at(game).observe("player_3")["observation"]  # it lists seats 3, 0, 1, 2
    sizes = [5 * 52, 4 * 20 * 27, 52 + 52 + 27 + 4 + 4, 4, 3, 4, 1, 4, 4]
    _, dominoes, _, first, _, skips, direction, team, full, shown = np.split(seen, np.cumsum(sizes))
    assert list(dominoes.reshape(4, -1).sum(1)) == [6, 20, 5, 5]
    assert list(first) == [0, 0, 0, 1]
    assert (list(skips), list(direction), list(team)) == ([1, 0, 0, 0], [1], [1, 0, 1, 0])
    assert list(full) == pytest.approx([0.6, 1, 1, 1])
    faces = sorted(set(game.rules.cards))
    hands = [[game.seats[1].hand.count(card) / 2 * (n == 2) for card in faces] for n in range(4)]
    assert shown.reshape(4, 52).tolist() == hands


# Each digest was made by version 0.1.0. A trained policy depends on every one of these numbers.
@pytest.mark.parametrize(
    ("players", "variants", "expected"),
    [
        (3, [], "f6ee657fb3127c9b"),
        (7, ["jokers", "double-nine", "equal-turns"], "467cbecfd45bd9c4"),
        (2, ["house:deck_count=9,set_count=3,hand_size=7,must_continue=false"], "0dba3999f3c3d3d8"),
        (1, ["solitaire", "strict-kings"], "7aaf34057564a8ad"),
    ],
)
def test_released_observations_and_indices_never_change(players, variants, expected):
    env, rng, digest = envs.env(players, variants=variants), random.Random(0), hashlib.sha256()
    for seed in (7, None):
        env.reset(seed=seed)
        for _ in env.agent_iter():
            for seen in map(env.observe, env.possible_agents):
                digest.update(seen["observation"].astype("<f4").tobytes())
                digest.update(seen["action_mask"].tobytes())
            allowed = np.flatnonzero(env.last()[0]["action_mask"])
            env.step(allowed[int(rng.random() * len(allowed))] if len(allowed) else None)
    assert digest.hexdigest()[:16] == expected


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
        ("cooperative", [(0, True, False)] * 3),
        (
            variant(round_limit=lambda: 2, stalemate_winners=lambda: [1]),
            [(-1, True, False), (1, True, False), (-1, True, False)],
        ),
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


def test_partners_are_rewarded_together():
    env = envs.env(4, variants=["partners", "pip-scoring"])
    rewards = [reward for reward, *_ in results(env, bots.greedy_bot)]
    assert rewards in ([1, -1, 1, -1], [-1, 1, -1, 1])


@pytest.mark.parametrize("make_twin", [copy.copy, copy.deepcopy])
def test_playing_a_copy_leaves_the_original_alone(make_twin):
    env, untouched = envs.env(), envs.env()
    for each in (env, untouched):
        each.reset(seed=7)
        for agent in each.agents:
            each.action_space(agent).seed(0)
    twin = make_twin(env)
    for agent in twin.agent_iter():
        seen, _, terminated, truncated, info = twin.last()
        info["seen"] = True
        is_done = terminated or truncated
        twin.step(None if is_done else twin.action_space(agent).sample(seen["action_mask"]))
    assert (twin.game.is_over, env.game, env.agents) == (True, untouched.game, untouched.agents)
    assert (env.last()[1:], env.rewards) == ((0, False, False, {}), untouched.rewards)
    assert len({each.action_space("player_0").sample() for each in (env, untouched)}) == 1


@pytest.mark.parametrize("wrap", [copy.copy, BaseWrapper])
def test_using_it_before_a_reset_says_what_to_do(wrap):
    env = wrap(envs.env())
    uses = [env.last, env.render, lambda: list(env.agent_iter()), lambda: env.observe("player_0")]
    for use in [*uses, lambda: env.rewards, lambda: env.num_agents, lambda: env.game]:
        with pytest.raises(kd.RulesError, match="call reset"):
            use()
    assert not hasattr(env, "agents")
    with pytest.raises(AttributeError, match="no attribute 'agnets'"):
        _ = env.agnets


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


def test_only_a_seed_ties_one_episode_to_the_next():
    first, second = envs.env(), envs.env()
    first.reset()
    second.reset(seed=first.game.seed)
    first.reset(), second.reset()
    assert first.game.seed != second.game.seed
    first.reset(seed=1), second.reset(seed=1)
    for _ in range(2):
        first.reset(), second.reset()
    assert first.game == second.game


def test_agents_that_a_wrapper_has_truncated_step_out():
    env = envs.env()
    env.reset(seed=7)
    env.truncations = dict.fromkeys(env.agents, True)
    for _ in env.agent_iter(max_iter=9):
        env.step(None)
    assert (env.agents, env.game.is_over) == ([], False)


@pytest.mark.parametrize("marks", ["truncations", "terminations"])
@pytest.mark.parametrize("leaver", ["player_0", "player_1", "player_2"])
def test_when_one_agent_is_ended_early_the_others_are_truncated(marks, leaver):
    env, last_seen = envs.env(), {}
    env.reset(seed=7)
    getattr(env, marks)[leaver] = True
    for agent in env.agent_iter(max_iter=20):
        seen, *last_seen[agent], _ = env.last()
        env.step(None if any(last_seen[agent]) else seen["action_mask"].nonzero()[0][-1])
    expected = {agent: [0, False, True] for agent in env.possible_agents}
    expected[leaver] = [0, marks == "terminations", marks == "truncations"]
    assert (env.agents, last_seen) == ([], expected)


@pytest.mark.parametrize("salt", range(scaled(60)))
def test_the_mask_and_the_spaces_hold_under_generated_variants(salt):
    variants = random_spec(salt).variants()
    env, rng = envs.env(variants=variants), random.Random(salt)
    env.reset(seed=salt)
    while not env.game.is_over:
        agent = env.agent_selection
        seen, view = env.observe(agent), env.view(agent)
        assert env.observation_space(agent).contains(seen)
        allowed = seen["action_mask"].nonzero()[0]
        assert Counter(envs.index_to_action(view, n) for n in allowed) == Counter(
            view.legal_actions()
        )
        env.step(rng.choice(allowed))


SHARING = "partners:share_dominoes=true"


def test_the_environment_numbers_a_team_mates_dominoes_after_the_movers():
    hands, dominoes = ["AS", "", "", ""], ["6-6", "0-2", "0-1", "0-3"]
    view = position(hands, dominoes, variants=[SHARING]).view(0)
    assert envs.action_to_index(view, "match 0-1 AS") == 5 * 31
    assert envs.index_to_action(view, 10 * 31) == kd.TradeCards("AS")


@pytest.mark.parametrize("salt", range(scaled(60)))
def test_a_view_gives_the_observation_that_the_environment_does(salt):
    rules, variants = rules_and_variants(salt)
    env, rng = envs.KortdominoEnv(rules, None), random.Random(salt)
    env.reset(seed=salt)
    for agent in islice(env.agent_iter(), 12):
        for seat, observer in enumerate(env.possible_agents):
            view, observed = env.game.view(seat), env.observe(observer)
            loaded = kd.load_view(view.to_dict(), variants=variants) if observer == agent else view
            seen = envs.view_to_observation(loaded)
            for key, array in observed.items():
                assert (seen[key].dtype, seen[key].tolist()) == (array.dtype, array.tolist())
            indices = {envs.action_to_index(view, action) for action in view.legal_actions()}
            assert set(seen["action_mask"].nonzero()[0]) == indices
        if env.game.is_over:
            break
        env.step(rng.choice(env.observe(agent)["action_mask"].nonzero()[0]))


def test_a_view_that_the_spaces_cannot_hold_is_refused():
    crowded = position(["AS", ""], ["0-1", "0-2 0-3 0-4 0-5 0-6 1-1"])
    for view, problem in (crowded.view(0), "more dominoes"), (crowded.view(None), "spectator"):
        with pytest.raises(kd.RulesError, match=problem):
            envs.view_to_observation(view)
