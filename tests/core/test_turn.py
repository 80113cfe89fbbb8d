"""`Turn`."""

import json
import random

import attrs
import pytest

import kortdomino as kd
from tests.generated.random_variants import positions, rules_and_variants
from tests.helpers import position, scaled


def test_a_turn_as_text_and_as_data():
    game = position([""] * 3, ["0-3", "0-4", "0-5"]).resign(1).after("trade 0-3")
    assert list(map(str, (*game.history, game.turn))) == [
        "Turn 1, seat 0: seat 1 resigns, trade 0-3",
        "Turn 2, seat 1: skipped",
        "Turn 3, seat 2: to move",
    ]
    as_data = json.loads(json.dumps([turn.to_dict() for turn in game.history]))
    assert as_data == game.view(None).to_dict()["history"]
    assert kd.Turn(3, 2, [kd.Pass()]) == kd.Turn(3, 2, (kd.Pass(),))


@pytest.mark.parametrize("salt", range(scaled(50)))
def test_the_moves_of_its_turns_play_a_game_again(salt):
    game = start = kd.Game.deal(rules_and_variants(salt)[0], seed=salt)
    *_, end = positions(start, random.Random(salt), resigning=0.1)
    for move in (move for turn in (*end.history, end.turn) for move in turn.moves):
        game = game.resign(move.seat) if isinstance(move, kd.Resignation) else game.after(move)
    assert game == end


def test_a_turn_reads_text_and_holds_tuples():
    turn = kd.Turn(1, 0, "trade 5-5", "2-3", effects=[kd.effects.Reverse()], resignations=[[1, 0]])
    assert (turn.actions, turn.new_domino) == ((kd.TradeDomino("5-5"),), kd.Domino(2, 3))
    assert {turn} == {attrs.evolve(turn, actions=[kd.TradeDomino("5-5")])}


@pytest.mark.parametrize(
    ("wrong", "error"),
    [
        ({"number": 0}, kd.RulesError),
        ({"player": -1}, kd.RulesError),
        ({"player": "x"}, TypeError),
        ({"actions": ["fold"]}, kd.NotationError),
        ({"actions": [5]}, TypeError),
        ({"new_domino": "5D"}, kd.NotationError),
        ({"effects": [kd.effects.Reverse]}, TypeError),
        ({"skipped": "no"}, TypeError),
        ({"owners": [30]}, kd.RulesError),
    ],
    ids=str,
)
def test_a_turn_refuses_nonsense(wrong, error):
    with pytest.raises(error):
        kd.Turn(**{"number": 1, "player": 0} | wrong)
