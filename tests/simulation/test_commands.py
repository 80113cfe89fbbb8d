"""`kortdomino simulate` and `kortdomino compare`, each in a process of its own."""

import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

import kortdomino as kd
from kortdomino.bots import greedy_bot
from kortdomino.simulation import simulate
from kortdomino.simulation._workers import default_workers
from tests.helpers import ROOT, python, windows_lacks

BOTS = "tests.simulation.some_bots"
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT)}


def command(line, **keywords):
    return python("-m", "kortdomino", *line.split(), env=ENVIRONMENT, **keywords)


def test_both_commands_rotate_the_start_and_give_mean_scores():
    options = "--variant pip-scoring --bot greedy --games 9 --seed 1 --rotate-start --json"
    rules = kd.make_rules(variants=["pip-scoring"])
    expected = simulate(rules, greedy_bot, games=9, seed=1, rotate_start=True).rows()
    alone = json.loads(command(f"simulate {options}").stdout)
    compared = json.loads(command(f"compare jokers {options}").stdout)
    assert (alone["rows"], alone["rotate_start"]) == (expected, True)
    assert compared["reports"][0] == alone
    assert "mean score of seat 2" in [row["measure"] for row in compared["differences"]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"simulate --bot {BOTS}:exits", "exits in seat 0 raised SystemExit in"),
        (f"compare jokers --workers 2 --bot {BOTS}:exits", "exits in seat 0 raised SystemExit in"),
        ("simulate --bot leaves:bot", "SystemExit(0)"),
        (f"simulate --variant {BOTS}:ExitsInAHook", "winners raised SystemExit"),
        (f"compare {BOTS}:ExitsInAHook --games 4 --workers 2", "winners raised SystemExit"),
    ],
)
def test_sys_exit_in_a_users_code_is_a_failure(tmp_path, line, cause):
    (tmp_path / "leaves.py").write_text("import sys; sys.exit(0)")
    result = command(line, cwd=tmp_path, check=False)
    assert (result.returncode > 0, result.stdout) == (True, "")
    assert cause in result.stderr


def test_a_bot_of_ones_own_plays_in_one_process_unless_told_otherwise(tmp_path):
    (tmp_path / "own.py").write_text(
        "import os, time, kortdomino.bots as b\n"
        "def bot(view, rng):\n"
        "    time.sleep(0.001)\n"  # so that the run looks long
        "    open(f'{os.getpid()}.pid', 'w').close()\n"
        "    return b.greedy_bot(view, rng)\n"
    )
    command("simulate --bot own:bot --bot greedy --games 600 --seed 1", cwd=tmp_path)
    assert len(list(tmp_path.glob("*.pid"))) == 1


def test_compare_names_two_bots_that_have_one_name(tmp_path):
    for module in "ab":
        (tmp_path / f"{module}.py").write_text("def bot(view, rng): return view.legal_actions()[0]")
    shown = command("compare jokers --bot a:bot --bot b:bot --games 2", cwd=tmp_path).stdout
    assert ("played by bot, bot #2\n" in shown, "wins by bot #2" in shown) == (True, True)


WITH_A_BUNDLED_BOT_THAT_HANGS = f"""
import runpy
from kortdomino import bots
from {BOTS} import hangs_in_a_worker
bots.BY_NAME = {{"greedy": hangs_in_a_worker}}
runpy.run_module("kortdomino", run_name="__main__")
"""


@windows_lacks("SIGINT that one process can send to another")
@pytest.mark.parametrize(
    ("send", "bot"),
    [("killpg", "hangs"), ("kill", "hangs"), ("killpg", "hangs_in_c"), ("killpg", None)],
    ids=["to the group", "to the parent alone", "during a long C call", "with no --workers"],
)
def test_ctrl_c_leaves_no_worker_behind(tmp_path, send, bot):
    if bot:
        arguments = ["-m", "kortdomino", "simulate", "--workers=2", f"--bot={BOTS}:{bot}"]
    elif default_workers() > 1:
        arguments = ["-c", WITH_A_BUNDLED_BOT_THAT_HANGS, "simulate"]
    else:
        pytest.skip("with one core, no worker is started")
    with subprocess.Popen(
        [sys.executable, *arguments],
        cwd=tmp_path,
        env=ENVIRONMENT,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            while len(pids := list(tmp_path.glob("*.pid"))) < 2 and process.poll() is None:
                time.sleep(0.05)
            getattr(os, send)(process.pid, signal.SIGINT)
            _, errors = process.communicate(timeout=60)
        except BaseException:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    assert (process.returncode, errors.strip()) == (130, b"")
    assert not any(psutil.pid_exists(int(path.stem)) for path in pids)
