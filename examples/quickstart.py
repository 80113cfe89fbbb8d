"""Play one game between three bots, and tell it turn by turn."""

import kortdomino as kd
from kortdomino import bots, render

game = kd.new_game(players=3, seed=7)
print(game, end="\n\n")

game = bots.play_out(game, bots.greedy_bot)
for turn in game.history:
    print(f"{turn.number:>2}. {render.describe_turn(turn)}")
print(f"\n{game}")
