"""`workers=None`, which is what the commands use unless they are told otherwise."""

import os
from functools import partial
from pathlib import Path

import pytest

import kortdomino as kd
from kortdomino.bots import BotError, greedy_bot
from kortdomino.simulation import _workers, simulate
from tests.plugins.making import rules_with, variant
from tests.simulation.some_bots import crashes_late

run = partial(simulate, games=60, seed=1)


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr("kortdomino.simulation._running.usable_cores", lambda: 2)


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
        (kd.make_rules(), partial(fails_away_from, os.getpid())),
    ],
)
def test_what_does_not_work_in_a_worker_still_runs(rules, bot):
    assert run(rules, bot, workers=None) == run(rules, bot)


@pytest.mark.usefixtures("any_run_is_long")
def test_a_real_failure_is_the_one_that_a_single_process_gives():
    errors = []
    for workers in (1, None):
        with pytest.raises(BotError) as caught:
            run(kd.make_rules(), crashes_late, workers=workers)
        errors.append((str(caught.value), type(caught.value.__cause__)))
    assert errors[0] == errors[1]
