"""Generated variants, held to a second implementation, to the kit and to a client."""

import json
import random
from collections import Counter
from typing import get_args

import pytest
from hypothesis import given, settings

import kortdomino as kd
from kortdomino.testing import check_game
from tests.generated.client import Client, public
from tests.generated.model import Model
from tests.generated.random_variants import (
    EFFECTS,
    facts_in,
    positions,
    random_move,
    random_spec,
    specs,
)
from tests.helpers import BUNDLED, PLAY_RULE_SETS, RULE_SETS, scaled

EXAMPLES = settings().max_examples
STALE = ("blocked", "round-limit")


def play_both(spec):
    game, model = kd.new_game(variants=spec.variants(), seed=spec.salt), Model(spec, spec.salt)
    rng = random.Random(spec.salt)
    while True:
        assert facts_in(game.view(None)) == model.facts()
        assert [list(seat.hand) for seat in game.seats] == list(map(sorted, model.hands))
        assert (list(game.foundation), list(game.boneyard)) == (
            model.foundation,
            sorted(model.boneyard),
        )
        assert game.is_over == bool(model.outcome)
        if game.is_over:
            break
        assert list(game.legal_actions()) == model.legal()
        move = random_move(game, rng)
        game = game.resign(move) if isinstance(move, int) else game.after(move)
        model.resign(move) if isinstance(move, int) else model.play(move)
    outcome = game.outcome
    assert (outcome.ending, list(outcome.winners), list(outcome.scores)) == model.outcome
    assert model.history == [
        (
            t.player,
            list(t.actions),
            list(t.effects),
            list(t.drawn_dominoes),
            list(t.owners),
            t.skipped,
        )
        for t in game.history
    ]
    return game


@settings(max_examples=2 * EXAMPLES)
@given(specs)
def test_any_variants_play_as_the_second_implementation_does(spec):
    play_both(spec)


def test_the_generator_knows_every_effect():
    """A new effect needs a case in `random_variants.py`, in `model.py` and in `client.py`."""
    assert len(EFFECTS) == len(get_args(kd.effects.AnyEffect))


@pytest.mark.slow
def test_the_generated_games_reach_every_corner():
    seen = Counter()
    for game in map(play_both, map(random_spec, range(120))):
        seen.update([game.outcome.ending, *(event.kind for event in game.events())])
        seen.update(type(effect) for turn in game.history for effect in turn.effects)
        seen.update("mate's match" for t in game.history if set(t.owners) - {t.player})
        seen.update(["stalemate won"] * bool(game.outcome.winners and game.outcome.ending in STALE))
        seen.update(type(action) for turn in game.history for action in turn.actions)
    kinds = get_args(kd.effects.AnyEffect)
    assert set(seen) == {
        *kd.Ending,
        *kd.EventKind,
        *kinds,
        "mate's match",
        "stalemate won",
        kd.Match,
        kd.TradeCards,
        kd.TradeDomino,
        kd.Pass,
        kd.ExtraAction,
    }


@settings(max_examples=EXAMPLES // 2)
@given(specs)
def test_any_variants_keep_every_invariant(spec):
    variants, rng = spec.variants(), random.Random(spec.salt)
    moments = list(positions(kd.new_game(variants=variants, seed=spec.salt), rng))
    for game in {moments[-1], rng.choice(moments)}:
        check_game(game, variants=variants)


def as_json(data):
    return json.loads(json.dumps(data))


def check_events_rebuild_every_view(game, seat):
    client = Client(as_json(game.view(seat).to_dict()))
    for moment in positions(game, random.Random(game.seed)):
        view = moment.view(seat)
        for event in view.events(since=client.seen):
            client.receive(as_json(event.to_dict()))
        assert client.view == public(view.to_dict())


@pytest.mark.parametrize("name", BUNDLED)
def test_events_rebuild_every_view_under_a_bundled_variant(name):
    for seed in range(4):
        game = kd.new_game(variants=[name], seed=seed)
        check_events_rebuild_every_view(game, None if seed % 2 else 0)


@given(specs)
def test_events_rebuild_every_view_under_any_variants(spec):
    check_events_rebuild_every_view(kd.new_game(variants=spec.variants(), seed=spec.salt), None)


def test_every_position_of_many_games_survives_load_view():
    tables = [*PLAY_RULE_SETS, *RULE_SETS[:6]]
    for seed in range(scaled(200)):
        spec, rng = random_spec(seed), random.Random(seed)
        variants = spec.variants() if seed % 2 and spec.operations == "+" else []
        rules = kd.make_rules(variants=variants) if variants else tables[seed // 2 % len(tables)]
        for game in positions(kd.Game.deal(rules, seed=seed), rng, resigning=0.1):
            view = game.view(rng.choice([None, game.turn.player, 0]))
            assert kd.load_view(as_json(view.to_dict()), variants=variants) == view
