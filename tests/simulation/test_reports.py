"""Reports under variants that change play, their intervals, and their HTML."""

import html
import math
import re
import statistics
from collections import Counter
from functools import partial
from xml.etree import ElementTree

import numpy as np
import pydantic
import pytest

import kortdomino as kd
from kortdomino import records
from kortdomino.bots import greedy_bot, random_bot
from kortdomino.simulation import DifferenceRow, ReportRow, compare, simulate
from kortdomino.simulation._estimates import Sums, difference, mean, rate
from kortdomino.simulation._summary import first_seat_edge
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
    assert len(report.scores_by_bot) == 4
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
            first_seat_edge({players - 1: wins, -1: games - wins}, rules),
        )
        for wins in range(games + 1)
    ]
    changes = [(p * q, difference(one, other)) for p, one in outcomes for q, other in outcomes]
    assert 0.03 < sum(p for p, change in changes if not change.low <= 0 <= change.high) < 0.06


@pytest.mark.parametrize(("games", "t"), [(2, 12.706), (3, 4.303), (6, 2.571), (29, 2.048)])
def test_a_small_runs_mean_has_students_interval(games, t):
    numbers = range(games)
    found = mean(Sums.of(Counter(numbers)))
    error = statistics.stdev(numbers) / math.sqrt(games)
    assert found.high - found.value == pytest.approx(t * error, rel=0.01)


def test_a_tiny_run_with_one_value_gives_no_exact_mean():
    report = simulate(kd.make_rules(), greedy_bot, games=1, seed=1)
    assert (report.mean_turns.low, report.mean_turns.high) == (-math.inf, math.inf)
    assert mean(Sums.of({4: 2})).high == math.inf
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


def test_a_shared_win_is_split_among_its_teams():
    rules, bots = rules_with("equal-turns", "partners", players=6), [greedy_bot, random_bot] * 3
    report = simulate(rules, bots, games=60, seed=1)
    for place, name in enumerate(report.wins_by_bot):
        parts = [
            ((place - n) % 6 in game.outcome.winners) / (len(game.outcome.winners) / 2)
            for n, game in enumerate(games_of(report))
        ]
        assert report.split_wins_by_bot[name].value == pytest.approx(statistics.mean(parts))
    assert report.shared_wins.value > 0
    assert "split wins by random_bot #2" in [row["measure"] for row in report.rows()]


def test_compare_splits_the_wins_of_both_runs_if_either_shares_any():
    run = partial(simulate, bots=[greedy_bot, greedy_bot, random_bot], games=40, seed=1)
    plain, sharing = run(rules_with()), run(rules_with("equal-turns"))
    assert plain.split_wins_by_bot == plain.wins_by_bot
    assert "split" not in f"{plain} {compare(plain, plain)}"
    rows = {row["measure"]: row for row in compare(plain, sharing).rows()}
    assert "wins by greedy_bot" not in rows
    assert [rows["split wins by greedy_bot"][key] for key in ("baseline", "value")] == [
        each.split_wins_by_bot["greedy_bot"].value for each in (plain, sharing)
    ]


def test_compare_lists_the_seats_last_if_there_are_as_many():
    two, three = (simulate(kd.make_rules(n), greedy_bot, games=5, seed=1) for n in (2, 3))
    measures = [row["measure"] for row in compare(two, two).rows()]
    assert measures[-3:] == ["no winner", "wins by seat 0", "wins by seat 1"]
    assert "wins by seat" not in str(compare(two, three))


def test_extra_moves_are_counted_and_one_that_was_never_played_is_told():
    rules = rules_with("take-discard", "action-cards", "up-to-ten")
    report = simulate(rules, random_bot, games=10, seed=1)
    counts = [records.dumps(game).count('"take ') for game in games_of(report)]
    assert report.extra_moves["take"].value == statistics.mean(counts) > 0
    assert {"measure": "mean plays of block", "value": 0}.items() <= report.rows()[-2].items()
    plain = simulate(rules_with(), random_bot, games=2, seed=1)
    for shown in (report, compare(plain, report), compare(report, plain)):
        for text in (str(shown), html.unescape(shown._repr_html_())):
            assert re.findall(r"No bot ever played '(\w+)'", text) == ["block", "reverse"]


def test_compare_counts_a_move_that_only_one_side_has():
    plain, taking = (
        simulate(rules_with(*names), random_bot, games=30, seed=1)
        for names in ([], ["take-discard"])
    )
    plays = taking.extra_moves["take"].value
    for pair, expected in [((plain, taking), (0, plays)), ((taking, plain), (plays, 0))]:
        [row] = [d for d in compare(*pair).differences if d.measure == "mean plays of take"]
        assert (row.baseline, row.value, row.beyond_chance) == (*expected, True)


def test_compare_tells_bots_apart_by_what_they_are_and_not_by_their_names():
    def either(view, rng, bot):
        return bot(view, rng)

    strong, weak = (partial(either, bot=bot) for bot in (greedy_bot, random_bot))
    for bots, expected in [([strong, weak], ["either", "either #2"]), ([strong, strong], [])]:
        report = simulate(kd.make_rules(2), bots, games=5, seed=1)
        assert re.findall(r"wins by (either(?: #2)?)", str(compare(report, report))) == expected


def test_a_change_that_so_few_games_cannot_settle_is_unclear_and_has_its_interval():
    run = partial(simulate, bots=greedy_bot, games=40, seed=1)
    comparison = compare(run(rules_with()), run(rules_with("handicap:seat=0,dominoes=-1")))
    [change] = [d.change for d in comparison.differences if d.measure == "wins by seat 0"]
    [line] = [line for line in str(comparison).splitlines() if "wins by seat 0" in line]
    assert line.split()[-4:] == [f"{change.low:+.1%}", "to", f"{change.high:+.1%}", "unclear"]
    assert change.low < 0 < change.value
    assert "About 160 games of each would halve the intervals." in str(comparison)


def test_four_times_the_games_do_halve_an_interval():
    def width(games):
        report = simulate(rules_with(), greedy_bot, games=games, seed=1)
        [row] = [r for r in compare(report, report).rows() if r["measure"] == "wins by seat 0"]
        return row["high"] - row["low"]

    assert width(400) / width(100) == pytest.approx(0.5, abs=0.03)


def sometimes_takes(view, rng):
    takes = [action for action in view.legal_actions() if isinstance(action, kd.ExtraAction)]
    return rng.choice(takes) if takes and rng.random() < 0.1 else greedy_bot(view, rng)


@pytest.fixture(scope="module")
def equal_runs():
    """Many small runs of the same rules. Together, they stand for the truth."""
    rules = rules_with("equal-turns", "take-discard", "action-cards", "house:dominoes=3")
    bots = [sometimes_takes, greedy_bot, greedy_bot]
    return [simulate(rules, bots, games=40, seed=seed) for seed in range(300)]


@pytest.mark.slow
def test_the_intervals_of_split_wins_and_extra_moves_cover_the_truth(equal_runs):
    for figure in ("split_wins_by_bot", "extra_moves"):
        assert len(getattr(equal_runs[0], figure)) == 3
        for key in getattr(equal_runs[0], figure):
            estimates = [getattr(report, figure)[key] for report in equal_runs]
            truth = statistics.mean(each.value for each in estimates)
            covered = statistics.mean(each.low <= truth <= each.high for each in estimates)
            assert 0.92 <= covered <= 0.985, (figure, key)
    pairs = [
        (run, equal_runs[n - step]) for n, run in enumerate(equal_runs) for step in range(1, 21)
    ]
    alarms = [any(each.beyond_chance for each in compare(*pair).differences) for pair in pairs]
    assert statistics.mean(alarms) <= 0.05


@pytest.mark.parametrize(("games", "usual", "bunch"), [(500, 0.01, 1), (100, 0.2, 3), (30, 5, 1)])
def test_a_rate_is_covered_whether_it_is_rare_bunched_or_common(games, usual, bunch):
    rng, covered = np.random.default_rng(1), []
    for counts in (rng.poisson(usual, (2000, games)) * bunch).tolist():
        found = rate(Sums.of(Counter(counts)))
        covered.append(found.low <= usual * bunch <= found.high)
    assert 0.93 < statistics.mean(covered) < 0.975


def test_the_games_that_would_halve_the_intervals_follow_the_smaller_run():
    def run(games, seed):
        return simulate(kd.make_rules(), greedy_bot, games=games, seed=seed)

    assert "About 288 games of each" in str(compare(run(360, 1), run(40, 2)))
    assert "About 160 games of each" in str(compare(run(40, 1), run(40, 2)))
