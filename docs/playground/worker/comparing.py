"""Comparing the editor's variant with the standard game."""

import time
from collections.abc import Callable

import kortdomino as kd
from kortdomino import bots, simulation

from .own_code import variants_for_a_new_game

_TRIAL_SECONDS = 1
_FEWEST_GAMES = 10


def compare(
    code: str, seconds: float, games: int | None, report_progress: Callable[[float], object]
) -> dict[str, object]:
    """Play so many games under each set of rules, or else as many as fit in so many seconds."""
    own, standard = kd.make_rules(variants=variants_for_a_new_game(code)), kd.make_rules()
    if own.players in standard.player_counts:
        standard = kd.make_rules(own.players)
    # As in `kortdomino compare`: the greedy bot hardly ever plays a variant's own move.
    bot = bots.planner_bot if own.extra_actions else bots.greedy_bot
    start = time.perf_counter()
    costs = [_seconds_a_game(rules, bot) for rules in (standard, own)]
    time_left = seconds - (time.perf_counter() - start)
    count = games or max(_FEWEST_GAMES, int(time_left / sum(costs)))

    def run(rules: kd.Rules, before: float, cost: float) -> simulation.Report:
        def progress(finished: int) -> None:
            report_progress((before + cost * finished / count) / sum(costs))

        return simulation.simulate(rules, bot, games=count, seed=1, progress=progress)

    reports = run(standard, 0, costs[0]), run(own, costs[0], costs[1])
    return {
        "games": count,
        "bot": bot.__name__,
        "seconds": count * sum(costs),
        "baseline": str(standard),
        "own": str(own),
        "table": str(simulation.compare(*reports)),
    }


def _seconds_a_game(rules: kd.Rules, bot: bots.Bot) -> float:
    bots.play_out(kd.Game.deal(rules, seed=0), bot)  # the first game also fills the caches
    games, start = 0, time.perf_counter()
    while (spent := time.perf_counter() - start) < _TRIAL_SECONDS:
        games += 1
        bots.play_out(kd.Game.deal(rules, seed=games), bot)
    return spent / games
