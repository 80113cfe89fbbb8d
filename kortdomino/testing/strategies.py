"""Hypothesis strategies for pieces, rules and games.

Where one takes ``rules``, it draws from those rules' pieces, by default the standard game's.
"""

import random
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from hypothesis import currently_in_test_context, note
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino.testing._walking import walk

__all__ = ["cards", "dominoes", "games", "hands", "rules"]


def cards(rules: kd.Rules | None = None) -> st.SearchStrategy[kd.Card]:
    """Generate cards."""
    return st.sampled_from(sorted(set((rules or kd.make_rules()).cards)))


def dominoes(rules: kd.Rules | None = None) -> st.SearchStrategy[kd.Domino]:
    """Generate dominoes."""
    return st.sampled_from(sorted(set((rules or kd.make_rules()).dominoes)))


def hands(rules: kd.Rules | None = None, *, min_size: int = 0) -> st.SearchStrategy[kd.Hand]:
    """Generate hands up to full size, with no more copies of a card than the decks hold."""
    table = rules or kd.make_rules()
    places = st.sampled_from(range(len(table.cards)))
    chosen = st.lists(places, min_size=min_size, max_size=table.hand_size, unique=True)
    return chosen.map(lambda places: kd.Hand(table.cards[place] for place in places))


def rules(
    players: int | None = None, *, variants: Iterable[object] = ()
) -> st.SearchStrategy[kd.Rules]:
    """Generate rules with these variants, for any player count that they can seat, or one."""
    variants = [variants] if isinstance(variants, str) else list(variants)
    first = kd.make_rules(players, variants=variants)
    tables = [first]
    for count in first.player_counts if players is None else ():
        if count != first.players:
            with suppress(kd.RulesError):  # too few pieces for this many
                tables.append(kd.make_rules(count, variants=variants))
    return st.sampled_from(tables)


_any_rules = rules


def games(
    rules: kd.Rules | st.SearchStrategy[kd.Rules] | None = None, *, finished: bool | None = False
) -> st.SearchStrategy[kd.Game]:
    """Generate games reached by legal play. They shrink towards the deal, and towards seed 0.

    Args:
        rules: Rules, or a strategy for them. By default the standard game for 2 to 12 players.
        finished: ``False`` for games in progress, ``True`` for finished ones, ``None`` for both.
    """
    if rules is None:
        rules = _any_rules()
    tables = st.just(rules) if isinstance(rules, kd.Rules) else rules

    def play(table: kd.Rules, seed: int, moves_each: int, extra_moves: int) -> kd.Game:
        game = kd.Game.deal(table, seed=seed)
        moves = None if finished else moves_each * table.players + extra_moves
        for _, following in islice(walk(game, random.Random(seed)), moves):
            if following.is_over and finished is False:
                break
            game = following
        if currently_in_test_context():
            played = [str(move) for turn in (*game.history, game.turn) for move in turn.actions]
            note(f"Game for {table}, seed {seed}, moves {played}")
        return game

    return st.builds(play, tables, st.integers(0, 2**64), st.integers(0, 20), st.integers(0, 11))
