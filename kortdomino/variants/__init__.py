"""The bundled variants. They use the same hooks as any other variant."""

from kortdomino.variants._action_cards import ActionCards
from kortdomino.variants._arithmetic import Arithmetic
from kortdomino.variants._cooperative import Cooperative
from kortdomino.variants._deuces_wild import DeucesWild
from kortdomino.variants._double_nine import DoubleNine
from kortdomino.variants._equal_turns import EqualTurns
from kortdomino.variants._fewest_pips import FewestPips
from kortdomino.variants._handicap import Handicap
from kortdomino.variants._house import House
from kortdomino.variants._jokers import Jokers
from kortdomino.variants._no_singles import NoSingles
from kortdomino.variants._no_wilds import NoWilds
from kortdomino.variants._open_hands import OpenHands
from kortdomino.variants._partners import Partners
from kortdomino.variants._pip_scoring import PipScoring
from kortdomino.variants._short_deck import ShortDeck
from kortdomino.variants._solitaire import Solitaire
from kortdomino.variants._strict_kings import StrictKings
from kortdomino.variants._take_discard import TakeDiscard
from kortdomino.variants._up_to_ten import UpToTen
from kortdomino.variants._wild_cards import WildCards

__all__ = [
    "ActionCards",
    "Arithmetic",
    "Cooperative",
    "DeucesWild",
    "DoubleNine",
    "EqualTurns",
    "FewestPips",
    "Handicap",
    "House",
    "Jokers",
    "NoSingles",
    "NoWilds",
    "OpenHands",
    "Partners",
    "PipScoring",
    "ShortDeck",
    "Solitaire",
    "StrictKings",
    "TakeDiscard",
    "UpToTen",
    "WildCards",
]
