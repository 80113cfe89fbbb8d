"""Handing batches to other processes or machines."""

import multiprocessing
import os
import pickle
import re
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial

import kortdomino as kd
from kortdomino._common.bot_line_up import bot_name
from kortdomino.simulation._batches import Run, Tally

Pending = deque[Future[Tally]]

_SECONDS_TO_JUDGE = 0.1
_SECONDS_WORTH_WORKERS = 2  # starting them can take most of a second
_MOST_BY_DEFAULT = 8  # a container or a shared server shows more cores than are ours to use
_MOST_ON_WINDOWS = 61  # a pool there refuses to have more
_ADVICE = "define it at the top level of an importable module, or use one worker"
_GUARD_ADVICE = 'one cause is a script that does not start under `if __name__ == "__main__":`'


class WorkerError(kd.KortdominoError):
    """A bot or a variant cannot be sent to a worker, or the workers died or cannot be used.

    >>> from kortdomino.simulation import WorkerError, simulate
    >>> try:
    ...     simulate(kd.make_rules(), lambda view, rng: "pass", games=9, workers=2)
    ... except WorkerError as error:
    ...     print(str(error).partition(" (")[0])
    the bot <lambda> cannot be sent to a worker
    """


def default_workers() -> int:
    if multiprocessing.current_process().daemon:  # a pool's worker may not start any process
        return 1
    if hasattr(os, "process_cpu_count"):  # new in Python 3.13, where a user can override it
        cores = os.process_cpu_count()
    elif hasattr(os, "sched_getaffinity"):
        cores = len(os.sched_getaffinity(0))
    else:
        cores = os.cpu_count()
    return min(cores or 1, _MOST_BY_DEFAULT)


def tallies_with_workers_if_long(
    run: Run, batches: Iterable[range], games: int, workers: int, queue_size: int
) -> Generator[Tally, None, None]:
    """Start in this process, and hand the rest to workers if that promises to save time."""
    remaining, start = iter(batches), time.perf_counter()
    for batch in remaining:
        yield run.tally(batch)
        seconds_spent = time.perf_counter() - start
        seconds_to_go = seconds_spent * (games / batch.stop - 1)
        is_long = seconds_spent > _SECONDS_TO_JUDGE and seconds_to_go > _SECONDS_WORTH_WORKERS
        if is_long and workers > 1:
            with _own_pool(workers) as pool:
                if _can_be_sent(run, pool):
                    yield from _results(run, remaining, pool, queue_size, deque())
                    return
            break
    yield from map(run.tally, remaining)


def tallies_of(
    run: Run, batches: Iterable[range], workers: int, executor: Executor | None, queue_size: int
) -> Generator[Tally, None, None]:
    """Yield each batch's tally in order, with at most `queue_size` batches submitted at a time."""
    pending: Pending = deque()
    if executor is not None:
        try:
            yield from _results(run, batches, executor, queue_size, pending)
        finally:
            for future in pending:
                future.cancel()
    elif workers > 1:
        # No cancelling here: on Python 3.11, a pool that loses a worker trips over such futures.
        with _own_pool(workers) as pool:
            yield from _results(run, batches, pool, queue_size, pending)
    else:
        yield from map(run.tally, batches)


def _results(
    run: Run, batches: Iterable[range], executor: Executor, queue_size: int, pending: Pending
) -> Iterator[Tally]:
    task: Callable[[range], Tally] = run.tally
    if isinstance(executor, ProcessPoolExecutor):
        # Left to the pool, a failure to unpickle would kill the worker with no reason given.
        task = partial(_unpickle_and_tally, _pickled(run), _names_in(run))
    with _as_worker_errors(run):
        for batch in batches:
            pending.append(executor.submit(task, batch))
            if len(pending) >= queue_size:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _can_be_sent(run: Run, pool: Executor) -> bool:
    """Say whether a run survives pickling. A notebook's bot may fail only at the worker's end."""
    # A worker's death is not suppressed, since only the outer step makes that a `WorkerError`.
    with _as_worker_errors(run), suppress(WorkerError):
        pool.submit(_unpickle_and_tally, _pickled(run), _names_in(run), range(0)).result()
        return True
    return False


@contextmanager
def _as_worker_errors(run: Run) -> Iterator[None]:
    try:
        yield
    except kd.KortdominoError:
        raise
    # Whatever a bot or a hook raises arrives as one of ours, so the rest is the executor's doing.
    except Exception as error:
        # Dask has an error of its own for this, which is known by name so as not to import Dask.
        if isinstance(error, BrokenExecutor) or type(error).__name__ == "KilledWorker":
            problem = f"a worker died while running {_names_in(run)} ({error})"
            raise WorkerError(f"{problem}; {_GUARD_ADVICE}") from error
        cause = f"{type(error).__name__}: {error}"
        problem = f"the workers cannot be used ({cause})"
        if re.search("pickl|serializ", cause, re.IGNORECASE):
            problem = f"{_names_in(run)} cannot be sent to a worker ({cause}); {_ADVICE}"
        raise WorkerError(problem) from error


def _names_in(run: Run) -> str:
    names = [*map(bot_name, run.bots), *(variant.name for variant in run.rules.variants)]
    return " or ".join(dict.fromkeys(names))


def _pickled(run: Run) -> bytes:
    parts = [(f"the bot {bot_name(bot)}", bot) for bot in run.bots]
    for what, part in [*parts, (f"a variant in the rules for {run.rules}", run.rules)]:
        try:
            pickle.dumps(part)
        except Exception as error:
            raise WorkerError(f"{what} cannot be sent to a worker ({error}); {_ADVICE}") from error
    return pickle.dumps(run)


def _unpickle_and_tally(pickled: bytes, names: str, batch: range) -> Tally:
    try:
        run: Run = pickle.loads(pickled)
    except (Exception, SystemExit) as error:
        raise WorkerError(f"a worker cannot load {names} ({error}); {_ADVICE}") from error
    return run.tally(batch)


@contextmanager
def _own_pool(workers: int) -> Iterator[Executor]:
    """Run a pool whose workers are killed if the run fails, even in the middle of a batch."""
    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    with ProcessPoolExecutor(workers, initializer=_serve_parent) as pool:
        try:
            yield pool
        except BaseException:
            _kill_workers(pool)
            raise


def _kill_workers(pool: ProcessPoolExecutor) -> None:
    # Only a signal stops a worker inside a long C call. Before Python 3.14, a pool has no public
    # way to send one.
    for process in list(pool._processes.values()):
        process.kill()
    # A worker may die with its result half sent. The pool would wait for the rest for as long as
    # this end of the pipe stayed open.
    pool._result_queue._writer.close()  # type: ignore[attr-defined]


def _serve_parent() -> None:
    def leave_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    # Ctrl-C reaches the workers too, and only the parent should report it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
