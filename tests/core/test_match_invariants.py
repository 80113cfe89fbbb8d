"""One test for each match invariant, over bundled and generated variants.

Each also shows that its invariant notices a library or a game that breaks it.
"""

import random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino._core.play import referee, table
from kortdomino._core.rules.hooks import Hook
from kortdomino._core.rules.matcher import Matcher
from kortdomino.testing import _matches, check_game, check_variant, strategies
from kortdomino.testing._judge import judge_for
from tests.generated.random_variants import positions, rules_and_variants
from tests.helpers import PLAY_RULE_SETS, ROOT, RULE_SETS, position
from tests.plugins.making import variant


def generated_game(number, seed):
    rules, variants = rules_and_variants(number)
    rng = random.Random(seed)
    return rng.choice(list(positions(kd.Game.deal(rules, seed=seed), rng))), variants


bundled = strategies.games(st.sampled_from(RULE_SETS + PLAY_RULE_SETS), finished=None)
generated = st.builds(generated_game, st.integers(0, settings().max_examples // 3), st.integers(0))
any_position = given(st.tuples(bundled, st.just([])) | generated)


def holds(invariant, game, variants=()):
    invariant(game, judge_for(game.rules, variants))


@any_position
def test_the_cards_of_every_match_add_up(case):
    holds(_matches.the_cards_of_every_match_add_up, *case)


@any_position
def test_every_match_that_adds_up_is_legal_unless_vetoed(case):
    holds(_matches.every_match_that_adds_up_is_legal_unless_vetoed, *case)


@any_position
def test_no_match_breaks_a_veto(case):
    holds(_matches.no_match_breaks_a_veto, *case)


@any_position
def test_a_match_stays_made(case):
    holds(_matches.a_match_stays_made, *case)


@any_position
def test_matched_pieces_are_out_of_play(case):
    holds(_matches.matched_pieces_are_out_of_play, *case)


@any_position
def test_a_player_who_has_matched_goes_on_matching(case):
    holds(_matches.a_player_who_has_matched_goes_on_matching, *case)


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
