"""One move: whether it is legal, which pieces it moves, and whether it ends the game."""
