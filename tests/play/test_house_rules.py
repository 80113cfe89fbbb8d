"""Drawing cards, playing again, sharing dominoes, stalemates and moves of several sizes."""

import attrs
import pytest

import kortdomino as kd
from kortdomino import bots, envs, records, render
from kortdomino.effects import DrawCards, GiveDomino, PlayAgain, Reverse, Skip
from kortdomino.simulation import compare, simulate
from tests.helpers import hand, play, position, refusal, texts
from tests.plugins.making import rules_with, variant
from tests.recipes import RECIPES, SOURCES

SHARING = "partners:share_dominoes=true"
NAMES = ["North", "East", "South", "West"]


def once(*effects, **hooks):
    """Return a variant that has these effects in the first turn."""
    return variant(turn_effects=lambda view: effects if view.turn.number == 1 else None, **hooks)


@pytest.mark.parametrize("name", SOURCES)
def test_a_recipe_is_short(name):
    assert len(SOURCES[name].splitlines()) <= 27


@pytest.mark.parametrize(
    ("extra", "foundation", "drawn"), [(2, "2C 3C 4C 5C", 2), (0, "2C 3C", 0), (5, "2C", 2)]
)
def test_a_seat_draws_as_far_as_the_extra_cards_and_the_piles_allow(extra, foundation, drawn):
    rule = once(DrawCards(1, 3), extra_cards=lambda: extra)
    hands = ["9C", "AS 2S 3S 4S 5S"]
    game = position(hands, ["0-1", "6-6"], variants=[rule], foundation=foundation).after("trade 9C")
    assert game.seats[1].hand >= hands[1]
    assert len(game.seats[1].hand) == 5 + drawn
    assert game.history[0].effects == ((DrawCards(1, drawn),) if drawn else ())
    assert [e.effect.count for e in game.events() if e.effect] == ([drawn] if drawn else [])


def test_the_largest_number_of_extra_cards_counts():
    variants = [variant("a", extra_cards=lambda: 1), variant("b", extra_cards=lambda: 3)]
    assert rules_with(*variants).extra_cards == rules_with(*variants[::-1]).extra_cards == 3


def test_playing_again_takes_the_next_turn_once_and_a_skip_takes_that_turn():
    game = kd.new_game(variants=[once(PlayAgain(), PlayAgain())], seed=7).after("trade 5D")
    assert (game.history[0].effects, game.turn) == ((PlayAgain(),), kd.Turn(2, 0))
    game = kd.new_game(variants=[once(PlayAgain(), Skip(0))], seed=7).after("trade 5D")
    assert texts([game.history[1], game.turn]) == [
        "Turn 2, seat 0: skipped",
        "Turn 3, seat 1: to move",
    ]


def test_neither_effect_does_anything_for_a_seat_that_has_finished():
    rule = once(PlayAgain(), DrawCards(0), extra_cards=lambda: 1, winners=lambda: [])
    game = position(["AS", ""], ["0-1", "0-2"], variants=[rule]).after("match 0-1 AS")
    assert (game.history[0].effects, game.turn.player) == ((), 1)


def test_a_variant_that_always_plays_again_ends_at_the_round_limit():
    rules = rules_with(variant(turn_effects=lambda: [PlayAgain()]), "house:round_limit=4")
    game = bots.play_out(kd.Game.deal(rules), lambda view, rng: view.legal_actions()[-1])
    assert (game.outcome.ending, [turn.player for turn in game.history]) == (
        "round-limit",
        [0] * 12,
    )


@pytest.mark.parametrize("again_in", [1, 2, 3])
def test_equal_turns_leaves_a_repeated_turn_out_of_its_count(again_in):
    rule = variant(turn_effects=lambda view: [PlayAgain()] * (view.turn.number == again_in))
    game = position(["9C", "AS 9D", "9H"], ["0-2", "0-1", "0-3"], variants=["equal-turns", rule])
    while not game.is_over:
        legal = game.legal_actions()
        game = game.after(legal[0] if game.turn.player == 1 else legal[-1])
    expected = {1: [0, 0, 1, 2], 2: [0, 1, 2], 3: [0, 1, 2, 2]}[again_in]  # a finished seat stops
    assert ([turn.player for turn in game.history], game.outcome.winners) == (expected, (1,))


def test_a_match_clears_the_movers_copy_and_then_a_team_mates_counting_up():
    rule = once(Reverse(), set_count=lambda: 3)
    hands, dominoes = ["9C", "", "AC AD AH AS"], ["0-1 6-6", "0-1", "0-1"]
    game = position(hands, dominoes, variants=["cooperative", rule]).after("trade 9C")
    assert texts(game.legal_actions().matches[:4]) == [f"match 0-1 A{suit}" for suit in "CDHS"]
    game = play(game, "match 0-1 AC", "match 0-1 AD", "match 0-1 AH")
    turn = game.history[1]
    assert (turn.owners, [texts(seat.matches) for seat in game.seats]) == (
        (2, 0, 1),
        [["match 0-1 AD"], ["match 0-1 AH"], ["match 0-1 AC"]],
    )
    assert [event.owner for event in game.events() if event.kind == "acted"] == [None, 2, 0, 1]
    assert render.describe_turn(turn, names=NAMES).startswith(
        "South matched 0-1 with AC, then North's 0-1 with AD, then East's 0-1 with AH."
    )
    assert "0-1 hos North med AD" in render.describe_turn(turn, names=NAMES, language="da")


def test_a_seat_with_no_domino_of_its_own_plays_on_for_its_team():
    hands, dominoes = ["AS 9C", "", "", ""], ["0-1", "0-2", "6-6", "0-3"]
    game = position(hands, dominoes, variants=[SHARING]).after("match 0-1 AS")
    assert (game.is_over, len(game.seats[0].hand)) == (False, 5)
    assert "no dominoes" in render.to_text(game.view(0))
    game = play(game, "trade 0-2", "trade 6-6", "trade 0-3")
    [mates] = game.seats[2].dominoes
    assert refusal(game, kd.TradeDomino(mates)).code == "not-your-domino"
    assert kd.TradeCards(game.seats[0].hand) in game.legal_actions()


def test_a_resigned_team_mates_dominoes_must_still_be_cleared():
    hands, dominoes = ["AS 2S", "", "", ""], ["0-1", "0-4", "0-2", "0-3"]
    game = position(hands, dominoes, variants=[SHARING]).resign(2).after("match 0-1 AS")
    assert not game.is_over
    game = game.after("match 0-2 2S")
    assert (game.outcome.winners, game.seats[2].resigned) == ((0,), True)


def test_a_gift_between_team_mates_who_share_does_not_win():
    rule = once(GiveDomino("0-1", 0, 2))
    game = position(["9C", "", "", ""], ["0-1", "0-2", "0-3", "0-4"], variants=[SHARING, rule])
    assert not game.after("trade 9C").is_over


def test_equal_turns_goes_by_the_team_when_dominoes_are_shared():
    hands, dominoes = ["AS 9C", "2S 4S", "", ""], ["0-1", "0-2", "6-6", "0-4"]
    game = position(hands, dominoes, variants=[SHARING, "equal-turns"])
    game = play(game, "match 0-1 AS", "match 0-2 2S", "match 0-4 4S", "trade 6-6", "pass")
    assert game.outcome.winners == (1, 3)


def test_the_fewest_pips_win_a_blocked_game_which_stays_blocked():
    piles = {"foundation": "JC JD JH JS QC QD", "boneyard": ""}
    variants = ["fewest-pips", "pip-scoring"]
    game = position(["QS", "QH"], ["0-3", "0-2"], variants=variants, **piles).after("trade QS")
    assert attrs.astuple(game.outcome) == ("blocked", (1,), (0, 3))
    assert render.describe_outcome(game.outcome).startswith("Seat 1 wins: no match is possible")
    assert kd.load_view(game.view(0).to_dict()) == game.view(0)
    assert records.loads(records.dumps(game)) == game


def test_a_stalemate_with_a_winner_counts_as_a_win_above_the_core():
    variants = ["fewest-pips", "house:round_limit=1"]
    report = simulate(rules_with(*variants), bots.random_bot, games=30, seed=1)
    [row] = [row for row in compare(report, report).rows() if row["measure"] == "no winner"]
    assert (report.endings["round-limit"], row["value"]) == (30, 0)
    env = envs.env(2, variants=variants)
    env.reset(seed=7)
    for _ in range(2):
        env.step(envs.action_to_index(env.view(env.agent_selection), env.game.legal_actions()[-7]))
    assert (sorted(env.rewards.values()), all(env.terminations.values())) == ([-1, 1], True)


def test_a_cooperative_team_that_runs_out_of_rounds_wins_nothing():
    game = kd.new_game(variants=["cooperative:rounds=1", "fewest-pips"], seed=7)
    assert bots.play_out(game, lambda view, rng: view.legal_actions()[-1]).outcome.winners == ()


def test_a_move_of_several_sizes_lists_the_smaller_choices_first():
    rule = variant(extra_actions=lambda: [kd.ActionForm("drop", cards=1, max_cards=2)])
    game = position(["AS 2S 3S", ""], ["6-6", "0-1"], variants=[rule])
    extras = [
        " ".join(texts(a.cards)) for a in game.legal_actions() if isinstance(a, kd.ExtraAction)
    ]
    assert extras == ["AS", "2S", "3S", "AS 2S", "AS 3S", "2S 3S"]
    assert refusal(game, "drop AS 2S 3S").details["forms"] == ["drop CARD [CARD...]"]


def test_veto_extra_sees_only_its_own_moves_and_the_unfiltered_list():
    seen = []

    def veto_extra(action, view):
        seen.append((action.verb, view.player, "block 5D" in view.legal_actions()))

    rule = variant(extra_actions=lambda: [kd.ActionForm("wait")], veto_extra=veto_extra)
    legal = kd.new_game(variants=["action-cards", rule], seed=7).legal_actions()
    assert (seen, "block 5D" in legal, "wait" in legal) == ([("wait", 0, True)], False, True)


def test_the_first_variant_that_forbids_a_move_gives_the_reason_whichever_hook_it_uses():
    strict = variant(veto_action=lambda: "never")
    for variants, first in (
        ([strict, "action-cards"], "custom"),
        (["action-cards", strict], "action-cards"),
    ):
        game = kd.new_game(variants=variants, seed=7)
        assert refusal(game, "block 5D").details["variant"] == first


def test_a_seat_whose_only_moves_are_vetoed_extras_must_pass():
    rule = variant(extra_actions=lambda: [kd.ActionForm("wait")], veto_extra=lambda: "no")
    game = position(["", "AS"], ["0-1", "0-2"], variants=[rule], boneyard="")
    assert game.legal_actions() == (kd.Pass(),)
    assert kd.load_view(game.after("pass").view(1).to_dict(), variants=[rule]).turn.number == 2


@pytest.mark.parametrize(
    ("variants", "cause"),
    [
        ([variant(extra_cards=lambda: 6)], "extra_cards would let a hand hold 11 cards, .* 10"),
        ([variant(extra_cards=lambda: 2), "arithmetic"], r"extra_cards .* is 6 \(under arithmetic"),
        ([variant(extra_cards=lambda: -1)], "extra_cards .*must be at least 0"),
        (
            [variant(extra_actions=lambda: [kd.ActionForm("go", cards=2, max_cards=1)])],
            "extra_actions .*the max_cards of 'go' must be at least 2, not 1",
        ),
        ([variant(veto_extra=lambda: None)], "veto_extra .*own moves, and it has none"),
        (
            [variant(stalemate_winners=lambda: None), "fewest-pips"],
            "both implement kortdomino_stalemate_winners",
        ),
        (
            [variant(turn_effects=lambda: [DrawCards(0, 0)], extra_cards=lambda: 1)],
            "turn_effects .*must be at least 1, not 0",
        ),
        ([once(DrawCards(0))], "turn_effects .*must implement kortdomino_extra_cards"),
        (
            [variant(stalemate_winners=lambda: [9]), "solitaire", "house:round_limit=1"],
            "stalemate_winners must return seat numbers",
        ),
    ],
)
def test_a_bad_variant_is_named_with_its_hook_and_the_cause(variants, cause):
    with pytest.raises(kd.VariantError, match=f"'custom'.*{cause}"):
        kd.new_game(variants=variants, seed=7).after("trade 5D")


def test_the_new_settings_enter_the_fingerprint_only_when_they_are_not_standard():
    def fingerprint(**hooks):
        return rules_with(variant(**hooks)).to_dict()["fingerprint"]

    def forms(**sizes):
        return lambda: [kd.ActionForm("go", cards=1, **sizes)]

    standard = fingerprint(extra_cards=lambda: 0, shared_dominoes=lambda: False)
    assert standard == kd.make_rules().to_dict()["fingerprint"]
    assert standard != fingerprint(extra_cards=lambda: 1)
    assert standard != fingerprint(shared_dominoes=lambda: True)
    assert fingerprint(extra_actions=forms()) == fingerprint(extra_actions=forms(max_cards=1))
    assert fingerprint(extra_actions=forms()) != fingerprint(extra_actions=forms(max_cards=2))


def test_the_environment_numbers_a_team_mates_dominoes_after_the_movers():
    hands, dominoes = ["AS", "", "", ""], ["6-6", "0-2", "0-1", "0-3"]
    view = position(hands, dominoes, variants=[SHARING]).view(0)
    assert envs.action_to_index(view, "match 0-1 AS") == 5 * 31
    assert envs.index_to_action(view, 10 * 31) == kd.TradeCards("AS")


def test_the_draw_a_card_recipe():
    game = position(
        ["9C 9D 9H 9S 8C", ""], ["0-1", "0-2"], variants=[RECIPES["DrawOne"]], foundation="7C 2C"
    )
    game = game.after("draw")
    assert (hand(game, 0), game.turn.player) == ("7C 8C 9C 9D 9H 9S", 0)
    assert refusal(game, "draw").details["reason"] == "you have just drawn"


def test_equal_turns_gives_the_win_when_playing_again_brings_the_round_limit_mid_round():
    variants = [RECIPES["DrawOne"], "equal-turns", "house:round_limit=1"]
    game = position(["QS", "2S"], ["0-1", "0-2"], variants=variants, foundation="AS 5C 6C 7C 8C")
    assert play(game, "draw", "match 0-1 AS").outcome.winners == (0,)


def test_a_hand_with_an_extra_card_is_not_offered_a_take_that_would_do_nothing():
    variants, piles = (
        [RECIPES["DrawOne"], "take-discard"],
        {"discard_pile": "AS", "foundation": "9C 8C"},
    )
    game = position(["QS QH QD JS JH", "2S"], ["0-1", "0-2"], variants=variants, **piles)
    assert "take QS" in game.legal_actions()
    assert "more than a full hand" in str(refusal(game.after("draw"), "take QS"))


def test_evaluate_sees_who_wins_the_stalemate_in_the_last_round():
    variants = ["fewest-pips", "house:round_limit=1"]
    game = position(["3C", "KC 9D"], ["4-6", "0-1 6-6"], variants=variants).after("trade 3C")
    chances = {str(each.action): each.chance for each in bots.evaluate(game.view(1), seed=1)}
    assert (chances["match 6-6 KC"], chances["match 0-1 KC"]) == (1, 0)
