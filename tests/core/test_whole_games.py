import copy
import pickle

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import kortdomino as kd
from kortdomino.testing import check_game, strategies
from tests.helpers import any_rules


class WholeGame(RuleBasedStateMachine):
    @initialize(game=strategies.games(any_rules))
    def start(self, game):
        self.game = game

    @rule(choice=st.integers(0, 10_000), match=st.booleans())
    def move(self, choice, match):
        if self.game.is_over:
            self.game = kd.Game.deal(self.game.rules, seed=choice)
        legal, before = self.game.legal_actions(), copy.deepcopy(self.game)
        actions = (match and legal.matches) or legal
        after = self.game.after(str(actions[choice % len(actions)]))
        assert self.game == before
        for old, new in zip(before.seats, after.seats, strict=True):
            assert new.matches[: len(old.matches)] == old.matches
        self.game = after

    @precondition(lambda self: not self.game.is_over)
    @rule()
    def go_on_from_a_pickle(self):
        self.game = pickle.loads(pickle.dumps(self.game))

    @invariant()
    def everything_holds(self):
        check_game(self.game)


TestWholeGame = WholeGame.TestCase
TestWholeGame.settings = settings(max_examples=settings().max_examples // 5, stateful_step_count=8)


@given(strategies.games(any_rules, finished=True))
def test_every_game_ends(game):
    assert game.is_over
    assert len(game.history) <= game.rules.round_limit * game.rules.players
    assert bool(game.outcome.winners) == (game.outcome.ending == "won")


def test_a_long_game_compares_hashes_copies_and_pickles():
    game = kd.new_game(2, variants=["house:round_limit=10000"], seed=1)
    while not game.is_over:
        game = game.after(game.legal_actions()[-1])
    for other in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert other == game
        assert hash(other) == hash(game)
    history = game.history
    assert [turn.number for turn in history] == list(range(1, 20_001))
    assert [history[place].number for place in range(-20_000, 20_000)] == [*range(1, 20_001)] * 2
    assert [turn.number for turn in history[30:70:19]] == [31, 50, 69]
    for outside in (20_000, -20_001):
        with pytest.raises(IndexError):
            history[outside]


def test_core_values_cannot_be_changed():
    game = kd.new_game(seed=7)
    seat, match = game.seats[0], game.legal_actions()[0]
    values = [game, game.rules, game.turn, game.foundation, game.view(0), seat, seat.hand, match]
    for value in [*values, match.domino, match.cards[0]]:
        assert not hasattr(value, "__dict__")
        with pytest.raises(AttributeError):
            setattr(value, attrs.fields(type(value))[0].name, None)
