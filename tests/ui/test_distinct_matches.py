import pytest

import kortdomino as kd
from kortdomino import ui
from tests.helpers import position, scaled, texts
from tests.plugins.making import variant
from tests.ui.positions import views, without_suits


@pytest.mark.parametrize("salt", range(0, scaled(120), 2))
def test_under_bundled_variants_it_keeps_the_first_of_each_set_of_twins(salt):
    for view in views(salt):
        matches = view.legal_actions().matches
        shapes = list(map(without_suits, matches))
        expected = [match for n, match in enumerate(matches) if shapes.index(shapes[n]) == n]
        assert list(ui.distinct_matches(view)) == expected


@pytest.mark.parametrize(
    "rule",
    [
        variant(is_wild=lambda card: str(card) == "7S" or None),
        variant(card_values=lambda card: [7, 8] if str(card) == "7S" else None),
        variant(scores=lambda seats: None),
    ],
)
def test_suits_that_may_make_a_difference_are_kept_apart(rule):
    view = position(["7D 7S", ""], ["3-4", "0-1"], variants=[rule]).view(0)
    assert texts(ui.distinct_matches(view)) == ["match 3-4 7D", "match 3-4 7S"]


def test_only_the_mover_has_any():
    game = kd.new_game(seed=7)
    assert ui.distinct_matches(game.view(1)) == ui.distinct_matches(game.view(None)) == ()
