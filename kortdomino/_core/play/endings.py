"""Whether the game is over, who has won it, and what they score."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from kortdomino._core.play.table import Table
from kortdomino._core.play.turns import Ending, Outcome, Turn
from kortdomino._core.rules.actions import Match
from kortdomino._core.rules.effects import DrawDomino, GiveDomino
from kortdomino._core.rules.rules import Rules


def outcome_after(turn: Turn, table: Table) -> Outcome | None:
    """Check the endings, in their order, for a turn that has just entered the history."""
    rules = table.rules
    if turn.resignations and (outcome := outcome_by_resignation(table)):
        return outcome
    may_have_won = rules._hooks.winners or turn.effects or not table.seats[turn.player].dominoes
    if may_have_won and (winners := winners_after(turn, table)):
        return outcome_for(Ending.WON, winners, table)
    # While there are cards to draw, only a match or a resignation changes what is within reach.
    is_new = turn.number == 1 or type(turn.actions[0]) is Match or turn.resignations
    if (is_new or not table.foundation._pieces) and is_blocked(table):
        return outcome_for(Ending.BLOCKED, (), table)
    if turn.number == rules.round_limit * rules.players:
        return outcome_for(Ending.ROUND_LIMIT, (), table)
    return None


def outcome_by_resignation(table: Table) -> Outcome | None:
    teams = table.rules.teams
    left = [team for team in teams if not all(table.seats[seat].resigned for seat in team)]
    if len(left) > 1 or len(left) == len(teams):
        return None
    return outcome_for(Ending.RESIGNED, chain(*left), table)


def outcome_for(ending: Ending, leaders: Iterable[int], table: Table) -> Outcome:
    """Make the outcome in which these seats win, with their teams, less any who resigned."""
    rules, seats, first = table.rules, tuple(table.seats), set(leaders)
    allies = [seat for team in rules.teams if not first.isdisjoint(team) for seat in team]
    winners = tuple(sorted([seat for seat in allies if not seats[seat].resigned]))
    answers = [
        scores
        for hook in rules._hooks.scores
        if (scores := hook.scores(rules.players, seats, winners, table.history, rules))
    ]
    if answers:
        return Outcome(ending, winners, tuple(map(sum, zip(*answers, strict=True))))
    return Outcome(ending, winners, tuple([int(seat in winners) for seat in range(rules.players)]))


def winners_after(turn: Turn, table: Table) -> list[int]:
    seats, players = table.seats, table.rules.players
    for hook in table.rules._hooks.winners:
        if (named := hook.seats(players, tuple(seats), turn)) is not None:
            return [number for number in named if not seats[number].resigned]
    # U1: of those with no domino, whoever has had none for longest. Ties go round from the mover.
    finished = [number for number, seat in enumerate(seats) if not (seat.dominoes or seat.resigned)]
    if len(finished) < 2:
        return finished
    finished.sort(key=lambda number: (number - turn.player) * table.direction % players)
    last_change = {seat: past.number for past in table.history for seat in _changed_counts(past)}
    return [min(finished, key=last_change.__getitem__)]


def _changed_counts(turn: Turn) -> list[int]:
    """Return the seats that have more or fewer dominoes after a turn than before it."""
    gains = Counter({turn.player: -sum(type(action) is Match for action in turn.actions)})
    for effect in turn.effects:
        if type(effect) is DrawDomino:
            gains[effect.seat] += 1
        elif type(effect) is GiveDomino:
            gains.update({effect.seat: -1, effect.to: 1})
    return [seat for seat, gain in gains.items() if gain]


def can_block(rules: Rules) -> bool:
    """U11 applies unless variants have given pieces other ways to move or to match."""
    return rules._matcher.only_adds and not (rules.extra_actions or rules._hooks.turn_effects)


def is_blocked(table: Table) -> bool:
    rules = table.rules
    if not can_block(rules):
        return False
    any_adds_up = rules._matcher.any_adds_up
    piles = table.foundation._pieces + table.discard_pile._pieces
    playing = []
    for number, seat in enumerate(table.seats):
        if not seat.resigned:
            size = rules.hand_sizes[number]
            # Nearly always, the first seat and the piles settle it.
            if not seat.dominoes or any_adds_up(seat.dominoes, piles, size):
                return False
            playing.append((seat, size))
    every_card = [*piles, *chain(*(seat.hand for seat, _ in playing))]
    every_domino = [*table.boneyard, *chain(*(seat.dominoes for seat, _ in playing))]
    return not any(
        any_adds_up(
            every_domino if table.boneyard else seat.dominoes,
            every_card if piles else seat.hand,
            size,
        )
        for seat, size in playing
    )
