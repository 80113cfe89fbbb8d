"""The smaller commands, and the errors of them all."""

import json
import os
import re

import pytest

import kortdomino as kd
from kortdomino import records, simulation
from tests.cli.screens import unwrapped
from tests.helpers import BUNDLED, python


def test_simulate_and_compare(command):
    options = [
        "--games",
        6,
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


def test_variants_rules_and_help(command):
    assert re.findall(r"^(\S+) \(kortdomino ", command("variants"), re.M) == BUNDLED
    explained = kd.make_rules(4, variants=["jokers", "house"]).explain()
    assert (
        command("rules", "--players", 4, "--variant", "jokers:count=+2+house") == explained + "\n"
    )
    assert "simulate" in unwrapped(command()) == unwrapped(python("-m", "kortdomino", "-h").stdout)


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
        ("play --resume g.json --games 2", 2, "from the file"),
        ("play --first-player 3", 1, "the first player must be from 0 to 2"),
        ("play --games 0", 1, "the number of games must be from 1"),
        ("play --target 0", 1, "the target must be from 1"),
        ("play --language sv", 2, "the languages are en, da"),
        ("replay g.json --game 2", 2, "at most 1"),
        ("replay -", 1, "not JSON"),
        ("play --save no/folder.json", 1, f"cannot save no{os.sep}folder.json"),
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


def test_an_infinite_interval_is_null_in_json(command):
    data = json.loads(command("simulate", "--games", 1, "--json"), parse_constant=pytest.fail)
    assert (data["rows"][-1]["low"], data["rows"][-1]["high"]) == (None, None)


def test_variants_are_listed_in_danish(command):
    assert "Gør også toere vilde." in command("variants", "--language", "da")


@pytest.mark.parametrize(
    ("line", "bot", "games"),
    [
        ("simulate", "greedy_bot", 2000),
        ("simulate --variant take-discard", "planner_bot", 500),
        ("compare jokers take-discard", "planner_bot", 500),
        ("compare take-discard --games 7", "planner_bot", 7),
        ("compare take-discard --bot greedy", "greedy_bot", 2000),
    ],
)
def test_the_planner_plays_every_rule_set_if_one_has_a_move_of_its_own(
    command, monkeypatch, line, bot, games
):
    asked, simulate = set(), simulation.simulate

    def play_only_two(rules, bots, *, games, **options):
        asked.add((bots[0].__name__, games, options["workers"]))
        return simulate(rules, bots, games=2, **options)

    monkeypatch.setattr(simulation, "simulate", play_only_two)
    assert bot in command(*line.split())
    assert asked == {(bot, games, None)}
