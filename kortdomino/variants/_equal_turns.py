import attrs

import kortdomino as kd


@attrs.frozen
class EqualTurns:
    """Plays the round out; all who have finished by then share the win."""

    @kd.hookimpl
    def kortdomino_winners(self, seats: tuple[kd.Seat, ...], turn: kd.Turn) -> list[int]:
        if turn.number % len(seats):
            return []
        return [number for number, seat in enumerate(seats) if not seat.dominoes]
