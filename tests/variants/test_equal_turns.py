"""`equal-turns`, beside the rules that change what a round or a finish is."""

import pytest

from kortdomino.effects import PlayAgain
from tests.helpers import play, position
from tests.plugins.making import variant
from tests.recipes import RECIPES

SHARING = "partners:share_dominoes=true"


@pytest.mark.parametrize("again_in", [1, 2, 3])
def test_equal_turns_leaves_a_repeated_turn_out_of_its_count(again_in):
    rule = variant(turn_effects=lambda view: [PlayAgain()] * (view.turn.number == again_in))
    game = position(["9C", "AS 9D", "9H"], ["0-2", "0-1", "0-3"], variants=["equal-turns", rule])
    while not game.is_over:
        legal = game.legal_actions()
        game = game.after(legal[0] if game.turn.player == 1 else legal[-1])
    expected = {1: [0, 0, 1, 2], 2: [0, 1, 2], 3: [0, 1, 2, 2]}[again_in]  # a finished seat stops
    assert ([turn.player for turn in game.history], game.outcome.winners) == (expected, (1,))


def test_equal_turns_goes_by_the_team_when_dominoes_are_shared():
    hands, dominoes = ["AS 9C", "2S 4S", "", ""], ["0-1", "0-2", "6-6", "0-4"]
    game = position(hands, dominoes, variants=[SHARING, "equal-turns"])
    game = play(game, "match 0-1 AS", "match 0-2 2S", "match 0-4 4S", "trade 6-6", "pass")
    assert game.outcome.winners == (1, 3)


def test_equal_turns_gives_the_win_when_playing_again_brings_the_round_limit_mid_round():
    variants = [RECIPES["DrawOne"], "equal-turns", "house:round_limit=1"]
    game = position(["QS", "2S"], ["0-1", "0-2"], variants=variants, foundation="AS 5C 6C 7C 8C")
    assert play(game, "draw", "match 0-1 AS").outcome.winners == (0,)


TIE_BREAK = "equal-turns:tie_break=true"


@pytest.mark.parametrize(
    ("second_hand", "winners"), [("3S", (0,)), ("AD 2D", (0, 1)), ("AD AH AS", (1,))]
)
def test_the_tie_break_goes_to_the_most_cards_laid(second_hand, winners):
    game = position(["AC 2C", second_hand], ["0-3", "1-2"], variants=[TIE_BREAK])
    assert play(game, "match 0-3 AC 2C", f"match 1-2 {second_hand}").outcome.winners == winners


def test_the_tie_break_counts_a_whole_team_and_only_teams_that_finish():
    hands, dominoes = ["AC", "AD AH", "2C 3C 9D", "9C"], ["0-1", "0-2", "0-5 1-1", "0-3"]
    moves = "match 0-1 AC", "match 0-2 AD AH", "match 0-5 2C 3C", "trade 9C"
    for more, winners in [([], (1,)), (["partners"], (0, 2))]:
        game = position(hands, dominoes, variants=[TIE_BREAK, *more])
        assert play(game, *moves).outcome.winners == winners
