import random

import attrs

import kortdomino as kd
from kortdomino._common.seeds import as_seed
from kortdomino.bots._greedy import greedy_bot
from kortdomino.bots._situation import choices_in

_MOVES = 10_000


@attrs.frozen
class Evaluation:
    """One legal action, and how good `evaluate` finds it.

    >>> bots.evaluate(kd.new_game(seed=7).view(0), seed=1)[0].chance > 0.3
    True
    """

    action: kd.Action
    """The action."""
    chance: float
    """An estimate, from 0 to 1, that the mover is among the winners after it."""


def evaluate(view: kd.View, *, seed: int | None = None) -> tuple[Evaluation, ...]:
    """Estimate the mover's chance of winning after each legal action.

    >>> view = kd.new_game(seed=7).view(0)
    >>> len(bots.evaluate(view, seed=1)) == len(view.legal_actions())
    True

    Args:
        view: The view of the seat to move.
        seed: Makes the estimates repeat. If omitted, they vary a little from call to call.

    Returns:
        An `Evaluation` for each legal action, best first.

    Raises:
        IllegalActionError: The game is over, or it is another seat's turn.
    """
    legal, rng = choices_in(view), random.Random(as_seed(seed))
    wins, tries, moves = [0] * len(legal), [0] * len(legal), 0
    while moves < _MOVES:
        world = kd.sample_game(view, seed=rng.getrandbits(64))
        for place, action in enumerate(legal):
            game = world.after(action) if moves < _MOVES else world
            while game.outcome is None and moves < _MOVES:
                game = game.after(greedy_bot(game.view(game.turn.player), rng))
                moves += 1
            moves += 1
            if game.outcome is not None:
                wins[place] += view.player in game.outcome.winners
                tries[place] += 1
    even = 1 / len(view.rules.teams)
    chances = [(won + even) / (tried + 1) for won, tried in zip(wins, tries, strict=True)]
    return tuple(sorted(map(Evaluation, legal, chances), key=lambda each: -each.chance))
