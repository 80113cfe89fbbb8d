import random

import kortdomino as kd
from kortdomino.bots._greedy import greedy_bot
from kortdomino.bots._planning.certainty import NEARLY_CERTAIN
from kortdomino.bots._planning.judging import Effort, Round, rate_actions
from kortdomino.bots._planning.study import study_of
from kortdomino.bots._situation import choices_in, is_stuck

_EFFORT = Effort(
    rounds=(
        Round(plans=12, draws=12, cutoff=0.8),
        Round(plans=5, draws=48, cutoff=0.94),
        Round(plans=2, draws=144),
    ),
    rehearsals=30,
    samples_of_an_ending=12,
    wants_only_the_best=True,
)
_CHANCE_OF_LETTING_GO = 0.3


def planner_bot(view: kd.View, rng: random.Random) -> kd.AnyAction:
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
    best, *_ = rate_actions(view, legal, _EFFORT, rng)
    if best.chance < NEARLY_CERTAIN and _should_let_go(view, rng):
        return greedy_bot(view, rng)
    return best.actions[0]


def _should_let_go(view: kd.View, rng: random.Random) -> bool:
    """Seats that each wait for a card that another holds would wait for ever, if none let go."""
    study = study_of(view.rules)
    patience = round(3 + 2 / study.paces[view.turn.player])
    if view.turn.actions or not study.finishing.is_race or not is_stuck(view, patience):
        return False
    return not view.foundation_size or rng.random() < _CHANCE_OF_LETTING_GO
