"""`workers=None`, which is what the commands use unless they are told otherwise."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import kortdomino as kd
from kortdomino.bots import BotError, greedy_bot
from kortdomino.simulation import WorkerError, _workers, simulate
from tests.helpers import python
from tests.plugins.making import rules_with, variant
from tests.simulation.some_bots import crashes_late

run = partial(simulate, games=60, seed=1)


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr("kortdomino.simulation._running.default_workers", lambda: 2)


@pytest.fixture
def any_run_is_long(monkeypatch):
    monkeypatch.setattr(_workers, "_SECONDS_TO_JUDGE", -1)
    monkeypatch.setattr(_workers, "_SECONDS_WORTH_WORKERS", -1)


def signs_its_work(folder, view, rng):
    Path(folder, str(os.getpid())).touch()
    return greedy_bot(view, rng)


def fails_away_from(home, view, rng):
    assert os.getpid() == home
    return greedy_bot(view, rng)


def bot_for(home):
    assert os.getpid() == home
    return greedy_bot


class LoadsOnlyAtHome:
    """Like a bot in a notebook, whose module a new process does not have."""

    def __call__(self, view, rng):
        return greedy_bot(view, rng)

    def __reduce__(self):
        return bot_for, (os.getpid(),)


def test_a_short_run_starts_no_worker(tmp_path, monkeypatch):
    monkeypatch.setattr(_workers, "_SECONDS_WORTH_WORKERS", 10**6)
    run(kd.make_rules(), partial(signs_its_work, tmp_path), workers=None)
    assert os.listdir(tmp_path) == [str(os.getpid())]


@pytest.mark.usefixtures("any_run_is_long")
def test_a_long_run_goes_on_in_workers_with_the_same_report(tmp_path):
    bot, seen = partial(signs_its_work, tmp_path), []
    assert run(kd.make_rules(), bot, workers=None, progress=seen.append) == run(
        kd.make_rules(), bot
    )
    assert (len(os.listdir(tmp_path)) > 1, seen[-1]) == (True, 60)


@pytest.mark.usefixtures("any_run_is_long")
@pytest.mark.parametrize(
    ("rules", "bot"),
    [
        (kd.make_rules(), lambda view, rng: greedy_bot(view, rng)),
        (rules_with(variant(winners=lambda: None)), greedy_bot),
        (kd.make_rules(), LoadsOnlyAtHome()),
    ],
)
def test_what_cannot_be_pickled_stays_in_this_process(rules, bot):
    assert run(rules, bot, workers=None) == run(rules, bot)


@pytest.mark.usefixtures("any_run_is_long")
def test_a_real_failure_is_the_one_that_a_single_process_gives():
    errors = []
    for workers in (1, None):
        with pytest.raises(BotError) as caught:
            run(kd.make_rules(), crashes_late, workers=workers)
        errors.append((str(caught.value), caught.value.game))
    assert errors[0] == errors[1]


@pytest.mark.usefixtures("any_run_is_long")
def test_a_failure_that_only_a_worker_has_is_raised():
    with pytest.raises(BotError, match="fails_away_from"):
        run(kd.make_rules(), partial(fails_away_from, os.getpid()), workers=None)


UNGUARDED = """
import multiprocessing
import kortdomino as kd
from kortdomino import bots
from kortdomino.simulation import _running, WorkerError, _workers, simulate
multiprocessing.set_start_method("spawn", force=True)
_running.default_workers = lambda: 2
_workers._SECONDS_TO_JUDGE = _workers._SECONDS_WORTH_WORKERS = -1
simulate(kd.make_rules(), bots.greedy_bot, games=60, workers=None)
print("the rest of the script")
"""


def test_a_script_with_no_main_guard_is_told_so_and_does_not_run_on_in_its_workers(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED)
    result = python("script.py", cwd=tmp_path, check=False)
    assert result.stdout == ""
    assert re.search(r"WorkerError: a worker died .* `if __name__ ==", result.stderr)


@pytest.mark.parametrize(("cores", "workers"), [(None, 1), (3, 3), (64, 8)])
def test_the_default_is_the_cores_of_this_process_up_to_eight(monkeypatch, cores, workers):
    monkeypatch.setattr(os, "process_cpu_count", lambda: cores, raising=False)
    assert _workers.default_workers() == workers


IN_A_POOL = """
import multiprocessing
import kortdomino as kd
from kortdomino import bots, simulation
from kortdomino.simulation import _workers

def job(workers):
    _workers._SECONDS_TO_JUDGE = _workers._SECONDS_WORTH_WORKERS = 0
    try:
        return simulation.simulate(kd.make_rules(), bots.greedy_bot, games=9, workers=workers).games
    except simulation.WorkerError as error:
        return str(error)

if __name__ == "__main__":
    with multiprocessing.Pool(1) as pool:
        print(*pool.map(job, [None, 2]), sep="\\n")
"""


def test_inside_a_pool_a_default_run_stays_there_and_a_refusal_does_not_blame_the_bot(tmp_path):
    (tmp_path / "pooled.py").write_text(IN_A_POOL)
    games, refusal = python(tmp_path / "pooled.py").stdout.splitlines()
    assert (games, refusal.partition(" (")[0]) == ("9", "the workers cannot be used")


def test_a_closed_executor_is_not_the_bots_fault():
    with ThreadPoolExecutor(1) as executor:
        pass
    with pytest.raises(WorkerError, match=r"^the workers cannot be used .*shutdown"):
        simulate(kd.make_rules(), greedy_bot, games=5, executor=executor)
