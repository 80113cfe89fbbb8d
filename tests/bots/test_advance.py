import pytest

import kortdomino as kd
from kortdomino import bots, records
from kortdomino.series import Series
from tests.helpers import ROOT

RANDOM = [bots.random_bot] * 3


def test_it_stops_for_a_person_and_at_the_end():
    game = kd.new_game(seed=7)
    assert bots.advance(game, [None, *RANDOM[1:]]) is game
    assert bots.advance(game, [*RANDOM[1:], None]).turn == kd.Turn(3, 2)
    assert bots.advance(end := bots.advance(game, RANDOM), RANDOM) is end
    assert end.is_over


@pytest.mark.parametrize("seed", range(5))
def test_stopping_and_saving_change_nothing(seed):
    game = start = kd.new_game(seed=seed, variants=["action-cards", "house:round_limit=8"])
    while not game.is_over:
        one_seat = [bot if seat == game.turn.player else None for seat, bot in enumerate(RANDOM)]
        game = records.loads(records.dumps(bots.advance(game, one_seat)))
    assert game == bots.advance(start, RANDOM)


def test_a_series_stops_at_the_end_of_its_game():
    series = Series.start(kd.make_rules(), seed=7)
    later = bots.advance(series, RANDOM)
    assert (later.game, later.is_over) == (bots.advance(series.game, RANDOM), False)


def test_the_bots_play_as_they_did_in_the_terminal_of_an_earlier_release():
    saved = records.load(ROOT / "tests/samples/records/v3-random-bots.json")
    assert bots.advance(kd.new_game(seed=saved.seed), RANDOM) == saved


def test_its_errors_are_those_of_play_out():
    game = kd.new_game(seed=7)
    with pytest.raises(bots.BotError, match=r"in seat 0 moved illegally: cannot-pass.*a person"):
        bots.advance(game, [lambda view, rng: "pass", None, None])
    with pytest.raises(kd.RulesError, match="give one bot, or 3"):
        bots.advance(game, [None])
    with pytest.raises(TypeError, match="must be a callable"):
        bots.play_out(game, [None] * 3)
    with pytest.raises(TypeError, match="expected a Game or a Series"):
        bots.advance(game.view(0), RANDOM)


def test_advance_stops_after_so_many_turns_and_plays_them_as_it_always_does():
    game, seats = kd.new_game(seed=7), [bots.greedy_bot] * 3
    assert bots.advance(game, seats, turns=0) == game
    stepped = bots.advance(bots.advance(game, seats, turns=1), seats, turns=2)
    assert (stepped, stepped.turn.number) == (bots.advance(game, seats, turns=3), 4)
    assert bots.advance(stepped, seats) == bots.advance(game, seats)
    assert bots.advance(game, [bots.greedy_bot, None, None], turns=2).turn.number == 2


def test_the_bots_by_name_cannot_be_changed():
    assert {name: bot.__name__ for name, bot in bots.BY_NAME.items()} == {
        name: f"{name}_bot" for name in ("random", "greedy", "planner")
    }
    with pytest.raises(TypeError):
        bots.BY_NAME["mine"] = print
