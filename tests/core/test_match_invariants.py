"""One test for each match invariant, over bundled and generated variants.

Each also shows that its invariant notices a library or a game that breaks it.
"""

import random
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, islice

import attrs
import pytest
from hypothesis import given, note, settings
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino._core.play import referee, table
from kortdomino._core.rules.hooks import Hook
from kortdomino._core.rules.matcher import Matcher
from kortdomino.testing import _matches, check_game, check_variant
from kortdomino.testing._judge import Judge, judge_for
from tests.generated.random_variants import positions, rules_and_variants
from tests.helpers import BUNDLED, PLAY_RULE_SETS, ROOT, RULE_SETS, position, scaled
from tests.plugins.making import variant

BUNDLED_RULES = RULE_SETS + PLAY_RULE_SETS
EXAMPLES = 20 * settings().max_examples
GENERATED_VARIANTS = 4 * settings().max_examples


@cache
def judged_rules(number):
    """Return some bundled rules for a negative number, and otherwise generated ones."""
    rules, variants = rules_and_variants(number) if number >= 0 else (BUNDLED_RULES[number], [])
    return rules, Judge(rules, variants)


@cache
def positions_of(number, seed):
    deal = kd.Game.deal(judged_rules(number)[0], seed=seed)
    return list(islice(positions(deal, random.Random(f"{number} {seed}")), 150))


def holds_everywhere(invariant):
    tried, games_with = set(), Counter()
    bundled = st.tuples(st.integers(-len(BUNDLED_RULES), -1), st.integers(0, 9))
    generated = st.tuples(st.sampled_from(range(GENERATED_VARIANTS)), st.integers(0, 1))

    @settings(max_examples=EXAMPLES)
    @given(generated | bundled, st.sampled_from(range(600)))
    def holds_in(which, place):
        (number, seed), played = which, positions_of(*which)
        game = played[place % len(played)]
        note(f"{game.rules}, seed {seed}, {game.history[:]}, {game.turn}")
        invariant(game, judged_rules(number)[1])
        tried.add(number)
        games_with.update(
            any_position=1,
            a_legal_match=bool(game.legal_actions().matches),
            a_made_match=any(seat.matches for seat in game.seats),
            a_turn_under_way=bool(game.turn.actions),
            a_veto="veto_match" in game.rules.changed_by,
        )

    holds_in()
    assert games_with["any_position"] >= EXAMPLES
    assert min(games_with.values()) > EXAMPLES / 50, games_with
    assert len(tried) > GENERATED_VARIANTS / 2


def holds(invariant, game):
    invariant(game, judge_for(game.rules, []))


def test_the_cards_of_every_match_add_up():
    holds_everywhere(_matches.the_cards_of_every_match_add_up)


def test_every_match_that_adds_up_is_legal_unless_vetoed():
    holds_everywhere(_matches.every_match_that_adds_up_is_legal_unless_vetoed)


def test_no_match_breaks_a_veto():
    holds_everywhere(_matches.no_match_breaks_a_veto)


def test_a_match_stays_made():
    holds_everywhere(_matches.a_match_stays_made)


def test_matched_pieces_are_out_of_play():
    holds_everywhere(_matches.matched_pieces_are_out_of_play)


def test_a_player_who_has_matched_goes_on_matching():
    holds_everywhere(_matches.a_player_who_has_matched_goes_on_matching)


CHANGING_WHAT_MATCHES = {
    "the standard game": [],
    **{name: [name] for name in ["deuces-wild", "double-nine", "jokers", "no-singles", "no-wilds"]},
    **{name: [name] for name in ["arithmetic", "short-deck", "strict-kings", "up-to-ten"]},
    "wild-cards": ["wild-cards:ranks=2 8,per_match=1"],
    "all four operations": ["arithmetic:operations=+-*/"],
}


def test_that_list_has_every_bundled_variant_that_changes_what_matches():
    hooks = ["deck", "domino_set", "is_wild", "card_values", "domino_values", "combine_values"]
    for name in BUNDLED:
        changed = kd.make_rules(variants=[name]).changed_by.keys() & {*hooks, "veto_match"}
        assert bool(changed) == (name in CHANGING_WHAT_MATCHES), name


@pytest.mark.parametrize("name", CHANGING_WHAT_MATCHES)
def test_every_choice_of_ranks_agrees_with_the_kits_rule_for_every_domino_value(name):
    rules = kd.make_rules(variants=CHANGING_WHAT_MATCHES[name])
    judge, verdicts = Judge(rules, []), Counter()
    one_of_each_rank = {card.rank: card for card in rules.cards}.values()
    one_of_each_value = {rules.domino_values(each): each for each in rules.dominoes}.values()
    for size in range(1, 6 if scaled(100) == 100 else 4):
        for cards in combinations_with_replacement(one_of_each_rank, size):
            for domino in one_of_each_value:
                is_match = judge.adds_up(domino, cards)
                is_match = is_match and not judge.is_vetoed(kd.Match(domino, cards))
                assert rules.is_match(domino, cards) == is_match, (domino, cards)
                verdicts[is_match] += 1
    assert min(verdicts[True], verdicts[False]) > 20


def test_each_invariant_has_its_test_and_its_line_in_the_manual():
    manual = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md")).lower()
    for invariant in _matches.MATCH_INVARIANTS:
        assert f"test_{invariant.__name__}" in globals()
        assert f"**{invariant.__name__.replace('_', ' ')}.**" in manual


@pytest.mark.parametrize("variants", [[], ["arithmetic"]])
def test_check_game_notices_a_matcher_that_accepts_a_wrong_sum(monkeypatch, variants):
    with monkeypatch.context() as patch:
        patch.setattr(Matcher, "adds_up", lambda *_: True)
        game = kd.new_game(variants=variants, seed=7).after("match 0-3 10H")
    with pytest.raises(AssertionError, match="the cards of <match 0-3 10H> do not add up"):
        check_game(game)


def test_a_matcher_that_misses_a_sum_is_noticed(monkeypatch):
    monkeypatch.setattr(Matcher, "adds_up", lambda *_: False)
    monkeypatch.setattr(Matcher, "matching_choices", lambda *_: [])
    with pytest.raises(AssertionError, match="adds up, but is not legal"):
        check_game(kd.new_game(seed=7))


def test_a_referee_that_ignores_a_veto_is_noticed(monkeypatch):
    monkeypatch.setattr(referee, "first_veto", lambda *_: None)
    game = position(["AC 2C KS", ""], ["1-5", "0-1"], variants=["strict-kings"])
    with pytest.raises(AssertionError, match="<match 1-5 AC 2C KS> is forbidden"):
        check_game(game)


def test_a_referee_that_allows_a_trade_after_a_match_is_noticed(monkeypatch):
    game = kd.new_game(seed=7).after("match 1-4 5D")
    monkeypatch.setattr(referee, "why_no_whole_turn_move", lambda *_: None)
    with pytest.raises(AssertionError, match="after a match, the other moves are"):
        check_game(game)


def test_a_matched_card_that_comes_back_is_noticed():
    game = kd.new_game(seed=7).after("match 1-4 5D")
    game = attrs.evolve(game, discard_pile=game.discard_pile.put([kd.Card.parse("5D")]))
    with pytest.raises(AssertionError, match="in two places"):
        holds(_matches.matched_pieces_are_out_of_play, game)


SHARING = ["partners:share_dominoes=true"]


@pytest.mark.parametrize(
    ("variants", "owners"),
    [
        ([], lambda rules, seat: tuple(range(rules.players))),
        (SHARING, lambda rules, seat: tuple(range(rules.players))),
        (SHARING, lambda rules, seat: (seat,)),
    ],
)
def test_a_library_that_is_wrong_about_whose_dominoes_to_match_is_noticed(
    monkeypatch, variants, owners
):
    monkeypatch.setattr(kd.Rules, "owners_for", owners, raising=False)
    with pytest.raises(AssertionError, match="whose dominoes seat 0 may match"):
        check_variant(*variants, players=4, games=1)


def test_a_referee_that_offers_a_rivals_domino_is_noticed(monkeypatch):
    monkeypatch.setattr(referee, "dominoes_to_match", lambda game, seat: game.seats[1].dominoes)
    monkeypatch.setattr(kd.Rules, "owners_for", lambda rules, seat: (0, 2), raising=False)
    game = kd.new_game(4, variants=SHARING, seed=7)
    with pytest.raises(AssertionError, match="is legal, but is not theirs to make"):
        _matches.check_whose_dominoes(game, judge_for(game.rules, []))


def test_a_match_that_cleared_a_rivals_domino_is_noticed(monkeypatch):
    monkeypatch.setattr(kd.Rules, "owners_for", lambda rules, seat: (0, 1), raising=False)
    game = position(["AS", "", "", ""], ["6-6", "0-1", "0-2", "0-3"], variants=SHARING)
    with pytest.raises(AssertionError, match="was not theirs to make"):
        holds(_matches.a_match_stays_made, game.after("match 0-1 AS"))


def test_a_library_that_never_calls_a_veto_is_noticed(monkeypatch):
    monkeypatch.setattr(Hook, "call", lambda *_: None)
    game = position(["AC 2C KS", ""], ["1-5", "0-1"], variants=["strict-kings"])
    with pytest.raises(AssertionError, match="<match 1-5 AC 2C KS> is forbidden"):
        check_game(game)


def test_a_library_that_makes_up_a_veto_is_noticed(monkeypatch):
    game = position(["6C", ""], ["1-5", "0-1"], variants=["strict-kings"])
    monkeypatch.setattr(Hook, "call", lambda *_: "no")
    with pytest.raises(AssertionError, match="<match 1-5 6C> adds up, but is not legal"):
        check_game(game)


def test_a_library_that_gives_a_seat_too_many_dominoes_is_noticed(monkeypatch):
    monkeypatch.setattr(table, "MAX_DOMINOES_EACH", 21)
    draws = variant(set_count=lambda: 2, turn_effects=lambda: [kd.effects.DrawDomino(0)] * 16)
    with pytest.raises(AssertionError, match="too many dominoes"):
        check_game(kd.new_game(variants=[draws], seed=7).after("trade 5D"), variants=[draws])
