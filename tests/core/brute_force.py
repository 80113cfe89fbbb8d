"""The rules worked out the slow way, sharing no code with the library's arithmetic."""

from itertools import combinations, product


def standard_values(card):
    return range(1, 13) if card.rank == 13 else [int(card.rank)]


def adds_up(domino, cards, values=standard_values):
    total = domino.low + domino.high
    usable = [
        [value for value in values(card) if value <= total - len(cards) + 1] for card in cards
    ]
    return bool(cards) and any(sum(choice) == total for choice in product(*usable))


def choices(hand):
    return {cards for size in range(1, len(hand) + 1) for cards in combinations(hand, size)}


def is_blocked(game):
    if not all(seat.dominoes for seat in game.seats):
        return False
    piles = [*game.foundation, *game.discard_pile]
    every_card = piles + [card for seat in game.seats for card in seat.hand]
    every_domino = [*game.boneyard, *(domino for seat in game.seats for domino in seat.dominoes)]
    return not any(
        adds_up(domino, cards)
        for seat in game.seats
        for domino in (every_domino if game.boneyard else seat.dominoes)
        for cards in choices(every_card if piles else seat.hand)
        if len(cards) <= game.rules.hand_size
    )
