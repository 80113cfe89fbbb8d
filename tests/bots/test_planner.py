import random

import pytest

import kortdomino as kd
from kortdomino import effects
from kortdomino.bots import evaluate, greedy_bot, planner_bot, play_out
from kortdomino.simulation import simulate
from tests.benchmarks.halves import Halves, keeper_bot
from tests.bots.choosing import choice
from tests.generated import random_variants
from tests.helpers import position, python, scaled
from tests.plugins.making import variant

FIVE = "1-2 2-3 3-4 4-5 5-6"
HALVES_AT_THE_TABLE = variant(
    veto_action=lambda action: (
        Halves().kortdomino_veto_match(action.domino, action.cards)
        if isinstance(action, kd.Match)
        else None
    )
)
PRODUCTS = variant(
    combine_values=lambda a, b: [a * b], domino_values=lambda domino: [domino.low * domino.high]
)
FIRST_OUT_LOSES = variant(
    winners=lambda seats: (
        [number for number, seat in enumerate(seats) if seat.dominoes]
        if any(not seat.dominoes for seat in seats)
        else []
    )
)


def chances(game):
    rated = evaluate(game.view(game.turn.player), seed=1)
    return {str(each.action): each.chance for each in rated}


def test_it_sees_a_winning_turn_that_greedy_misses():
    game = position(["AC 2C 3C 4C JH", ""], ["0-5 6-6", "0-1"])
    assert choice(greedy_bot, game) == "match 0-5 AC 4C"
    assert len(play_out(game, planner_bot).history) == 1
    assert chances(game)["match 0-5 2C 3C"] == 1 > chances(game)["match 0-5 AC 4C"]


def test_it_keeps_a_useful_card_when_it_trades():
    game = position(
        ["2C 9S 9H 10C JD", ""], ["0-3", "0-6"], foundation="AC AD QC QD QH QS", boneyard=""
    )
    assert choice(planner_bot, game) == "trade 9H 9S 10C JD"


@pytest.mark.parametrize(
    ("rule", "cards", "domino", "kept"),
    [
        (Halves(), "AC 5D 8H 9S 9H", "5-6", "5D"),
        (HALVES_AT_THE_TABLE, "AC 5D 8H 9S 9H", "5-6", "5D"),
        (
            variant(domino_values=lambda domino: [domino.total + 46]),
            "AC 2C QD QH QS",
            "1-1",
            "QD QH QS",
        ),
        (PRODUCTS, "5C 7D 8H JS JH", "5-6", "5C"),
    ],
)
def test_it_keeps_the_cards_that_the_rules_in_force_need(rule, cards, domino, kept):
    game = position([cards, ""], [domino, "4-4"], variants=[rule, "no-wilds"], boneyard="")
    # Some of these are close calls, which need all of evaluate's samples.
    assert next(iter(chances(game))) == str(kd.TradeCards(set(cards.split()) - set(kept.split())))


def test_it_knows_that_a_veto_can_tell_suits_apart():
    hearts = variant(
        veto_match=lambda cards: None if {c.suit for c in cards} == {kd.Suit.HEARTS} else "hearts"
    )
    game = position(["5H 5S 5C 6D 6S", ""], ["5-6", "4-4"], variants=[hearts], boneyard="")
    assert choice(planner_bot, game) == "trade 5C 5S 6D 6S"


def test_it_does_not_take_a_passing_veto_for_the_match_rule():
    not_yet = variant(
        veto_action=lambda action, view: (
            "not yet" if isinstance(action, kd.Match) and view.turn.number == 1 else None
        )
    )
    game = position(["AC 9D 9H JS QS", ""], ["0-1", "4-4"], variants=[not_yet], boneyard="")
    assert "AC" not in next(iter(chances(game)))
    assert chances(game)["trade 9D"] > chances(game)["trade AC"] + 0.1


def test_rules_that_are_equal_but_for_their_vetoes_are_studied_apart():
    for needed, expected in [(5, "trade 6D 9C 9D 9S"), (6, "trade 5H 9C 9D 9S")]:
        pair = variant(veto_match=pair_of(needed))
        game = position(
            ["5H 6D 9C 9D 9S", ""], ["5-5 6-6", "4-6 5-6"], variants=[pair], boneyard=""
        )
        assert choice(planner_bot, game) == expected


def pair_of(rank):
    return lambda cards: None if [card.rank for card in cards] == [rank, rank] else "a pair"


def test_it_takes_a_discard_that_it_needs():
    game = position(
        ["9C 9D 10H JS QS", ""], ["0-1", FIVE], variants=["take-discard"], discard_pile="AC"
    )
    assert choice(planner_bot, game).startswith("take")


def test_it_blocks_a_rival_who_is_about_to_win():
    rules = ["action-cards", "open-hands"]
    game = position(["JC 7D 9H 9S 10C", "AC"], ["0-2", "0-1"], variants=rules)
    assert choice(planner_bot, game) == "block JC"


def gifts(view):
    match view.turn.actions:
        case [kd.ExtraAction("give", _, domino, seat)]:
            yield effects.GiveDomino(domino, view.turn.player, seat)


def test_it_gives_a_domino_to_a_rival_and_not_to_its_partner():
    giving = variant(
        extra_actions=lambda: [kd.ActionForm("give", domino=True, seat=True)], turn_effects=gifts
    )
    dominoes = ["0-1 0-2 0-3", "6-6", "5-5", FIVE]
    game = position(["9C 9D 10H JS QS", "", "", ""], dominoes, variants=[giving, "partners"])
    rated = chances(game)
    assert rated["give 0-1 to 1"] > rated["give 0-1 to 3"] > rated["give 0-1 to 2"]
    assert choice(planner_bot, game).endswith("to 1")


@pytest.mark.parametrize(("dominoes", "knocks"), [("0-1", True), (FIVE, False)])
def test_it_ends_the_game_only_when_that_wins(dominoes, knocks):
    def fewest_win(seats, turn):
        left = [len(seat.dominoes) for seat in seats]
        return [left.index(min(left))] if kd.ExtraAction("knock") in turn.actions else None

    knocking = variant(extra_actions=lambda: [kd.ActionForm("knock")], winners=fewest_win)
    game = position(["QC QD QH", ""], [dominoes, "5-5 6-6"], variants=[knocking])
    assert (choice(planner_bot, game) == "knock") is knocks
    assert chances(game)["knock"] == pytest.approx(0.999 if knocks else 0.001)


def test_it_does_not_race_where_finishing_loses():
    game = position(["7C 9D", ""], ["3-4", "5-6"], variants=[FIRST_OUT_LOSES])
    assert choice(planner_bot, game).startswith("trade")
    assert chances(game)["match 3-4 7C"] == pytest.approx(0.001)


def test_it_beats_greedy():
    rules = kd.make_rules(variants=["arithmetic"])
    report = simulate(rules, [planner_bot, greedy_bot, greedy_bot], games=30, seed=1)
    assert report.wins_by_bot["planner_bot"].low > 0.5


@pytest.mark.slow
def test_it_beats_bots_that_were_made_for_a_narrow_veto():
    rules = kd.make_rules(variants=[Halves()])
    report = simulate(rules, [planner_bot, keeper_bot, keeper_bot], games=24, seed=1)
    assert report.wins_by_bot["planner_bot"].low > 1 / 3


@pytest.mark.parametrize("salt", range(60, 60 + scaled(30)))
def test_evaluate_rates_each_legal_action_once_and_best_first(salt):
    start = kd.new_game(variants=random_variants.random_spec(salt).variants(), seed=salt)
    *running, _ = random_variants.positions(start, random.Random(salt), 0.1)
    game = running[len(running) // 2]
    rated = evaluate(game.view(game.turn.player), seed=salt)
    assert sorted(str(each.action) for each in rated) == sorted(map(str, game.legal_actions()))
    figures = [each.chance for each in rated]
    assert [1, *figures, 0] == sorted([1, *figures, 0], reverse=True)


def test_evaluate_follows_the_table():
    def best(dominoes, *variants, resigning=()):
        game = position(["QC QD QH", "", "", ""], ["0-1 0-2", *dominoes], variants=variants)
        for seat in resigning:
            game = game.resign(seat)
        return max(chances(game).values())

    far, near = ["1-2 2-3 3-4", "1-3 2-4 3-5", "1-4 2-5 3-6"], ["1-2 2-3 3-4", "6-6", "1-4 2-5 3-6"]
    assert best(near) < best(far) < best(near, resigning=[2]) < best(near, "partners")


def test_evaluate_refuses_a_view_with_no_move_and_a_bad_seed():
    game = kd.new_game(seed=7)
    for view, code in [
        (game.view(1), "not-your-turn"),
        (game.view(None), "not-your-turn"),
        (play_out(game, greedy_bot).view(0), "game-over"),
    ]:
        with pytest.raises(kd.IllegalActionError) as caught:
            evaluate(view)
        assert caught.value.code == code
    with pytest.raises(TypeError, match="seed"):
        evaluate(game.view(0), seed="7")


def test_a_seed_repeats_in_a_new_process_whatever_was_looked_at_before():
    script = (
        "import kortdomino as kd; from kortdomino import bots;"
        "print(bots.evaluate(kd.new_game(variants=['take-discard'], seed=3).view(0), seed=1))"
    )
    play_out(kd.new_game(variants=["take-discard"], seed=4), planner_bot)
    view = kd.new_game(variants=["take-discard"], seed=3).view(0)
    assert python("-c", script).stdout.strip() == str(evaluate(view, seed=1))
    assert evaluate(kd.load_view(view.to_dict()), seed=1) == evaluate(view, seed=1)


def test_the_work_is_bounded_at_large_rules_under_a_veto():
    questions = []
    large = variant(
        hand_size=lambda: 10,
        draft=lambda: kd.Draft(2, 2, 16),
        set_count=lambda: 6,
        veto_match=lambda: questions.append(1),
    )
    view = kd.new_game(variants=[large, "double-nine"], seed=1).view(0)
    assert len(evaluate(view, seed=1)) == len(view.legal_actions()) > 1_000
    assert len(questions) < 100_000
