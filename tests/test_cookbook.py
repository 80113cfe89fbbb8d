"""The cookbook's recipes."""

import pytest

from tests.helpers import hand, position, refusal
from tests.recipes import RECIPES, SOURCES


@pytest.mark.parametrize("name", SOURCES)
def test_a_recipe_is_short(name):
    assert len(SOURCES[name].splitlines()) <= 27


def test_the_draw_a_card_recipe():
    game = position(
        ["9C 9D 9H 9S 8C", ""], ["0-1", "0-2"], variants=[RECIPES["DrawOne"]], foundation="7C 2C"
    )
    game = game.after("draw")
    assert (hand(game, 0), game.turn.player) == ("7C 8C 9C 9D 9H 9S", 0)
    assert refusal(game, "draw").details["reason"] == "you have just drawn"


def test_a_hand_with_an_extra_card_is_not_offered_a_take_that_would_do_nothing():
    variants, piles = (
        [RECIPES["DrawOne"], "take-discard"],
        {"discard_pile": "AS", "foundation": "9C 8C"},
    )
    game = position(["QS QH QD JS JH", "2S"], ["0-1", "0-2"], variants=variants, **piles)
    assert "take QS" in game.legal_actions()
    assert "more than a full hand" in str(refusal(game.after("draw"), "take QS"))
