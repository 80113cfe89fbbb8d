import json
import pickle

from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import render
from kortdomino.testing._secrets import reachable
from tests.helpers import play, position, refusal, secret_seeds, texts


def everything_shown(game, seat, move):
    view = game.view(seat)
    try:
        game.after(move, player=seat)
        answer = None
    except kd.IllegalActionError as error:
        answer = error.code, str(error)
    pictures = render.to_text(view), render.to_svg(view)
    return view, hash(view), view.to_dict(), str(view), pictures, answer, pickle.dumps(view)


@given(st.data(), st.permutations(kd.make_rules().cards), secret_seeds, secret_seeds)
def test_games_that_differ_only_in_secrets_look_the_same(data, cards, seed, other_seed):
    """Built without sample_game. Seat 0 keeps its cards, and the others trade a card they share."""
    seen, secret = cards[:12], cards[12:]
    shown = []
    for hidden, chance in ((secret, seed), (data.draw(st.permutations(secret)), other_seed)):
        game = position(
            [seen[:5], [seen[5], *hidden[:4]], [seen[6], *hidden[4:8]]],
            ["0-1 2-6 5-5", "0-2 3-4", "0-3 6-6"],
            foundation=hidden[8:],
            discard_pile=seen[7:],
            player=1,
            seed=chance,
        )
        game = play(game, kd.TradeCards([seen[5]]), kd.TradeCards([seen[6]]))
        moves = [kd.TradeCards([secret[0]]), kd.Match("2-6", seen[:2]), kd.Match("3-4", secret[:1])]
        shown.append([everything_shown(game, 0, move) for move in moves])
    assert shown[0] == shown[1]


@given(secret_seeds)
def test_nothing_secret_can_be_reached_from_a_view_or_its_pickle(seed):
    game = kd.new_game(variants=["strict-kings"], seed=seed)
    game = game.after(game.legal_actions()[-1])
    view = game.view(1)
    secrets = [tuple(game.seats[0].hand), tuple(game.seats[2].hand), tuple(game.foundation), seed]
    for root in (view, view.legal_actions(), pickle.loads(pickle.dumps(view))):
        for thing in reachable(root):
            assert not isinstance(thing, kd.Game | kd.Seat | kd.StartPosition)
            assert not (isinstance(thing, tuple | int) and thing in secrets)
    assert any(thing == secrets[0] for thing in reachable(game))


def test_only_the_seat_to_move_has_actions():
    game = kd.new_game(seed=1)
    assert [bool(game.view(seat).legal_actions()) for seat in (0, 1, None)] == [True, False, False]
    assert game.view(None).hand == kd.Hand()
    assert refusal(game, "pass", player=1).code == "not-your-turn"


def test_the_shape_of_to_dict():
    game = position(
        ["7H 9S", "2C"], ["3-4 6-6", "5-6"], foundation="3D", discard_pile="4D", boneyard="0-1"
    )
    game = play(game, "match 3-4 7H", "trade 5-6", "trade 3D")

    def action(kind, text, domino, cards):
        parts = {"domino": domino, "cards": cards, "verb": text.split()[0], "seat": None}
        return {"kind": kind, "text": text, **parts}

    def turn(number, actions, new_domino=None, turned_over=False):
        owners = [0 for action in actions if action["kind"] == "match"]
        seen = {"new_domino": new_domino, "turned_over": turned_over, "owners": owners}
        unused = {"effects": [], "drawn_dominoes": [], "skipped": False, "resignations": []}
        return {"number": number, "player": (number - 1) % 2, "actions": actions, **seen, **unused}

    match = action("match", "match 3-4 7H", "3-4", ["7H"])
    plain = {"hand": None, "skips": 0, "resigned": False}
    assert json.loads(json.dumps(game.view(1).to_dict())) == {
        "player": 1,
        "variants": [],
        "wild_cards": ["KC", "KD", "KH", "KS"],
        "hand": ["2C"],
        "seats": [
            {"hand_size": 3, "dominoes": ["6-6"], "matches": [match], **plain},
            {"hand_size": 1, "dominoes": ["0-1"], "matches": [], **plain},
        ],
        "foundation_size": 0,
        "discard_pile": [],
        "boneyard_size": 1,
        "turn": turn(4, []),
        "history": [
            turn(1, [match], None, True),
            turn(2, [action("trade-domino", "trade 5-6", "5-6", [])], "0-1"),
            turn(3, [action("trade-cards", "trade 3D", None, ["3D"])], None, True),
        ],
        "outcome": None,
        "legal_actions": ["trade 2C", "trade 0-1"],
        "actions": [
            action("trade-cards", "trade 2C", None, ["2C"]),
            action("trade-domino", "trade 0-1", "0-1", []),
        ],
        "first_player": 0,
        "direction": 1,
        "next_player": 0,
        "rules": game.rules.to_dict(),
        "opening": {
            "hand_sizes": [2, 1],
            "dominoes": [["3-4", "6-6"], ["5-6"]],
            "foundation_size": 1,
            "discard_pile": ["4D"],
            "boneyard": ["0-1"],
            "cards_in_play": ["2C", "3D", "4D", "7H", "9S"],
            "first_player": 0,
        },
    }
    won = play(game, "trade 2C", "match 6-6 3D 9S").view(None).to_dict()
    assert (won["player"], won["outcome"]) == (
        None,
        {"ending": "won", "winners": [0], "scores": [1, 0]},
    )


def test_to_dict_lists_moves_and_variants():
    game = position(
        ["", "2C"], ["3-4", "5-6"], variants=["jokers"], discard_pile="4D 2D", boneyard=""
    )
    data = game.view(0).to_dict()
    assert (data["legal_actions"], data["variants"]) == (["pass"], ["jokers:count=2"])
    assert (data["discard_pile"], data["outcome"]) == (["4D", "2D"], None)
    assert game.after("pass").view(0).to_dict()["history"][0]["actions"][0]["kind"] == "pass"


def test_a_view_knows_the_boneyard_of_a_position_and_when_the_game_is_over():
    game = position(["AS", ""], ["0-1", "0-2"], boneyard="5-6 1-1")
    assert texts(game.after("trade 0-1").view(1).hidden_dominoes) in (
        ["0-1", "1-1"],
        ["0-1", "5-6"],
    )
    end = game.after("match 0-1 AS")
    assert (game.view(0).is_over, end.view(0).is_over) == (False, True)
    assert repr(end) == "<Game for 2 players: won by seat 0 after 1 turn>"
    assert repr(end.view(1)) == "<View for seat 1: won by seat 0 after 1 turn>"
    assert str(end).splitlines() == [
        "Won by seat 0 after 1 turn",
        "  seat 0: no dominoes; 0 cards; matched 0-1",
        "  seat 1: 0-2; 0 cards",
        "  foundation 51, discards 0, boneyard 2",
    ]


def test_a_discarded_copy_leaves_the_other_copy_hidden():
    game = position(
        ["AS", "2S"],
        ["0-1", "0-2"],
        variants=["house:deck_count=2"],
        foundation="3S",
        discard_pile="AS",
    )
    assert texts(game.view(1).hidden_cards) == ["AS", "3S"]
