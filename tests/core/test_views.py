import json
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import records, render
from kortdomino.testing import check_game
from kortdomino.testing._invariants import reachable
from tests.helpers import any_game, hand, play, position, refusal, texts
from tests.plugins.making import variant

SEEDS = st.integers(2**100, 2**128)


def everything_shown(game, seat, move):
    view = game.view(seat)
    try:
        game.after(move, player=seat)
        answer = None
    except kd.IllegalActionError as error:
        answer = error.code, str(error)
    pictures = render.to_text(view), render.to_svg(view)
    return view, hash(view), view.to_dict(), str(view), pictures, answer, pickle.dumps(view)


@given(st.data(), st.permutations(kd.make_rules().cards), SEEDS, SEEDS)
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


@given(any_game, st.data(), SEEDS)
def test_a_sampled_game_gives_back_its_view(game, data, seed):
    seat = data.draw(st.none() | st.integers(0, game.rules.players - 1))
    view = game.view(seat)
    sampled = kd.sample_game(view, seed=seed)
    assert sampled.view(seat) == view
    assert sampled == kd.sample_game(pickle.loads(pickle.dumps(view)), seed=seed)
    assert sampled.boneyard == game.boneyard
    assert sampled.is_over or sampled.legal_actions()
    assert not sampled.turn.actions or sampled.legal_actions().matches
    unmatched = [
        Counter([*g.foundation, *(c for s in g.seats for c in s.hand)]) for g in (game, sampled)
    ]
    assert unmatched[0] == unmatched[1]
    if any(turn.turned_over for turn in game.history) and not game.rules.shuffle_on_turnover:
        assert sampled.foundation == game.foundation


@given(any_game, SEEDS)
def test_a_sampled_game_keeps_every_invariant(game, seed):
    if game.rules.hand_size <= 5:
        check_game(kd.sample_game(game.view(None), seed=seed))


@given(SEEDS)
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


def samples(game, seat, count=60):
    return [kd.sample_game(game.view(seat), seed=seed) for seed in range(count)]


def test_hidden_cards_are_dealt_afresh():
    game = kd.new_game(seed=1)
    sampled = samples(game, 0, 200)
    assert {card for each in sampled for card in each.seats[1].hand} == set(
        game.view(0).hidden_cards
    )
    assert len({each.foundation.top for each in sampled}) > 30
    assert [each.seed for each in sampled] == list(range(200))


TURNING = {"foundation": "7D", "discard_pile": "10D 9D 8D"}
HANDS, DOMINOES = ["2C 3C 4C 5C 6C", "2H 3H 4H 5H 6H", "2S 3S 4S 5S 6S"], ["0-1", "5-6 4-4", "6-6"]


def test_cards_drawn_from_a_turned_pile_stay_where_they_went():
    game = play(position(HANDS, DOMINOES, **TURNING), "trade 2C 3C", "trade 2H")
    for each in samples(game, 2):
        assert str(each.foundation) == "10D 2C 3C"
        assert "8D" in hand(each, 0)
        assert "9D" in hand(each, 1)
    assert {"7D" in hand(each, 0) for each in samples(game, 2)} == {True, False}


def test_a_pile_turned_before_play_is_known_too():
    game = position(HANDS, DOMINOES, foundation="", discard_pile="10D 9D 8D")
    assert {str(each.foundation) for each in samples(game, None)} == {"8D 9D 10D"}


def test_cards_drawn_into_an_emptied_hand_are_followed():
    game = position(
        ["7H", "2S 3S"], ["3-4 4-4 4-5", "0-1"], foundation="", discard_pile="JD QD 9D 8D"
    )
    game = play(game, "match 3-4 7H", "match 4-4 8D")
    assert {hand(each, 0) for each in samples(game, None)} == {"9D JD QD"}


def test_a_shuffled_pile_keeps_its_cards_but_not_its_order():
    game = position(HANDS, DOMINOES, variants=["house:shuffle_on_turnover=true"], **TURNING)
    foundations = {each.foundation for each in samples(game.after("trade 2C"), 2)}
    assert len(foundations) > 10
    assert {str(kd.Hand(pile)) for pile in foundations} == {"2C 8D 9D 10D"}


def test_cards_from_a_shuffled_pile_go_only_to_those_who_drew_from_it():
    game = position(HANDS, DOMINOES, variants=["house:shuffle_on_turnover=true"], **TURNING)
    game = game.after("trade 2C 3C")
    shuffled_in = set(kd.Hand("2C 3C 8D 9D 10D"))
    for each in samples(game, 2):
        assert [len(shuffled_in & set(seat.hand)) for seat in each.seats] == [1, 0, 0]


class SevenCards:
    @kd.hookimpl
    def kortdomino_veto_match(self, domino, cards):
        return "too few" if domino.total == 18 and len(cards) < 7 else None


def test_a_match_that_needs_many_cards_is_found():
    hands = ["7H AC AD 2C 2D 3C 4C 5C", ""]
    game = position(
        hands, ["3-4 9-9", "0-1"], variants=["double-nine", "house:hand_size=8", SevenCards()]
    )
    for each in samples(game.after("match 3-4 7H"), 1, 3):
        assert len(each.legal_actions()[0].cards) == 7


class OnlyThreeAces:
    @kd.hookimpl
    def kortdomino_veto_match(self, domino, cards):
        return "no" if domino.total == 3 and texts(cards) != ["AC", "AD", "AH"] else None


def test_a_player_in_mid_turn_has_a_match_however_rare():
    game = position(["7H AC AD AH", "2S"], ["3-4 0-3", "0-1"], variants=[OnlyThreeAces()])
    for each in samples(game.after("match 3-4 7H"), 1, 8):
        assert texts(each.legal_actions()) == ["match 0-3 AC AD AH"]
        check_game(each, variants=[OnlyThreeAces()])


def test_a_sampled_game_cannot_be_saved():
    sampled = kd.sample_game(kd.new_game().view(0))
    for call in (records.dumps, records.replay):
        with pytest.raises(kd.RecordError, match="sampled"):
            call(sampled.after(sampled.legal_actions()[0]))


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
    match = {"kind": "match", "text": "match 3-4 7H", "domino": "3-4", "cards": ["7H"]}
    swap = {"kind": "trade-domino", "text": "trade 5-6", "domino": "5-6", "cards": []}
    trade = {"kind": "trade-cards", "text": "trade 3D", "domino": None, "cards": ["3D"]}

    def turn(number, actions, new_domino=None, turned_over=False):
        seen = {"new_domino": new_domino, "turned_over": turned_over}
        return {"number": number, "player": (number - 1) % 2, "actions": actions, **seen}

    assert json.loads(json.dumps(game.view(1).to_dict())) == {
        "player": 1,
        "variants": [],
        "wild_cards": ["KC", "KD", "KH", "KS"],
        "hand": ["2C"],
        "seats": [
            {"hand_size": 3, "dominoes": ["6-6"], "matches": [match]},
            {"hand_size": 1, "dominoes": ["0-1"], "matches": []},
        ],
        "foundation_size": 0,
        "discard_pile": [],
        "boneyard_size": 1,
        "turn": turn(4, []),
        "history": [
            turn(1, [match], None, True),
            turn(2, [swap], "0-1"),
            turn(3, [trade], None, True),
        ],
        "outcome": None,
        "legal_actions": ["trade 2C", "trade 0-1"],
    }
    won = play(game, "trade 2C", "match 6-6 3D 9S").view(None).to_dict()
    assert (won["player"], won["outcome"]) == (None, {"ending": "won", "winners": [0]})


def test_to_dict_lists_moves_and_variants():
    game = position(
        ["", "2C"], ["3-4", "5-6"], variants=["jokers"], discard_pile="4D 2D", boneyard=""
    )
    data = game.view(0).to_dict()
    assert (data["legal_actions"], data["variants"]) == (["pass"], ["jokers:count=2"])
    assert (data["discard_pile"], data["outcome"]) == (["4D", "2D"], None)
    assert game.after("pass").view(0).to_dict()["history"][0]["actions"][0]["kind"] == "pass"


@pytest.mark.parametrize("aces", ["AC", "AC AD", "AC AD AH"])
def test_a_rare_match_is_planted_within_the_supply(aces):
    """Seat 0's only match takes its whole hand, and those cards are lost among 1,900 nines."""
    deck = kd.Hand([*kd.Hand(f"{aces} 7H"), *["9C"] * 1900])
    dominoes = [["3-4", kd.Domino(0, len(kd.Hand(aces)))], "6-6"]
    game = position([f"{aces} 7H", "9C"], dominoes, variants=[variant(deck=lambda: deck)])
    assert {hand(each, 0) for each in samples(game.after("match 3-4 7H"), 1, 3)} == {aces}


def test_a_rare_match_is_planted_beside_known_cards():
    """Seat 0 drew the 2C from a turned pile. Its ace is lost among the cards of 29 others."""
    deck = kd.Hand([*kd.Hand("AC 2C 7H 8H"), *["9C"] * 200])
    crowd = variant(
        deck=lambda: deck, deck_count=lambda: 1, player_counts=lambda: [30], hand_size=lambda: 6
    )
    others = [[domino] for domino in kd.make_rules().dominoes[-3:] for _ in range(10)][:29]
    game = position(
        ["AC 7H", *[["9C"] * 6] * 29],
        ["3-4 0-3", *others],
        variants=[crowd],
        foundation="",
        discard_pile="2C",
    )
    game = game.after("trade 7H")
    while game.turn.player:
        game = game.after(game.legal_actions()[-1])
    sampled = [kd.sample_game(game.after("match 3-4 7H").view(None), seed=n) for n in range(90)]
    assert {hand(each, 0) for each in sampled} == {"AC 2C"}


def test_a_veto_that_changes_its_answer_is_named():
    banned = []
    fickle = variant(veto_match=lambda: "no" if banned else None)
    game = position(["7H AC", ""], ["3-4 0-1", "0-2"], variants=[fickle]).after("match 3-4 7H")
    banned.append(True)
    with pytest.raises(kd.VariantError, match="a veto of custom has changed its answer"):
        kd.sample_game(game.view(1))


def test_a_likely_match_is_sampled_fairly():
    game = position(["7H AC", ""], ["3-4 0-1", "0-2"]).after("match 3-4 7H")
    hands = Counter(hand(each, 0) for each in samples(game, 1, 200))
    assert sorted(hands) == ["AC", "AD", "AH", "AS", "KC", "KD", "KH", "KS"]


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
