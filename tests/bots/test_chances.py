"""What the planner says must be true: its certainties, its plans, and its chances on the whole."""

import random
from statistics import fmean

import pytest

import kortdomino as kd
from kortdomino.bots import Evaluation, evaluate, greedy_bot, planner_bot, play_out, random_bot
from kortdomino.bots._planning.outlook import Outlook
from kortdomino.bots._planning.plans import plans_for
from kortdomino.bots._planning.study import study_of
from kortdomino.simulation import simulate
from tests.benchmarks import calibration
from tests.generated import random_variants
from tests.helpers import BUNDLED, position, scaled, thinned
from tests.plugins.making import rules_with, variant

KNOCK = kd.ExtraAction("knock")
LOWEST_HAND_WINS = variant(
    extra_actions=lambda: [kd.ActionForm("knock")],
    winners=lambda seats, turn: (
        [min(range(len(seats)), key=lambda n: sum(card.rank for card in seats[n].hand))]
        if KNOCK in turn.actions
        else None
    ),
)
TABLES = [
    *([name] for name in thinned(BUNDLED)),
    ["equal-turns:tie_break=true"],
    ["equal-turns:tie_break=true", "action-cards", "house:must_continue=false,round_limit=3"],
    ["fewest-pips", "take-discard", "house:round_limit=2"],
    ["partners:share_dominoes=true", "equal-turns"],
]


def rules_for(table):
    """Return some bundled variants' rules, or for a number, those of generated variants."""
    is_generated = isinstance(table, int)
    return random_variants.rules_and_variants(table)[0] if is_generated else rules_with(*table)


@pytest.fixture(scope="module", params=[*TABLES, *range(200, 200 + scaled(80))], ids=str)
def rules(request):
    """Each table in turn. Its tests run together, so that the planner studies it only once."""
    return rules_for(request.param)


def late_positions(rules, seed, count=4):
    """Return the last positions of a game, where results become certain."""
    game, rng, seen = kd.Game.deal(rules, seed=seed), random.Random(seed), []
    while not game.is_over:
        seen.append(game)
        bot = greedy_bot if rng.random() < 0.8 else random_bot
        game = game.after(bot(movers_view(game), rng))
    return seen[-count:]


def movers_view(game):
    return game.view(game.turn.player)


def with_other_hidden_cards(game, count):
    return [game, *(kd.sample_game(movers_view(game), seed=n) for n in range(count))]


def after_plan(game, plan):
    """Play some actions, or return None if they are not all legal within this turn."""
    number = game.turn.number
    for action in plan:
        if game.turn.number != number or action not in game.legal_actions():
            return None
        game = game.after(action)
    return game


def wins_at_once(game, plan):
    end = after_plan(game, plan)
    return bool(end and end.outcome and game.turn.player in end.outcome.winners)


def ways_to_play(game, cards, before=()):
    """Yield every way to play the rest of a turn with these cards."""
    for action in game.legal_actions():
        after, left = game.after(action), cards - action.cards
        yield (*before, action)
        if left and after.turn.number == game.turn.number and not after.is_over:
            yield from ways_to_play(after, left, (*before, action))


def has_a_certain_win(game):
    plans = [p for p in ways_to_play(game, movers_view(game).hand) if wins_at_once(game, p)]
    samples = with_other_hidden_cards(game, 60) if plans else []
    return any(all(wins_at_once(sample, plan) for sample in samples) for plan in plans)


def after_the_planners_turn(game, seed):
    number, rng = game.turn.number, random.Random(seed)
    while game.turn.number == number and not game.is_over:
        game = game.after(planner_bot(movers_view(game), rng))
    return game


def test_a_chance_of_0_or_1_comes_true_wherever_the_hidden_cards_are(rules):
    for game in late_positions(rules, seed=1):
        certain = [each for each in evaluate(movers_view(game), seed=1) if each.chance in (0, 1)]
        for sample in with_other_hidden_cards(game, 20) if certain else ():
            for rated in certain:
                end = after_plan(sample, rated.plan if rated.chance else [rated.action])
                assert (game.turn.player in end.outcome.winners) == rated.chance


def test_the_planner_takes_a_win_that_is_certain_within_its_turn(rules):
    for seed in range(3):
        for game in filter(has_a_certain_win, late_positions(rules, seed)):
            assert game.turn.player in after_the_planners_turn(game, seed).outcome.winners


def ratings_of_endings(rules, seed):
    """Yield the chance given to each move that ends the game in every sample, and its share won."""
    for game in late_positions(rules, seed, count=2):
        view, rated = movers_view(game), evaluate(movers_view(game), seed=seed)
        if not (rated := [each for each in rated if game.after(each.action).is_over]):
            continue
        samples = [kd.sample_game(view, seed=10**6 + number) for number in range(200)]
        for each in rated[:: 1 + len(rated) // 12]:
            outcomes = [sample.after(each.action).outcome for sample in samples]
            if all(outcomes):
                yield each.chance, fmean(view.player in outcome.winners for outcome in outcomes)


def test_a_move_that_ends_the_game_is_rated_by_the_share_that_it_wins(rules):
    names_winners = rules.changed_by.keys() & {"winners", "stalemate_winners"}
    for chance, share in ratings_of_endings(rules, seed=3):
        assert chance == pytest.approx(share, abs=0.15 if share else 0.03)
        assert not (names_winners and chance in (0, 1))


def test_those_endings_include_wins_losses_and_matters_of_luck():
    tables = [["fewest-pips", "house:round_limit=1"], ["equal-turns"], [LOWEST_HAND_WINS]]
    found = [
        pair for t in tables for n in range(12) for pair in ratings_of_endings(rules_for(t), n)
    ]
    shares = [share for _, share in found]
    assert min(shares.count(0), shares.count(1), sum(0.2 < each < 0.8 for each in shares)) >= 3
    assert max(abs(chance - share) for chance, share in found) < 0.15


def test_a_move_that_was_not_examined_comes_last_with_the_lowest_chance():
    many = variant(
        extra_actions=lambda: [kd.ActionForm("lay", cards=1, max_cards=5, domino=True, seat=True)]
    )
    rated = evaluate(kd.new_game(12, variants=[many], seed=1).view(0), seed=1)
    chances = [each.chance for each in rated]
    assert chances[-500:] == pytest.approx([0.001] * 500)
    assert chances[40] > 0.002


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_variants_effects_follow_only_its_own_moves_and_move_no_domino(name):
    """The planner relies on this, and so does not rehearse matches and trades under them."""
    games = [play_out(kd.new_game(variants=[name], seed=seed), random_bot) for seed in range(3)]
    turns = [turn for game in games for turn in game.history if turn.effects]
    assert bool(turns) == ("turn_effects" in games[0].rules.changed_by)
    for turn in turns:
        assert isinstance(turn.actions[0], kd.ExtraAction)
        assert {*map(type, turn.effects)}.isdisjoint([kd.effects.DrawDomino, kd.effects.GiveDomino])


@pytest.mark.slow
def test_those_positions_do_hold_certainties():
    games = [game for n in range(200, 216) for game in late_positions(rules_for(n), seed=1)]
    chances = [each.chance for game in games for each in evaluate(movers_view(game), seed=1)]
    assert min(chances.count(0), chances.count(1), sum(map(has_a_certain_win, games))) >= 5


def test_a_plan_is_legal_and_ends_with_the_turn_or_the_hand(rules):
    for game in late_positions(rules, seed=2, count=99)[::9][:3]:
        hand = movers_view(game).hand
        for rated in evaluate(movers_view(game), seed=1)[:3]:
            end = after_plan(game, rated.plan)
            assert rated.plan[0] == rated.action
            used = sum(len(action.cards) for action in rated.plan)
            if study_of(game.rules).finishing.is_race and "stalemate_winners" not in (
                game.rules.changed_by
            ):
                assert end.is_over or end.turn.number > game.turn.number or used == len(hand)
            else:  # playouts judge one action at a time
                assert end is not None


@pytest.mark.parametrize(
    "names",
    [[], ["house:must_continue=false"], ["cooperative"], ["arithmetic"], ["house:deck_count=3"]],
    ids=str,
)
def test_a_plan_lands_where_the_game_does(names):
    rules = rules_with(*names)
    study, lengths = study_of(rules), set()
    for game in [g for seed in range(scaled(20)) for g in late_positions(rules, seed, count=99)]:
        view, mover = movers_view(game), game.turn.player
        for plan in plans_for(view, view.legal_actions(), Outlook(view, study, random.Random(1))):
            end, (landing, *others) = after_plan(game, plan.actions), plan.landings
            dominoes = study.matching.dominoes(end.dominoes_to_match(mover))
            if isinstance(plan.actions[0], kd.TradeDomino):  # the new domino is a matter of luck
                assert {len(each.dominoes) for each in (landing, *others)} == {len(dominoes)}
                continue
            kept = view.hand - [card for action in plan.actions for card in action.cards]
            assert kept <= end.seats[mover].hand
            assert landing.dominoes == dominoes
            assert landing.cards == (study.matching.hand(kept) if dominoes else ())
            has_a_new_hand = not kept and isinstance(plan.actions[0], kd.Match)
            assert landing.turns_to_wait == (not has_a_new_hand and bool(dominoes))
            assert has_a_new_hand or end.is_over or end.turn.number > game.turn.number
            lengths.add(len(plan.actions))
    assert {1, 2, 3} <= lengths


def test_an_evaluation_made_with_no_plan_has_its_action_for_one():
    assert Evaluation(kd.Pass(), 0.5).plan == (kd.Pass(),)


def test_a_result_that_depends_on_a_hidden_hand_is_never_certain():
    for hand, expected in [("AC AD AH 2C 2D", 1), ("KC KD KH QC QD", 0)]:
        game = position([hand, "5C 6C 7C 8C 9C"], ["5-6", "4-6"], variants=[LOWEST_HAND_WINS])
        [knock] = [each for each in evaluate(game.view(0), seed=1) if each.action == KNOCK]
        assert 0 < abs(knock.chance - expected) < 0.05


def test_under_a_tie_break_finishing_is_not_winning():
    hands, dominoes = ["AS 2D", "AH 2H 3H 4H 10H", "9C"], ["0-3", "4-6", "0-1 0-2"]
    game = position(hands, dominoes, variants=["equal-turns:tie_break=true"])
    view = game.after("match 0-3 AS 2D").view(1)  # to win, seat 1 must lay more than two cards
    chances = {str(each.action): each.chance for each in evaluate(view, seed=1)}
    assert chances["match 4-6 10H"] < 0.05 < 0.9 < chances["match 4-6 AH 2H 3H 4H"] < 1
    assert str(planner_bot(view, random.Random(1))) == "match 4-6 AH 2H 3H 4H"


def test_it_learns_from_trial_games_how_a_hook_ends_the_game():
    shared, broken = (
        study_of(rules_with(name)).finishing
        for name in ("equal-turns", "equal-turns:tie_break=true")
    )
    assert (shared.is_race, shared.delays, shared.chance_in_a_tie) == (True, (2, 1, 0), 1)
    assert [shared.turns_that_tie_with(turn) for turn in (4, 6, 7)] == [(4, 6), (4, 6), (7, 9)]
    assert 0.45 < broken.chance_in_a_tie < 0.7


def test_a_planner_that_has_long_been_stuck_still_takes_a_win():
    hands = ["AC 2C 3C 4C JH", "9D"]
    stuck = position(hands, ["0-5 6-6", "0-1"], foundation="", discard_pile="")
    for _ in range(20):  # with no other card in play, each card that is traded comes back
        stuck = stuck.after(kd.TradeCards(["JH" if stuck.turn.player == 0 else "9D"]))
    assert after_the_planners_turn(stuck, seed=1).outcome.winners == (0,)


@pytest.mark.parametrize(
    ("table", "won", "tolerance"),
    [
        ("", 0.43, 0.06),
        pytest.param("variant=no-singles", 0.42, 0.1, marks=pytest.mark.slow),
        pytest.param("variant=short-deck", 0.42, 0.08, marks=pytest.mark.slow),
        pytest.param("variant=cooperative", 0.68, 0.08, marks=pytest.mark.slow),
    ],
)
def test_openings_are_rated_as_planners_were_measured_to_win_them(table, won, tolerance):
    # The shares are from benchmarks/calibration.py, which plays more games than a test could.
    views = [kd.Game.deal(calibration.rules_for(table), seed=seed).view(0) for seed in range(120)]
    chances = [evaluate(view, seed=1)[0].chance for view in views]
    assert fmean(chances) == pytest.approx(won, abs=tolerance)


@pytest.mark.slow
@pytest.mark.parametrize("table", ["", "variant=handicap:cards=1"])
def test_the_chances_of_openings_come_true(table):
    trials = [calibration.opening_trial(table, seed) for seed in range(250)]
    assert fmean(t.chance for t in trials) == pytest.approx(fmean(t.won for t in trials), abs=0.1)


@pytest.mark.slow
def test_it_beats_greedy_in_the_standard_game():
    bots = [planner_bot, greedy_bot, greedy_bot]
    report = simulate(kd.make_rules(), bots, games=2_000, seed=1)
    assert report.wins_by_bot["planner_bot"].value > 0.435  # 2.5 standard errors below its 46%
