"""The variants in `tests/samples/plugins/`. They must play as they did when those were saved."""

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


@attrs.frozen
class SecondChance:
    """Adds a move that takes a range of cards, and uses the effects that 0.3.0 brought."""

    @kd.hookimpl
    def kortdomino_extra_cards(self):
        return 2

    @kd.hookimpl
    def kortdomino_extra_actions(self):
        return [kd.ActionForm("retry", cards=1, max_cards=3, seat=True)]

    @kd.hookimpl
    def kortdomino_turn_effects(self, view):
        match view.turn.actions:
            case [kd.ExtraAction("retry", seat=other)]:
                yield kd.effects.DrawCards(other, 2)
                yield kd.effects.PlayAgain()
