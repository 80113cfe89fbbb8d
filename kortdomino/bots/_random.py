import random

import kortdomino as kd


def random_bot(view: kd.View, rng: random.Random) -> kd.Action:
    """Pick uniformly among the legal actions."""
    return rng.choice(view.legal_actions())
