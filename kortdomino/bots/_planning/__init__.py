"""How `planner_bot` and `evaluate` judge a move. Nothing here knows a variant by name.

Start at `judging.rate_actions`. The manual's architecture page follows one decision from there.
"""
