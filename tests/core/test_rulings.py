"""One test or more for each of this library's rulings."""

from collections import Counter

import pytest

import kortdomino as kd
from tests.helpers import hand, play, position, refusal, texts
from tests.plugins.making import variant

RULES = kd.make_rules()


def ending(game):
    return game.outcome and game.outcome.ending


def test_u1_the_first_to_finish_wins_and_draws_nothing():
    game = position(["2C", "7H 9S"], ["5-6", "3-4"], player=1).after("match 3-4 7H")
    assert (game.outcome.ending, game.outcome.winners) == ("won", (1,))
    assert hand(game, 1) == "9S"
    assert len(game.legal_actions()) == 0
    assert refusal(game, "pass").code == "game-over"


def test_u1_where_play_goes_on_a_finished_seat_only_passes():
    class NobodyYet:
        @kd.hookimpl
        def kortdomino_winners(self):
            return ()

    game = position(["7H 9S", "2C"], ["3-4", "5-6"], variants=[NobodyYet()])
    game = play(game, "match 3-4 7H", "trade 2C")
    assert texts(game.legal_actions()) == ["pass"]
    assert refusal(game, "trade 9S").code == "must-pass"
    assert hand(game.after("pass"), 0) == "9S"


def test_u1_left_to_the_standard_rule_the_earliest_finisher_wins():
    class WaitsARound:
        @kd.hookimpl
        def kortdomino_winners(self, turn):
            return () if turn.number < 4 else None

    game = position(["AS", "2C", "7H"], ["0-1", "5-6", "3-4"], variants=[WaitsARound()], player=2)
    game = play(game, "match 3-4 7H", "match 0-1 AS", "trade 2C", "pass")
    assert game.outcome.winners == (2,)


@pytest.mark.parametrize(
    ("domino", "cards", "expected"),
    [
        ("1-5", "KS 5H", True),
        ("1-5", "KS 6H", False),
        ("1-1", "KS KH", True),
        ("0-1", "KS KH", False),
        ("6-6", "KS KH AC 2C 3C", True),
        ("6-7", "KS", False),
        ("6-7", "KS AC", True),
    ],
)
def test_u2_a_king_is_worth_one_to_twelve(domino, cards, expected):
    assert RULES.card_values("KS") == tuple(range(1, 13))
    assert RULES.is_match(domino, cards) is expected
    assert (kd.Match(domino, cards) in RULES.find_matches(domino, cards)) is expected


def test_u3_you_need_not_start_but_must_go_on():
    game = position(["7H 2C KS", "AS"], ["3-4 1-1 5-6", "5-5"])
    assert "trade 7H" in game.legal_actions()
    game = game.after("match 3-4 7H")
    assert texts(game.legal_actions()) == [
        "match 1-1 2C",
        "match 1-1 KS",
        "match 5-6 KS",
        "match 5-6 2C KS",
    ]
    for move in ("pass", "trade 2C", "trade 1-1"):
        assert refusal(game, move).code == "must-keep-matching"
    assert game.after("match 1-1 KS").turn.player == 1


def test_u4_you_pass_only_when_nothing_else_is_legal():
    assert refusal(kd.new_game(seed=1), "pass").code == "cannot-pass"
    assert refusal(position(["", "AS"], ["3-4", "0-1"]), "pass").code == "cannot-pass"
    assert refusal(position(["2C", ""], ["3-4", "0-1"], boneyard=""), "pass").code == "cannot-pass"
    game = position(["", "AS"], ["3-4", "0-1"], boneyard="")
    assert texts(game.legal_actions()) == ["pass"]
    assert len(game.after("pass").seats[0].hand) == 5


def test_u4_passing_is_how_you_stop_where_a_variant_lets_you():
    game = position(["7H 2C", "AS"], ["3-4 1-1", "5-5"], variants=["house:must_continue=false"])
    game = game.after("match 3-4 7H")
    assert texts(game.legal_actions()) == ["match 1-1 2C", "pass"]
    assert refusal(game, "trade 2C").code == "trade-after-match"
    game = game.after("pass")
    assert (game.turn.player, len(game.seats[0].hand)) == (1, 5)


def test_u5_traded_cards_are_laid_lowest_first_for_all_to_see():
    game = position(
        ["JOKER 9S 9C AH", "2S"], ["3-4", "0-1"], variants=["jokers"], discard_pile="5D"
    )
    game = game.after("trade JOKER 9S AH 9C")
    assert str(game.view(None).discard_pile) == "JOKER 9S 9C AH 5D"


def test_u5_you_may_trade_for_the_same_cards():
    game = position(["2C 9S", "AS"], ["3-4", "0-1"], foundation="").after("trade 2C 9S")
    assert hand(game, 0) == "2C 9S"


def test_u6_the_pile_is_turned_unshuffled_in_the_middle_of_a_draw():
    game = position(["2C 3C 4C 5C 6C", "AS"], ["0-1", "5-6"], foundation="7D", discard_pile="9D 8D")
    game = game.after("trade 2C 3C")
    assert hand(game, 0) == "4C 5C 6C 7D 8D"
    assert (str(game.foundation), str(game.discard_pile)) == ("9D 2C 3C", "")


def test_u6_is_not_applied_early():
    game = position(["2C 3C 4C 5C 6C", "AS"], ["0-1", "5-6"], foundation="7D 8D").after("trade 2C")
    assert (str(game.foundation), str(game.discard_pile)) == ("8D", "2C")
    assert not game.history[-1].turned_over


def test_u6_applies_to_a_position_at_once():
    game = position(["2C", "AS"], ["0-1", "5-6"], foundation="", discard_pile="9D 8D")
    assert (str(game.foundation), str(game.discard_pile)) == ("8D 9D", "")


def test_u6_a_turnover_in_mid_turn_stays_on_the_turn():
    game = position(["7H", "AS"], ["3-4 6-6 0-1", "5-6"], foundation="QS", discard_pile="9D")
    assert play(game, "match 3-4 7H", "match 6-6 QS").history[-1].turned_over


def test_u7_you_draw_what_there_is():
    game = position(["7H 9S", "AS"], ["3-4 6-6", "0-1"], foundation="2C").after("match 3-4 7H")
    assert (hand(game, 0), len(game.foundation), game.is_over) == ("2C 9S", 0, False)
    assert not game.history[-1].turned_over


@pytest.mark.parametrize("move", ["trade 6-6", "trade 9S"])
def test_u7_every_turn_ends_with_drawing_up(move):
    assert len(position(["9S", "AS"], ["6-6", "0-1"]).after(move).seats[0].hand) == 5


def test_u8_a_trade_draws_evenly_and_never_the_same_piece():
    drawn = Counter()
    for seed in range(900):
        game = position(["", ""], ["6-6", "0-1"], boneyard="0-2 1-1 3-4", seed=seed)
        game = game.after("trade 6-6")
        drawn[str(game.seats[0].dominoes[0])] += 1
        assert kd.Domino(6, 6) in game.boneyard
    assert drawn.keys() == {"0-2", "1-1", "3-4"}
    assert all(250 < count < 350 for count in drawn.values())


def test_u8_there_is_no_trade_with_an_empty_boneyard():
    game = position(["2C", "AS"], ["6-6", "0-1"], boneyard="")
    assert texts(game.legal_actions()) == ["trade 2C"]
    assert refusal(game, "trade 6-6").code == "empty-boneyard"


@pytest.mark.parametrize(("players", "boxes"), [(2, 1), (3, 1), (4, 2), (6, 2), (7, 3), (12, 4)])
def test_u9_a_deck_and_a_set_for_every_three_players(players, boxes):
    rules = kd.make_rules(players)
    assert (len(rules.cards), len(rules.dominoes)) == (52 * boxes, 27 * boxes)


@pytest.mark.parametrize("players", [1, 13])
def test_u9_two_to_twelve_players(players):
    with pytest.raises(
        kd.RulesError, match=f"^Kortdomino is for 2 to 12 players, not {players}\\b"
    ):
        kd.new_game(players)


def test_u10_seat_0_starts_and_a_round_runs_from_the_starting_seat():
    assert kd.new_game().turn.player == 0
    game = position(
        ["2C", "3C", "4C"], ["6-6", "5-6", "5-5"], variants=["house:round_limit=1"], player=2
    )
    game = play(game, "trade 4C", "trade 2C", "trade 3C")
    assert [turn.player for turn in game.history] == [2, 0, 1]
    assert game.is_over


@pytest.mark.parametrize(
    ("other_hand", "foundation", "boneyard", "blocked"),
    [
        ("9S", "10C 10D 10H 10S JC JD", "0-3", True),
        ("9S", "10C 10D 10H 10S JC KD", "", False),  # a card in the piles
        ("AS", "10C 10D 10H 10S JC JD", "", False),  # a card in another hand
        ("9S", "10C 10D 10H 10S JC JD", "4-5", False),  # a domino in the boneyard
        ("3S 4S", "10C 10D 10H 10S JC JD", "3-4", False),  # several cards
        ("AS", "", "", True),  # no piles, so seat 1 is stuck with its ace
        ("AS", "", "0-3", False),  # but can get seat 0's domino through the boneyard
        ("2S", "", "", False),
    ],
)
def test_u11_blocked_means_nothing_within_reach_matches(other_hand, foundation, boneyard, blocked):
    game = position(["9C", other_hand], ["0-1", "0-2"], foundation=foundation, boneyard=boneyard)
    assert not game.is_over
    outcome = game.after("trade 9C").outcome
    assert (outcome and (outcome.ending, outcome.winners)) == (("blocked", ()) if blocked else None)


@pytest.mark.parametrize(("hand_size", "expected"), [(2, "blocked"), (3, None)])
def test_u11_reach_is_as_many_cards_as_a_hand_holds(hand_size, expected):
    variants = [f"house:hand_size={hand_size}"]
    game = position(
        ["AC", "AD"], ["0-3", "1-2"], variants=variants, foundation="AH 9C 9D 9H", boneyard=""
    )
    assert ending(game.after("trade AC")) == expected


@pytest.mark.parametrize("domino", ["0-0", "1-6"])
def test_u11_neither_a_near_miss_nor_no_cards_at_all_is_a_match(domino):
    with_double_blank = variant(domino_set=lambda: [kd.Domino(0, 0), *kd.make_rules().dominoes])
    game = position(
        ["9C", "9D"],
        [domino, "0-2"],
        variants=[with_double_blank],
        foundation="9H 9S 8C 8D 8H 8S",
        boneyard="",
    )
    assert ending(game.after("trade 9C")) == "blocked"


def test_u11_a_later_match_can_block():
    game = position(
        ["9C", "AS"], ["0-2", "0-1 1-1"], foundation="10C 10D 10H 10S JC JD", boneyard=""
    )
    game = game.after("trade 9C")
    assert not game.is_over
    assert ending(game.after("match 0-1 AS")) == "blocked"


def test_u11_drawing_the_last_card_can_block():
    game = position(["9C 9D 9H 9S 8C", "8D"], ["0-1", "0-2"], foundation="7C AS", boneyard="")
    game = game.after("trade 8C")
    assert not game.is_over
    assert ending(game.after("trade 8D")) == "blocked"


def test_u11_vetoes_do_not_count():
    class NoMatches:
        @kd.hookimpl
        def kortdomino_veto_match(self):
            return "never"

    game = position(
        ["AC", "9D"], ["0-1", "0-2"], variants=[NoMatches()], foundation="", boneyard=""
    )
    assert not game.after("trade AC").is_over


def test_u11_does_not_apply_once_a_seat_has_finished():
    game = position(
        ["AC", "9D"], ["0-1", "0-2"], variants=["equal-turns"], foundation="", boneyard=""
    )
    game = game.after("match 0-1 AC")
    assert not game.is_over
    assert game.after("trade 9D").outcome.winners == (0,)


def test_u12_the_game_ends_after_200_rounds():
    game = kd.new_game(seed=1)
    while not game.is_over:
        game = game.after(game.legal_actions()[-1])
    assert (game.outcome.ending, game.outcome.winners, len(game.history)) == (
        "round-limit",
        (),
        600,
    )


@pytest.mark.parametrize(("dominoes", "expected"), [("0-1", "won"), ("0-1 0-3", "blocked")])
def test_u12_a_win_comes_first_then_a_block(dominoes, expected):
    variants = ["house:round_limit=1"]
    game = position(["9C", "AS"], ["0-2", dominoes], variants=variants, foundation="", boneyard="")
    assert ending(play(game, "trade 9C", "match 0-1 AS")) == expected
