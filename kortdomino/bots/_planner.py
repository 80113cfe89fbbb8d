import random

import kortdomino as kd
from kortdomino.bots._greedy import greedy_bot
from kortdomino.bots._planning.judging import Effort, chances_for
from kortdomino.bots._planning.study import study_of
from kortdomino.bots._situation import choices_in, is_stuck

_EFFORT = Effort(rehearsals=30, heats=((12, 12), (5, 48), (2, 144)), cutoff=0.7)
_RESTLESSNESS = 0.3


def planner_bot(view: kd.View, rng: random.Random) -> kd.Action:
    """Plan the whole turn, and play the start of the plan that is likeliest to win.

    It rates moves as `evaluate` does, but with fewer samples. It plays for its team to win, and
    ignores scores. Its first move under new rules takes longer, because it studies them first.

    >>> import random
    >>> game = kd.Game.from_position(
    ...     kd.make_rules(2), hands=["AC 2C 3C 4C JH", ""], dominoes=["0-5 6-6", "0-1"]
    ... )
    >>> bots.planner_bot(game.view(0), random.Random(1))  # then 2C 3C wins
    <match 6-6 AC JH>

    Args:
        view: The view of the seat to move.
        rng: The source of its samples.

    Raises:
        IllegalActionError: The game is over, or it is another seat's turn.
        VariantError: A variant's hook failed, perhaps in a position that was only imagined.
    """
    legal = choices_in(view)
    if len(legal) == 1:
        return legal[0]
    study = study_of(view.rules)
    # Seats that each wait for what another holds would wait for ever, so now and then let go.
    is_waiting = not view.turn.actions and is_stuck(view, round(3 + 2 / study.pace))
    if study.is_race and is_waiting and (not view.foundation_size or rng.random() < _RESTLESSNESS):
        return greedy_bot(view, rng)
    return next(iter(chances_for(view, legal, _EFFORT, rng)))
