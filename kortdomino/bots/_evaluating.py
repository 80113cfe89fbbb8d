import random

import attrs

import kortdomino as kd
from kortdomino._common.seeds import as_seed
from kortdomino.bots._planning.judging import Effort, Round, rate_actions
from kortdomino.bots._situation import choices_in

_EFFORT = Effort(
    rounds=(Round(plans=100, draws=48), Round(plans=12, draws=192), Round(plans=4, draws=576)),
    rehearsals=300,
    samples_of_an_ending=48,
    wants_only_the_best=False,
)


@attrs.frozen
class Evaluation:
    """One legal action, and how good `evaluate` finds it.

    >>> bots.evaluate(kd.new_game(seed=7).view(0), seed=1)[0].chance > 0.3
    True
    """

    action: kd.AnyAction
    """The action."""
    chance: float
    """The estimated probability that the mover wins. It is 0 or 1 only if that is certain.

    Under a ``winners`` or ``stalemate_winners`` hook, it is never exactly 0 or 1.
    """
    plan: tuple[kd.AnyAction, ...] = attrs.field(
        default=attrs.Factory(lambda self: (self.action,), takes_self=True), repr=False
    )
    """The actions that the estimate assumes for the rest of this turn. The first is `action`.

    It goes as far as can be foreseen, so it stops when the hand is used up.
    """


def evaluate(view: kd.View, *, seed: int | None = None) -> tuple[Evaluation, ...]:
    """Estimate the mover's chance of winning after each legal action.

    The estimate is the one that `planner_bot` uses, and it assumes that everyone plays as well as
    that bot. An action that ends the game is rated by the share of sampled games that it wins. If
    there are hundreds of actions, some of them are not examined. Those come last, with 0.001.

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
    ratings = rate_actions(view, choices_in(view), _EFFORT, random.Random(as_seed(seed)))
    return tuple(Evaluation(actions[0], chance, actions) for actions, chance in ratings)
