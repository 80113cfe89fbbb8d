"""Holding a variant to the invariants over whole games, and shrinking what fails."""

import random
from collections.abc import Generator, Iterable, Sequence
from typing import NamedTuple

import kortdomino as kd
from kortdomino import render
from kortdomino._common.language import languages
from kortdomino.testing._invariants import (
    check_copies,
    check_game,
    check_matches,
    check_pieces,
    check_position,
)
from kortdomino.testing._promises import require
from kortdomino.testing._state import StateTrap
from kortdomino.testing._walking import Move, after_move, chooser, seats_in_play

_REMAKES = 4
_CLOSE_LOOKS = 40
_MOVES_BETWEEN_ACTION_CHECKS = 5
_SHRINK_TRIES = 30
_RESIGNATION_CHANCE = 0.08


class _Failure(NamedTuple):
    seed: int
    moves: list[Move]
    error: Exception


class _OneRound:
    """Cuts a game short, so that it has no winner."""

    @kd.hookimpl(wrapper=True)
    def kortdomino_round_limit(self) -> Generator[None, int, int]:
        yield
        return 1


def check_variant(
    *variants: object, players: Iterable[int] | int | None = None, games: int = 5
) -> None:
    """Play whole games with these variants together, and check the invariants of `check_game`.

    The games are seeded, so a check passes or fails in the same way each time. In some games, seats
    resign. Some games are played side by side, to catch a hook that keeps state. Some are cut
    short, to try the hooks that are called when nobody finishes. The rule sheet is written in each
    language. A pass does not show that a rule does what you meant.

    >>> from kortdomino.testing import check_variant
    >>> check_variant("take-discard", "jokers", players=[2], games=1)

    Args:
        variants: As for `make_rules`, but each as an argument of its own.
        players: One player count, or several. The default is to try the smallest, the usual and the
            largest. Give one count for a quick check.
        games: How many games to play at each count.

    Raises:
        AssertionError: An invariant broke, a hook raised during play, or a game cannot be saved.
            The message gives a seed and a short list of moves that lead there.
        VariantError: The variants cannot be made into rules, or conflict.
        RulesError: A player count is not allowed, or cannot be dealt.
    """
    if players is None:
        usual = kd.make_rules(variants=variants)
        players = {usual.player_counts[0], usual.players, usual.player_counts[-1]}
    counts = sorted(players) if isinstance(players, Iterable) else [players]
    if games < 1 or not counts:
        raise kd.RulesError("check_variant needs at least one game and one player count")
    for count in counts:
        rules = kd.make_rules(count, variants=variants)
        for _ in range(_REMAKES):
            again = kd.make_rules(count, variants=variants)
            require(again == rules, f"the rules for {rules} differ from one call to the next")
        for language in languages():  # in case `describe` or `translate` fails
            render.describe_rules(rules, language=language)
        trap = StateTrap(rules)
        for seed in range(games):
            _check_one_game(rules, variants, seed)
        trap.spring()
        if rules.changed_by.keys() & {"scores", "stalemate_winners"}:
            cut_short = (*variants, _OneRound())
            short_rules = kd.make_rules(count, variants=cut_short)
            for seed in range(2):
                _check_one_game(short_rules, cut_short, seed)


def _check_one_game(rules: kd.Rules, variants: Sequence[object], seed: int) -> None:
    # The full check is slow and mostly tests the library, so two games in five get it, once each.
    failure = _first_failure(
        rules, variants, seed, resigning=seed % 4 == 1, with_full_check=seed % 5 < 2
    )
    if failure:
        seed, moves, error = _shrunk(failure, rules, variants)
        texts = list(map(str, moves))
        # No hand is secret here, so what a hook raised can be shown.
        is_hooks = isinstance(error, kd.VariantError) and error.__cause__
        cause = f"\n  cause: {error.__cause__!r}" if is_hooks else ""
        raise AssertionError(
            f"{error}{cause}\n  rules: {rules}\n  seed: {seed}\n  moves: {texts}\n"
            "  To see it again, play those moves and then call check_game, which also looks ahead."
        ) from error


def _first_failure(
    rules: kd.Rules,
    variants: Sequence[object],
    seed: int,
    script: Sequence[Move] | None = None,
    longest: int | None = None,
    *,
    resigning: bool = False,
    with_full_check: bool = True,
) -> _Failure | None:
    """Play a script, or else at random, until something breaks or `longest` moves are made."""
    rng = random.Random(seed)
    choose = chooser(rng)
    moves: list[Move] = []
    full_check_at = 5 + seed % 4 * 3 if with_full_check else -1
    try:
        game = kd.Game.deal(rules, seed=seed)
        while True:
            is_last = game.is_over or len(moves) == longest
            # The positions of a game that drags on are looked at less and less often.
            stride = (1 + len(moves) // _CLOSE_LOOKS) ** 2
            if len(moves) == full_check_at or (is_last and len(moves) < full_check_at):
                check_game(game, variants=variants)
            elif is_last:
                check_position(game, variants)
                check_copies(game, variants)
            elif len(moves) % (_MOVES_BETWEEN_ACTION_CHECKS * stride) == 0:
                check_position(game, variants)
            elif len(moves) % stride == 0:
                check_pieces(game)
                check_matches(game, variants)
            if is_last:
                return None
            if script is not None:
                move = script[len(moves)]
                if move not in [*game.legal_actions(), *map(kd.Resignation, seats_in_play(game))]:
                    return None
            elif resigning and rng.random() < _RESIGNATION_CHANCE:
                move = kd.Resignation(rng.choice(seats_in_play(game)))
            else:
                move = choose(game)
            moves.append(move)
            game = after_move(game, move)
    except Exception as error:
        return _Failure(seed, moves, error)


def _shrunk(failure: _Failure, rules: kd.Rules, variants: Sequence[object]) -> _Failure:
    """Look for a seed that fails sooner, and then for rounds and moves that can be left out."""
    for seed in range(_SHRINK_TRIES):
        if failure.moves:
            longest = min(len(failure.moves) - 1, _CLOSE_LOOKS)
            failure = _first_failure(rules, variants, seed, longest=longest) or failure
    for size in (rules.players, 1):
        for start in reversed(range(min(len(failure.moves), _SHRINK_TRIES))):
            script = failure.moves[:start] + failure.moves[start + size :]
            if len(script) < len(failure.moves):
                shorter = _first_failure(rules, variants, failure.seed, script, len(script))
                failure = shorter or failure
    return failure
