"""The slowest single step under the largest legal rules, in CPU seconds, with cold caches."""

import random
import string
import time
from contextlib import suppress

import attrs

import kortdomino as kd


@attrs.frozen
class Large:
    """Has 20 dominoes of the double-18 set each, and a value of its own for every card."""

    cards: int = 10

    @kd.hookimpl
    def kortdomino_player_counts(self):
        return [30]

    @kd.hookimpl
    def kortdomino_hand_size(self):
        return self.cards

    @kd.hookimpl
    def kortdomino_domino_set(self):
        return [kd.Domino(low, high) for high in range(1, 19) for low in range(high + 1)]

    @kd.hookimpl
    def kortdomino_draft(self):
        return kd.Draft(1, 1, 18)

    @kd.hookimpl
    def kortdomino_card_values(self, card):
        return range("CDHS".index(card.suit), 37, card.rank)


class Busy:
    """Has as many extra actions and effects as it may, and looks at every action."""

    @kd.hookimpl
    def kortdomino_extra_actions(self):
        verbs = [letter * 2 for letter in string.ascii_lowercase[:8]]
        return [kd.ActionForm(verb, cards=1, domino=True, seat=True) for verb in verbs]

    @kd.hookimpl
    def kortdomino_veto_action(self, action, view):
        return None if len(view.legal_actions()) else "never"

    @kd.hookimpl
    def kortdomino_veto_match(self, cards):
        return None

    @kd.hookimpl
    def kortdomino_turn_effects(self, view):
        return [kd.effects.Skip(seat % 30) for seat in range(100)]


RARE, ACE = (tuple(kd.Hand.parse(text)) for text in ("AC AD AH 2C 2D 2H 3C 3D 3H", "AS"))


class NarrowMatch:
    """Allows a lone ace of spades, and one choice of nine cards."""

    @kd.hookimpl
    def kortdomino_veto_match(self, cards):
        return None if cards in (RARE, ACE) else "no"


class NarrowAction:
    """Allows the same, but out of the matcher's sight."""

    @kd.hookimpl
    def kortdomino_veto_action(self, action):
        return None if getattr(action, "cards", ()) in (RARE, ACE) else "no"


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def slowest_move(variants):
    game, rng, times = kd.new_game(variants=variants, seed=1), random.Random(1), []
    while not game.is_over and len(times) < 25:
        start = time.process_time()
        legal = game.legal_actions()
        game = game.after(rng.choice(legal.matches if len(times) % 2 and legal.matches else legal))
        times.append(time.process_time() - start)
    return max(times)


def sample_in_mid_turn(narrow):
    rules = kd.make_rules(2, variants=["double-nine", "house:hand_size=10", narrow])
    dominoes = [[*rules.dominoes[:1], *rules.dominoes[-19:]], ["0-2"]]
    game = kd.Game.from_position(rules, hands=[RARE + ACE, ""], dominoes=dominoes, seed=1)
    view = game.after("match 0-1 AS").view(None)
    assert view.turn.actions
    with suppress(kd.VariantError):
        kd.sample_game(view, seed=1)


if __name__ == "__main__":
    for name, variants in {
        "the largest table": [Large()],
        "the same, with every play-time hook": [Large(), Busy()],
        "the same, with all four operations": [Large(6), Busy(), "arithmetic:operations=+-*/"],
    }.items():
        print(f"{slowest_move(variants):5.2f} s  listing and making a move: {name}")
    for narrow in (NarrowMatch(), NarrowAction()):
        name = type(narrow).__name__
        print(f"{seconds(sample_in_mid_turn, narrow):5.2f} s  sample_game in mid-turn: {name}")
