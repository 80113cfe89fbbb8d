"""Variants that misuse the hooks that change play."""

import functools
import io
import itertools
import pickle

import pytest

import kortdomino as kd
from kortdomino.effects import DrawCards, GiveDomino, Reverse, Skip, SwapHands
from tests.helpers import position
from tests.plugins.making import rules_with, variant


def forms(*each):
    return {"extra_actions": lambda: each}


MINUS = {"combine_values": lambda a, b: [a - b]}
AT_SET_UP = [
    ({"teams": lambda: [[0, 1], [1, 2]]}, "seat 1 is in two teams"),
    ({"teams": lambda: [[0, 1]]}, "seat 2 is in no team"),
    ({"teams": lambda: [[0, 1, 2, 3]]}, "a seat must be from 0 to 2, not 3"),
    ({"teams": lambda: [0, 1, 2]}, "expected a list of seats, not 0"),
    ({"open_hand": lambda: "yes"}, "expected a bool"),
    ({"domino_values": lambda: [101]}, "must be from 0 to 100, not 101"),
    ({"domino_values": lambda: 5}, "expected a list of totals"),
    ({"combine_values": lambda a, b: [a / 2]}, "must be a whole number, not 0.0"),
    ({"combine_values": lambda: itertools.count()}, "expected 0 to 2,000 numbers"),
    ({**MINUS, "hand_size": lambda: 7}, "allows hands of at most 6, not 7"),
    ({**MINUS, "domino_values": lambda: [37]}, "allows domino values of at most 36, not 37"),
    (forms(kd.ActionForm("resign")), "the verb 'resign' is reserved"),
    (forms(kd.ActionForm("bow"), kd.ActionForm("bow", cards=1)), "the verb 'bow' is repeated"),
    (forms(kd.ActionForm("x")), "2 to 20 letters"),
    (forms(kd.ActionForm("Take it")), "2 to 20 letters"),
    (forms(kd.ActionForm("lay", cards=6)), "names 6 cards, but no hand holds more than 5"),
    (forms(kd.ActionForm("lay", cards=-1)), "must be at least 0"),
    (forms(kd.ActionForm("lay", seat=2)), "expected a bool"),
    (forms("knock"), "expected an ActionForm"),
    (
        {
            **forms(*(kd.ActionForm(v * 2, cards=5, domino=True, seat=True) for v in "abcde")),
            "hand_size": lambda: 10,
        },
        "past the limit of 50,000 extra actions",
    ),
]


@pytest.mark.parametrize(("hooks", "cause"), AT_SET_UP, ids=[cause for _, cause in AT_SET_UP])
def test_a_bad_setting_is_refused_when_the_rules_are_made(hooks, cause):
    with pytest.raises(kd.VariantError) as caught:
        rules_with(variant(**hooks))
    assert str(caught.value).startswith(f"variant 'custom': kortdomino_{next(iter(hooks))}")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    "hook", ["extra_actions", "first_player", "veto_action", "turn_effects", "scores"]
)
def test_these_take_no_wrappers(hook):
    def wrapper():
        return (yield)

    with pytest.raises(kd.VariantError, match=f"kortdomino_{hook} .*cannot be a wrapper"):
        rules_with(variant(wrapper=True, **{hook: wrapper}))


@pytest.mark.parametrize(
    ("hooks", "cause"),
    [
        (forms(kd.ActionForm("bow")), "both add the verb 'bow'"),
        ({"first_player": lambda: 0}, "only one can say who starts"),
    ],
)
def test_two_variants_that_cannot_both_have_their_way(hooks, cause):
    with pytest.raises(kd.VariantConflictError, match=f"'a' and 'b' .*{cause}"):
        rules_with(variant("a", **hooks), variant("b", **hooks))


def failing_generator():
    yield Reverse()
    raise KeyError("late")


IN_PLAY = [
    ({"turn_effects": lambda: [Skip(2)]}, "effects for seats that exist, not Skip(seat=2)"),
    ({"turn_effects": lambda: [SwapHands(0, -1)]}, "effects for seats that exist"),
    ({"turn_effects": lambda: [Reverse(), GiveDomino("0-2", 1, 9)]}, "seats that exist"),
    ({"turn_effects": lambda: itertools.repeat(Reverse())}, "at most 100 effects"),
    ({"turn_effects": lambda: ["skip"]}, "values from kortdomino.effects, not str"),
    ({"turn_effects": lambda: [Reverse]}, "not the class Reverse"),
    ({"turn_effects": lambda: [kd.effects.Effect()]}, "values from kortdomino.effects"),
    ({"turn_effects": lambda: Reverse()}, "a list of effects, or None, not Reverse"),
    ({"turn_effects": failing_generator}, "raised KeyError('late')"),
    ({"scores": lambda: [1.5, 0]}, "must return whole numbers"),
    ({"scores": lambda: [True, False]}, "must return whole numbers"),
    ({"scores": lambda: [1]}, "must return 2 scores, one for each seat, not 1"),
    ({"scores": lambda: itertools.count()}, "at most 2 scores"),
    ({"scores": lambda: {0: 5, 1: 3}}, "a list of scores, or None, not dict"),
    ({"scores": lambda: [10**16, 0]}, "a score must be from"),
    ({"veto_action": lambda: True}, "a reason as text, or None, not True"),
    ({"veto_action": lambda: ""}, "a reason as text, or None, not ''"),
]


@pytest.mark.parametrize(("hooks", "cause"), IN_PLAY, ids=[cause for _, cause in IN_PLAY])
def test_a_bad_answer_in_play_leaves_the_callers_game_untouched(hooks, cause):
    def start():
        return position(["AS", "9C"], ["0-1", "0-2"], variants=[variant(**hooks)])

    game = start()
    with pytest.raises(kd.VariantError) as caught:
        game.after("match 0-1 AS")
    assert str(caught.value).startswith(f"variant 'custom': kortdomino_{next(iter(hooks))}")
    assert cause in str(caught.value)
    assert game == start()


@pytest.mark.parametrize("answer", [3, -1, "1", True])
def test_a_starter_who_is_not_at_the_table(answer):
    with pytest.raises(kd.VariantError, match="kortdomino_first_player must return a seat number"):
        kd.new_game(variants=[variant(first_player=lambda: answer)])


def blurt(secret):
    raise ValueError(secret)


@pytest.mark.parametrize(
    "hooks",
    [
        {"winners": lambda seats: blurt(seats[1].hand)},
        {"winners": lambda seats: (blurt(seats[1].hand) for _ in seats)},
        {"winners": lambda seats: seats[1].hand},
        {"winners": lambda seats: seats[1]},
        {"scores": lambda seats: blurt(seats[1].hand)},
        {"scores": lambda seats: [seat.hand for seat in seats]},
        {"veto_action": lambda view: blurt(view.hand)},
        {"veto_action": lambda view: view.hand},
    ],
)
def test_no_message_shows_a_hand_that_a_hook_saw(hooks):
    game = position(["AS 9D", "9C"], ["0-1", "0-2"], variants=[variant(**hooks)])
    with pytest.raises(kd.VariantError) as caught:
        game.after("match 0-1 AS")
    pickler = pickle.Pickler(sent := io.BytesIO())
    pickler.dispatch_table = {}  # importing Dask makes exceptions pickle with their files' paths
    pickler.dump(caught.value)
    assert b"9C" not in sent.getvalue()
    assert b"9D" not in sent.getvalue()


def test_the_cause_keeps_the_detail():
    leaky = variant(winners=lambda seats: blurt(seats[1].hand))
    with pytest.raises(
        kd.VariantError, match=r"winners raised ValueError in test_bad_play.py, line \d+$"
    ) as caught:
        position(["AS", "9C"], ["0-1", "0-2"], variants=[leaky]).after("trade AS")
    assert str(caught.value.__cause__) == "9C"


def test_the_message_points_at_the_variants_own_line_not_the_librarys():
    def turn_effects(view):
        yield Skip(view.player)

    line = turn_effects.__code__.co_firstlineno + 1
    with pytest.raises(kd.VariantError, match=rf"not None'\) in test_bad_play.py, line {line}$"):
        kd.new_game(variants=[variant(turn_effects=turn_effects)], seed=7).after("trade 5D")


@pytest.mark.parametrize(
    ("variants", "cause"),
    [
        ([variant(combine_values=lambda a, b: [a // b])], r"line \d+ for 0 and 0$"),
        (
            [variant(turn_effects=lambda game: None)],
            r"no argument 'game'; the hook offers: view$",
        ),
        ([["jokers"]], "each variant must be given by itself"),
        (["handicap:seat=20"], "no number of players is left"),
        (["handicap:dominoes=-4"], "seat 0 can start with at most 3 fewer dominoes"),
        (["open-hands:seat=5"], "open-hands:seat=5 is for 6 to 12 players, not 3"),
    ],
)
def test_a_set_up_error_is_in_plain_words(variants, cause):
    with pytest.raises(kd.KortdominoError, match=cause):
        kd.make_rules(3, variants=variants)


@pytest.mark.parametrize("hook", ["veto_action", "veto_match", "turn_effects", "winners", "deck"])
def test_stop_iteration_is_an_error_like_any_other(hook):
    def play():
        game = kd.new_game(variants=[variant(**{hook: lambda: next(iter(()))})], seed=7)
        return game.after(game.legal_actions()[-1])

    with pytest.raises(kd.VariantError, match=f"{hook} raised StopIteration"):
        play()


def test_a_marked_function_that_pluggy_would_pass_over_is_refused():
    cached = kd.hookimpl(specname="kortdomino_hand_size")(functools.cache(lambda: 6))
    cls = type("Cached", (type(variant(round_limit=lambda: 9)),), {"size": cached})
    with pytest.raises(kd.VariantError, match="size must be a plain function"):
        rules_with(cls())


def once(*effects, **hooks):
    """Return a variant that has these effects in the first turn."""
    return variant(turn_effects=lambda view: effects if view.turn.number == 1 else None, **hooks)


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
