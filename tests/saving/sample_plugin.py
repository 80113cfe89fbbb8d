"""The variant in `tests/samples/plugins/`. It must play as it did when those were saved."""

import attrs

import kortdomino as kd


@attrs.frozen
class Mischief:
    """Adds a move that uses each effect which no bundled variant does."""

    points: int = 3

    @kd.hookimpl
    def kortdomino_extra_actions(self):
        return [kd.ActionForm("trick", domino=True, seat=True)]

    @kd.hookimpl
    def kortdomino_turn_effects(self, view):
        match view.turn.actions:
            case [kd.ExtraAction("trick", domino=domino, seat=other)]:
                yield kd.effects.GiveDomino(domino, view.turn.player, other)
                yield kd.effects.DrawDomino(view.turn.player)
                yield kd.effects.SwapHands(view.turn.player, other)

    @kd.hookimpl
    def kortdomino_scores(self, seats):
        return [self.points * len(seat.matches) for seat in seats]
