import importlib
import pickle
import random

import pytest

import kortdomino as kd
from kortdomino.bots import greedy_bot, play_out
from tests.helpers import position

pyspiel = pytest.importorskip("pyspiel")
EXAMPLE = vars(importlib.import_module("examples.open_spiel_game"))
KortdominoGame, KortdominoState = EXAMPLE["KortdominoGame"], EXAMPLE["KortdominoState"]


@pytest.mark.parametrize("variants", [[], ["partners", "take-discard"]])
def test_a_state_follows_its_game_and_its_clone_stays_behind(variants):
    game, rng = KortdominoGame(variants=variants), random.Random(1)
    expected = start = kd.Game.deal(game.rules, seed=1)
    state = KortdominoState(game, start)
    clone = state.clone()
    while not state.is_terminal():
        named = {state.action_to_string(number): number for number in state.legal_actions()}
        assert named.keys() == set(map(str, expected.legal_actions()))
        assert max(named.values()) < game.num_distinct_actions()
        action = greedy_bot(expected.view(state.current_player()), rng)
        state.apply_action(named[str(action)])
        expected = expected.after(action)
    assert (
        tuple(seat for seat, won in enumerate(state.returns()) if won) == expected.outcome.winners
    )
    assert clone.position == start


def test_ismcts_finds_a_win_that_takes_two_matches():
    game = position(["AC 2C 3C 4C JH", "KC"], ["0-5 6-6", "0-1"])
    ismcts_bot = EXAMPLE["searcher"](KortdominoGame(2), simulations=200)
    assert len(play_out(game, [ismcts_bot, greedy_bot]).history) == 1


def test_it_passes_open_spiels_own_test_and_can_be_pickled():
    game = KortdominoGame(2, variants=["jokers:count=3", "house:round_limit=3"])
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    state = game.new_initial_state()
    for _ in range(10):
        state.apply_action(state.legal_actions()[-1])
    again = pickle.loads(pickle.dumps(state))
    assert (again.position, again.history()) == (state.position, state.history())
    assert pickle.loads(pickle.dumps(game)).rules == game.rules


def test_an_observer_shows_a_hand_only_if_it_is_that_seats_own():
    from open_spiel.python.observation import make_observation

    game, private = KortdominoGame(2), pyspiel.PrivateInfoType
    state = KortdominoState(game, position := kd.Game.deal(game.rules, seed=7))

    def hands_shown(private_info):
        kind = pyspiel.IIGObservationType(perfect_recall=False, private_info=private_info)
        text = make_observation(game, kind).string_from(state, 0)
        return [str(seat.hand) in text for seat in position.seats]

    assert hands_shown(private.NONE) == [False, False]
    assert hands_shown(private.SINGLE_PLAYER) == [True, False]
    assert str(position.seats[1].hand) in state.information_state_string(1)
    with pytest.raises(ValueError, match="one seat's hand or with none"):
        hands_shown(private.ALL_PLAYERS)
