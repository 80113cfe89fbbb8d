import pickle

import pytest

import kortdomino as kd
from kortdomino import bots
from kortdomino.series import Series
from tests.plugins.making import rules_with, variant

RULES = kd.make_rules(3)


def finished(series):
    while not series.game.is_over:
        series = series.after(series.game.legal_actions()[0])
    return series


def played_out(series):
    series = finished(series)
    while not series.is_over:
        series = finished(series.next_game())
    return series


def test_each_seat_starts_once_by_default():
    series = played_out(Series.start(RULES, seed=1))
    assert [game.first_player for game in series.finished_games] == [0, 1, 2]
    assert sum(series.totals) == 3
    assert series.winners == tuple(s for s in range(3) if series.totals[s] == max(series.totals))


def test_a_variant_picks_only_the_first_starter():
    rules = rules_with(variant(first_player=lambda: 2))
    series = played_out(Series.start(rules, games=4, seed=1))
    assert [game.first_player for game in series.finished_games] == [2, 0, 1, 2]


def test_a_game_counts_as_soon_as_it_is_over_and_nobody_wins_before_the_end():
    start = Series.start(RULES, seed=1)
    assert (start.totals, start.finished_games, start.winners) == ((0, 0, 0), (), ())
    series = start.resign(0).resign(1)
    assert (series.totals, series.finished_games, series.winners) == ((0, 0, 1), (series.game,), ())
    assert series.next_game().totals == (0, 0, 1)


def test_a_resignation_lasts_one_game():
    game = Series.start(RULES, seed=1).resign(0).resign(1).next_game().game
    assert not any(seat.resigned for seat in game.seats)


@pytest.mark.parametrize(("games", "played"), [(None, 3), (2, 2)])
def test_it_ends_at_the_target_or_the_last_game_whichever_is_first(games, played):
    rules = rules_with(variant(scores=lambda: [4, 4, -9]))
    series = played_out(Series.start(rules, games=games, target=10, seed=1))
    assert (len(series.finished_games), series.winners) == (played, (0, 1))
    assert series.games == (games or 1000)


def test_the_next_game_is_refused_while_one_runs_and_after_the_end():
    series = Series.start(RULES, games=1)
    with pytest.raises(kd.RulesError, match="until this one is over"):
        series.next_game()
    with pytest.raises(kd.RulesError, match="the series is over"):
        finished(series).next_game()


@pytest.mark.parametrize("ends", [{"games": 0}, {"games": 1001}, {"target": 0}])
def test_its_length_is_checked(ends):
    with pytest.raises(kd.RulesError, match="must be from 1 to"):
        Series.start(RULES, **ends)


def test_a_seed_keeps_its_series_and_no_game_holds_that_seed():
    series = played_out(Series.start(RULES, seed=2**100))
    assert [game.seed for game in series.finished_games] == [
        202234024865830880194875019331925242869,
        249411577433838855173567501582757531103,
        92420209030757344962633703910292756712,
    ]
    assert str(2**100) not in repr(series)
    assert pickle.loads(pickle.dumps(series)) == series


def test_a_move_out_of_turn_is_refused():
    series = Series.start(RULES, seed=1)
    move = bots.greedy_bot(series.game.view(0), None)
    assert series.after(move, player=0).game == series.game.after(move)
    with pytest.raises(kd.IllegalActionError, match="seat 0's turn"):
        series.after(move, player=1)


def test_the_caller_may_name_the_first_starter():
    series = played_out(Series.start(RULES, games=2, seed=1, first_player=2))
    assert [game.first_player for game in series.finished_games] == [2, 0]


def test_a_notebook_shows_the_table_and_only_a_views_own_hand():
    series = Series.start(RULES, seed=1)
    game, hand = series.game, str(series.game.seats[0].hand)
    assert game._repr_html_() == f"<pre>{game.view(None)}</pre>"
    assert (hand in game.view(0)._repr_html_(), hand in series._repr_html_()) == (True, False)
    assert series._repr_html_().startswith("<pre>Game 1; totals seat 0: 0, seat 1: 0, seat 2: 0")


def test_nobody_wins_a_series_with_no_winner_and_no_score():
    series = Series.start(rules_with("solitaire"), games=1).resign(0)
    assert (series.is_over, series.winners) == (True, ())
    scored = rules_with("solitaire", variant(scores=lambda: [-3]))
    assert Series.start(scored, games=1).resign(0).winners == (0,)


def test_the_team_that_wins_most_games_wins_whichever_member_stayed():
    series = Series.start(rules_with("partners"), games=3)
    for leavers in [(2, 1, 3), (0, 1, 3), (0, 2)]:
        series = series.next_game() if series.game.is_over else series
        for seat in leavers:
            series = series.resign(seat)
    assert (series.totals, series.winners) == ((1, 1, 1, 1), (0, 2))


def test_a_spectator_can_neither_move_nor_learn_from_a_refusal():
    series = Series.start(RULES, seed=1)
    for played in (series, series.game):
        for card in RULES.cards:
            with pytest.raises(kd.IllegalActionError, match=r"^a spectator cannot move$") as caught:
                played.after(f"trade {card}", player=series.game.view(None).player)
            assert caught.value.details == {"seat": None, "mover": 0}
