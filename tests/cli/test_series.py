import re

from kortdomino import records, render
from tests.cli.screens import STEADY, unwrapped


def totals_in(output):
    lines = re.findall(r"^Totals after .*?: (.*)\.$", output, re.M)
    return [tuple(int(each.split()[-1]) for each in line.split(",")) for line in lines]


def test_totals_run_and_the_start_moves_left(command, tmp_path):
    options = ["--games", 3, "--first-player", 2, "--players", 3, "--seed", 1, "--save", "s.json"]
    output = command("play", "--variant", "pip-scoring", "--humans", 0, *options)
    series = records.load_series(tmp_path / "s.json")
    scores = [game.outcome.scores for game in series.finished_games]
    running = [tuple(map(sum, zip(*scores[:count], strict=True))) for count in (1, 2, 3)]
    assert totals_in(output) == running
    assert [game.first_player for game in series.finished_games] == [2, 0, 1]
    assert re.findall(r"^Game (\d) of 3\.$", output, re.M) == ["1", "2", "3"]
    assert output.endswith(f"Bot {series.winners[0]} wins the series.\n")


def test_a_target_ends_the_series(command):
    output = command("play", "--humans", 0, "--target", 2, "--seed", 1)
    *earlier, last = map(max, totals_in(output))
    assert (max(earlier), last) == (1, 2)
    assert "Game 1. The series ends at a total of 2." in output


def test_a_shared_series(command):
    output = command("play", "--players", 2, "--humans", 2, "--games", 2, typed="\nresign\n\n" * 2)
    assert output.endswith("Player 0 and Player 1 share the series.\n")


def test_a_series_is_resumed_between_games_and_in_one(command, tmp_path):
    start = ["play", "--games", 3, "--seed", 1]
    command(*start, typed="resign\nquit\ny\na.json\n")
    assert len(totals_in(command("play", "--resume", "a.json", typed="\ntrade all\nquit\n"))) == 1
    last = command("play", "--resume", "a.json", typed=STEADY)
    assert [sum(totals) for totals in totals_in(last)] == [1, 2, 3]
    command(*start, "--save", "b.json", typed="resign\n\ntrade all\n" + STEADY)
    assert records.load_series(tmp_path / "a.json") == records.load_series(tmp_path / "b.json")


def test_a_series_is_replayed_whole_or_by_game(command, tmp_path):
    command("play", "--games", 3, "--seed", 1, "--save", "s.json", typed="resign\n\n")
    series = records.load_series(tmp_path / "s.json")
    whole, first = command("replay", "s.json"), command("replay", "s.json", "--game", 1)
    assert re.findall(r"^Game (\d)", whole, re.M) == ["1", "2"]
    assert totals_in(whole) == [series.totals]
    assert ("1. Player 0 resigned." in unwrapped(first), "Game 2" in first) == (True, False)
    names = ["Player 0", "Bot 1", "Bot 2"]
    assert command("replay", "s.json", "--svg", "-") == render.to_svg(
        series.game.view(None), names=names
    )


def test_a_series_that_nobody_wins_ends_cleanly(command):
    options = ["--variant", "solitaire", "--games", 1, "--save", "g.json"]
    assert command("play", *options, typed="resign\n").endswith("Nobody wins the series.\n")
    assert command("replay", "g.json").endswith("Nobody wins the series.\n")
