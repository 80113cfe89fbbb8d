from itertools import combinations

import pytest

import kortdomino as kd
from kortdomino.testing import check_variant
from tests.helpers import BUNDLED, play, position, refusal

HOUSE = "house:hand_size=4,must_continue=false,shuffle_on_turnover=true,round_limit=30"
NAMES = [HOUSE if name == "house" else name for name in BUNDLED]
CONFLICTS = [("deuces-wild", "no-wilds"), ("jokers", "no-wilds")]


@pytest.mark.parametrize("name", [*BUNDLED, HOUSE])
def test_each_keeps_every_invariant(name):
    check_variant(name, games=2)


@pytest.mark.parametrize("pair", list(combinations(NAMES, 2)), ids=" + ".join)
def test_each_pair_passes_or_is_refused_with_a_reason(pair):
    if pair in CONFLICTS:
        with pytest.raises(kd.VariantConflictError, match="disagree on kortdomino_is_wild"):
            check_variant(*pair)
    else:
        check_variant(*pair, games=1)


def test_jokers():
    rules = kd.make_rules(4, variants=["jokers:count=3"])
    assert rules.cards.count(kd.Card.parse("JOKER")) == 6
    assert rules.is_match("0-1", "JOKER")
    assert rules.is_wild("KS")


def test_deuces_wild():
    rules = kd.make_rules(variants=["deuces-wild"])
    assert {card.rank for card in rules.cards if rules.is_wild(card)} == {2, 13}


def test_no_wilds():
    rules = kd.make_rules(variants=["no-wilds", "double-nine"])
    assert rules.card_values("KS") == (13,)
    assert rules.is_match("6-7", "KS")


@pytest.mark.parametrize(
    ("cards", "allowed"),
    [
        ("KS", True),
        ("KS KH", True),
        ("KS 2C", True),
        ("KS AC 2C", False),
        ("JOKER AC 2C", True),
        ("KS AC JOKER", False),
    ],
)
def test_strict_kings(cards, allowed):
    assert kd.make_rules(variants=["strict-kings", "jokers"]).is_match("1-5", cards) is allowed


def test_double_nine():
    rules = kd.make_rules(variants=["double-nine"])
    assert len(set(rules.dominoes)) == len(rules.dominoes) == 54
    assert rules.is_match("9-9", "KS")


def test_solitaire():
    assert len(kd.new_game(variants=["solitaire"]).seats) == 1
    with pytest.raises(kd.RulesError, match="solitaire is for 1 player, not 2"):
        kd.new_game(2, variants=["solitaire"])


def test_equal_turns_plays_the_round_out_from_the_starting_seat():
    game = position(["AS", "2S", "9S"], ["0-1", "0-2", "0-3"], variants=["equal-turns"], player=1)
    game = play(game, "match 0-2 2S", "trade 9S")
    assert not game.is_over
    game = game.after("match 0-1 AS")
    assert str(refusal(game, "pass")) == "the game is over: won by seats 0, 1"


def test_house_sets_what_it_is_given_and_no_more():
    options = "hand_size=6,deck_count=2,set_count=3,round_limit=9"
    options += ",must_continue=no,shuffle_on_turnover=yes"
    rules = kd.make_rules(variants=[f"house:{options}"])
    assert (rules.hand_size, len(rules.cards), len(rules.dominoes)) == (6, 104, 81)
    assert (rules.must_continue, rules.shuffle_on_turnover, rules.round_limit) == (False, True, 9)
    plain = kd.make_rules(variants=["house"]).explain().splitlines()
    assert plain[1:] == kd.make_rules().explain().splitlines()[1:]
