from collections.abc import Iterator

import attrs

import kortdomino as kd


@attrs.frozen
class TakeDiscard:
    """Lets a player lay a card to take the top discard.

    >>> kd.new_game(seed=7, variants=["take-discard"]).after("take 6C").seats[0].hand
    <Hand 5D 5S 7H 10H KC>
    """

    @kd.hookimpl
    def kortdomino_extra_actions(self) -> list[kd.ActionForm]:
        return [kd.ActionForm("take", cards=1, help="lay a card, and take the top discard")]

    @kd.hookimpl
    def kortdomino_veto_extra(self, view: kd.View) -> str | None:
        return None if view.discard_pile else "the discard pile is empty"

    @kd.hookimpl
    def kortdomino_turn_effects(self, view: kd.View) -> Iterator[kd.effects.Effect]:
        match view.turn.actions:
            case [kd.ExtraAction("take")]:
                # The laid card reaches the pile after the effects, so it is not the one taken.
                yield kd.effects.TakeDiscard()
