"""What the bundled bots ask of a view before they choose."""

import kortdomino as kd

_PATIENCE = 3


def choices_in(view: kd.View) -> kd.LegalActions:
    if legal := view.legal_actions():
        return legal
    if view.is_over:
        raise kd.IllegalActionError(kd.RefusalCode.GAME_OVER, "the game is over")
    message = f"a bot needs the view of the seat to move, which is seat {view.turn.player}"
    raise kd.IllegalActionError(kd.RefusalCode.NOT_YOUR_TURN, message)


def is_stuck(view: kd.View) -> bool:
    """Say whether the mover's last few turns all went by without a match."""
    players = view.rules.players
    own_turns = view.history[-players : -players * _PATIENCE - 1 : -players]
    return len(own_turns) == _PATIENCE and not any(
        isinstance(turn.actions[0], kd.Match) for turn in own_turns
    )
