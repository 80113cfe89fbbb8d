"""Running a simulation."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import closing

import kortdomino as kd
from kortdomino._common.bot_line_up import line_up
from kortdomino._common.limits import whole_number
from kortdomino.bots import Bot
from kortdomino.simulation._batches import Run, Tally
from kortdomino.simulation._report import Report
from kortdomino.simulation._summary import report_on
from kortdomino.simulation._workers import default_workers, tallies_of, tallies_with_workers_if_long

_LARGEST_BATCH = 100
_QUEUED_BATCHES_PER_WORKER = 4


def simulate(
    rules: kd.Rules,
    bots: Bot | Sequence[Bot],
    *,
    games: int,
    seed: int | None = None,
    rotate_start: bool = False,
    workers: int | None = 1,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play many games, moving the bots round the seats, and report on them.

    The same seed gives the same report, however many processes share the work. That holds as long
    as each bot's choice depends only on its view and its ``rng``.

    >>> from kortdomino.simulation import simulate
    >>> simulate(kd.make_rules(), bots.greedy_bot, games=90, seed=1, rotate_start=True)
    <Report of 90 games, 3 players, start rotated, seed 1>

    Args:
        rules: From `make_rules`.
        bots: One bot for each seat, or one for all of them.
        games: How many games to play.
        seed: As in `Game.deal`. The report keeps it.
        rotate_start: Let each seat in turn be the starting seat, whatever the rules would choose.
            The wins by seat then leave out the advantage of starting.
        workers: How many processes to use. With 1, the games are played in this process. With
            ``None``, a run that turns out to be long goes on with one process for each core, up to
            8, unless its bots or variants cannot be pickled. If you give an executor that has more
            workers than this machine has cores, give their number here.
        executor: Any ``concurrent.futures.Executor`` to play on instead. It is left running.
        progress: A function that is called now and then, in the caller's thread, with the number of
            games finished.

    Returns:
        Wins, scores, lengths and endings, with 95% intervals.

    Raises:
        RulesError: A number is out of range, or the number of bots is wrong.
        BotError: A bot raised an exception, called ``sys.exit`` or chose an illegal move.
        WorkerError: A bot or a variant cannot be sent to a worker, or the workers fail.
    """
    # Dealing checks the rules and the seed, and picks a seed if there is none.
    seed = kd.Game.deal(rules, seed=seed).seed
    run = Run(rules, seed, line_up(bots, rules.players), bool(rotate_start))
    games = whole_number(games, "games", 1)
    processes = default_workers() if workers is None else whole_number(workers, "workers", 1)
    if executor is not None:
        processes = max(processes, os.cpu_count() or 1)
    queue_size = processes * _QUEUED_BATCHES_PER_WORKER
    # Several queues' worth of batches keeps every worker busy until near the end.
    batch_size = max(1, min(_LARGEST_BATCH, games // (4 * queue_size)))
    batches = (range(n, min(n + batch_size, games)) for n in range(0, games, batch_size))

    total, finished = Tally(), 0
    processes = min(processes, max(2, games))
    if workers is None and executor is None:
        tallies = tallies_with_workers_if_long(run, batches, games, processes, queue_size)
    else:
        tallies = tallies_of(run, batches, processes, executor, queue_size)
    with closing(tallies) as results:
        for tally in results:
            total.update(tally)
            finished = min(finished + batch_size, games)
            if progress is not None:
                progress(finished)
    return report_on(run, games, total)
