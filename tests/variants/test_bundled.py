import random
from itertools import combinations

import pytest
from hypothesis import settings

import kortdomino as kd
from kortdomino.testing import check_variant
from tests.helpers import BUNDLED, hand, play, position, refusal, texts

WITH_OPTIONS = {
    "house": "house:hand_size=4,must_continue=false,shuffle_on_turnover=true,round_limit=30",
    "partners": "partners:share_dominoes=true",
    "handicap": "handicap:cards=1,dominoes=-1",
}
CONFLICTS = [("deuces-wild", "no-wilds"), ("jokers", "no-wilds"), ("partners", "solitaire")]
CONFLICTS += [
    ("cooperative", "partners"),
    ("cooperative", "house"),
    ("deuces-wild", "wild-cards"),
    ("no-wilds", "wild-cards"),
]
PAIRS = [pair for pair in combinations(BUNDLED, 2) if pair not in CONFLICTS]
# The long profile plays every pair.
PLAYED = random.Random(1).sample(PAIRS, min(settings().max_examples // 6, len(PAIRS)))


def named(*names):
    return [WITH_OPTIONS.get(name, name) for name in names]


@pytest.mark.parametrize("name", BUNDLED)
def test_each_keeps_every_invariant(name):
    rules = kd.make_rules(variants=named(name))
    check_variant(*named(name), players=[rules.players], games=2)


@pytest.mark.parametrize("pair", PLAYED, ids=" + ".join)
def test_each_pair_keeps_every_invariant(pair):
    rules = kd.make_rules(variants=named(*pair))
    check_variant(*named(*pair), players=[rules.players], games=2)


@pytest.mark.slow
@pytest.mark.parametrize("other", [name for name in BUNDLED if name != "no-singles"])
def test_no_singles_keeps_every_invariant_with_each_other_variant(other):
    both = named("no-singles", other)
    check_variant(*both, players=[kd.make_rules(variants=both).players], games=1)


def test_no_singles_leaves_only_sums_and_the_domino_that_no_sum_can_make():
    game = position(["AC 4C 5C KS", ""], ["0-1 2-3", "6-6"], variants=["no-singles"])
    singles = [match for match in game.legal_actions().matches if len(match.cards) == 1]
    assert list(map(str, singles)) == ["match 0-1 AC", "match 0-1 KS"]
    assert kd.Match("2-3", "AC 4C") in game.legal_actions()


@pytest.mark.parametrize(
    ("typed", "plain"), [("+ - x \u00f7", "+-*/"), (" \u00d7", "*"), ("X\u2212", "-*")]
)
def test_operations_may_be_written_as_at_school(typed, plain):
    written, usual = (
        kd.make_rules(variants={"arithmetic": {"operations": x}}) for x in (typed, plain)
    )
    assert written.to_dict()["fingerprint"] == usual.to_dict()["fingerprint"]


@pytest.mark.slow
def test_every_other_pair_makes_rules():
    assert all(len(kd.make_rules(variants=named(*pair)).variants) == 2 for pair in PAIRS)


@pytest.mark.parametrize("pair", CONFLICTS, ids=" + ".join)
def test_a_pair_that_cannot_combine_is_refused_by_name(pair):
    with pytest.raises(kd.VariantConflictError, match="'{}' and '{}' disagree".format(*pair)):
        kd.make_rules(variants=named(*pair))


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
    assert str(refusal(game, "pass")) == "the game is over: won by seat 0 and seat 1"


def test_house_sets_what_it_is_given_and_no_more():
    options = "hand_size=6,deck_count=2,set_count=3,round_limit=9"
    options += ",must_continue=no,shuffle_on_turnover=yes"
    rules = kd.make_rules(variants=[f"house:{options}"])
    assert (rules.hand_size, len(rules.cards), len(rules.dominoes)) == (6, 104, 81)
    assert (rules.must_continue, rules.shuffle_on_turnover, rules.round_limit) == (False, True, 9)
    plain = kd.make_rules(variants=["house"]).explain().splitlines()
    assert plain[1:] == kd.make_rules().explain().splitlines()[1:]


def test_take_discard():
    def start(discards):
        return position(
            ["9C 2S", ""], ["0-1", "0-2"], variants=["take-discard"], discard_pile=discards
        )

    game = start("AS 7D").after("take 9C")
    assert ("AS" in game.seats[0].hand, str(game.discard_pile)) == (True, "9C 7D")
    assert str(refusal(start(""), "take 9C")).endswith("the discard pile is empty")


def test_action_cards():
    game = position(["JS QS 9C", "", ""], ["0-1", "0-2", "0-3"], variants=["action-cards"])
    assert texts(game.legal_actions()[-3:]) == ["trade 0-1", "block JS", "reverse QS"]
    blocked, turned = game.after("block JS"), game.after("reverse QS")
    assert (blocked.turn.player, blocked.history[1].skipped, blocked.direction) == (2, True, 1)
    assert (turned.turn.player, turned.turn.number, turned.direction) == (2, 2, -1)
    assert refusal(game, "reverse JS").details["reason"] == "only a queen reverses"


@pytest.mark.parametrize(
    ("options", "cards", "made"),
    [
        ("", "9C 3C", [6, 12]),
        (":operations=*", "4C 3C", [12]),
        (":operations=/", "9C 3C", [3]),
        (":operations=/", "9C 2C", []),
        (":operations=+-*/", "6C 2C", [3, 4, 8, 12]),
    ],
)
def test_arithmetic(options, cards, made):
    rules = kd.make_rules(variants=[f"arithmetic{options}"])
    assert sorted({d.total for d in rules.dominoes if rules.is_match(d, cards)}) == made


def test_handicap_adjusts_one_seat_under_any_other_variant():
    rules = kd.make_rules(variants=["handicap:seat=2,cards=-1,dominoes=2", "house:hand_size=7"])
    assert (rules.hand_sizes, [draft.others for draft in rules.drafts]) == ((7, 7, 6), [3, 3, 5])
    assert rules.player_counts[0] == 3
    assert hand(kd.Game.deal(rules), 2).count(" ") == 5


def test_open_hands():
    assert kd.make_rules(variants=["open-hands"]).open_hands == (0, 1, 2)
    assert kd.make_rules(variants=["open-hands:seat=3"]).open_hands == (3,)


def test_partners():
    assert kd.make_rules(variants=["partners"]).player_counts == (4, 6, 8, 10, 12)
    assert kd.make_rules(6, variants=["partners"]).teams == ((0, 3), (1, 4), (2, 5))


@pytest.mark.parametrize(("more", "scores"), [([], (21, 0, 0, 0)), (["partners"], (9, 0, 9, 0))])
def test_pip_scoring_counts_the_other_teams_dominoes(more, scores):
    dominoes = ["0-1", "0-2 1-2", "6-6", "0-4"]
    game = position(["AS", "", "", ""], dominoes, variants=["pip-scoring", *more])
    assert game.after("match 0-1 AS").outcome.scores == scores


@pytest.mark.parametrize("count", [2, 3, 20])
def test_house_deals_any_number_of_dominoes(count):
    rules = kd.make_rules(variants=[f"house:dominoes={count},set_count=4"])
    assert rules.drafts == (kd.Draft(1, 1, count - 2),) * 3


@pytest.mark.parametrize("count", [1, 21])
def test_house_refuses_too_few_or_too_many_dominoes(count):
    with pytest.raises(kd.VariantError, match="dominoes must be from 2 to 20"):
        kd.make_rules(variants=[f"house:dominoes={count}"])


NEW_OPTIONS = [
    ["house:dominoes=3"],
    ["equal-turns:tie_break=true"],
    ["handicap:seat=0,dominoes=-1", "handicap:seat=1,cards=1"],
    ["open-hands:seat=0", "open-hands:seat=1"],
]
BESIDE = [(new, name) for new in NEW_OPTIONS for name in BUNDLED if not new[0].startswith(name)]


@pytest.mark.parametrize(
    ("new", "name"), BESIDE[:: max(1, 200 // settings().max_examples)], ids=str
)
def test_these_options_keep_every_invariant_beside_another_variant_or_are_refused(new, name):
    variants = [*new, *named(name)]
    if name == "solitaire" and len(new) > 1:
        with pytest.raises(kd.VariantError, match=f"'{new[1]}.*no number of players is left"):
            kd.make_rules(variants=variants)
    else:
        check_variant(*variants, players=kd.make_rules(variants=variants).players, games=1)
