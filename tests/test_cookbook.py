"""The cookbook's recipes."""

import pytest

import kortdomino as kd
from kortdomino.testing import check_variant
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


def playing(name, players=3, seed=7):
    return kd.new_game(players, variants=[RECIPES[name]], seed=seed)


def test_a_two_makes_the_next_player_draw_two():
    hands = ["2S 9C", "3C 4C 5C 6C 7C"]
    game = position(hands, ["0-2 0-1", "0-3"], variants=[RECIPES["TwoDrawsTwo"]])
    assert len(game.after("match 0-2 2S").seats[1].hand) == 7


def test_a_double_plays_again():
    game = position(["4S 9C", ""], ["0-1 2-2", "0-2"], variants=[RECIPES["DoublesPlayAgain"]])
    assert game.after("match 2-2 4S").turn == kd.Turn(2, 0)


def test_the_top_discard_can_be_taken_in_any_trade():
    game = playing("TakeInAnyTrade")
    assert game.discard_pile.top in game.after("grab 5D 5S 6C").seats[0].hand


def test_a_wild_discard_can_be_taken_and_played_at_once():
    hands, variants = ["7C 8C 9C 10C JC", ""], [RECIPES["TakeAndPlay"]]
    game = position(hands, ["0-1", "0-2"], variants=variants, discard_pile="KS")
    assert game.after("snatch 7C").after("match 0-1 KS").outcome.winners == (0,)


def test_a_domino_trade_reverses_play_and_skips_the_new_next_player():
    game = playing("ReverseAndSkip", 4)
    effects = game.after(game.legal_actions()[-1]).history[0].effects
    assert effects == (kd.effects.Reverse(), kd.effects.Skip(3))


def test_the_highest_double_starts():
    game = playing("HighestDoubleStarts", seed=1)
    assert (game.turn.player, kd.Domino(6, 6) in game.seats[2].dominoes) == (2, True)


def test_you_must_match_if_you_can():
    assert (
        refusal(playing("MustMatch"), "trade 6C").details["reason"] == "you must match if you can"
    )


def test_a_domino_is_worth_the_product_of_its_halves():
    matches = playing("Products").rules.find_matches("4-5", "8C 9D JH QS")
    assert list(map(str, matches)) == ["match 4-5 8C QS", "match 4-5 9D JH"]


def test_after_a_knock_the_fewest_pips_wins():
    assert playing("Knock").after("knock").outcome.winners == (2,)


def test_trading_the_whole_hand_costs_a_domino():
    game = playing("PenaltyDomino").after("trade 5D 5S 6C 7H 10H")
    assert (len(game.seats[0].dominoes), game.history[0].effects) == (
        6,
        (kd.effects.DrawDomino(0),),
    )


@pytest.mark.filterwarnings("error::kortdomino.testing.UntriedRuleWarning")
@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_passes_the_check_alone_with_no_warning(name):
    check_variant(RECIPES[name], players=3, games=2)


def test_the_recipes_pass_the_check_together():
    check_variant(
        *RECIPES.values(), "partners:share_dominoes=true", "take-discard", players=4, games=2
    )
