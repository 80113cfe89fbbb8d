"""`ui.take_back`: against bots, and among several people."""

import pickle
import random
from itertools import islice

import pytest

import kortdomino as kd
from kortdomino import bots, render, ui
from kortdomino.series import Series
from tests.generated.random_variants import positions, rules_and_variants
from tests.helpers import play, position, scaled
from tests.plugins.making import variant


def test_against_bots_their_moves_go_too_also_in_a_series_and_after_the_end():
    start = Series.start(kd.make_rules(), games=2, seed=7)
    later = bots.advance(
        start.after(move := start.game.legal_actions()[-1]),
        [None, bots.greedy_bot, bots.greedy_bot],
    )
    assert ui.take_back(later, 0, [0]) == (start, move)
    last = position(["7D", "JC"], ["3-4", "0-1"])
    assert ui.take_back(last.after("match 3-4 7D"), 0, [0])[0] == last


def test_a_refusal_names_the_other_person_in_either_language():
    with pytest.raises(ui.UndoError, match=r"^seat 1 has moved since your move$") as caught:
        ui.take_back(play(kd.new_game(seed=7), "trade 5D", "trade 0-4"), 0, [0, 1])
    error = pickle.loads(pickle.dumps(caught.value))
    assert render.describe_error(error, names=["A", "{B}"]) == "{B} has moved since your move"
    assert render.describe_error(error, names=["A", "B"], language="da").startswith("B har ")
    with pytest.raises(kd.RulesError):
        ui.take_back(kd.new_game(2), 2, [0])


def test_among_people_a_new_hand_cannot_be_looked_at_and_put_back():
    game = position(["7D", "JC"], ["3-4 6-6", "0-1"], foundation="QS 2S").after("match 3-4 7D")
    with pytest.raises(ui.UndoError, match="hidden cards or dominoes have come out"):
        ui.take_back(game, 0, [0, 1])


def test_among_people_a_move_that_shows_nothing_is_taken_back_even_if_it_ends_a_turn():
    again = variant(
        extra_actions=lambda: [kd.ActionForm("again")],
        turn_effects=lambda: [kd.effects.PlayAgain()],
    )
    game = kd.new_game(seed=7, variants=[again])
    assert ui.take_back(game.after("again"), 0, [0, 1]) == (game, kd.ExtraAction("again"))


def test_among_people_an_undo_never_follows_a_look_at_a_secret_or_anothers_move():
    undone = 0
    for salt in range(scaled(300)):
        rules, _ = rules_and_variants(salt)
        people = range(min(rules.players, 2 + salt % 2))
        games = list(islice(positions(kd.Game.deal(rules, seed=salt), random.Random(salt)), 25))
        for now, game in enumerate(games if len(people) > 1 else ()):
            seat = (
                people[now % len(people)]
                if game.turn.player not in people or now % 3 == 0
                else game.turn.player
            )
            try:
                earlier, action = ui.take_back(game, seat, people)
            except ui.UndoError:
                continue
            undone += 1
            then = games.index(earlier)
            assert (earlier.turn.player, earlier.after(action)) == (seat, games[then + 1])
            for later in games[then + 1 : now + 1]:
                assert later is game or later.turn.player == seat or later.turn.player not in people
                assert all(later.seats[n].resigned == earlier.seats[n].resigned for n in people)
                assert later.view(seat).hidden_cards == earlier.view(seat).hidden_cards
                assert later.boneyard == earlier.boneyard
    assert undone > 10


def test_in_practice_mode_a_forced_match_is_taken_back_by_itself():
    game = play(kd.new_game(seed=7), "4-6 5D 5S", "5-5 10H", "1-6 7H")
    assert str(ui.take_back(game, 0, [0], practice=True)[1]) == "match 1-6 7H"
    assert str(ui.take_back(game, 0, [0])[1]) == "match 5-5 10H"
