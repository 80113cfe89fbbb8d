"""The kit fails on variants, and on games, that are broken on purpose."""

import ast
import itertools
import random
import re

import attrs
import pytest
from hypothesis import find, given

import kortdomino as kd
from kortdomino._core.play.state import changed_turn
from kortdomino.testing import check_game, check_variant, strategies
from kortdomino.testing._secrets import check_two_worlds
from tests.helpers import play
from tests.plugins import short_game
from tests.plugins.making import variant


def test_a_sound_variant_passes_as_a_module_or_defined_on_the_spot():
    check_variant(short_game, variant(veto_match=lambda cards: None), games=1)


def test_a_veto_that_depends_on_hidden_state():
    calls = itertools.count()
    moody = variant(veto_match=lambda: "not now" if next(calls) % 3 == 0 else None)
    with pytest.raises(AssertionError, match="depend on more than its arguments"):
        check_variant(moody)


def test_a_veto_that_changes_its_mind_once():
    calls = itertools.count()
    tiring = variant(veto_match=lambda cards: "tired" if next(calls) > 700 and cards[1:] else None)
    with pytest.raises(AssertionError, match="seed: "):
        check_variant(tiring)


def test_a_deck_that_differs_from_call_to_call():
    rng = random.Random(1)
    with pytest.raises(AssertionError, match="differ from one call to the next"):
        check_variant(variant(deck=lambda: rng.sample(kd.make_rules().cards, 40)))


def test_winners_picked_by_chance():
    rng = random.Random(1)
    with pytest.raises(AssertionError, match="seed: "):
        check_variant(variant(winners=lambda: [0] if rng.random() < 0.2 else None))


def test_a_failure_shrinks_to_a_seed_and_a_few_moves_that_repeat_it():
    def winners(seats):
        return [1 // 0] if len(seats[0].matches) >= 4 else None

    with pytest.raises(AssertionError, match="ZeroDivisionError") as caught:
        check_variant(variant(winners=winners))
    seed, moves = re.search(r"seed: (\d+)\n  moves: (.*)", str(caught.value)).groups()
    moves = ast.literal_eval(moves)
    assert len(moves) <= 6
    game = play(kd.new_game(2, variants=[variant(winners=winners)], seed=int(seed)), *moves[:-1])
    with pytest.raises(kd.VariantError, match="ZeroDivisionError"):
        game.after(moves[-1])


def test_every_table_is_tried():
    sizes = set()
    check_variant(variant(winners=lambda seats: sizes.add(len(seats))), games=1)
    assert sizes == set(range(2, 13))
    with pytest.raises(kd.RulesError, match="12 players need"):
        check_variant("house:deck_count=1", players=[12], games=1)
    with pytest.raises(kd.RulesError, match="at least one game"):
        check_variant("jokers", games=0)
    with pytest.raises(kd.RulesError, match="at least one player count"):
        check_variant("jokers", players=[])


GAME = kd.new_game(seed=7)
SEAT = GAME.seats[0]
CALLS = itertools.count()


@pytest.mark.parametrize(
    ("changes", "promise"),
    [
        ({"foundation": GAME.foundation.draw()[1]}, "a piece is lost"),
        ({"boneyard": GAME.boneyard.put(SEAT.dominoes[:1])}, "in two places"),
        ({"foundation": kd.Pile(GAME.foundation[::-1])}, "a record of the game differs"),
        (
            {"foundation": kd.Pile(), "discard_pile": GAME.discard_pile.put(GAME.foundation)},
            "not turned",
        ),
        (
            {
                "history": GAME.after("match 1-4 5D").history,
                "turn": GAME.after("match 1-4 5D").turn,
            },
            "stay made",
        ),
    ],
)
def test_check_game_notices_a_corrupt_game(changes, promise):
    with pytest.raises(AssertionError, match=promise):
        check_game(attrs.evolve(GAME, **changes))


@given(strategies.hands(min_size=2), strategies.games(strategies.rules(variants=["jokers"])))
def test_the_strategies_keep_their_promises(hand, game):
    assert 2 <= len(set(hand)) == len(hand) <= 5
    assert not game.is_over
    assert game.rules.variants[0].name == "jokers"


def test_games_reach_the_corners():
    games = strategies.games()
    assert find(games, lambda game: game.turn.actions).legal_actions().matches
    assert find(games, lambda game: any(turn.turned_over for turn in game.history)).history
    assert find(games, lambda game: game.rules.players == 12).seed == 0


def test_a_failing_example_is_short_and_gives_the_seed_and_moves():
    @given(strategies.games(kd.make_rules()))
    def nobody_moves(game):
        assert not game.history

    with pytest.raises(AssertionError) as caught:
        nobody_moves()
    notes = "\n".join(caught.value.__notes__)
    assert re.search(r"Game for 3 players, seed \d+, moves \['(match|trade) ", notes)
    assert len(notes) < 1000


def test_a_hook_that_keeps_the_hands_where_a_view_can_reach_them():
    class Hoarder:
        @kd.hookimpl
        def kortdomino_winners(self, seats):
            self.last = seats

    with pytest.raises(AssertionError, match="a view holds other seats' hands"):
        check_variant(Hoarder(), games=1)


@given(strategies.rules(variants="house:set_count=1"))
def test_the_rules_strategy_leaves_out_tables_that_cannot_be_dealt(rules):
    assert 2 <= rules.players <= 5


def leak_in_turn(view, secret):
    return attrs.evolve(view, turn=changed_turn(view.turn, new_domino=secret))


def leak_in_history(view, secret):
    history = type(view.history)()
    for turn in view.history:
        history = history.plus(changed_turn(turn, new_domino=secret))
    return attrs.evolve(view, history=history)


def leak_in_opening(view, secret):
    fields = attrs.asdict(view._opening, recurse=False)
    return attrs.evolve(view, opening=LeakyOpening(**fields, secret=secret))


@attrs.frozen
class LeakyOpening(type(GAME._opening)):
    secret: object


@pytest.mark.parametrize("plant", [leak_in_turn, leak_in_history, leak_in_opening])
@pytest.mark.parametrize(
    "secret",
    [lambda game: game.foundation.top, lambda game: game.seats[1].hand[-1], lambda game: game.seed],
    ids=["foundation", "hand", "seed"],
)
def test_two_worlds_catch_a_leak_deep_in_a_view(monkeypatch, plant, secret):
    game, honest = play(GAME, "trade 5D", "trade 3H", "trade 4D"), kd.Game.view
    check_game(game)
    monkeypatch.setattr(kd.Game, "view", lambda self, seat: plant(honest(self, seat), secret(self)))
    with pytest.raises(AssertionError, match="can be reached from a view"):
        check_game(game)


def test_a_hook_that_keeps_just_one_card():
    class Peeker:
        @kd.hookimpl
        def kortdomino_winners(self, seats):
            self.glimpse = seats[-1].hand[-1:]

    game = kd.new_game(variants=[Peeker()], seed=7).after("trade 5D")
    with pytest.raises(AssertionError, match="attribute 'glimpse'"):
        check_game(game, variants=[Peeker()])
    with pytest.raises(AssertionError, match="can be reached from a view"):
        check_two_worlds(game, 0)


def test_the_rules_strategy_keeps_the_options_in_a_dict():
    variants = {"jokers": {"count": 4}}
    assert find(strategies.rules(3, variants=variants), bool) == kd.make_rules(variants=variants)


def counting_trades():
    """Return a `winners` hook that is right for one game at a time, and for no more."""
    turns = {}

    def winners(turn):
        turns[turn.number] = turn
        past = [turns[number] for number in range(1, turn.number + 1) if number in turns]
        return [0] if sum(bool(each.new_domino) for each in past) >= 3 else None

    return {"winners": winners}


def remembering(hook, answer):
    """Return a hook that answers from the last hand or table that it saw with this turn number."""
    seen = {}

    def function(view):
        seen[view.turn.number] = view.seats[0].dominoes[:1]
        return answer if seen.get(view.turn.number - 1, ()) != seen[view.turn.number] else None

    return {hook: function}


@pytest.mark.parametrize(
    "hooks",
    [
        counting_trades(),
        remembering("turn_effects", [kd.effects.Reverse()]),
        remembering("veto_action", "not now"),
        {"scores": lambda seats: [next(CALLS)] * len(seats)},
        {"first_player": lambda: next(CALLS) % 2},
    ],
    ids=" ".join,
)
def test_state_in_any_play_time_hook_is_caught(hooks):
    with pytest.raises(AssertionError, match="more than its arguments"):
        check_variant(variant(**hooks), players=[3], games=1)


def test_a_scores_hook_is_tried_with_no_winner_and_its_error_is_shown():
    naive = variant(scores=lambda seats, winners: [int(n == winners[0]) for n in range(len(seats))])
    with pytest.raises(AssertionError, match=r"cause: IndexError\('tuple index out of range'\)"):
        check_variant(naive, players=3, games=1)


@pytest.mark.parametrize("needed", [2, 3, 4, 6])
def test_a_hook_that_counts_rare_moves_from_its_own_notes_is_caught(needed):
    notes = {}

    def winners(turn):
        notes[turn.number] = turn
        own = [notes[number] for number in range(turn.number, 0, -2) if number in notes]
        trades = sum(isinstance(each.actions[0], kd.TradeDomino) for each in own)
        return [turn.player] if trades >= needed else None

    with pytest.raises(AssertionError, match="more than its arguments"):
        check_variant(variant(winners=winners), players=[2], games=1)
