import pickle
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import bots, records
from kortdomino.testing import check_game, strategies
from tests.helpers import RULE_SETS, any_game, hand, play, position, secret_seeds, texts
from tests.plugins.making import variant


@given(any_game, st.data(), secret_seeds)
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


small_hands = st.sampled_from([rules for rules in RULE_SETS if rules.hand_size <= 5])


@given(strategies.games(small_hands, finished=None), secret_seeds)
def test_a_sampled_game_keeps_every_invariant(game, seed):
    check_game(kd.sample_game(game.view(None), seed=seed))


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


def test_the_deal_and_a_shuffled_pile_are_sampled_independently():
    house = "house:hand_size=1,shuffle_on_turnover=true"
    game = position(
        ["2C", "3C"], ["0-2", "0-3"], variants=[house], foundation="", discard_pile="8D 9D"
    )
    assert len({(hand(each, 0), each.foundation) for each in samples(game, None)}) == 4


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
    with pytest.raises(kd.VariantError, match="a veto of custom has changed its mind"):
        kd.sample_game(game.view(1))


def test_a_likely_match_is_sampled_fairly():
    game = position(["7H AC", ""], ["3-4 0-1", "0-2"]).after("match 3-4 7H")
    hands = Counter(hand(each, 0) for each in samples(game, 1, 200))
    assert sorted(hands) == ["AC", "AD", "AH", "AS", "KC", "KD", "KH", "KS"]


def test_likely_matches_are_weighted_by_their_copies():
    deck = kd.Hand(["7H", "AC", *["KC"] * 9, *["9C"] * 90])
    game = position(["7H AC", ""], ["3-4 0-1", "0-2"], variants=[variant(deck=lambda: deck)])
    hands = Counter(hand(each, 0) for each in samples(game.after("match 3-4 7H"), 1, 200))
    assert 165 <= hands["KC"] <= 195  # 180 expected, give or take 4.2


def test_the_seed_picks_among_rare_matches():
    allowed = ["7H", "AC AD AH", "AC AD AS"]
    picky = variant(veto_match=lambda cards: None if str(kd.Hand(cards)) in allowed else "no")
    game = position(["7H AC AD AH", "2S"], ["3-4 0-3", "0-1"], variants=[picky])
    hands = Counter(hand(each, 0) for each in samples(game.after("match 3-4 7H"), 1, 16))
    assert sorted(hands) == allowed[1:]
    assert min(hands.values()) >= 3


def test_a_rare_match_takes_each_card_from_where_it_could_have_come():
    """Seat 0 holds one dealt card and one from a shuffled pile, so it cannot have AD and 2D."""
    pile = kd.Hand(["2C", *["9C"] * 300])
    custom = variant(
        deck=lambda: kd.Hand([*pile, *kd.Hand("AC AD 2D 7H 8C 8D")]),
        card_values=lambda card: [] if card.rank is kd.Rank.NINE else None,
    )
    rules = kd.make_rules(2, variants=[custom, "house:hand_size=3,shuffle_on_turnover=true"])
    pieces = {"hands": ["AC 7H 8C", "AD 2D 8D"], "dominoes": ["0-3 3-4", "6-6"]}
    games = (
        kd.Game.from_position(rules, **pieces, foundation="", discard_pile=pile, seed=seed)
        for seed in range(5000)
    )
    game = next(game for game in games if str(game.foundation.top) == "2C")
    game = play(game, "trade 8C", "trade 8D", "match 3-4 7H")
    assert {hand(each, 0) for each in samples(game, None, 12)} == {"AC 2C", "AD 2C"}


@pytest.mark.parametrize(
    ("pile", "reply", "foundation_cards"),
    [("3C 6D 7D 8D 9D", "trade 4H", "3C 6D 7D 8D 9D"), ("3C 6D", "trade 4H 5H", "2C 4H 5H")],
    ids=["one turnover", "two turnovers"],
)
def test_a_card_with_two_possible_origins_loses_no_card(pile, reply, foundation_cards):
    """The 3C that seat 0 trades could be the dealt copy or the one from the shuffled pile."""
    house = "house:hand_size=2,deck_count=2,shuffle_on_turnover=true"
    game = position(
        ["2C 3C", "4H 5H"], ["0-3", "0-4"], variants=[house], foundation="", discard_pile=pile
    )
    game = play(game, "trade 2C", reply, "trade 3C")
    sampled = samples(game, None)
    for each in sampled:
        assert kd.Hand([*each.foundation, *each.seats[0].hand, *each.seats[1].hand]) == kd.Hand(
            game.view(None).hidden_cards
        )
    assert {card for each in sampled for card in each.foundation} == set(kd.Hand(foundation_cards))


def test_a_seat_that_never_drew_holds_no_shuffled_discard():
    house = "house:deck_count=2,shuffle_on_turnover=true"
    piles = {"foundation": "", "discard_pile": "5C 7H 8H 4D"}
    start = position(["5C 2C 3C", "9S"], ["6-6", "0-1"], variants=[house], seed=1, **piles)
    game = start.after("trade 6-6")
    assert game.seats[0].hand.count("5C") == 2
    assert {hand(each, 1) for each in samples(game, 0)} == {"9S"}


@pytest.mark.parametrize("players", [2, 4, 12])
def test_a_sampled_game_fits_its_history_under_shuffles_of_several_decks(players):
    house = "house:deck_count=2,hand_size=8,shuffle_on_turnover=true,round_limit=8"
    rules, shuffled = kd.make_rules(players, variants=[house]), 0
    for seed in range(4):
        game, rng = kd.Game.deal(rules, seed=seed), random.Random(seed)
        while not game.is_over and sum(turn.turned_over for turn in game.history) < 2:
            game = game.after(rng.choice(game.legal_actions()[-100:-5] or game.legal_actions()))
        shuffled += any(turn.turned_over for turn in game.history)
        world = kd.sample_game(game.view(0), seed=seed)
        for seat in range(players):
            assert kd.load_view(world.view(seat).to_dict()) == world.view(seat)
            assert kd.sample_game(world.view(seat), seed=1).view(seat) == world.view(seat)
        assert bots.play_out(world, bots.random_bot).events()
    assert shuffled >= 2
