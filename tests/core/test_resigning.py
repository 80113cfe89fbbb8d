import pytest

import kortdomino as kd
from kortdomino import bots, records
from kortdomino.effects import Skip
from tests.helpers import play, position, refusal, texts
from tests.plugins.making import variant


def table(players=3, *variants):
    hands = ["AS 2S 9C", "3S 9D", "4S 9H", "5S 9S"][:players]
    return position(hands, ["0-1 0-2", "0-3", "0-4", "0-5"][:players], variants=variants)


def test_out_of_turn_the_pieces_stay_and_play_goes_on():
    game = table().resign(1)
    assert (game.turn.number, game.turn.resignations, game.next_player) == (1, ((1, 0),), 2)
    assert (game.seats[1].hand, game.view(0).seats[1].resigned) == (table().seats[1].hand, True)
    game = game.after("trade 9C")
    assert (game.turn.player, game.history[1].skipped, game.history[1].actions) == (
        2,
        True,
        (kd.Pass(),),
    )


def test_in_mid_turn_the_matches_stay_and_nothing_is_drawn():
    game = table().after("match 0-1 AS").resign(0)
    [turn] = game.history
    assert (texts(turn.actions), turn.resignations) == (["match 0-1 AS", "pass"], ((0, 1),))
    assert (str(game.seats[0].hand), game.turn.player, turn.skipped) == ("2S 9C", 1, False)


def test_another_seat_may_resign_between_two_matches():
    game = table().after("match 0-1 AS").resign(2)
    assert texts(game.legal_actions()) == ["match 0-2 2S"]
    assert records.loads(records.dumps(game)) == game
    assert list(records.replay(game)) == [table(), table().after("match 0-1 AS"), game]
    assert kd.sample_game(game.view(1), seed=1).view(1) == game.view(1)


@pytest.mark.parametrize("leavers", [(0, 1), (1, 0), (1, 2), (2, 0)])
def test_the_last_seat_wins(leavers):
    outcome = table().resign(leavers[0]).resign(leavers[1]).outcome
    assert (outcome.ending, outcome.winners) == ("resigned", (3 - sum(leavers),))


def test_a_team_plays_on_without_a_member_who_then_does_not_win():
    game = table(4, "partners").resign(2)
    assert play(game, "match 0-1 AS", "match 0-2 2S").outcome.winners == (0,)
    assert not game.resign(1).is_over
    assert game.resign(1).resign(3).outcome.winners == (0,)


def test_where_all_are_one_team_the_game_ends_when_the_last_has_gone():
    game = table(2, variant(teams=lambda: [[0, 1]])).resign(1)
    assert (game.is_over, game.next_player) == (False, 0)
    assert (game.resign(0).outcome.ending, game.resign(0).outcome.winners) == ("resigned", ())
    assert kd.new_game(variants=["solitaire"]).resign(0).outcome.scores == (0,)


def test_skips_are_cleared():
    skipping = variant(turn_effects=lambda: [Skip(2), Skip(2)])
    game = table(3, skipping).after("trade 9C")
    assert (game.seats[2].skips, game.resign(2).seats[2].skips) == (2, 0)


def test_a_seat_that_finishes_and_leaves_is_dropped_from_the_winners():
    game = play(table(3, "equal-turns"), "match 0-1 AS", "match 0-2 2S").resign(0)
    game = play(game, "trade 9D", "trade 9H")
    assert not game.is_over
    assert play(game, "match 0-3 3S", "trade 4S").outcome.winners == (1,)


def test_u11_ignores_a_resigned_seats_pieces():
    piles = {"foundation": "9S 8C 8D 8H 8S 7C", "boneyard": ""}
    game = position(["9C", "9D", "AS"], ["0-1", "0-2", "0-3"], **piles)
    assert not game.after("trade 9C").is_over
    assert game.resign(2).after("trade 9C").outcome.ending is kd.Ending.BLOCKED


def test_refusals_go_game_over_then_resigned_then_not_your_turn():
    game = table().resign(1)
    assert refusal(game, "pass", player=1).code == "resigned"
    assert refusal(game, "pass", player=2).code == "not-your-turn"
    assert refusal(game.resign(2), "pass", player=1).code == "game-over"
    for moment, code in ((game, "resigned"), (game.resign(2), "game-over")):
        with pytest.raises(kd.IllegalActionError) as caught:
            moment.resign(1)
        assert caught.value.code == code
    with pytest.raises(kd.RulesError, match="from 0 to 2, not 3"):
        game.resign(3)


def test_it_is_not_an_action():
    with pytest.raises(kd.NotationError):
        table().after("resign")


def test_bots_play_on_around_an_empty_seat():
    game = bots.play_out(kd.new_game(seed=7).resign(0), bots.greedy_bot)
    assert game.outcome.winners in [(1,), (2,)]
    assert game.seats[0].matches == ()


def test_moving_a_seats_pieces_changes_nothing_else_about_it():
    table = kd.new_game(seed=7).resign(1)._table()
    before = table.seats[1]
    table._set_hand(1, tuple(before.hand))
    table._set_dominoes(1, before.dominoes)
    assert table.seats[1] == before
