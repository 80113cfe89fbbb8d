import hashlib
import pickle
import random
from collections import Counter
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino.bots import BotError, evaluate, greedy_bot, planner_bot, play_out, random_bot
from kortdomino.render import describe_error
from kortdomino.simulation import simulate
from kortdomino.testing import strategies
from tests.bots.choosing import choice
from tests.generated import random_variants
from tests.helpers import BUNDLED, any_rules, position, scaled, thinned
from tests.plugins.making import variant

BOTS = [random_bot, greedy_bot, planner_bot]


@given(strategies.games(any_rules), st.integers(0, 99))
def test_every_bot_moves_legally_and_repeatably(game, seed):
    for bot in BOTS:
        assert choice(bot, game, seed) in game.legal_actions()
        assert choice(bot, game, seed) == choice(bot, game, seed)


@pytest.mark.parametrize("salt", range(scaled(60)))
def test_every_bot_moves_legally_under_generated_variants_and_resignations(salt):
    spec, rng = random_variants.random_spec(salt), random.Random(salt)
    start = kd.new_game(variants=spec.variants(), seed=salt)
    running = [game for game in random_variants.positions(start, rng, 0.1) if not game.is_over]
    assert running
    for game in rng.sample(running, min(3, len(running))):
        for bot in BOTS:
            game.after(bot(game.view(game.turn.player), rng))


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(
    ("allowed", "expected"),
    [("trade 2C", "trade 2C"), ("trade 3-4", "trade 3-4"), ("wave", "wave"), ("nothing", "pass")],
)
def test_every_bot_finds_what_little_a_veto_leaves(bot, allowed, expected):
    strict = variant(
        extra_actions=lambda: [kd.ActionForm("wave")],
        veto_action=lambda action: None if str(action) == allowed else "no",
    )
    assert choice(bot, position(["7H 2C", ""], ["3-4", "0-1"], variants=[strict])) == expected


# Taken from release 0.1.0.
@pytest.mark.parametrize(
    ("bot", "players", "variants", "digest"),
    [
        (greedy_bot, 3, [], "633d32dc6f9d"),
        (greedy_bot, 2, ["no-wilds", "double-nine"], "54d95b39b604"),
        (greedy_bot, 4, ["jokers", "deuces-wild", "strict-kings", "equal-turns"], "751d32b9e601"),
        (greedy_bot, 3, ["house:hand_size=2,must_continue=false"], "cfb779f3e96f"),
        (greedy_bot, 9, ["house:deck_count=1,round_limit=12"], "cdb01b2395ca"),
        (random_bot, 3, [], "a1e443e186e1"),
    ],
)
def test_greedy_and_random_choose_as_they_always_have(bot, players, variants, digest):
    games = [kd.new_game(players, variants=variants, seed=seed) for seed in range(20)]
    turns = [turn for game in games for turn in play_out(game, bot).history]
    moves = " ".join(str(action) for turn in turns for action in turn.actions)
    assert hashlib.sha256(moves.encode()).hexdigest()[:12] == digest


ODD = [
    "house:hand_size=1",
    "house:hand_size=10,must_continue=false",
    variant(draft=lambda: kd.Draft(4, 4, 12), set_count=lambda: 3),
    variant(veto_match=lambda cards: "one suit" if len({c.suit for c in cards}) > 1 else None),
    variant(card_values=lambda card: {1: (1, 11), 2: (0,), 3: ()}.get(card.rank)),
]


@pytest.mark.parametrize(
    "rule",
    [*(name.replace("cooperative", "cooperative:rounds=200") for name in thinned(BUNDLED)), *ODD],
)
def test_the_thinking_bots_finish_games_under_any_variant(rule):
    for bot in (greedy_bot, planner_bot):
        report = simulate(kd.make_rules(variants=[rule]), bot, games=scaled(3), seed=1)
        assert report.endings["round-limit"] == 0


def test_random_bot_is_uniform():
    game = position(["7H 2C", ""], ["3-4", "0-1"])
    counts = Counter(choice(random_bot, game, seed) for seed in range(2000))
    assert len(counts) == len(game.legal_actions()) == 5
    assert all(340 < count < 460 for count in counts.values())


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("KS 2C 4C AD", "match 3-4 AD 2C 4C"),
        ("KS 3C 4C 7D", "match 3-4 7D"),
        ("KS KH 2C", "match 3-4 KH"),
        ("9C 9D", "trade 9C 9D"),
    ],
)
def test_greedy_spares_wild_cards_then_cards(cards, expected):
    assert choice(greedy_bot, position([cards, ""], ["3-4", "0-1"])) == expected


@pytest.mark.parametrize("bot", [greedy_bot, planner_bot])
@pytest.mark.parametrize(
    "piles",
    [
        {"foundation": "10C 10D 10H 10S JC JD", "boneyard": "4-5"},  # the domino is dead
        {"foundation": "", "boneyard": "4-5 0-3"},
        # Seat 1 draws the ace and hands it back, for as long as both trade everything.
        {"foundation": "10C 10D 10H 10S JC AS JD JH JS QC", "boneyard": ""},
    ],
)
def test_no_stalling_on_a_dead_domino_or_a_cycling_pile(bot, piles):
    for seed in range(5):
        game = position(["9C 9D 9H 8C 8D", "7C 7D 7H 7S 8H"], ["0-1", "0-2"], seed=seed, **piles)
        assert play_out(game, bot).outcome.ending == "won"


def test_play_out_is_fixed_by_the_games_seed_or_its_own():
    game = kd.new_game(seed=1)
    assert play_out(game, random_bot) == play_out(game, [random_bot] * 3)
    assert play_out(game, random_bot, seed=5) != play_out(game, random_bot, seed=6)


def fixed(answer, view, rng):
    return answer if answer != "raise" else 1 / 0


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("raise", "raised ZeroDivisionError.* in test_bots.py, line "),
        ("pass", "moved illegally: cannot-pass"),
        (None, "moved illegally: no such move"),
        ("x", "moved illegally: no such move"),
    ],
)
def test_a_faulty_bot_is_named_with_its_game(answer, cause):
    with pytest.raises(BotError, match=f"^fixed in seat 1 .*{cause}.*turn 2 ") as caught:
        play_out(kd.new_game(seed=7), [greedy_bot, partial(fixed, answer), greedy_bot])
    assert pickle.loads(pickle.dumps(caught.value)).game.turn.number == 2
    assert caught.value.__cause__ is not None


@pytest.mark.parametrize(
    "bot", [lambda view, rng: {}[view.hand[0]], lambda view, rng: f"match 0-3 {view.hand[0]}"]
)
def test_a_bots_error_shows_neither_the_seed_nor_a_card(bot):
    game = position(["9H 9S", "2C"], ["0-3", "0-4"], seed=987654321)
    with pytest.raises(BotError) as caught:
        play_out(game, bot)
    shown = f"{caught.value} {caught.value!r}"
    assert ("987654321" in shown, "9H" in shown) == (False, False)
    assert (caught.value.game, "9H" in str(caught.value.__cause__)) == (game, True)


def test_the_bots_must_fit_the_table():
    with pytest.raises(kd.RulesError, match="one bot, or 3"):
        play_out(kd.new_game(), [greedy_bot] * 2)
    with pytest.raises(TypeError, match="callable"):
        play_out(kd.new_game(), "greedy")


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_asked_out_of_turn_says_so(bot):
    with pytest.raises(kd.IllegalActionError, match="which is seat 0"):
        bot(kd.new_game().view(1), random.Random())


@pytest.mark.parametrize("bot", [*BOTS, lambda view, rng: evaluate(view)])
def test_a_bots_refusal_has_the_referees_details_and_is_translated(bot):
    game = kd.new_game(2)
    for asked in (game, game.resign(0)):
        with pytest.raises(kd.IllegalActionError) as by_referee:
            asked.after("pass", player=1)
        with pytest.raises(kd.IllegalActionError) as by_bot:
            bot(asked.view(1), random.Random())
        assert by_bot.value.code == by_referee.value.code
        assert by_bot.value.details == by_referee.value.details
        assert describe_error(by_bot.value, language="da") != str(by_bot.value)
    with pytest.raises(kd.IllegalActionError) as by_bot:
        bot(game.view(None), random.Random())
    assert describe_error(by_bot.value, names=["North", "South"]) == str(by_bot.value)


def test_the_planner_and_evaluate_ask_for_a_view():
    with pytest.raises(TypeError, match=r"expected a View.* not a Game"):
        planner_bot(kd.new_game(), random.Random())
    with pytest.raises(TypeError, match=r"expected a View.* not a Game"):
        evaluate(kd.new_game())


def test_a_hook_that_fails_in_the_planners_imagination_is_the_variants_fault():
    game = kd.new_game(variants=[variant(turn_effects=lambda: 1 / 0)], seed=7)
    with pytest.raises(kd.VariantError, match="turn_effects"):
        play_out(game, planner_bot)


def test_a_variant_error_is_blamed_on_whoever_caused_it():
    with pytest.raises(BotError, match="raised VariantError"):
        play_out(kd.new_game(), lambda view, rng: kd.make_rules(variants=["jokerz"]))
    for hook in ("veto_match", "winners"):
        with pytest.raises(kd.VariantError, match=hook):
            play_out(kd.new_game(variants=[variant(**{hook: lambda: 1 / 0})], seed=7), greedy_bot)
