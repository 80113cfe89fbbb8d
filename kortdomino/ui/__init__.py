"""The decisions that every front end must make: seating, typed moves, hints and undo.

Nothing here reads input or prints. Only `take_back` is given a `Game`. The other functions take a
`View`, so they know no secret.
"""

from kortdomino.ui._hints import Hint, hints
from kortdomino.ui._matches import distinct_matches
from kortdomino.ui._reading import read_move
from kortdomino.ui._seating import Seating
from kortdomino.ui._undo import UndoError, take_back
from kortdomino.ui._writing import write_move

__all__ = [
    "Hint",
    "Seating",
    "UndoError",
    "distinct_matches",
    "hints",
    "read_move",
    "take_back",
    "write_move",
]
