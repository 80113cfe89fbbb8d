"""The bundled variants. Each uses only the public API, so any of them is a model to copy."""

from kortdomino.variants._deuces_wild import DeucesWild
from kortdomino.variants._double_nine import DoubleNine
from kortdomino.variants._equal_turns import EqualTurns
from kortdomino.variants._house import House
from kortdomino.variants._jokers import Jokers
from kortdomino.variants._no_wilds import NoWilds
from kortdomino.variants._solitaire import Solitaire
from kortdomino.variants._strict_kings import StrictKings

__all__ = [
    "DeucesWild",
    "DoubleNine",
    "EqualTurns",
    "House",
    "Jokers",
    "NoWilds",
    "Solitaire",
    "StrictKings",
]
