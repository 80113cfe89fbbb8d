"""Effects, the steps that end a turn, and who has won."""

import typing

import attrs
import pytest

import kortdomino as kd
from kortdomino import bots
from kortdomino._core.rules import effects as core_effects
from kortdomino.effects import (
    DrawCards,
    DrawDomino,
    GiveDomino,
    PlayAgain,
    Reverse,
    Skip,
    SwapHands,
    TakeDiscard,
)
from tests.helpers import hand, play, position, texts
from tests.plugins.making import rules_with, variant

LAY = variant("lay", extra_actions=lambda: [kd.ActionForm("lay", cards=1), kd.ActionForm("wait")])


def on_turn(effects_by_turn, name="custom"):
    return variant(name, turn_effects=lambda view: effects_by_turn.get(view.turn.number))


def table(*effects, more=(), hands=("AS 9C", "2S 9D", "3S 9H"), dominoes=None, **piles):
    variants = [on_turn({1: effects}), LAY, "house:hand_size=2", *more]
    piles = {"discard_pile": "7C 8C", "foundation": "4C 5C 6C 4D 5D 6D", **piles}
    return position(hands, dominoes or ["0-1", "0-2", "0-3"], variants=variants, **piles)


def dominoes_of(game):
    return [" ".join(texts(seat.dominoes)) for seat in game.seats]


def test_a_take_comes_before_the_laid_card_is_discarded():
    game = table(TakeDiscard()).after("lay 9C")
    assert (hand(game, 0), str(game.discard_pile), len(game.foundation)) == ("AS 7C", "9C 8C", 6)


def test_traded_cards_are_on_the_pile_before_the_effects():
    game = table(TakeDiscard()).after("trade AS 9C")
    assert (hand(game, 0), str(game.discard_pile)) == ("4C 9C", "AS 7C 8C")


def test_a_swap_comes_before_the_movers_draw():
    game = table(SwapHands(0, 2)).after("lay 9C")
    assert [hand(game, seat) for seat in range(3)] == ["3S 9H", "2S 9D", "AS"]


def test_a_larger_hand_from_a_swap_is_kept_whole():
    game = table(SwapHands(0, 1), more=["handicap:seat=1,cards=1"], hands=["AS", "2S 3S 9D", ""])
    assert hand(game.after("wait"), 0) == "2S 3S 9D"


def test_each_drawn_domino_has_chance_of_its_own():
    draws = [
        table(DrawDomino(1), DrawDomino(1), seed=seed).after("wait").history[0].drawn_dominoes
        for seed in range(3)
    ]
    assert [" ".join(texts(pair)) for pair in draws] == ["4-6 5-6", "2-6 0-4", "0-6 6-6"]
    assert dominoes_of(table(DrawDomino(1), boneyard="6-6").after("wait"))[1] == "0-2 6-6"


def test_a_domino_is_given():
    game = table(GiveDomino("0-3", 2, 1), more=[variant("on", winners=lambda: [])]).after("wait")
    assert dominoes_of(game) == ["0-1", "0-2 0-3", ""]


def test_skips_add_up_and_each_is_a_turn_in_the_history():
    game = table(Skip(1), Skip(1)).after("wait")
    assert (game.turn.player, game.seats[1].skips) == (2, 1)
    game = play(game, "wait", "wait", "wait", "wait")
    assert [(turn.player, turn.skipped) for turn in game.history if turn.player == 1] == [
        (1, True),
        (1, True),
    ]
    assert (game.history[1].actions, game.turn.number, game.turn.player) == ((kd.Pass(),), 8, 1)


def test_a_skipped_turn_draws_nothing_and_asks_for_no_effects():
    always = variant(turn_effects=lambda view: [Skip(view.next_player)])
    game = position(["9C", ""], ["0-1", "0-2"], variants=[always]).after("trade 9C")
    assert (game.turn.player, hand(game, 1), game.history[1].effects) == (0, "", ())


def test_reverse():
    game = table(Reverse()).after("wait")
    assert (game.direction, game.turn.player, game.next_player) == (-1, 2, 1)
    assert (game.view(None).direction, game.view(1).next_player) == (-1, 1)
    assert table(Reverse(), Reverse()).after("wait").turn.player == 1


TWENTY = " ".join(texts(kd.make_rules().dominoes[3:23]))


@pytest.mark.parametrize(
    ("effect", "move", "changes"),
    [
        (TakeDiscard(), "wait", {}),  # the hand is full
        (TakeDiscard(), "lay 9C", {"discard_pile": ""}),
        (TakeDiscard(), "match 0-1 AS", {}),  # no domino is left
        (DrawDomino(1), "wait", {"boneyard": ""}),
        (DrawDomino(1), "wait", {"dominoes": ["0-1", TWENTY, "0-3"]}),
        (GiveDomino("0-3", 2, 1), "wait", {"dominoes": ["0-1", TWENTY, "0-3"]}),
        (GiveDomino("6-6", 0, 1), "wait", {}),
        (GiveDomino("0-1", 0, 1), "match 0-1 AS", {}),
        (GiveDomino("0-1", 0, 0), "wait", {}),
        (SwapHands(1, 1), "wait", {}),
    ],
    ids=str,
)
def test_an_effect_that_cannot_take_place_does_nothing(effect, move, changes):
    game, plain = table(effect, **changes).after(move), table(**changes).after(move)
    assert (game.history, game.seats, game.boneyard) == (plain.history, plain.seats, plain.boneyard)


@pytest.mark.parametrize(
    "effect", [SwapHands(0, 2), DrawDomino(2), GiveDomino("0-1", 0, 2), Skip(2)], ids=str
)
def test_an_effect_that_names_a_resigned_seat_does_nothing(effect):
    assert table(effect).after("wait").history[0].effects == (effect,)
    assert table(effect).resign(2).after("wait").history[0].effects == ()


def test_all_variants_see_one_view_and_apply_in_the_order_named():
    views = []
    first = variant("a", turn_effects=lambda view: views.append(view) or [Reverse()])
    second = variant("b", turn_effects=lambda view: views.append(view) or [Skip(view.next_player)])
    game = table(more=[first, second]).after("lay 9C")
    assert game.history[0].effects == (Reverse(), Skip(1))
    [view, same] = views
    assert (view, view.player, texts(view.turn.actions)) == (same, None, ["lay 9C"])
    assert (view.seats[0].hand_size, view.discard_pile.top) == (1, kd.Card.parse("7C"))
    assert "9C" not in texts(view.hidden_cards)


def test_effects_are_asked_once_a_turn_after_a_pass_and_a_last_match_too():
    asked = []
    noting = variant(turn_effects=lambda view: asked.append(texts(view.turn.actions)))
    piles = {"foundation": "", "boneyard": ""}
    game = position(["", "AS 2S"], ["0-3", "0-1 0-2"], variants=[noting], **piles)
    assert play(game, "pass", "match 0-1 AS", "match 0-2 2S").is_over
    assert asked == [["pass"], ["match 0-1 AS", "match 0-2 2S"]]


def test_u6_applies_to_a_draw_of_nothing():
    full = table(TakeDiscard(), foundation="4C", discard_pile="").after("trade 9C")
    assert (hand(full, 0), str(full.foundation)) == ("AS 9C", "4C")
    swapped = table(SwapHands(0, 1), foundation="", discard_pile="").after("lay 9C")
    assert (str(swapped.foundation), swapped.history[0].turned_over) == ("9C", True)


def test_a_penalty_on_the_last_match_denies_the_win():
    assert not table(DrawDomino(0)).after("match 0-1 AS").is_over


def test_a_seat_wins_in_anothers_turn_by_losing_its_last_domino():
    assert table(GiveDomino("0-3", 2, 1)).after("wait").outcome.winners == (2,)


@pytest.mark.parametrize(("more", "winner"), [((), 1), ((Reverse(),), 2)])
def test_a_tie_goes_from_the_mover_in_the_direction_of_play(more, winner):
    gifts = GiveDomino("0-3", 2, 0), GiveDomino("0-2", 1, 0)
    assert table(*gifts, *more).after("wait").outcome.winners == (winner,)


def test_the_seat_that_has_had_no_domino_for_longest_wins():
    late = variant("late", winners=lambda turn: None if turn.number >= 3 else [])
    game = play(table(more=[late]), "wait", "match 0-2 2S", "match 0-3 3S")
    assert game.outcome.winners == (1,)


def test_a_seat_that_was_given_a_domino_starts_its_wait_again():
    late = variant("late", winners=lambda turn: None if turn.number >= 3 else [])
    there = on_turn({2: [GiveDomino("0-3", 2, 0)], 3: [GiveDomino("0-3", 0, 2)]}, "there")
    game = table(more=[late, there], dominoes=["0-1", "0-2", "0-3 6-6"])
    assert play(game, "match 0-1 AS", "match 0-2 2S", "wait").outcome.winners == (1,)


def test_skipped_turns_count_towards_the_round_limit():
    variants = [on_turn({1: [Skip(0), Skip(1)] * 50}), "house:round_limit=10"]
    game = position(["9C", ""], ["0-1", "0-2"], variants=variants).after("trade 9C")
    assert (game.outcome.ending, len(game.history)) == (kd.Ending.ROUND_LIMIT, 20)


def test_a_sample_follows_seen_cards_through_takes_and_swaps():
    game = table(TakeDiscard(), SwapHands(0, 1), foundation=None).after("lay 9C")
    samples = [kd.sample_game(game.view(2), seed=seed) for seed in range(20)]
    assert all("7C" in sample.seats[1].hand for sample in samples)
    assert len({sample.seats[1].hand for sample in samples}) > 5


def test_the_types_list_every_kind():
    def listed(cls, key):
        return set(typing.get_args(typing.get_type_hints(cls)[key]))

    assert listed(kd.EffectDict, "kind") == {
        cls._kind for cls in typing.get_args(kd.effects.AnyEffect)
    }
    assert listed(kd.EventDict, "kind") == set(kd.EventKind)
    assert listed(kd.OutcomeDict, "ending") == set(kd.Ending)


def test_every_effect_is_exported_and_all_its_fields_are_in_the_typed_dict():
    kinds = [
        cls for cls in vars(core_effects).values() if cls in kd.effects.Effect.__subclasses__()
    ]
    assert {cls.__name__ for cls in kinds} == set(kd.effects.__all__) - {"Effect", "AnyEffect"}
    assert set(kinds) == set(typing.get_args(kd.effects.AnyEffect))
    fields = {field.name for cls in kinds for field in attrs.fields(cls)}
    assert fields | {"kind"} == kd.EffectDict.__annotations__.keys()


def once(*effects, **hooks):
    """Return a variant that has these effects in the first turn."""
    return variant(turn_effects=lambda view: effects if view.turn.number == 1 else None, **hooks)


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
