from xml.etree import ElementTree

import kortdomino as kd
from kortdomino import records, render
from tests.cli.screens import FINISHED
from tests.helpers import position


def test_replay(command, tmp_path):
    assert "  1. North matched 1-4 with 5D" in command("replay", FINISHED)
    early = command("replay", FINISHED, "--turn", 1, "--seat", 2)
    assert ("  2. " in early, "Your hand" in early) == (False, True)
    command("replay", FINISHED, "--turn", 0, "--svg", "deal.svg")
    assert ElementTree.parse(tmp_path / "deal.svg").getroot()[0].text == "Turn 1: North is to move."
    assert command("replay", FINISHED, "--svg", "-").startswith("<svg")


def test_resignations_and_skips_are_replayed(command, tmp_path):
    game = position(["JS", "AS", "2S"], ["1-4", "5-6", "4-6"], variants=["action-cards"])
    records.dump(game.after("block JS").resign(0).resign(2), tmp_path / "g.json")
    assert [line for line in command("replay", "g.json").splitlines() if line[0] not in "╭│╰"][
        3:
    ] == [
        "  1. Seat 0 played block JS. Seat 1 must miss a turn.",
        "  2. Seat 1 was skipped.",
        "  3. Seat 0 resigned. Seat 2 resigned.",
        "Seat 1 wins: the rest have resigned.",
    ]
    assert "─ Turn 3 ─" in command("replay", "g.json", "--turn", 1)


def test_replay_in_danish(command):
    record = records.dumps(kd.new_game(seed=7).after("trade 5D"))
    assert "1. Plads 0 byttede 5D." in command("replay", "-", "--language", "da", typed=record)
    picture = command("replay", "-", "--language", "da", "--svg", "-", typed=record)
    assert picture == render.to_svg(records.loads(record).view(None), language="da")
