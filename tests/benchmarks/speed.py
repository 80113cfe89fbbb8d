"""Random decisions per CPU second, for this library and its peers, interleaved in one process.

One decision is: list the legal actions, pick one uniformly, and apply it, through each library's
public API. Dealing is timed but not counted. Needs the `bench` extra.

    python tests/benchmarks/speed.py --release 3673ad8
"""

import argparse
import random
import statistics
import time
from functools import partial

import dominoes
import pyspiel
from releases import import_release
from rlcard.games.uno.game import UnoGame

import kortdomino as kd


def kortdomino_game(rules, rng, package=kd):
    game, decisions = package.Game.deal(rules, seed=rng.getrandbits(64)), 0
    while not game.is_over:
        game = game.after(rng.choice(game.legal_actions()))
        decisions += 1
    return decisions


def open_spiel_game(definition, rng):
    state, decisions = definition.new_initial_state(), 0
    while not state.is_terminal():
        # Chance is uniform in both games, and this is the cheapest way to sample it.
        decisions += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return decisions


def uno_game(game, rng):
    game.init_game()
    decisions = 0
    while not game.is_over():
        game.step(rng.choice(game.get_legal_actions()))
        decisions += 1
    return decisions


def dominoes_game(rng):
    game, decisions = dominoes.Game.new(), 0
    while game.result is None:
        game.make_move(*rng.choice(game.valid_moves))
        decisions += 1
    return decisions


OURS = "kortdomino, 3 players"
CONTENDERS = {
    OURS: partial(kortdomino_game, kd.make_rules(3)),
    "kortdomino, 12 players": partial(kortdomino_game, kd.make_rules(12)),
    **{
        f"kortdomino, {' + '.join(names)}": partial(kortdomino_game, kd.make_rules(variants=names))
        for names in (
            ["jokers", "strict-kings"],
            ["take-discard"],
            ["action-cards"],
            ["arithmetic:operations=+-*/"],
        )
    },
    "OpenSpiel gin_rummy": partial(open_spiel_game, pyspiel.load_game("gin_rummy")),
    "OpenSpiel crazy_eights": partial(open_spiel_game, pyspiel.load_game("crazy_eights")),
    "RLCard Uno": partial(uno_game, UnoGame()),
    "dominoes": dominoes_game,
}


def decisions_per_second(play, rng, seconds):
    start, decisions = time.process_time(), 0
    while (elapsed := time.process_time() - start) < seconds:
        decisions += play(rng)
    return decisions / elapsed


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument(
        "--seconds", type=float, default=0.15, help="for each contender, each round"
    )
    parser.add_argument("--warm-up", type=float, default=6, help="seconds for each contender")
    parser.add_argument("--release", action="append", default=[], help="a commit to race against")
    options = parser.parse_args()
    for commit in options.release:
        old = import_release(commit)
        CONTENDERS[f"kortdomino at {commit}"] = partial(
            kortdomino_game, old.make_rules(3), package=old
        )
    rng = random.Random(0)
    for play in CONTENDERS.values():  # to fill the match tables
        decisions_per_second(play, rng, options.warm_up)
    rounds = [
        {
            name: decisions_per_second(play, rng, options.seconds)
            for name, play in CONTENDERS.items()
        }
        for _ in range(options.rounds)
    ]
    print(f"{'':40} {'decisions/s':>11}   our 3-player rate over theirs: median (quartiles)")
    for name in CONTENDERS:
        rate = statistics.median(rates[name] for rates in rounds)
        ratios = [rates[OURS] / rates[name] for rates in rounds]
        low, _, high = statistics.quantiles(ratios)
        spread = f"({low:.2f} to {high:.2f})"
        print(f"{name:40} {rate:11,.0f}   {statistics.median(ratios):.2f} {spread}")


if __name__ == "__main__":
    main()
