"""`undo`, against bots and at a shared keyboard."""

import random
from itertools import islice

import pytest

import kortdomino as kd
from kortdomino import records
from kortdomino.cli._undo import CannotUndo, move_to_take_back
from tests.generated.random_variants import positions, rules_and_variants
from tests.helpers import position, scaled
from tests.plugins.making import variant

NAMES = list("ABCDE")


@pytest.mark.parametrize("series", [[], ["--games", 2]])
def test_undo_goes_back_through_the_bots_moves_also_after_a_resume(command, tmp_path, series):
    start = ["play", "--seed", 7, "--bot", "random", *series]
    command(*start, "--save", "a.json", typed="trade all\n")
    command(*start, "--save", "b.json", typed="trade all\ntrade all\n")
    assert "You took back 'trade " in command("play", "--resume", "b.json", typed="undo\n")
    assert (tmp_path / "a.json").read_text() == (tmp_path / "b.json").read_text()
    output = command("play", "--resume", "b.json", "--language", "da", typed="fortryd\nundo\n")
    assert output.count("Du fortrød 'trade ") == 1
    assert "Nej: du har ikke noget træk at fortryde" in output


@pytest.mark.parametrize("humans", [1, 2])
def test_undo_takes_back_one_match_of_a_turn(command, humans):
    start = position(["7D 9S QH KC", "JC"], ["3-4 4-5 6-6", "0-1"])
    records.dump(start, "g.json")
    command("play", "--resume", "g.json", "--humans", humans, typed="\n3-4 7\n6-6 Q\nundo\n")
    assert records.load("g.json") == start.after("match 3-4 7D")


@pytest.mark.parametrize(
    ("others_move", "reason"),
    [("trade all", "South has moved since"), ("resign", "South has resigned since")],
)
def test_at_one_keyboard_nobody_elses_move_is_taken_back(command, others_move, reason):
    names = ["--name", "North", "--name", "South"]
    typed = f"\ntrade all\n\n{others_move}\n\nundo\n"
    assert f"No: {reason}" in command("play", "--seed", 7, *names, "--save", "g.json", typed=typed)
    assert len(records.load("g.json").history) == 3


def test_at_one_keyboard_a_new_hand_cannot_be_looked_at_and_put_back():
    game = position(["7D", "JC"], ["3-4 6-6", "0-1"], foundation="QS 2S").after("match 3-4 7D")
    with pytest.raises(CannotUndo, match="hidden cards or dominoes have come out"):
        move_to_take_back(game, [0, 1], NAMES)


def test_at_one_keyboard_a_move_that_shows_nothing_is_taken_back_even_if_it_ends_a_turn():
    again = variant(
        extra_actions=lambda: [kd.ActionForm("again")],
        turn_effects=lambda: [kd.effects.PlayAgain()],
    )
    game = kd.new_game(seed=7, variants=[again])
    assert move_to_take_back(game.after("again"), [0, 1], NAMES) == (game, kd.ExtraAction("again"))


def test_at_one_keyboard_an_undo_never_follows_a_look_at_a_secret_or_anothers_move():
    undone = 0
    for salt in range(scaled(300)):
        rules, _ = rules_and_variants(salt)
        people = range(min(rules.players, 2 + salt % 2))
        games = list(islice(positions(kd.Game.deal(rules, seed=salt), random.Random(salt)), 25))
        for now, game in enumerate(games if len(people) > 1 else ()):
            if game.is_over or (seat := game.turn.player) not in people:
                continue
            try:
                earlier, action = move_to_take_back(game, people, NAMES)
            except CannotUndo:
                continue
            undone += 1
            then = games.index(earlier)
            assert (earlier.turn.player, earlier.after(action)) == (seat, games[then + 1])
            for later in games[then + 1 : now + 1]:
                assert later.turn.player == seat or later.turn.player not in people
                assert all(later.seats[n].resigned == earlier.seats[n].resigned for n in people)
                assert later.view(seat).hidden_cards == earlier.view(seat).hidden_cards
                assert later.boneyard == earlier.boneyard
    assert undone > 10
