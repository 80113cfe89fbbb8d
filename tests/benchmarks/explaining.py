"""The slowest `explain_match` under the costliest legal rules, in CPU seconds, with cold caches."""

import random
import time

import attrs

import kortdomino as kd
from kortdomino._core.rules import operations, sums


@attrs.frozen
class ManyValues:
    """Has hands of six, domino values up to 36, and a large set of its own for every card."""

    @kd.hookimpl
    def kortdomino_hand_size(self):
        return 6

    @kd.hookimpl
    def kortdomino_domino_set(self):
        return [kd.Domino(low, high) for high in range(1, 19) for low in range(high + 1)]

    @kd.hookimpl
    def kortdomino_card_values(self, card):
        return random.Random(str(card)).sample(range(7, 151), 60)


class Scrambled:
    """Allows none of the usual operations, so that each step must be searched for."""

    @kd.hookimpl
    def kortdomino_combine_values(self, a, b):
        return [(a * 7 + b * 13) % 151]


def slowest(rules, rng):
    times = []
    for _ in range(40):
        for cached in [*vars(sums).values(), *vars(operations).values()]:
            getattr(cached, "cache_clear", lambda: None)()
        domino, cards = rng.choice(rules.dominoes), rng.sample(rules.cards, 6)
        start = time.process_time()
        rules.explain_match(domino, cards)
        times.append(time.process_time() - start)
    return max(times)


if __name__ == "__main__":
    for ways in ("arithmetic:operations=+-*/", "arithmetic:operations=-*/", Scrambled()):
        rules = kd.make_rules(variants=[ManyValues(), ways])
        print(f"{slowest(rules, random.Random(0)):.3f} s  {rules}")
