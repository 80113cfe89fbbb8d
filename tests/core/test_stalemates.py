"""Who wins a game that nobody finishes."""

import attrs
import pytest

import kortdomino as kd
from kortdomino import bots, records, render
from kortdomino.simulation import compare, simulate
from tests.helpers import position
from tests.plugins.making import rules_with


def test_the_fewest_pips_win_a_blocked_game_which_stays_blocked():
    piles = {"foundation": "JC JD JH JS QC QD", "boneyard": ""}
    variants = ["fewest-pips", "pip-scoring"]
    game = position(["QS", "QH"], ["0-3", "0-2"], variants=variants, **piles).after("trade QS")
    assert attrs.astuple(game.outcome) == ("blocked", (1,), (0, 3))
    assert render.describe_outcome(game.outcome).startswith("Seat 1 wins: no match is possible")
    assert kd.load_view(game.view(0).to_dict()) == game.view(0)
    assert records.loads(records.dumps(game)) == game


def test_a_stalemate_with_a_winner_counts_as_a_win_above_the_core():
    variants = ["fewest-pips", "house:round_limit=1"]
    report = simulate(rules_with(*variants), bots.random_bot, games=30, seed=1)
    [row] = [row for row in compare(report, report).rows() if row["measure"] == "no winner"]
    assert (report.endings["round-limit"], row["value"]) == (30, 0)


def test_a_stalemate_with_a_winner_ends_an_episode():
    envs = pytest.importorskip("kortdomino.envs", exc_type=ImportError)
    env = envs.env(2, variants=["fewest-pips", "house:round_limit=1"])
    env.reset(seed=7)
    for _ in range(2):
        env.step(envs.action_to_index(env.view(env.agent_selection), env.game.legal_actions()[-7]))
    assert (sorted(env.rewards.values()), all(env.terminations.values())) == ([-1, 1], True)


def test_a_cooperative_team_that_runs_out_of_rounds_wins_nothing():
    game = kd.new_game(variants=["cooperative:rounds=1", "fewest-pips"], seed=7)
    assert bots.play_out(game, lambda view, rng: view.legal_actions()[-1]).outcome.winners == ()


def test_evaluate_sees_who_wins_the_stalemate_in_the_last_round():
    variants = ["fewest-pips", "house:round_limit=1"]
    game = position(["3C", "KC 9D"], ["4-6", "0-1 6-6"], variants=variants).after("trade 3C")
    chances = {str(each.action): each.chance for each in bots.evaluate(game.view(1), seed=1)}
    assert (chances["match 6-6 KC"], chances["match 0-1 KC"]) == pytest.approx((0.999, 0.001))
