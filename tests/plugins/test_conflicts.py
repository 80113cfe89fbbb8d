"""Whom an error blames when variants do not make a game."""

import pickle

import pytest

import kortdomino as kd
from tests.plugins.making import rules_with, variant


@pytest.mark.parametrize(
    ("variants", "names", "hook"),
    [
        (["jokers", "house", "no-wilds"], ("jokers", "no-wilds"), "is_wild"),
        (
            ["partners", variant(player_counts=lambda: [1, 4]), "solitaire"],
            ("partners", "solitaire"),
            "player_counts",
        ),
        (["equal-turns", variant(winners=lambda: None)], ("equal-turns", "custom"), "winners"),
        (
            ["take-discard", variant(extra_actions=lambda: [kd.ActionForm("take")])],
            ("take-discard", "custom"),
            "extra_actions",
        ),
    ],
)
def test_a_conflict_carries_its_variants_and_its_hook(variants, names, hook):
    with pytest.raises(kd.VariantConflictError) as caught:
        rules_with(*variants)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.variants, error.hook) == (names, f"kortdomino_{hook}")
    assert ("use wild-cards" in str(error)) == (hook == "is_wild")


BYSTANDERS = ["jokers", "handicap", "open-hands", "pip-scoring"]


@pytest.mark.parametrize(
    ("players", "variants", "message"),
    [
        (3, ["partners"], "partners is for 4, 6, 8, 10 or 12 players, not 3"),
        (13, [], "Kortdomino is for 2 to 12 players, not 13"),
        (
            1,
            [],
            "Kortdomino is for 2 to 12 players, not 1; to play alone, use the solitaire variant",
        ),
        (2, ["solitaire"], "solitaire is for 1 player, not 2"),
    ],
)
def test_an_error_about_the_player_count_names_only_its_causes(players, variants, message):
    with pytest.raises(kd.RulesError) as caught:
        rules_with(*BYSTANDERS, *variants, players=players)
    assert str(caught.value) == message
