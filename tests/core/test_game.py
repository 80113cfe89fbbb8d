import inspect
import pickle

import attrs
import numpy as np
import pytest
from hypothesis import given

import kortdomino as kd
from kortdomino import render
from kortdomino._core.play.state import changed_turn
from tests.helpers import any_game, play, position, refusal, texts
from tests.plugins.making import variant

GAME = position(["3S 4H KD", "AS"], ["2-6 0-1", "5-6"], foundation="9C 9D 9H", discard_pile="QC")


@pytest.mark.parametrize(
    ("move", "code", "message"),
    [
        ("match 2-6 3S 4H", "wrong-sum", "3S + 4H make 7, but 2-6 needs 8"),
        ("match 2-6 3S", "wrong-sum", "3S makes 3, but 2-6 needs 8"),
        ("match 0-1 3S KD", "wrong-sum", "3S + KD make 4 to 15, but 0-1 needs 1"),
        ("match 0-1 AS", "card-not-in-hand", "you hold no AS"),
        ("trade 3S 3S", "card-not-in-hand", "you hold only 1 of 3S"),
        ("trade 3S JOKER", "card-not-in-hand", "you hold no JOKER"),
        ("trade 5-6", "not-your-domino", "5-6 is not one of your unmatched dominoes (0-1 2-6)"),
        (kd.TradeCards([]), "no-cards", "you must name at least one card"),
        (kd.Match("0-1", []), "no-cards", "you must name at least one card"),
    ],
)
def test_a_refusal_has_a_code_and_a_reason(move, code, message):
    error = pickle.loads(pickle.dumps(refusal(GAME, move)))
    assert (error.code, str(error)) == (kd.RefusalCode(code), message)


@pytest.mark.parametrize(
    ("variants", "moves", "code", "reason"),
    [
        ([], ["pass"], "cannot-pass", "only when you can neither match nor trade"),
        ([], ["trade 0-1"], "empty-boneyard", "the boneyard is empty"),
        ([], ["match 0-1 AS", "pass"], "must-keep-matching", "must go on while you can"),
        (
            ["house:must_continue=no"],
            ["match 0-1 AS", "trade 2S"],
            "trade-after-match",
            "match again or pass",
        ),
        (
            [variant(winners=lambda: [])],
            ["match 0-1 AS", "match 0-2 2S", "trade 9S", "trade 3S"],
            "must-pass",
            "you have matched all your dominoes",
        ),
    ],
)
def test_a_refusal_of_a_whole_kind_of_move_says_why(variants, moves, code, reason):
    game = position(["AS 2S 3S", "9S"], ["0-1 0-2", "5-6"], variants=variants, boneyard="")
    error = refusal(play(game, *moves[:-1]), moves[-1])
    assert error.code == code
    assert reason in str(error)


def test_a_move_out_of_turn_is_refused_before_it_can_probe_a_hand():
    errors = [refusal(GAME, move, player=1) for move in ("trade 3S", "trade 2S")]
    assert {(error.code, str(error)) for error in errors} == {
        ("not-your-turn", "it is seat 0's turn, not seat 1's")
    }
    assert GAME.after("trade 3S", player=np.int64(0)) == GAME.after("trade 3S")


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_is_no_such_seat(seat):
    with pytest.raises(kd.RulesError, match="a seat must be from 0 to 1"):
        GAME.view(seat)
    with pytest.raises(kd.RulesError, match="a seat must be from 0 to 1"):
        GAME.after("trade 3S", player=seat)


@pytest.mark.parametrize(
    "call",
    [
        lambda: GAME.after(None),
        lambda: GAME.after(3),
        lambda: GAME.after(kd.Action()),
        lambda: GAME.view("0"),
        lambda: kd.new_game("3"),
        lambda: kd.new_game(3.0),
        lambda: kd.Game.deal(3),
        lambda: kd.Game.from_position(2, hands=[], dominoes=[]),
        lambda: kd.Game.from_position(GAME.rules, hands="AS", dominoes=["0-1", "0-2"]),
        lambda: kd.Game.from_position(GAME.rules, hands=None, dominoes=["0-1", "0-2"]),
        lambda: kd.sample_game(GAME),
    ],
)
def test_a_wrong_type_is_named(call):
    with pytest.raises(TypeError, match=r"expected|must be"):
        call()


@pytest.mark.parametrize("name", [name for name in kd.__all__ if name.endswith("Error")])
def test_errors_share_a_base_and_pickle(name):
    kind = getattr(kd, name)
    error = kind(kd.RefusalCode.GAME_OVER, "why") if kind is kd.IllegalActionError else kind("why")
    assert isinstance(error, kd.KortdominoError)
    assert isinstance(error, ValueError) == (kind is not kd.KortdominoError)
    assert str(pickle.loads(pickle.dumps(error))) == "why"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hands": ["AS"]}, "2 seats, but hands lists 1"),
        ({"dominoes": ["0-1", "0-2", "0-3"]}, "2 seats, but dominoes lists 3"),
        ({"hands": ["", "2C 3C 4C 5C 6C 7C"]}, "seat 1's hand must be from 0 to 5, not 6"),
        ({"dominoes": ["", "0-1"]}, "seat 0's dominoes must be from 1 to 20, not 0"),
        ({"dominoes": [GAME.rules.dominoes[:21], "6-6"]}, "from 1 to 20, not 21"),
        ({"foundation": "AS"}, "2 of AS, but the rules supply 1"),
        ({"discard_pile": "JOKER"}, "1 of JOKER, but the rules supply 0"),
        ({"boneyard": "1-0"}, "2 of 0-1, but the rules supply 1"),
        ({"player": 2}, "the seat to move must be from 0 to 1"),
    ],
)
def test_an_impossible_position_is_refused(changes, message):
    arguments = {"hands": ["AS", "2S"], "dominoes": ["0-1", "0-2"], **changes}
    with pytest.raises(kd.RulesError, match=message):
        kd.Game.from_position(GAME.rules, **arguments)


def test_open_piles_take_the_unnamed_pieces_and_named_ones_leave_them_out():
    game = position(["AS", ""], ["0-1", "0-2"], discard_pile="2C")
    assert (len(game.foundation), len(game.boneyard)) == (50, 25)
    assert texts(GAME.view(None).hidden_cards) == ["AS", "3S", "4H", "9C", "9D", "9H", "KD"]
    assert str(GAME.start_position.foundation) == "9C 9D 9H"
    assert kd.new_game().start_position is None
    assert game.start_position.hands == (kd.Hand("AS"), kd.Hand())
    assert game.is_sampled is False
    assert kd.new_game().is_sampled is False


def test_the_boneyards_order_is_ignored():
    first, second = (position(["", ""], ["0-1", "0-2"], boneyard=b) for b in ("1-1 5-6", "5-6 1-1"))
    assert first == second


@given(any_game)
def test_legal_actions_are_a_sequence(game):
    legal = game.legal_actions()
    listed = list(legal)
    assert [legal[place] for place in range(-len(legal), 0)] == listed
    assert [legal.index(action) for action in listed] == list(range(len(legal)))
    assert list(legal[1::2]) == listed[1::2]
    assert list(legal.matches) == [action for action in listed if isinstance(action, kd.Match)]
    assert all(str(action) in legal for action in listed)
    assert not any(thing in legal for thing in ("nonsense", None, kd.TradeCards([])))
    assert hash(legal) == hash(game.legal_actions())
    for outside in (len(legal), -len(legal) - 1):
        with pytest.raises(IndexError, match="outside"):
            legal[outside]


def test_index_refuses_what_is_not_there():
    legal = GAME.legal_actions()
    for arguments in (["pass"], [legal[0], 1], [legal[2], 0, 2]):
        with pytest.raises(ValueError, match="is not in <LegalActions"):
            legal.index(*arguments)
    assert legal != GAME.after("trade 3S").legal_actions()
    assert legal != list(legal)


@pytest.mark.parametrize("turns", [0, 1, 32, 33, 70])
def test_the_history_is_a_sequence(turns):
    game = kd.new_game(seed=1)
    for _ in range(turns):
        game = game.after(game.legal_actions()[-1])
    history, numbers = game.history, list(range(1, turns + 1))
    assert [history[place].number for place in range(-turns, turns)] == numbers * 2
    assert [turn.number for turn in history[::-3]] == numbers[::-3]
    assert [turn.number for turn in reversed(history)] == numbers[::-1]
    for outside in (turns, -turns - 1):
        with pytest.raises(IndexError, match=f"outside a History of length {turns}"):
            history[outside]


def test_reprs_are_short_and_keep_the_seed_secret():
    game = GAME.after("match 0-1 KD")
    assert [
        repr(value)
        for value in (game, game.rules, game.view(None), game.seats[0], game.history, game.turn)
    ] == [
        "<Game for 2 players: turn 2, seat 1 to move>",
        "<Rules for 2 players>",
        "<View for a spectator: turn 2, seat 1 to move>",
        "<Seat 3S 4H 9C 9D 9H; 2-6; 1 matched>",
        "<history of 1 turn>",
        "<Turn 2, seat 1: to move>",
    ]
    assert repr(game.history[0]) == "<Turn 1, seat 0: match 0-1 KD>"
    assert repr(game.legal_actions()) == "<LegalActions: trade AS, trade 5-6>"
    assert repr(GAME.legal_actions()) == (
        "<LegalActions: match 0-1 KD, match 2-6 KD, match 2-6 3S KD, match 2-6 4H KD and 10 more>"
    )
    four = position(["AS 2C", ""], ["5-6", "0-1"]).legal_actions()
    assert repr(four) == "<LegalActions: trade AS, trade 2C, trade AS 2C, trade 5-6>"
    assert (repr(kd.Hand()), repr(kd.Pile("AS"))) == ("<Hand empty>", "<Pile AS>")
    long_pile = kd.Pile("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S")
    assert repr(long_pile) == "<Pile AS 2S 3S 4S 5S 6S 7S 8S and 2 more>"


def test_print_shows_the_table_and_only_a_view_shows_a_hand():
    assert str(GAME) == (
        "Turn 1, seat 0 to move\n"
        "  seat 0: 0-1 2-6; 3 cards\n"
        "  seat 1: 5-6; 1 card\n"
        "  foundation 3, discards 1 (QC on top), boneyard 24"
    )
    assert str(GAME.view(1)) == f"{GAME}\n  seat 1 holds AS"


@pytest.mark.parametrize("name", [name for name in kd.__all__ if name.endswith("Error")])
def test_an_errors_source_can_be_found(name):
    assert inspect.getsource(getattr(kd, name)).startswith(f"class {name}(")


def test_a_list_of_legal_actions_cannot_be_changed():
    legal = GAME.legal_actions()
    for field in attrs.fields(kd.LegalActions):
        hash(getattr(legal, field.name))
        with pytest.raises(AttributeError):
            setattr(legal, field.name, None)


def test_an_unknown_kind_of_action_is_never_taken_for_a_pass():
    with pytest.raises(TypeError, match="action"):
        attrs.evolve(GAME.turn, actions=(kd.Action(),))
    turn = changed_turn(GAME.turn, actions=(kd.Action(),))
    for show in (
        render.describe_turn,
        lambda turn: attrs.evolve(GAME, turn=turn).view(0).to_dict(),
    ):
        with pytest.raises(TypeError, match="action"):
            show(turn)


def test_a_refusal_shows_a_sum_past_any_domino():
    game = position(["QC QD QH QS", ""], ["0-1", "0-2"])
    assert "make 48, but" in str(refusal(game, "match 0-1 QC QD QH QS"))
