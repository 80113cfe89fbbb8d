import random

import kortdomino as kd
from kortdomino.bots._situation import choices_in


def random_bot(view: kd.View, rng: random.Random) -> kd.Action:
    """Pick uniformly among the legal actions."""
    return rng.choice(choices_in(view))
