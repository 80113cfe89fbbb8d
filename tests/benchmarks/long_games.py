"""How loading a record, and making a move, scale with the length of the game."""

import statistics
import timeit
import tracemalloc

import kortdomino as kd
from kortdomino import records


def after_trading(game, turns):
    for _ in range(turns):
        game = game.after(kd.TradeCards(game.seats[game.turn.player].hand))
    return game


def time_ratio(first, second, rounds):
    times = [
        (timeit.timeit(first, number=1), timeit.timeit(second, number=1)) for _ in range(rounds)
    ]
    return statistics.median(later / earlier for earlier, later in times)


def peak_memory(record):
    tracemalloc.start()
    records.loads(record)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


if __name__ == "__main__":
    opening = kd.new_game(12, variants=["house:round_limit=10000"], seed=1)
    short, long = after_trading(opening, 10_000), after_trading(opening, 100_000)
    small, large = records.dumps(short), records.dumps(long)
    loading = time_ratio(lambda: records.loads(small), lambda: records.loads(large), 7)
    memory = peak_memory(large) / peak_memory(small)
    print(f"loading 100,000 moves over 10,000: time {loading:.1f}, peak memory {memory:.1f}")
    moving = time_ratio(lambda: after_trading(opening, 200), lambda: after_trading(short, 200), 101)
    print(f"200 moves from turn 10,000 over 200 from turn 1: time {moving:.2f}")
