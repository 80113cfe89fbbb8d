"""The variants that choose ranks: which are wild, and which stay in the deck."""

import pytest

import kortdomino as kd
from kortdomino.testing import check_variant
from tests.helpers import position, refusal
from tests.plugins.making import rules_with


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
