"""The real command, in a process of its own, on terminals and pipes."""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sysconfig
import time

import psutil
import pytest

from kortdomino import records
from tests.cli.screens import FINISHED
from tests.helpers import python, windows_lacks

COMMAND = shutil.which("kortdomino", path=sysconfig.get_path("scripts"))
needs_a_terminal = windows_lacks("pseudo-terminal that Python can open")


def test_a_terminal_that_lacks_unicode():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    arguments = [COMMAND, "play", "--seed", "7", "--language", "da"]
    output = subprocess.check_output(arguments, input=b"", env=environment)
    assert b"Din h?nd  5D 5S" in output


def in_a_terminal(arguments, steps, cwd, **environment):
    """Run the command on a pseudo-terminal. Each step waits for some text, then acts."""
    ours, theirs = os.openpty()
    inherited = {key: value for key, value in os.environ.items() if "COLOR" not in key}
    process = subprocess.Popen(
        [COMMAND, *arguments.split()],
        **dict.fromkeys(["stdin", "stdout", "stderr"], theirs),
        cwd=cwd,
        env={**inherited, "TERM": "xterm", **environment},
        preexec_fn=lambda: (signal.signal(signal.SIGINT, signal.SIG_DFL), signal.alarm(60)),
    )
    os.close(theirs)
    screen = b""
    with open(ours, "r+b", buffering=0) as terminal:
        for awaited, keys in steps:
            start = len(screen)
            while awaited.encode() not in screen[start:]:
                screen += terminal.read(4096)
            # CPython misses a signal that lands between printing a prompt and starting to read.
            while psutil.Process(process.pid).status() not in ("sleeping", "zombie"):
                time.sleep(0.01)
            process.send_signal(signal.SIGINT) if keys == "^C" else terminal.write(keys.encode())
        with contextlib.suppress(OSError):
            while chunk := terminal.read(4096):
                screen += chunk
    return process.wait(), screen.decode()


@needs_a_terminal
@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_and_ctrl_c(tmp_path, environment, coloured):
    steps = [("Player 0> ", "1\n"), ("Player 0> ", "^C")]
    status, screen = in_a_terminal("play --seed 7 --save g.json", steps, tmp_path, **environment)
    assert (status, "Traceback" in screen) == (130, False)
    assert bool(re.search(r"\x1b\[(\d+;)*3\dm", screen)) is coloured
    assert len(records.load(tmp_path / "g.json").turn.actions) == 1


@needs_a_terminal
def test_hands_are_hidden_between_people(tmp_path):
    steps = [
        ("Enter. ", "\n"),
        ("Player 0> ", "trade 0-3\n"),
        ("Enter. ", "\n"),
        ("Player 1> ", "\x04"),
        ("Save before you go? [Y/n] ", "\n"),
        ("]: ", "\n"),
    ]
    status, screen = in_a_terminal("play --seed 7 --humans 2", steps, tmp_path)
    first, second, last = screen.split("\x1b[3J")
    handover, own_turn = second.split("Pass the keyboard to Player 1")
    assert (status, "10H" in first, "10H" in second) == (0, True, False)
    assert ["Your hand" in part for part in (handover, own_turn, last)] == [False, True, False]
    assert "Player 0 traded 0-3" in handover
    assert len(records.load(tmp_path / "kortdomino.json").history) == 1  # Ctrl-D lost nothing


@pytest.mark.parametrize("name", ["COLUMNS", "LINES"])
def test_a_terminal_size_of_zero_is_ignored(name):
    output = subprocess.check_output([COMMAND, "variants"], env={**os.environ, name: "0"})
    assert b"Adds jokers to each deck" in output


def test_save_never_overwrites_unasked(command, tmp_path):
    (tmp_path / "g.json").write_text("precious")
    assert "already exists" in command("play", "--save", "g.json", typed="y\n", status=1)
    assert "already exists" in command("play", "--resume", FINISHED, "--save", "g.json", status=1)
    assert (tmp_path / "g.json").read_text() == "precious"


@needs_a_terminal
def test_save_asks_before_it_overwrites(tmp_path):
    (tmp_path / "g.json").write_text("precious")
    assert in_a_terminal("play --save g.json", [("Overwrite it?", "\n")], tmp_path)[0] == 1
    assert (tmp_path / "g.json").read_text() == "precious"
    in_a_terminal(
        "play --seed 3 --save g.json", [("Overwrite it?", "y\n"), ("> ", "quit\n")], tmp_path
    )
    assert records.load(tmp_path / "g.json").seed == 3


@needs_a_terminal
def test_the_progress_bar_shows_in_a_terminal(tmp_path):
    assert "100%" in in_a_terminal("simulate --games 50", [], tmp_path)[1].split("50 games")[0]


@pytest.mark.parametrize(
    "arguments", ["variants", "rules", "play --humans 0", "play", f"replay {FINISHED.name} --svg -"]
)
def test_a_closed_pipe_is_quiet(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [COMMAND, *arguments.split()],
        input=b"",
        cwd=FINISHED.parent,
        stdout=writer,
        stderr=subprocess.PIPE,
    )
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, b"")


def test_without_the_extra_it_says_what_to_install():
    script = "import sys; sys.modules['rich'] = None; from kortdomino.cli import main; main()"
    result = python("-c", script, check=False)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "pip install" in result.stderr


@pytest.mark.parametrize("name", ["-", pytest.param("/dev/stdin", marks=windows_lacks("/dev"))])
def test_replay_reads_a_pipe(command, name):
    piped = subprocess.check_output(
        [COMMAND, "replay", name],
        input=FINISHED.read_bytes(),
        env={**os.environ, "PYTHONUTF8": "1"},
    )
    assert piped.decode().splitlines() == command("replay", FINISHED).splitlines()


NOISY = """
import multiprocessing
import kortdomino as kd
from kortdomino import bots

print("imported")
multiprocessing.set_start_method("spawn", force=True)

class Loud:
    @kd.hookimpl
    def kortdomino_scores(self):
        print("scored")

    @kd.hookimpl
    def kortdomino_hand_size(self):
        print("asked")

def bot(view, rng):
    print("thinking")
    return bots.greedy_bot(view, rng)
"""


@pytest.mark.parametrize(
    "words",
    [
        "simulate --variant mine:Loud --bot mine:bot",
        "simulate --variant mine:Loud --bot mine:bot --workers 2",
        "compare mine:Loud --bot mine:bot",
    ],
)
def test_what_a_users_code_prints_stays_out_of_the_json(tmp_path, words):
    (tmp_path / "mine.py").write_text(NOISY)
    result = python("-m", "kortdomino", *words.split(), "--games", 2, "--json", cwd=tmp_path)
    assert json.loads(result.stdout)
    # Two workers' lines may run together.
    printed = re.findall(r"imported|scored|asked|thinking|\S", result.stderr)
    assert set(printed) == {"imported", "scored", "asked", "thinking"}


@needs_a_terminal
def test_a_dumb_terminal_is_wiped_to_its_full_height(tmp_path):
    steps = [("Pass the", "\n"), ("Ann>", "trade 5D\n"), ("keyboard to Bo", "^C")]
    words = "play --seed 7 --players 2 --name Ann --name Bo"
    _, shown = in_a_terminal(words, steps, tmp_path, TERM="dumb", LINES="50")
    before_the_handover = shown.partition("keyboard to Bo")[0].split("\n")
    assert "5D 5S 6C" in shown
    assert "5D 5S 6C" not in "".join(before_the_handover[-50:])


@needs_a_terminal
def test_prompts_show_when_stderr_is_redirected(tmp_path):
    ours, theirs = os.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([COMMAND, "play", "--name", "Ann"], **streams, cwd=tmp_path):
        os.close(theirs)
        os.write(ours, b"quit\nn\n")
        shown = b""
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert re.search(b"Ann>.*Save before", shown, re.S)
