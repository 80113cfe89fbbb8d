import random

import attrs

import kortdomino as kd
from kortdomino._common.seeds import as_seed
from kortdomino.bots._planning.judging import Effort, chances_for
from kortdomino.bots._situation import choices_in

_EFFORT = Effort(rehearsals=300, heats=((100, 48), (12, 192), (4, 576)), cutoff=0)


@attrs.frozen
class Evaluation:
    """One legal action, and how good `evaluate` finds it.

    >>> bots.evaluate(kd.new_game(seed=7).view(0), seed=1)[0].chance > 0.3
    True
    """

    action: kd.Action
    """The action."""
    chance: float
    """The estimated probability, from 0 to 1, that the mover wins after this action."""


def evaluate(view: kd.View, *, seed: int | None = None) -> tuple[Evaluation, ...]:
    """Estimate the mover's chance of winning after each legal action.

    The estimate is the one that `planner_bot` uses, and it assumes that everyone plays as well as
    that bot. If there are hundreds of actions, some of them are not examined. Those come last, and
    are given the lowest estimate that was found.

    >>> view = kd.new_game(seed=7).view(0)
    >>> len(bots.evaluate(view, seed=1)) == len(view.legal_actions())
    True

    Args:
        view: The view of the seat to move.
        seed: The same seed gives the same estimates. Without one, they vary a little.

    Returns:
        An `Evaluation` for each legal action, best first.

    Raises:
        IllegalActionError: The game is over, or it is another seat's turn.
        VariantError: A variant's hook failed, perhaps in a position that was only imagined.
    """
    legal = choices_in(view)
    chances = chances_for(view, legal, _EFFORT, random.Random(as_seed(seed)))
    lowest = min(chances.values())
    chances |= {action: lowest for action in legal if action not in chances}
    return tuple(map(Evaluation, chances, chances.values()))
