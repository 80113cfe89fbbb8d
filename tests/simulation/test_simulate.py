import csv
import io
import math
import multiprocessing
import os
import pickle
import re
import statistics
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import pytest
from distributed import Client, KilledWorker, LocalCluster

import kortdomino as kd
from kortdomino.bots import BotError, greedy_bot, play_out, random_bot
from kortdomino.simulation import WorkerError, compare, simulate
from tests.helpers import python
from tests.simulation.some_bots import crashes_late, kills_its_worker, reference_bot

RULES = kd.make_rules()
MIXED = [greedy_bot, random_bot, greedy_bot]
SHARING = kd.make_rules(variants=["equal-turns", "strict-kings"])
run = partial(simulate, SHARING, MIXED, games=301, seed=5)


@pytest.mark.slow
def test_the_published_sampled_figures():
    report = simulate(RULES, reference_bot, games=40_000, seed=1, workers=2)
    for wins, expected in zip(report.wins_by_seat, [0.425, 0.322, 0.252], strict=True):
        assert wins.value == pytest.approx(expected, abs=0.008)
    assert report.lengths[1] / report.games == pytest.approx(0.016, abs=0.002)
    assert 30 < report.endings["round-limit"] < 80  # about 1 game in 750


@pytest.mark.slow
def test_random_play_takes_about_76_decisions():
    games = (play_out(kd.new_game(seed=seed), random_bot) for seed in range(2000))
    decisions = sum(len(turn.actions) for game in games for turn in game.history)
    assert decisions / 2000 == pytest.approx(76, abs=2.5)


def test_a_report_is_the_tally_of_its_games():
    report = run()
    games = [report.game(index) for index in range(301)]
    winners = [game.outcome.winners for game in games]
    assert list(report.wins_by_bot) == ["greedy_bot", "random_bot", "greedy_bot #2"]
    for place, by_bot in enumerate(report.wins_by_bot.values()):
        assert by_bot.value == sum((place - n) % 3 in w for n, w in enumerate(winners)) / 301
        assert report.wins_by_seat[place].value == sum(place in w for w in winners) / 301
    assert report.wins_by_bot["random_bot"].high < report.wins_by_bot["greedy_bot"].low
    assert 0 < report.shared_wins.value == sum(len(w) > 1 for w in winners) / 301
    seats = [wins.value for wins in report.wins_by_seat]
    assert report.first_seat_edge.value == pytest.approx(seats[0] - sum(seats) / 3)
    lengths = [len(game.history) for game in games]
    assert report.lengths == {turns: lengths.count(turns) for turns in lengths}
    assert report.mean_turns.value == pytest.approx(statistics.mean(lengths))
    reach = 1.959964 * statistics.stdev(lengths) / math.sqrt(301)
    assert report.mean_turns.high - report.mean_turns.value == pytest.approx(reach)
    with pytest.raises(kd.RulesError, match="0 to 300"):
        report.game(301)


def test_a_shares_interval_is_wilsons():
    report = run()
    for wins in report.wins_by_seat:
        for bound in (wins.low, wins.high):  # each bound is 1.96 of its own standard errors away
            error = math.sqrt(bound * (1 - bound) / 301)
            assert abs(wins.value - bound) == pytest.approx(1.959964 * error)


def test_a_report_prints_and_exports():
    report = run()
    assert re.search(r"wins by seat 0 +\d+\.\d% +\d+\.\d% to \d+\.\d%", str(report))
    writer = csv.DictWriter(text := io.StringIO(), ["measure", "value", "low", "high"])
    writer.writerows(report.rows())
    assert f"mean turns,{report.mean_turns.value}," in text.getvalue()


def test_one_seed_gives_one_report_however_it_is_run():
    expected = run()
    assert run(seed=6) != expected
    assert run(workers=2) == expected
    spawning = ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))
    for executor in (ThreadPoolExecutor(3), spawning):
        with executor:
            assert run(executor=executor) == expected
            assert executor.submit(int, "1").result() == 1  # it was left running
    unseeded = run(seed=None)
    assert run(seed=unseeded.seed) == unseeded


def test_only_a_window_of_batches_is_submitted_and_progress_is_reported():
    class Counting(ThreadPoolExecutor):
        submitted = 0

        def submit(self, *arguments):
            self.submitted += 1
            return super().submit(*arguments)

    def stop(finished):
        raise InterruptedError(finished)

    with Counting(1) as executor, pytest.raises(InterruptedError, match=r"^100$"):
        simulate(RULES, greedy_bot, games=10**12, executor=executor, progress=stop)
    assert executor.submitted == 4 * os.cpu_count()
    seen = []
    run(progress=seen.append)
    assert (seen == sorted(set(seen)), seen[-1], len(seen) > 5) == (True, 301, True)


def test_a_bots_failure_comes_back_from_a_worker_and_can_be_replayed():
    errors = []
    for workers in (1, 2):
        with pytest.raises(BotError, match=r"^crashes_late in seat") as caught:
            simulate(RULES, crashes_late, games=500, seed=1, workers=workers)
        errors.append((str(caught.value), caught.value.game))
    assert errors[0] == errors[1]
    seed = int(re.search(r"seed (\d+)", errors[0][0])[1])
    with pytest.raises(BotError) as caught:
        play_out(kd.new_game(seed=seed), crashes_late)
    assert caught.value.game == errors[0][1]


def test_a_bots_failure_names_the_starter_so_that_it_can_be_replayed():
    def fails_when_seat_2_starts(view, rng):
        assert view.first_player != 2 or view.turn.number < 2
        return greedy_bot(view, rng)

    with pytest.raises(BotError) as first:
        simulate(RULES, fails_when_seat_2_starts, games=9, seed=1, rotate_start=True)
    starter, seed = re.search(r"started by seat (\d).* seed (\d+)", str(first.value)).groups()
    with pytest.raises(BotError) as again:
        play_out(kd.new_game(seed=int(seed), first_player=int(starter)), fails_when_seat_2_starts)
    assert again.value.game == first.value.game


def test_a_bot_that_cannot_reach_a_worker():
    with pytest.raises(WorkerError, match=r"the bot <lambda> cannot be sent .* top level"):
        simulate(RULES, lambda view, rng: None, games=9, workers=2)
    script = (
        "import multiprocessing, kortdomino as kd, kortdomino.simulation as s\n"
        "multiprocessing.set_start_method('spawn')\n"
        "def typed_in(view, rng): pass\n"
        "s.simulate(kd.make_rules(), typed_in, games=9, workers=2)"
    )
    assert "WorkerError: a worker cannot load typed_in" in python("-c", script, check=False).stderr


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    sizes = []

    def pool_of_threads(workers, initializer):
        sizes.append(workers)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr("kortdomino.simulation._workers.sys", SimpleNamespace(platform="win32"))
    fake_pool = type("Pool", (), {"__new__": lambda cls, *a, **k: pool_of_threads(*a, **k)})
    monkeypatch.setattr("kortdomino.simulation._workers.ProcessPoolExecutor", fake_pool)
    assert (run(workers=100), sizes) == (run(), [61])


def test_a_worker_that_dies():
    with pytest.raises(WorkerError, match="a worker died while running kills_its_worker"):
        simulate(RULES, kills_its_worker, games=9, workers=2)


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"games": 0}, kd.RulesError),
        ({"games": 1e3}, TypeError),
        ({"workers": 0}, kd.RulesError),
        ({"seed": -1}, kd.RulesError),
    ],
)
def test_bad_arguments(changes, error):
    with pytest.raises(error, match=next(iter(changes))):
        run(**changes)


def test_a_comparison_finds_real_differences():
    names = [[], ["equal-turns"], ["house:round_limit=300"]]
    reports = [
        simulate(kd.make_rules(variants=v), greedy_bot, games=1500, seed=n)
        for n, v in enumerate(names)
    ]
    comparison = compare(*reports)
    found = {(row["rules"], row["measure"]) for row in comparison.rows() if row["beyond_chance"]}
    measures = [
        "mean turns",
        "first seat's edge",
        "shared wins",
        "wins by seat 1",
        "wins by seat 2",
    ]
    assert found == {("3 players with equal-turns", measure) for measure in measures}
    assert re.search(r"first seat's edge +\S+ +\S+ +-\S+% +-\S+% to -\S+% +yes", str(comparison))
    assert str(comparison).count("no winner") == 2
    with pytest.raises(TypeError, match="two or more reports"):
        compare(reports[0])


@pytest.mark.slow
def test_a_comparison_of_equals_rarely_cries_wolf():
    reports = [simulate(RULES, MIXED, games=60, seed=seed) for seed in range(120)]
    comparisons = [compare(*reports[first : first + 2]) for first in range(0, 120, 2)]
    assert "wins by random_bot" in [each.measure for each in comparisons[0].differences]
    assert sum(any(d.beyond_chance for d in each.differences) for each in comparisons) <= 6


def test_nothing_is_beyond_chance_in_a_tiny_run():
    reports = [simulate(RULES, greedy_bot, games=1, seed=seed) for seed in range(6)]
    assert len({report.mean_turns for report in reports}) > 1
    assert not any(each.beyond_chance for each in compare(*reports).differences)


def test_a_comparison_says_when_the_bots_differ_too():
    greedy, loose = (simulate(RULES, bot, games=5) for bot in (greedy_bot, random_bot))
    assert "3 players, played by random_bot" in str(compare(greedy, loose))
    assert "played by" not in str(compare(greedy, greedy))


# Last, because Dask leaves threads behind, and the tests above fork.
@pytest.mark.slow
def test_on_a_dask_cluster():
    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    settings["scheduler_kwargs"] = {"allowed_failures": 0}
    with LocalCluster(n_workers=2, **settings) as cluster, Client(cluster) as client:
        executor = client.get_executor()
        assert run(executor=executor) == run()
        with pytest.raises(BotError, match="crashes_late"):
            simulate(RULES, crashes_late, games=50, seed=1, executor=executor)
        locked = partial(lambda lock, view, rng: None, threading.Lock())
        with pytest.raises(WorkerError, match="cannot be sent to a worker"):
            simulate(RULES, locked, games=5, executor=executor)
        with pytest.raises(WorkerError, match="a worker died while running kills_its") as caught:
            simulate(RULES, kills_its_worker, games=1, executor=executor)
        assert isinstance(caught.value.__cause__, KilledWorker)


def test_an_executor_that_fails_late_to_send_a_bot():
    class FailsInTheFuture(Executor):
        def submit(self, *arguments):
            (future := Future()).set_exception(pickle.PicklingError("not this"))
            return future

    with pytest.raises(WorkerError, match=r"greedy_bot cannot be sent to a worker .*not this"):
        simulate(RULES, greedy_bot, games=2, executor=FailsInTheFuture())
