"""`undo`, against bots and at a shared keyboard."""

import pytest

from kortdomino import records
from tests.helpers import position


@pytest.mark.parametrize("series", [[], ["--games", 2]])
def test_undo_goes_back_through_the_bots_moves_also_after_a_resume(command, tmp_path, series):
    start = ["play", "--seed", 7, "--bot", "random", *series]
    command(*start, "--save", "a.json", typed="trade all\n")
    command(*start, "--save", "b.json", typed="trade all\ntrade all\n")
    assert "You took back 'trade " in command("play", "--resume", "b.json", typed="undo\n")
    assert (tmp_path / "a.json").read_text() == (tmp_path / "b.json").read_text()
    output = command("play", "--resume", "b.json", "--language", "da", typed="fortryd\nundo\n")
    assert output.count("Du fortrød 'byt ") == 1
    assert "Nej: du har ikke noget træk at fortryde" in output


@pytest.mark.parametrize("humans", [1, 2])
def test_undo_takes_back_one_match_of_a_turn(command, humans):
    start = position(["7D 9S QH KC", "JC"], ["3-4 4-5 6-6", "0-1"])
    records.dump(start, "g.json")
    command("play", "--resume", "g.json", "--humans", humans, typed="\n3-4 7\n6-6 Q\nundo\n")
    assert records.load("g.json") == start.after("match 3-4 7D")


@pytest.mark.parametrize(
    ("others_move", "reason"),
    [("trade all", "South has moved since"), ("resign", "South has resigned since")],
)
def test_at_one_keyboard_nobody_elses_move_is_taken_back(command, others_move, reason):
    names = ["--name", "North", "--name", "South"]
    typed = f"\ntrade all\n\n{others_move}\n\nundo\n"
    assert f"No: {reason}" in command("play", "--seed", 7, *names, "--save", "g.json", typed=typed)
    assert len(records.load("g.json").history) == 3
