"""How `planner_bot` and `evaluate` judge a move. Nothing here knows a variant.

Once for a set of rules, `study` tries sample hands (`matching`, `probing`) and learns how far any
cards and dominoes are from finishing (`loads`). For one move, `plans` lists the ways that the turn
could go (`runs`, `rehearsal`), `outlook` turns where each lands into a chance of winning the
`race`, and `judging` spends most of its samples on the best. Where the game is no race, `playouts`
judge.

Work is counted, never timed, so that a seed repeats. Its unit is roughly a microsecond.
"""
