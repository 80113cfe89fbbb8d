"""The steps that end a turn, and that bring play to the next seat with a choice to make."""

from kortdomino._core.play.endings import outcome_after, outcome_by_resignation
from kortdomino._core.play.table import Table


def apply_effects(table: Table, view: object) -> None:
    """Carry out what the variants ask for, given a spectator's view of the finished actions."""
    players = table.rules.players
    # Every variant sees the same table, and a bad answer stops all of them from taking effect.
    for effects in [hook.effects(players, view) for hook in table.rules._hooks.turn_effects]:
        for effect in effects:
            table.apply(effect)


def finish_turn(table: Table) -> None:
    table.discard_laid()
    table.draw_up()
    move_on(table)


def move_on(table: Table) -> None:
    """Close the turn, and then each that a seat misses, until one can move or the game ends."""
    while (outcome := outcome_after(table.end_turn(), table)) is None:
        seat = table.seats[table.turn.player]
        if not (seat.skips or seat.resigned):
            return
        table.skip()
    table.outcome = outcome


def resign(table: Table, seat: int) -> None:
    table.resign(seat)
    if seat == table.turn.player:
        move_on(table)
    else:
        table.outcome = outcome_by_resignation(table)
