"""The constants that were fitted to games among planners, so that the chances come true.

`tests/benchmarks/fit_planner.py` finds them. Run it again after any change to the estimate.
"""

RACING_PACE = 0.97
"""Scales the pace that was measured on sample hands, to give the pace in a real race."""
UNSEEN_LOAD = 0.98
"""Scales the load of a seat whose hand cannot be seen."""
UNSEEN_LOAD_AFTER_A_TRADE = 0.76
"""The same, if the seat has just traded cards. It has probably kept those that it needs."""
POOR_SHARE_OF_LEFTOVERS = 0.25
"""The share of the cards that a seat had left after matching which are taken to be useless."""
