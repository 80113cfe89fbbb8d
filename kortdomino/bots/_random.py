import random

import kortdomino as kd
from kortdomino.bots._situation import choices_in


def random_bot(view: kd.View, rng: random.Random) -> kd.AnyAction:
    """Pick uniformly among the legal actions.

    >>> import random
    >>> view = kd.new_game(seed=7).view(0)
    >>> bots.random_bot(view, random.Random(1)) in view.legal_actions()
    True

    Args:
        view: The view of the seat to move.
        rng: The source of its choice.

    Raises:
        IllegalActionError: The game is over, or it is another seat's turn.
    """
    return rng.choice(choices_in(view))
