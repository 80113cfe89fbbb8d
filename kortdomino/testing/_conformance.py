"""`check_variant`: a quick search at every table, and a close look at a few of its games."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from functools import partial

import kortdomino as kd
from kortdomino import render
from kortdomino._common.language import languages
from kortdomino._common.phrases import counted
from kortdomino.testing._invariants import check_actions, check_copies, check_game, check_position
from kortdomino.testing._promises import IMPURE, require
from kortdomino.testing._reports import code_to_check, explained
from kortdomino.testing._search import Search
from kortdomino.testing._trials import Fault, Trial
from kortdomino.testing._untried import Log, has_play_hooks

# These are in the units of work that `_search.py` counts.
_WORK_FOR_EACH_GAME = 360_000
_WORK_TO_STALL_AT_FIRST = 1_000_000  # enough for two players to reach the highest round limit
_COSTLY_MOVE = 5_000

_USUAL_PLAYERS = 3
_REMAKES = 2
_LOOKS = (0, 4, 9, 14, 25, 200)
"""A position is checked after so many moves. Most games have ended before the last of these."""


def check_variant(
    *variants: object, players: Iterable[int] | int | None = None, games: int = 5
) -> None:
    """Search for a fault in these variants, when they are used together.

    It makes the rules for each player count, and plays many quick games. Some start from rare
    hands, some have resignations, and some reach the round limit. It tries only what a real deal
    could lead to. A few of the games are also held to the invariants of `check_game`.

    The games are seeded, so a check passes or fails in the same way each time. A pass does not show
    that a rule does what you meant. See :ref:`what-a-pass-shows`.

    >>> from kortdomino.testing import check_variant
    >>> check_variant("take-discard", "jokers", players=2, games=1)

    Args:
        variants: As for `make_rules`, but each as an argument of its own.
        players: One player count, or several. The default is every count that the variants allow.
            Give one count for a quick check.
        games: How many games to check closely at the smallest, the usual and the largest table.
            Each brings several hundred quick games with it. Costly rules get fewer of both.

    Raises:
        AssertionError: A hook failed during play, an invariant broke, or a game cannot be saved.
            The message ends with a few lines of Python that raise the same error.
        VariantError: The variants cannot be made into rules, or conflict.
        RulesError: A player count is not allowed, or cannot be dealt.

    Warns:
        UntriedRuleWarning: A move was never played, or a hook never changed anything.
    """
    if games < 1:
        raise kd.RulesError("check_variant needs at least one game")
    if players is None:
        players = kd.make_rules(variants=variants).player_counts
    log, rules = Log(), None
    # The counts are read one at a time, so that a generator of them can report progress.
    for count in players if isinstance(players, Iterable) else [players]:
        try:
            is_first, rules = rules is None, kd.make_rules(count, variants=variants)
            fault = _fault_at_table(rules, variants, games, log, is_first)
        except (kd.KortdominoError, AssertionError) as error:
            code = code_to_check(variants, count, games)
            error.add_note(f"It happened with {counted(count, 'player')}.{code}")
            raise
        if fault:
            raise explained(fault, rules, variants, games)
    if rules is None:
        raise kd.RulesError("check_variant needs at least one player count")
    for warning in log.warnings(rules, variants):
        warnings.warn(warning, stacklevel=2)


def _fault_at_table(
    rules: kd.Rules, variants: Sequence[object], games: int, log: Log, is_first: bool
) -> Fault | None:
    counts = rules.player_counts
    is_looked_at = is_first or rules.players in (counts[0], _USUAL_PLAYERS, counts[-1])
    for _ in range(_REMAKES if is_looked_at else 0):
        again = kd.make_rules(rules.players, variants=variants)
        require(again == rules, f"the rules for {rules} differ from one call to the next{IMPURE}")
    for language in languages():  # in case `describe` or `translate` fails
        render.describe_rules(rules, language=language)

    # Small tables get the most work, since people mostly play at those.
    all_work = games * _WORK_FOR_EACH_GAME
    work = all_work / rules.players / sum(1 / count for count in counts)
    to_stall = _WORK_TO_STALL_AT_FIRST if is_first else 0.75 * all_work / len(counts)
    if not has_play_hooks(rules):  # no variant's code runs in these games
        work = to_stall = work / 10
    try:
        search = Search(rules, log)
        search.run(work, to_stall)
        _look_closely(search, rules, variants, games if is_looked_at else 0)
    except Fault as fault:
        return fault
    return None


def _look_closely(search: Search, rules: kd.Rules, variants: Sequence[object], games: int) -> None:
    check_all = partial(check_game, variants=variants)
    if search.costliest_move > _COSTLY_MOVE:  # each check of a position tries hundreds of moves
        if games:
            _look(_resigned(search.trials[0], rules), rules, check_all)
        return
    for trial in search.new_refusals:
        _look(trial, rules, check_actions)  # it has each refusal translated
    for number, trial in enumerate(search.trials[:games]):
        for move_count in _LOOKS:
            _look(trial.up_to(move_count), rules, partial(check_position, variants=variants))
        if number % 5 == 0:  # these are slow, and mostly test the library
            _look(trial.up_to(8 + number), rules, check_all)
            _look(trial.up_to(_LOOKS[-1]), rules, partial(check_copies, variants=variants))


def _resigned(trial: Trial, rules: kd.Rules) -> Trial:
    """Return a game that is over at once. It has no legal moves, so it is quick to check."""
    ended = trial.up_to(0)
    game = ended.start(rules)
    while not game.is_over:
        ended.moves.append(kd.Resignation(game.turn.player))
        game = game.resign(game.turn.player)
    return ended


def _look(trial: Trial, rules: kd.Rules, check: Callable[[kd.Game], None]) -> None:
    try:
        *_, game = trial.positions(rules)
        check(game)
    except Exception as error:
        raise Fault(trial, error) from error
