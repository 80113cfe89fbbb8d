"""What a variant's ``kortdomino_turn_effects`` hook may return. Use them as ``kd.effects.Skip``.

An effect does nothing if its pile is empty, its domino has gone, it names a resigned seat or one
seat twice, or it would give a seat more than 20 unmatched dominoes. `Turn.effects` keeps those that
took place.
"""

from kortdomino._core.rules.effects import (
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
