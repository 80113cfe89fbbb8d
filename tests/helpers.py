"""Shorthands for setting up positions, and the rule sets that the property tests range over."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino.testing import strategies

# PettingZoo does not support every Python that we do.
HAS_PETTINGZOO = find_spec("pettingzoo") is not None
needs_pettingzoo = pytest.mark.skipif(not HAS_PETTINGZOO, reason="it needs PettingZoo")

ROOT = Path(__file__).parent.parent
BUNDLED = [
    "action-cards",
    "arithmetic",
    "cooperative",
    "deuces-wild",
    "double-nine",
    "equal-turns",
    "fewest-pips",
    "handicap",
    "house",
    "jokers",
    "no-singles",
    "no-wilds",
    "open-hands",
    "partners",
    "pip-scoring",
    "short-deck",
    "solitaire",
    "strict-kings",
    "take-discard",
    "up-to-ten",
    "wild-cards",
]

RULE_SETS = [
    *(kd.make_rules(players) for players in (3, 2, 4, 12)),
    kd.make_rules(variants=["jokers:count=8", "strict-kings"]),
    kd.make_rules(variants=["equal-turns", "house:must_continue=false,round_limit=12"]),
    kd.make_rules(variants=["solitaire", "no-wilds", "double-nine"]),
    # These run out of cards, and turn the pile over early.
    kd.make_rules(5, variants=["house:deck_count=1,set_count=1,hand_size=6,round_limit=20"]),
    kd.make_rules(9, variants=["house:deck_count=1,round_limit=12"]),
    kd.make_rules(8, variants=["house:deck_count=1,shuffle_on_turnover=true,round_limit=12"]),
    kd.make_rules(12, variants=["house:deck_count=2,hand_size=8,shuffle_on_turnover=true"]),
    kd.make_rules(2, variants=["house:deck_count=9,set_count=9,hand_size=3"]),
]
# The bundled variants that change play.
PLAY_RULE_SETS = [
    kd.make_rules(variants=["take-discard", "action-cards", "house:round_limit=20"]),
    kd.make_rules(4, variants=["partners", "pip-scoring", "open-hands:seat=1", "equal-turns"]),
    kd.make_rules(2, variants=["arithmetic:operations=+-*/", "handicap:seat=1,cards=1,dominoes=2"]),
    kd.make_rules(8, variants=["take-discard", "house:deck_count=1,round_limit=12"]),
    kd.make_rules(
        4, variants=["partners:share_dominoes=true", "fewest-pips", "house:round_limit=4"]
    ),
]
any_rules = st.sampled_from(RULE_SETS)
any_game = strategies.games(any_rules, finished=None)
secret_seeds = st.integers(2**100, 2**128)  # too large to turn up in a view by chance


def windows_lacks(what):
    return pytest.mark.skipif(os.name == "nt", reason=f"Windows has no {what}")


def scaled(count):
    """Return how many cases to try under this profile, given the number for the full one."""
    return max(1, count * min(settings().max_examples, 100) // 100)


def thinned(cases):
    """Return all the cases under the full profile, and every fifth under the quick one."""
    return list(cases)[:: 100 // scaled(100)]


def position(hands, dominoes, *, variants=(), seed=0, **piles):
    rules = kd.make_rules(len(hands), variants=variants)
    return kd.Game.from_position(rules, hands=hands, dominoes=dominoes, seed=seed, **piles)


def play(game, *moves):
    for move in moves:
        game = game.after(move)
    return game


def texts(things):
    return [str(thing) for thing in things]


def hand(game, seat):
    return str(game.seats[seat].hand)


def refusal(game, move, **keywords):
    with pytest.raises(kd.IllegalActionError) as caught:
        game.after(move, **keywords)
    return caught.value


def python(*arguments, check=True, **keywords):
    command = [sys.executable, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=600, **keywords)
    assert not (check and result.returncode), result.stdout + result.stderr
    return result
