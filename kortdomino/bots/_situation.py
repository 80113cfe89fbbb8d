"""What the bundled bots ask of a view before they choose."""

import kortdomino as kd


def choices_in(view: kd.View) -> kd.LegalActions:
    if legal := view.legal_actions():
        return legal
    if view.is_over:
        raise kd.IllegalActionError(kd.RefusalCode.GAME_OVER, "the game is over")
    message = f"a bot needs the view of the seat to move, which is seat {view.turn.player}"
    raise kd.IllegalActionError(kd.RefusalCode.NOT_YOUR_TURN, message)


def is_stuck(view: kd.View, turns: int) -> bool:
    """Say whether so many of the mover's last turns all went by without a match."""
    for turn in reversed(view.history):
        if turn.player == view.player and not turn.skipped:
            if isinstance(turn.actions[0], kd.Match):
                return False
            if not (turns := turns - 1):
                return True
    return False
