"""What every front end needs: reading a typed move, and listing matches without repeats.

Nothing here reads input or prints. Each function takes only a `View`, so it knows no secret.
"""

from kortdomino.ui._matches import distinct_matches
from kortdomino.ui._reading import read_move

__all__ = ["distinct_matches", "read_move"]
