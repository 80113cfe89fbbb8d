"""The effects that a variant's ``kortdomino_turn_effects`` hook may return.

An effect that cannot take place is ignored. That is so if its pile is empty, if its domino has
gone, if it names a seat that has resigned, or if it names the same seat twice. It is also ignored
if it would give a seat more than 20 unmatched dominoes. `Turn.effects` lists only the effects that
did take place.
"""

from kortdomino._core.rules.effects import (
    AnyEffect,
    DrawCards,
    DrawDomino,
    Effect,
    GiveDomino,
    PlayAgain,
    Reverse,
    Skip,
    SwapHands,
    TakeDiscard,
)

__all__ = [
    "AnyEffect",
    "DrawCards",
    "DrawDomino",
    "Effect",
    "GiveDomino",
    "PlayAgain",
    "Reverse",
    "Skip",
    "SwapHands",
    "TakeDiscard",
]
