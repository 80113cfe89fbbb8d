"""Changing the players, the wild cards and the deck with no code, and the errors on the way."""

import pickle

import attrs
import pytest

import kortdomino as kd
from kortdomino import bots, render
from kortdomino.testing import check_variant
from tests.helpers import position, refusal
from tests.plugins.making import rules_with, variant


def symbols(cards):
    return " ".join(dict.fromkeys(card.rank.symbol for card in cards))


@pytest.mark.parametrize(
    ("variants", "wild"),
    [
        (["wild-cards"], "K"),
        (["wild-cards:ranks=2"], "2"),
        (['wild-cards:ranks="2 8 K"'], "2 8 K"),
        (["wild-cards:ranks=2,8, k,per_match=1"], "2 8 K"),
        (['wild-cards:ranks="Deuce; konge and t"'], "2 10 K"),
        (['wild-cards:ranks=""'], ""),
        (["wild-cards:ranks=", "jokers"], "JOKER"),
        (["jokers", "wild-cards:ranks=joker 2"], "2 JOKER"),
    ],
)
def test_exactly_the_named_ranks_are_wild(variants, wild):
    rules = rules_with(*variants)
    assert symbols(filter(rules.is_wild, rules.cards)) == wild


def test_a_limit_on_the_wild_cards_in_a_match_counts_jokers_too():
    variants = ["jokers", "wild-cards:per_match=1"]
    game = position(["2C KS JOKER", ""], ["1-5", "0-1"], variants=variants)
    assert "match 1-5 2C KS" in game.legal_actions()
    assert refusal(game, "match 1-5 KS JOKER").details["variant"] == "wild-cards"


@pytest.mark.parametrize(
    ("variants", "kept"),
    [
        (["short-deck"], "A 7 8 9 10 J Q K"),
        (["jokers", "short-deck:ranks=es to tre, ten \u2013 queen"], "A 2 3 10 J Q JOKER"),
        (["jokers", "up-to-ten"], "A 2 3 4 5 6 7 8 9 10 JOKER"),
    ],
)
def test_the_ranks_that_stay_in_the_deck(variants, kept):
    assert symbols(rules_with(*variants).cards) == kept


def test_up_to_ten_has_no_higher_domino_in_any_set():
    for variants in (["up-to-ten"], ["up-to-ten", "double-nine"]):
        assert max(domino.total for domino in rules_with(*variants).dominoes) == 10


@pytest.mark.parametrize("name", ["wild-cards", "short-deck"])
@pytest.mark.parametrize(
    ("ranks", "named"),
    [("2 X", "'X'"), ("K-7", "'K-7' is backward"), ("7-", "'7-'"), ("7 to K", "'7-K' for a range")],
)
def test_a_bad_list_of_ranks_is_named(name, ranks, named):
    with pytest.raises(kd.VariantError, match=f"variant '{name}'.*{named}"):
        rules_with(f"{name}:ranks={ranks}")


@pytest.mark.parametrize("name", ["wild-cards:ranks=2 K,per_match=1", "short-deck", "up-to-ten"])
def test_each_keeps_every_invariant_with_jokers(name):
    check_variant(name, "jokers", players=3, games=1)


def test_an_option_typed_rank_takes_any_spelling():
    @attrs.frozen
    class Trump:
        rank: kd.Rank = kd.Rank.ACE

        @kd.hookimpl
        def kortdomino_is_wild(self, card):
            return card.rank is self.rank

    for value in ("q", "Dronning", "queen", 12, kd.Rank.QUEEN):
        assert kd.load_variant("trump", {"rank": value}, among=[Trump]).rank is kd.Rank.QUEEN
    assert rules_with(Trump("Q")).is_wild("QS")
    with pytest.raises(kd.VariantError, match="option rank must be a rank: cannot read 'X'"):
        kd.load_variant("trump", {"rank": "X"}, among=[Trump])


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


def test_a_solitaire_result_says_how_many_turns_it_took():
    game = bots.play_out(kd.new_game(variants=["solitaire"], seed=7), bots.greedy_bot)
    turns = len(game.history)
    for language, told in ("en", f"The game took {turns} turns."), ("da", f"tog {turns} ture."):
        assert told in render.describe_event(game.events()[-1], language=language)
        assert told in render.to_text(game.view(0), language=language)
