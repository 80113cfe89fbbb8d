"""One test or more for each clause of the published game."""

from collections import Counter

import pytest

import kortdomino as kd
from tests.helpers import hand, play, position, refusal, texts

RULES = kd.make_rules()


def test_r1_three_players_use_one_set_and_one_deck():
    assert RULES.players == 3
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    assert set(texts(RULES.cards)) == {rank + suit for rank in ranks for suit in "CDHS"}
    assert len(RULES.cards) == 52
    assert max(domino.high for domino in RULES.dominoes) == 6


def test_r2_the_double_blank_is_left_out():
    assert len(set(RULES.dominoes)) == len(RULES.dominoes) == 27
    assert kd.Domino(0, 0) not in RULES.dominoes


@pytest.mark.parametrize("players", range(2, 13))
def test_r3_each_player_takes_a_blank_a_double_and_three_others(players):
    for seat in kd.new_game(players, seed=players).seats:
        kinds = [
            "blank" if not d.low else "double" if d.low == d.high else "" for d in seat.dominoes
        ]
        assert Counter(kinds) == {"blank": 1, "double": 1, "": 3}


def test_r4_the_leftover_dominoes_are_the_boneyard():
    game = kd.new_game(seed=1)
    drafted = {domino for seat in game.seats for domino in seat.dominoes}
    assert sorted(game.boneyard) == sorted(set(RULES.dominoes) - drafted)
    assert game.view(0).boneyard_size == 12


def test_r5_dominoes_are_face_up_and_you_match_only_your_own():
    game = position(["7H", "AS"], ["6-6", "3-4"])
    assert texts(game.view(0).seats[1].dominoes) == ["3-4"]
    assert refusal(game, "match 3-4 7H").code == "not-your-domino"


def test_r6_each_player_has_five_secret_cards():
    game = kd.new_game(seed=1)
    assert [len(seat.hand) for seat in game.seats] == [5, 5, 5]
    assert set(game.seats[1].hand) <= set(game.view(0).hidden_cards)


def test_r7_one_card_starts_the_discard_pile_which_takes_only_traded_cards():
    game = kd.new_game(seed=1)
    assert (len(game.foundation), len(game.discard_pile)) == (36, 1)
    game = position(["7H 2C", "AS"], ["3-4 6-6", "5-6"], discard_pile="9D")
    assert str(play(game, "match 3-4 7H", "trade AS").discard_pile) == "AS 9D"


def test_r8_the_discard_pile_becomes_the_foundation():
    game = position(["2C 3C 4C 5C 6C", "AS"], ["0-1", "5-6"], foundation="7D", discard_pile="9D 8D")
    game = game.after("trade 2C")
    assert (str(game.foundation), str(game.discard_pile)) == ("8D 9D 2C", "")
    assert game.history[-1].turned_over


def test_r9_play_passes_left_with_three_kinds_of_turn():
    game = position(["7H", "AS", "2S"], ["3-4 6-6", "5-6", "4-4"], foundation="9C 9D 9H 9S 10C 10D")
    assert texts(game.legal_actions()) == ["match 3-4 7H", "trade 7H", "trade 3-4", "trade 6-6"]
    game = play(game, "match 3-4 7H", "trade AS", "trade 4-4")
    assert [turn.player for turn in (*game.history, game.turn)] == [0, 1, 2, 0]


@pytest.mark.parametrize(
    ("domino", "cards", "expected"),
    [
        ("6-6", "QH", True),
        ("6-6", "6H 6S", True),
        ("0-1", "AD", True),
        ("5-6", "JC", True),
        ("1-5", "4C 2H", True),
        ("1-5", "3C 3H", True),
        ("1-5", "3C 2H AS", True),
        ("1-5", "7C", False),
        ("1-5", "3C 2H", False),
        ("1-5", "", False),
        ("0-0", "", False),
    ],
)
def test_r10_cards_add_up_to_the_total(domino, cards, expected):
    assert RULES.is_match(domino, cards) is expected


def test_r11_a_king_matches_alone_or_with_another_card():
    assert all(RULES.is_match(domino, "KS") for domino in RULES.dominoes)
    assert RULES.is_match("4-5", "KS 2H")
    assert texts(filter(RULES.is_wild, RULES.cards)) == ["KC", "KD", "KH", "KS"]


def test_r12_matched_pieces_are_out_of_play():
    game = position(["7H 2C", "AS"], ["3-4 6-6", "5-6"]).after("match 3-4 7H")
    assert texts(game.seats[0].matches) == ["match 3-4 7H"]
    assert kd.Card.parse("7H") not in [*game.foundation, *game.discard_pile, *game.seats[0].hand]
    assert kd.Domino(3, 4) not in [*game.boneyard, *game.seats[0].dominoes]


def test_r13_the_turn_goes_on_without_a_draw_while_you_can_match():
    game = position(["7H 2C 9S", "AS"], ["3-4 1-1 6-6", "5-6"]).after("match 3-4 7H")
    assert (game.turn.number, game.turn.player, hand(game, 0)) == (1, 0, "2C 9S")
    assert len(game.history) == 0


@pytest.mark.parametrize(("fifth", "to_move"), [("QS", 0), ("JS", 1)])
def test_r13_a_used_up_hand_is_refilled_and_may_match_again(fifth, to_move):
    game = position(["3H 4H", "AS"], ["3-4 6-6", "5-6"], foundation=f"9C 9D 9H 9S {fifth} 2C")
    game = game.after("match 3-4 3H 4H")
    assert (hand(game, 0), game.turn.player) == (f"9C 9D 9H 9S {fifth}", to_move)


def test_r14_the_closing_draw_ends_the_turn_whatever_it_brings():
    game = position(["7H 9S", "AS"], ["3-4 6-6", "5-6"], foundation="QC QD QH QS 2C")
    game = game.after("match 3-4 7H")
    assert (hand(game, 0), game.turn.player) == ("9S QC QD QH QS", 1)


def test_r15_trading_cards_is_the_whole_turn():
    game = position(["2C 2D 2H 2S 9C", "AS"], ["6-6", "5-6"], foundation="QC 3C")
    sizes = {len(a.cards) for a in game.legal_actions() if isinstance(a, kd.TradeCards)}
    assert sizes == {1, 2, 3, 4, 5}
    game = game.after("trade 9C")
    assert (hand(game, 0), game.turn.player) == ("2C 2D 2H 2S QC", 1)


def test_r16_trading_a_domino_is_the_whole_turn():
    game = position(["7H", "AS"], ["6-6 0-1", "5-6"], boneyard="3-4").after("trade 6-6")
    assert (texts(game.seats[0].dominoes), game.turn.player) == (["0-1", "3-4"], 1)
    assert game.history[-1].new_domino == kd.Domino(3, 4)
    with pytest.raises(kd.NotationError, match="one domino"):
        game.after("trade 5-6 0-1")
