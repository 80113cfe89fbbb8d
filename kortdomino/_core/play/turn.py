"""The order of a turn. Play and the replay of a history both go through these functions."""

from kortdomino._core.play.endings import is_decided_by_resignations
from kortdomino._core.play.table import Table
from kortdomino._core.rules.actions import AnyAction, ExtraAction, Match


def play_action(table: Table, action: AnyAction) -> None:
    """Play a legal action and all that follows from it, until somebody has a choice to make."""
    table.lay(action)
    if isinstance(action, Match) and not table.mover.hand:
        table.draw_up()  # a player who uses up their hand draws a new one at once (R13)
    if table.source.turn_goes_on(table):  # the mover has matched, and can match again
        return

    for effect in table.source.effects(table):
        table.apply(effect)
    if isinstance(action, ExtraAction):
        # Its cards are discarded only now, so that an effect can take the old top discard.
        table.discard_extra_cards(action.cards)
    table.draw_up()
    _move_on(table)


def resign(table: Table, seat: int) -> None:
    """Take a seat out of the game, in its own turn or in another's."""
    table.resign(seat)
    if seat == table.turn.player:
        _move_on(table)
    elif is_decided_by_resignations(table):
        table.outcome = table.source.outcome(table, table.turn)


def _move_on(table: Table) -> None:
    """End the turn, and then each turn that is missed, until the game ends or a seat can move."""
    while True:
        finished_turn = table.end_turn()
        table.outcome = table.source.outcome(table, finished_turn)
        mover = table.mover
        if table.outcome is not None or not (mover.skips or mover.resigned):
            return
        table.skip()
