"""Whether the game is over, who has won it, and what they score."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import assert_never, cast

from kortdomino._core.play.state import Ending, Outcome, Turn
from kortdomino._core.play.table import Table
from kortdomino._core.rules import effects
from kortdomino._core.rules.actions import Match
from kortdomino._core.rules.effects import AnyEffect
from kortdomino._core.rules.rules import Rules


def outcome_after(table: Table, turn: Turn) -> Outcome | None:
    """Check the endings in their order. Each is looked for only if this turn could bring it."""
    if turn.resignations and is_decided_by_resignations(table):
        return _outcome(table, Ending.RESIGNED, seats_in_play(table))
    could_win = not table.seats[turn.player].dominoes or turn.effects or table.rules._hooks.winners
    if could_win and (winners := _winners(table, turn)):
        return _outcome(table, Ending.WON, winners)
    # While there are cards to draw, a trade does not change which pieces are within reach.
    is_new_reach = turn.number == 1 or isinstance(turn.actions[0], Match) or turn.resignations
    if (is_new_reach or not table.foundation._pieces) and is_blocked(table):
        return _outcome(table, Ending.BLOCKED, ())
    if is_past_round_limit(table):
        return _outcome(table, Ending.ROUND_LIMIT, ())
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
    returned = [hook.call_for_scores(rules.players, *arguments) for hook in rules._hooks.scores]
    if awards := [scores for scores in returned if scores is not None]:
        return Outcome(ending, winners, tuple(map(sum, zip(*awards, strict=True))))
    return Outcome(ending, winners, standard_scores(rules, winners))


def with_their_teams(table: Table, leaders: Iterable[int]) -> tuple[int, ...]:
    """Return the seats that win if these do: their whole teams, less any who have resigned."""
    first = set(leaders)
    allies = [seat for team in table.rules.teams if not first.isdisjoint(team) for seat in team]
    return tuple(sorted([seat for seat in allies if not table.seats[seat].resigned]))


def standard_scores(rules: Rules, winners: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([int(seat in winners) for seat in range(rules.players)])


def _winners(table: Table, turn: Turn) -> list[int]:
    for hook in table.rules._hooks.winners:
        named = hook.call_for_seats(table.rules.players, tuple(table.seats), turn)
        if named is not None:
            return [seat for seat in named if not table.seats[seat].resigned]
    return first_to_finish(table)


def first_to_finish(table: Table) -> list[int]:
    """Return the standard winner (U1) in a list, which is empty if nobody has finished."""
    finished = [n for n, seat in enumerate(table.seats) if not (seat.dominoes or seat.resigned)]
    if len(finished) < 2:
        return finished
    # Effects can leave several seats with no domino. The one that has had none for longest wins,
    # and a tie goes to the first of them in the order of play, starting from the mover.
    mover, players = table.history[-1].player, table.rules.players
    finished.sort(key=lambda seat: (seat - mover) * table.direction % players)
    last_change = {seat: turn.number for turn in table.history for seat in _seats_changed(turn)}
    return [min(finished, key=last_change.__getitem__)]


def _seats_changed(turn: Turn) -> list[int]:
    """Return the seats that have more or fewer dominoes after a turn than before it."""
    gains = Counter({turn.player: -sum(isinstance(action, Match) for action in turn.actions)})
    for effect in cast(tuple[AnyEffect, ...], turn.effects):
        match effect:
            case effects.DrawDomino(seat):
                gains[seat] += 1
            case effects.GiveDomino(_, seat, to):
                gains.update({seat: -1, to: 1})
            case effects.TakeDiscard() | effects.SwapHands() | effects.Skip() | effects.Reverse():
                pass  # these move no domino
            case _:
                assert_never(effect)
    return [seat for seat, gain in gains.items() if gain]


def can_block(rules: Rules) -> bool:
    """A game cannot be called blocked if variants give pieces other ways to move or to match."""
    return rules._matcher.only_adds and not (rules.extra_actions or rules._hooks.turn_effects)


def is_blocked(table: Table) -> bool:
    """Say whether nobody could match any domino within reach with any cards within reach (U11)."""
    rules = table.rules
    if not can_block(rules):
        return False
    any_adds_up, piles = (
        rules._matcher.any_adds_up,
        table.foundation._pieces + table.discard_pile._pieces,
    )
    playing = []
    for seat, hand_size in zip(table.seats, rules.hand_sizes, strict=True):
        if not seat.resigned:
            # Nearly always, the first seat's own dominoes and the piles settle it.
            if not seat.dominoes or any_adds_up(seat.dominoes, piles, hand_size):
                return False
            playing.append((seat, hand_size))
    every_card = [*piles, *chain(*(seat.hand for seat, _ in playing))]
    every_domino = [*table.boneyard, *chain(*(seat.dominoes for seat, _ in playing))]
    return not any(
        any_adds_up(
            every_domino if table.boneyard else seat.dominoes,
            every_card if piles else seat.hand,
            hand_size,
        )
        for seat, hand_size in playing
    )
