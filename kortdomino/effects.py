"""What a variant's ``kortdomino_turn_effects`` hook may return. Use them as ``kd.effects.Skip``.

An effect does nothing if its pile is empty, its domino has gone, it names a resigned seat or one
seat twice, or it would give a seat more than 20 unmatched dominoes. `Turn.effects` keeps those that
took place.

>>> rules = kd.make_rules(2, variants=["action-cards"])
>>> game = kd.Game.from_position(rules, hands=["JS", ""], dominoes=["0-1", "0-2"])
>>> game.after("block JS").history[0].effects
(Skip(seat=1),)
"""

from kortdomino._core.rules.effects import (
    DrawDomino,
    Effect,
    GiveDomino,
    Reverse,
    Skip,
    SwapHands,
    TakeDiscard,
)

__all__ = ["DrawDomino", "Effect", "GiveDomino", "Reverse", "Skip", "SwapHands", "TakeDiscard"]
