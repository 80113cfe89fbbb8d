"""Whether the game is over, who has won it, and what they score."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import assert_never

from kortdomino._core.play.referee import dominoes_to_match
from kortdomino._core.play.state import Ending, Outcome, Turn
from kortdomino._core.play.table import Table
from kortdomino._core.rules import effects
from kortdomino._core.rules.actions import Match
from kortdomino._core.rules.hook_results import scores_from, seats_from
from kortdomino._core.rules.hooks import Hook
from kortdomino._core.rules.rules import Rules


def outcome_after(table: Table, turn: Turn) -> Outcome | None:
    """Check the endings in their order. Each is looked for only if this turn could bring it."""
    if turn.resignations and is_decided_by_resignations(table):
        return _outcome(table, Ending.RESIGNED, seats_in_play(table))
    could_win = not table.has_domino(turn.player) or turn.effects or table.rules._hooks.winners
    if could_win and (winners := _winners(table, turn)):
        return _outcome(table, Ending.WON, winners)
    # While there are cards to draw, a trade does not change which pieces are within reach.
    reach_may_differ = turn.number == 1 or isinstance(turn.actions[0], Match) or turn.resignations
    if (reach_may_differ or not table.foundation._pieces) and is_blocked(table):
        return _stalemate(table, Ending.BLOCKED)
    if is_past_round_limit(table):
        return _stalemate(table, Ending.ROUND_LIMIT)
    return None


def seats_in_play(table: Table) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if not seat.resigned]


def is_decided_by_resignations(table: Table) -> bool:
    """Say whether resignations have left just one team of several, or nobody at all."""
    if len(playing := seats_in_play(table)) == len(table.seats):
        return False
    teams_left = sum(any(seat in playing for seat in team) for team in table.rules.teams)
    return teams_left <= 1 and teams_left < len(table.rules.teams)


def is_past_round_limit(table: Table) -> bool:
    return table.turn.number > table.rules.round_limit * table.rules.players


def _outcome(table: Table, ending: Ending, leaders: Iterable[int]) -> Outcome:
    rules, winners = table.rules, with_their_teams(table, leaders)
    arguments = tuple(table.seats), winners, table.history, rules
    returned = [scores_from(hook, rules.players, *arguments) for hook in rules._hooks.scores]
    if awards := [scores for scores in returned if scores is not None]:
        return Outcome(ending, winners, tuple(map(sum, zip(*awards, strict=True))))
    return Outcome(ending, winners, standard_scores(rules, winners))


def _stalemate(table: Table, ending: Ending) -> Outcome:
    """Return the outcome of a game that nobody finished. A variant may still name winners."""
    hooks = table.rules._hooks.stalemate_winners
    return _outcome(table, ending, _named_by(hooks, table, ending) or ())


def with_their_teams(table: Table, leaders: Iterable[int]) -> tuple[int, ...]:
    """Return the seats that win if these do: their whole teams, less any who have resigned."""
    first = set(leaders)
    allies = [seat for team in table.rules.teams if not first.isdisjoint(team) for seat in team]
    return tuple(sorted([seat for seat in allies if not table.seats[seat].resigned]))


def standard_scores(rules: Rules, winners: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([int(seat in winners) for seat in range(rules.players)])


def _winners(table: Table, turn: Turn) -> list[int]:
    named = _named_by(table.rules._hooks.winners, table, turn)
    return first_to_finish(table) if named is None else named


def _named_by(hooks: tuple[Hook, ...], table: Table, occasion: Turn | Ending) -> list[int] | None:
    """Call a hook that names winners, if a variant has it. Resigned seats cannot win."""
    for hook in hooks:
        arguments = tuple(table.seats), occasion, table.history, table.rules
        if (named := seats_from(hook, table.rules.players, *arguments)) is not None:
            return [seat for seat in named if not table.seats[seat].resigned]
    return None


def first_to_finish(table: Table) -> list[int]:
    """Return the standard winner (U1) in a list, which is empty if nobody has finished."""
    finished = [seat for seat in seats_in_play(table) if not table.has_domino(seat)]
    if len(finished) < 2:
        return finished
    # Effects can leave several seats with no domino. The one that has had none for longest wins,
    # and a tie goes to the first of them in the order of play, starting from the mover.
    mover, rules = table.history[-1].player, table.rules
    finished.sort(key=lambda seat: (seat - mover) * table.direction % rules.players)
    changes = [_domino_gains(turn) for turn in table.history]

    def last_change(seat: int) -> int:
        owners = rules.owners_for(seat)
        return max(n for n, gains in enumerate(changes) if sum(gains[each] for each in owners))

    return [min(finished, key=last_change)]


def _domino_gains(turn: Turn) -> Counter[int]:
    """Return how many more dominoes each seat has after a turn than before it."""
    gains = Counter[int]()
    gains.subtract(turn.owners)
    for effect in turn.effects:
        match effect:
            case effects.DrawDomino(seat):
                gains[seat] += 1
            case effects.GiveDomino(_, seat, to):
                gains.update({seat: -1, to: 1})
            case effects.TakeDiscard() | effects.SwapHands() | effects.DrawCards():
                pass  # these move only cards
            case effects.Skip() | effects.Reverse() | effects.PlayAgain():
                pass  # these change only the order of play
            case _:
                assert_never(effect)
    return gains


def is_blocked(table: Table) -> bool:
    """Say whether nobody could match any domino within reach with any cards within reach (U11)."""
    rules = table.rules
    if not rules.can_block:
        return False
    any_adds_up = rules._matcher.any_adds_up
    piles = table.foundation._pieces + table.discard_pile._pieces
    playing = []
    for number, seat in enumerate(table.seats):
        if not seat.resigned:
            dominoes, size = dominoes_to_match(table, number), rules.hand_sizes[number]
            # Nearly always, the first seat's dominoes and the piles settle it.
            if not dominoes or any_adds_up(dominoes, piles, size):
                return False
            playing.append((seat, dominoes, size))
    every_card = [*piles, *chain(*(seat.hand for seat, _, _ in playing))]
    by_trading = [*table.boneyard, *chain(*(seat.dominoes for seat, _, _ in playing))]
    return not any(
        any_adds_up(
            [*dominoes, *by_trading] if table.boneyard else dominoes,
            every_card if piles else seat.hand,
            size,
        )
        for seat, dominoes, size in playing
    )
