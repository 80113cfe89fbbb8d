"""`describe_turns` and `describe_seat`."""

import pytest

import kortdomino as kd
from kortdomino import render
from tests.helpers import play, position, scaled
from tests.plugins.making import variant
from tests.ui.positions import games


@pytest.mark.parametrize(
    ("cards", "told"),
    [
        ("10H", "10H"),
        ("KS", "KS (KS = 10)"),
        ("AC 9D", "AC 9D (1 + 9 = 10)"),
        ("9D KS", "9D KS (9 + 1 = 10)"),
    ],
)
def test_a_sum_is_given_unless_it_is_one_number_card(cards, told):
    game = position([cards, "9C"], ["4-6", "0-1"]).after(f"match 4-6 {cards}")
    assert render.describe_turns(game.view(1)) == [f"Seat 0 matched 4-6 with {told}."]


def test_the_card_that_was_taken_is_named_in_either_language():
    view = kd.new_game(seed=7, variants=["take-discard"]).after("take 6C").view(None)
    assert render.describe_turns(view, names=["A", "B", "C"]) == [
        "A played take 6C. A took KC from the discard pile."
    ]
    assert render.describe_turns(view, language="da")[0].startswith("Plads 0 spillede tag 6C. ")


@pytest.mark.parametrize("salt", range(scaled(60)))
def test_every_view_has_one_text_for_each_turn_and_a_told_turn_never_changes(salt):
    whole = render.describe_turns(games(salt)[-1].view(None))
    for game in games(salt)[::4]:
        told, ended = render.describe_turns(game.view(0)), len(game.history)
        assert (told[:ended], len(told)) == (whole[:ended], ended + bool(game.turn.moves))
        assert render.describe_turns(game.view(None), since=ended // 2) == told[ended // 2 :]


def test_the_notes_on_a_seat():
    game = position(
        ["JS", "", "", ""], ["0-1"] * 4, variants=["partners", "action-cards", "house:set_count=4"]
    )
    view = play(game, "block JS").resign(3).view(None)
    notes = [render.describe_seat(view, seat) for seat in (0, 3)]
    assert notes == [("team 0",), ("team 1", "has resigned")]
    assert render.describe_seat(kd.new_game().view(0), 0, language="da") == ()
    with pytest.raises(kd.RulesError):
        render.describe_seat(view, -1)


def test_a_team_that_everybody_is_in_has_no_number():
    view = kd.new_game(variants=["cooperative"]).view(0)
    assert render.describe_seat(view, 0) == ("shares dominoes",)


def test_a_turn_that_a_resignation_cut_short_is_kept():
    game = kd.new_game(2, seed=7).after("match 1-4 5D").resign(1)
    assert render.describe_turns(game.view(None)) == [
        "Seat 0 matched 1-4 with 5D. Seat 1 resigned."
    ]


@pytest.mark.parametrize(
    ("rule", "notes"),
    [
        (variant(extra_actions=lambda: [kd.ActionForm("give", seat=True)]), ("seat 1",)),
        ("handicap:seat=2,cards=1", ("seat 1",)),
        ("open-hands", ()),
    ],
)
def test_a_seat_shows_its_number_if_a_rule_names_seats_by_number(rule, notes):
    view = kd.new_game(variants=[rule]).view(0)
    assert render.describe_seat(view, 1) == notes
    for show in (render.to_text, render.to_svg):
        assert ("seat 1" in show(view, names=["A", "B", "C"])) == bool(notes)
