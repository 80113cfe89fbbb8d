"""How often a bot that is shown the whole `Game` beats two greedy bots: a rough ceiling.

It knows every hand and every draw to come. It plays each action out with greedy players, and takes
the one that wins soonest or else loses latest. A deeper search would win still more.
"""

import random

import kortdomino as kd
from kortdomino.bots import greedy_bot, play_out
from kortdomino.simulation._estimates import share

GAMES = 600


def all_seeing(game):
    def merit(action):
        end = play_out(game.after(action), greedy_bot)
        has_won = game.turn.player in end.outcome.winners
        return has_won, -len(end.history) if has_won else len(end.history)

    return max(game.legal_actions(), key=merit)


def wins(seed):
    game, seat, rng = kd.new_game(seed=seed), seed % 3, random.Random(seed)
    while not game.is_over:
        mover = game.turn.player
        game = game.after(all_seeing(game) if mover == seat else greedy_bot(game.view(mover), rng))
    return seat in game.outcome.winners


if __name__ == "__main__":
    print(share(sum(map(wins, range(GAMES))), GAMES), f"of {GAMES} games")
