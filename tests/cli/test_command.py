"""The real command, in a process of its own."""

import contextlib
import json
import os
import pty
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import psutil
import pytest

import kortdomino as kd
from kortdomino import records
from tests.helpers import BUNDLED, ROOT, python

COMMAND = Path(sys.executable).with_name("kortdomino")
FINISHED = ROOT / "tests/samples/records/v1-finished.json"
# One of the two is always legal for a person who plays the first match on offer.
STEADY = "1\ntrade all\n" * 200


@pytest.fixture
def command(tmp_path):
    def run(*arguments, typed="", status=0, **environment):
        result = subprocess.run(
            [COMMAND, *map(str, arguments)],
            input=typed,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env={**os.environ, **environment},
            timeout=120,
        )
        assert result.returncode == status, result.stderr
        assert len(result.stderr.splitlines()) == bool(status)
        return result.stderr if status else result.stdout

    return run


def test_a_whole_game_with_a_quit_and_a_resume(command, tmp_path):
    start = ["play", "--seed", 7, "--variant", "jokers", "--bot", "Random_bot", "--name", "North"]
    first = command(*start, "--save", "a.json", typed="trade all\n1\nquit\n")
    assert "Saved. To go on: kortdomino play --resume a.json" in first
    assert re.search(r"^Bot 2 (traded|matched)", first, re.M)
    paused = records.load(tmp_path / "a.json")
    assert (paused.is_over, paused.turn.number > 3) == (False, True)
    assert command("play", "--resume", "a.json", typed=STEADY).endswith("North wins.\n")
    command(*start, "--save", "b.json", typed="trade all\n1\n" + STEADY)
    assert records.load(tmp_path / "a.json") == records.load(tmp_path / "b.json")


def test_mistakes_are_explained_and_asked_again(command):
    typed = "\nfold\n99\nmatch 0-3 5d\nhelp\nhint\ntable\n[red]\x1b\nmatch [1|4] 5♦\n"
    output = command("play", "--seed", 7, typed=typed)
    for expected in [
        "cannot read 'fold'",
        "no match number 99",
        "5D makes 5, but 0-3 needs 3",
        "trade all",
        "estimated chance of winning",
        r"'[red]\x1b'",
        "Match again.",
    ]:
        assert expected in output


def test_the_table_fits_80_columns_and_names_stay_text(command):
    name = "[bold]\x1b[2J:smile:" + "W" * 60
    options = ["--players", 12, "--variant", "double-nine", "--variant", "house:hand_size=10"]
    output = command("play", *options, "--seed", 1, "--name", name, typed="help\n", COLUMNS="200")
    assert "[bold]?[2J:smile:WWWW..." in output
    assert max(len(line) for line in output.splitlines() if "...> " not in line) <= 80


def test_a_terminal_that_lacks_unicode(command):
    output = command("play", "--seed", 7, "--name", "S\u00f8ren", PYTHONIOENCODING="ascii")
    assert "5D 5S" in output


def in_a_terminal(arguments, steps, cwd, **environment):
    """Run the command on a pseudo-terminal. Each step waits for some text, then acts."""
    ours, theirs = pty.openpty()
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


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_and_ctrl_c(tmp_path, environment, coloured):
    steps = [("Player 0> ", "1\n"), ("Player 0> ", "^C")]
    status, screen = in_a_terminal("play --seed 7 --save g.json", steps, tmp_path, **environment)
    assert (status, "Traceback" in screen) == (130, False)
    assert bool(re.search(r"\x1b\[(\d+;)*3\dm", screen)) is coloured
    assert len(records.load(tmp_path / "g.json").turn.actions) == 1


def test_hands_are_hidden_between_people(tmp_path):
    steps = [
        ("Enter. ", "\n"),
        ("Player 0> ", "trade 0-3\n"),
        ("Enter. ", "\n"),
        ("Player 1> ", "\x04"),
    ]
    status, screen = in_a_terminal("play --seed 7 --humans 2", steps, tmp_path)
    first, second, last = screen.split("\x1b[3J")
    handover, own_turn = second.split("Pass the keyboard to Player 1")
    assert (status, "10H" in first, "10H" in second) == (0, True, False)
    assert ["Your hand" in part for part in (handover, own_turn, last)] == [False, True, False]
    assert "Player 0 traded 0-3" in handover


def test_save_never_overwrites_unasked(command, tmp_path):
    (tmp_path / "g.json").write_text("precious")
    assert "already exists" in command("play", "--save", "g.json", typed="y\n", status=1)
    assert "already exists" in command("play", "--resume", FINISHED, "--save", "g.json", status=1)
    assert in_a_terminal("play --save g.json", [("Overwrite it?", "\n")], tmp_path)[0] == 1
    assert (tmp_path / "g.json").read_text() == "precious"
    in_a_terminal(
        "play --seed 3 --save g.json", [("Overwrite it?", "y\n"), ("> ", "q\n")], tmp_path
    )
    assert records.load(tmp_path / "g.json").seed == 3


def test_resume_never_imports_what_the_file_names(command, tmp_path):
    (tmp_path / "mine.py").write_text(
        "open('imported', 'w').close()\nfrom kortdomino.bots import greedy_bot as bot"
    )
    meta = {"kortdomino-play": {"bots": [None, "mine:bot", "greedy"]}, "venue": "kept"}
    records.dump(kd.new_game(seed=7), tmp_path / "g.json", meta=meta)
    assert "--bot" in command("play", "--resume", "g.json", status=2)
    assert not (tmp_path / "imported").exists()
    command("play", "--resume", "g.json", "--bot", "mine:bot", typed=STEADY)
    assert records.load(tmp_path / "g.json").is_over
    assert records.read_meta(tmp_path / "g.json")["venue"] == "kept"


def test_resume_keeps_another_apps_meta(command, tmp_path):
    meta = {"names": {"0": "North"}, "bots": 2}
    records.dump(kd.new_game(seed=7), tmp_path / "g.json", meta=meta)
    assert "Player 0> " in command("play", "--resume", "g.json")
    assert records.read_meta(tmp_path / "g.json").items() >= meta.items()


def test_simulate_and_compare(command):
    options = [
        "--games",
        60,
        "--seed",
        1,
        "--bot",
        "Planner",
        "--bot",
        "kortdomino.bots:greedy_bot",
    ]
    assert "wins by greedy_bot #2" in command("simulate", *options)
    report = json.loads(command("simulate", *options, "--json", "--workers", 2))
    compared = json.loads(command("compare", *options, "--json", "jokers+strict-kings", "no-wilds"))
    assert compared["reports"][0] == report
    assert compared["reports"][1]["variants"] == ["jokers:count=2", "strict-kings"]
    assert re.search(
        r"mean turns.*yes", command("compare", "--variant", "no-wilds", "--games", 300, "--seed", 1)
    )


def test_the_progress_bar_shows_in_a_terminal(tmp_path):
    assert "100%" in in_a_terminal("simulate --games 50", [], tmp_path)[1].split("50 games")[0]


def test_replay(command, tmp_path):
    assert "  1. North matched 1-4 with 5D" in command("replay", FINISHED)
    early = command("replay", FINISHED, "--turn", 1, "--seat", 2)
    assert ("  2. " in early, "Your hand" in early) == (False, True)
    command("replay", FINISHED, "--turn", 0, "--svg", "deal.svg")
    assert ElementTree.parse(tmp_path / "deal.svg").getroot()[0].text == "Turn 1: North is to move."
    assert command("replay", FINISHED, "--svg", "-").startswith("<svg")


def test_variants_rules_and_help(command):
    assert re.findall(r"^(\S+) \(kortdomino ", command("variants"), re.M) == BUNDLED
    explained = kd.make_rules(4, variants=["jokers", "house"]).explain()
    assert (
        command("rules", "--players", 4, "--variant", "jokers:count=+2+house") == explained + "\n"
    )
    assert "simulate" in command() == python("-m", "kortdomino", "--help").stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("play --players 99", 1, "from 1 to 30"),
        ("play --players many", 2, "not a valid integer"),
        ("play --humans 4", 2, "--humans"),
        ("play --variant joker", 1, "did you mean 'jokers'"),
        ("play --seed -1", 1, "a seed must be"),
        ("play --resume missing.json", 1, "missing.json: No such file"),
        ("play --resume g.json --seed 1", 2, "from the file"),
        ("play --save no/folder.json", 1, "cannot save no/folder.json"),
        ("play --humans 0 --bot os:getcwd", 1, "the bot os:getcwd failed on turn 1"),
        ("simulate --bot clever", 2, "there is no bot 'clever'"),
        ("simulate --bot no_such:bot", 2, "cannot load the bot"),
        ("simulate --bot os:getcwd --workers 2", 1, "getcwd in seat 0 raised TypeError"),
        ("compare", 2, "name a variant"),
        ("compare jokers+no-wilds", 1, "disagree"),
        ("replay text.json", 1, "not JSON"),
        ("replay g.json --turn 9", 2, "at most 0"),
        ("replay g.json --seat 3", 1, "a seat must be"),
        ("replay g.json --svg g.json", 2, "would overwrite"),
        ("replay g.json --svg text.json", 2, "would overwrite"),
        ("deal", 2, "No such command"),
    ],
)
def test_any_other_error_is_one_line(command, tmp_path, arguments, status, message):
    (tmp_path / "text.json").write_text("hello")
    records.dump(kd.new_game(), tmp_path / "g.json")
    assert message in command(*arguments.split(), status=status)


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
