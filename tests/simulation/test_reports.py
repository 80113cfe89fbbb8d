"""Reports under variants that change play, their intervals, and their HTML."""

import math
import statistics
from functools import partial
from xml.etree import ElementTree

import pydantic
import pytest

import kortdomino as kd
from kortdomino.bots import greedy_bot, random_bot
from kortdomino.simulation import DifferenceRow, ReportRow, compare, simulate
from kortdomino.simulation._estimates import difference, mean
from kortdomino.simulation._report import _edge
from tests.helpers import BUNDLED
from tests.plugins.making import rules_with, variant


def games_of(report):
    return [report.game(index) for index in range(report.games)]


def starters_edge(games):
    shares = [
        (game.first_player in game.outcome.winners) - len(game.outcome.winners) / len(game.seats)
        for game in games
    ]
    return pytest.approx(statistics.mean(shares))


@pytest.mark.parametrize("name", BUNDLED)
def test_every_bundled_variant_can_be_simulated_and_compared(name):
    report = simulate(rules_with(name), greedy_bot, games=8, seed=1, rotate_start=True)
    assert sum(report.endings.values()) == 8
    assert all(row["low"] <= row["value"] <= row["high"] for row in report.rows())
    assert report.first_seat_edge.value == starters_edge(games_of(report))
    assert {each.change.value for each in compare(report, report).differences} == {0}


def test_the_first_seat_is_the_one_that_a_variant_chooses():
    rules = rules_with(variant(first_player=lambda view: view.discard_pile[0].rank.value % 2 + 1))
    report = simulate(rules, greedy_bot, games=90, seed=1)
    assert {game.first_player for game in games_of(report)} == {1, 2}
    assert report.first_seat_edge.value == starters_edge(games_of(report))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_rotated_start_gives_every_bot_every_seat_with_every_starter(players):
    places = set()

    def watcher(view, rng):
        places.add((view.player, view.first_player))
        return greedy_bot(view, rng)

    rules = rules_with(variant(first_player=lambda: 1, winners=lambda: None), players=players)
    bots = [*[random_bot] * (players - 1), watcher]
    report = simulate(rules, bots, games=players**2, seed=1, rotate_start=True)
    assert len(places) == players**2
    games = games_of(report)
    assert [game.first_player for game in games] == [*range(players)] * players
    wins = [(-1 - n // players) % players in game.outcome.winners for n, game in enumerate(games)]
    assert report.wins_by_bot["watcher"].value == statistics.mean(wins)
    assert "start rotated" in str(report)


def test_partners_win_together_and_points_are_averaged():
    rules = rules_with("partners", "pip-scoring", players=4)
    report = simulate(rules, [greedy_bot, random_bot] * 2, games=40, seed=1)
    scores = [game.outcome.scores for game in games_of(report)]
    rows = {row["measure"]: row["value"] for row in report.rows()}
    assert (rows["wins by team 0+2"] + rows["wins by team 1+3"], rows["shared wins"]) == (1, 0)
    assert rows["wins by greedy_bot"] == rows["wins by greedy_bot #2"] > 0.9
    for place, by_bot in enumerate(report.scores_by_bot.values()):
        own = [points[(place - number) % 4] for number, points in enumerate(scores)]
        assert by_bot.value == pytest.approx(statistics.mean(own))
        assert by_bot.high - by_bot.value == pytest.approx(
            1.959964 * statistics.stdev(own) / 40**0.5
        )
        in_seat = statistics.mean(points[place] for points in scores)
        assert rows[f"mean score of seat {place}"] == pytest.approx(in_seat)


def test_scores_are_reported_only_where_a_variant_awards_them():
    plain, scored = (
        simulate(rules_with(*own), greedy_bot, games=5, seed=1)
        for own in ([], [variant(scores=lambda: [-3, 0, 7])])
    )
    assert (plain.scores_by_seat, plain.scores_by_bot, "score" in str(plain)) == ((), {}, False)
    assert [each.value for each in scored.scores_by_seat] == [-3, 0, 7]
    assert "mean score of seat 0" in str(compare(scored, scored))
    assert "mean score" not in str(compare(plain, scored))


def test_a_comparison_shows_what_a_handicap_does_to_its_seat():
    run = partial(simulate, bots=greedy_bot, games=200, seed=1, rotate_start=True)
    comparison = compare(run(rules_with()), run(rules_with("handicap:seat=2,cards=-2")))
    [seat] = [each for each in comparison.differences if each.measure == "wins by seat 2"]
    assert (seat.beyond_chance, seat.change.high < 0) == (True, True)


def test_a_notebook_gets_the_printed_figures_and_names_stay_text():
    def hostile(view, rng):
        return greedy_bot(view, rng)

    hostile.__name__ = "<script>&"
    report = simulate(rules_with(), [hostile, random_bot, random_bot], games=9, seed=1)
    for shown in (report, compare(report, report)):
        page = ElementTree.fromstring(f"<div>{shown._repr_html_()}</div>")
        assert page.find(".//script") is None
        assert "wins by <script>&" in page.itertext()
        assert " ".join(page.itertext()).split() == str(shown).split()


# Worked out exactly, over every pair of counts of the starter's wins.
@pytest.mark.parametrize("games", [10, 20, 30, 60, 100])
@pytest.mark.parametrize(("players", "chance"), [(2, 0.57), (3, 0.42), (6, 0.25)])
def test_the_edges_of_equal_rules_differ_about_one_time_in_twenty(games, players, chance):
    rules = kd.make_rules(players)
    outcomes = [
        (
            math.comb(games, wins) * chance**wins * (1 - chance) ** (games - wins),
            _edge({players - 1: wins, -1: games - wins}, rules),
        )
        for wins in range(games + 1)
    ]
    changes = [(p * q, difference(one, other)) for p, one in outcomes for q, other in outcomes]
    assert 0.03 < sum(p for p, change in changes if not change.low <= 0 <= change.high) < 0.06


@pytest.mark.parametrize(("games", "t"), [(2, 12.706), (3, 4.303), (6, 2.571), (29, 2.048)])
def test_a_small_runs_mean_has_students_interval(games, t):
    numbers = range(games)
    found = mean(games, sum(numbers), sum(number**2 for number in numbers))
    error = statistics.stdev(numbers) / math.sqrt(games)
    assert found.high - found.value == pytest.approx(t * error, rel=0.01)


def test_a_tiny_run_with_one_value_gives_no_exact_mean():
    report = simulate(kd.make_rules(), greedy_bot, games=1, seed=1)
    assert (report.mean_turns.low, report.mean_turns.high) == (-math.inf, math.inf)
    assert mean(2, 8, 32).high == math.inf
    assert not any(each.beyond_chance for each in compare(report, report).differences)


def test_swapping_the_bots_on_one_seed_gives_no_false_difference():
    def a(view, rng):
        return greedy_bot(view, rng)

    def b(view, rng):
        return greedy_bot(view, rng)

    misses = 0
    for seed in range(60):
        runs = [simulate(kd.make_rules(2), two, games=30, seed=seed) for two in ([a, b], [b, a])]
        [row] = [row for row in compare(*runs).rows() if row["measure"] == "wins by a"]
        misses += not row["low"] <= 0 <= row["high"]
    assert misses <= 4


def test_pydantic_reads_the_rows():
    report = simulate(kd.make_rules(), greedy_bot, games=30, seed=1)
    for shape, rows in (ReportRow, report.rows()), (DifferenceRow, compare(report, report).rows()):
        assert pydantic.TypeAdapter(list[shape]).validate_python(rows) == rows
