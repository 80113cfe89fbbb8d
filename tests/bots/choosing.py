import random


def choice(bot, game, seed=0):
    return str(bot(game.view(game.turn.player), random.Random(seed)))
