"""Hypothesis strategies for pieces, rules and games.

A strategy that takes ``rules`` draws its pieces from them. The default is the standard game.

>>> from hypothesis import find
>>> from kortdomino.testing import strategies
>>> find(strategies.dominoes(), lambda domino: domino.total > 10)
<Domino 5-6>
"""

import random
from collections.abc import Iterable, Iterator
from itertools import islice

from hypothesis import currently_in_test_context, note
from hypothesis import strategies as st

import kortdomino as kd

__all__ = ["cards", "dominoes", "games", "hands", "rules"]


def cards(rules: kd.Rules | None = None) -> st.SearchStrategy[kd.Card]:
    """Generate any of the distinct cards of some rules. They shrink towards the lowest."""
    return st.sampled_from(sorted(set((rules or kd.make_rules()).cards)))


def dominoes(rules: kd.Rules | None = None) -> st.SearchStrategy[kd.Domino]:
    """Generate any of the distinct dominoes of some rules. They shrink towards the lowest."""
    return st.sampled_from(sorted(set((rules or kd.make_rules()).dominoes)))


def hands(rules: kd.Rules | None = None, *, min_size: int = 0) -> st.SearchStrategy[kd.Hand]:
    """Generate hands up to full size, with no more copies of a card than the decks hold.

    Args:
        rules: The rules whose cards and `Rules.hand_size` to use.
        min_size: The fewest cards in a hand.
    """
    rules = rules or kd.make_rules()
    deck = rules.cards
    places = st.sampled_from(range(len(deck)))
    chosen = st.lists(places, min_size=min_size, max_size=rules.hand_size, unique=True)
    return chosen.map(lambda places: kd.Hand(deck[place] for place in places))


def rules(
    players: int | None = None, *, variants: Iterable[object] = ()
) -> st.SearchStrategy[kd.Rules]:
    """Generate rules, to pass to `games`.

    Args:
        players: The number of seats. By default, any that the variants allow.
        variants: As for `make_rules`.
    """
    if isinstance(variants, Iterator):  # it is read once for each player count
        variants = list(variants)
    first = kd.make_rules(players, variants=variants)
    others = [count for count in first.player_counts if count != first.players and players is None]
    choices = [first, *(kd.make_rules(count, variants=variants) for count in others)]
    return st.sampled_from(choices)


_any_rules = rules


def games(
    rules: kd.Rules | st.SearchStrategy[kd.Rules] | None = None, *, finished: bool | None = False
) -> st.SearchStrategy[kd.Game]:
    """Generate games reached by legal play. They shrink towards the deal, and towards seed 0.

    >>> from hypothesis import find
    >>> from kortdomino.testing import strategies
    >>> find(strategies.games(kd.make_rules()), lambda game: game.history).turn.number
    2

    Args:
        rules: Rules, or a strategy for them. By default the standard game for 2 to 12 players.
        finished: ``False`` for games in progress, ``True`` for finished ones, ``None`` for both.
    """
    if rules is None:
        rules = _any_rules()
    choices = st.just(rules) if isinstance(rules, kd.Rules) else rules

    def play(chosen: kd.Rules, seed: int, moves_each: int, extra_moves: int) -> kd.Game:
        game = kd.Game.deal(chosen, seed=seed)
        moves = None if finished else moves_each * chosen.players + extra_moves
        for following in islice(_random_play(game, random.Random(seed)), moves):
            if following.is_over and finished is False:
                break
            game = following
        if currently_in_test_context():
            played = [str(move) for turn in (*game.history, game.turn) for move in turn.actions]
            note(f"Game for {chosen}, seed {seed}, moves {played}")
        return game

    return st.builds(play, choices, st.integers(0, 2**64), st.integers(0, 20), st.integers(0, 11))


def _random_play(game: kd.Game, rng: random.Random) -> Iterator[kd.Game]:
    """Yield each later position of a whole game. Each seed has its own appetite for matching."""
    appetite = rng.choice([0.3, 0.7, 0.95])
    while legal := game.legal_actions():
        matches = legal.matches
        game = game.after(rng.choice(matches if matches and rng.random() < appetite else legal))
        yield game
