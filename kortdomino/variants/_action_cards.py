from collections.abc import Iterator

import attrs

import kortdomino as kd


@attrs.frozen
class ActionCards:
    """Lets a jack block the next player, and a queen reverse the direction of play.

    The moves are ``block JS`` and ``reverse QS``, and each is a whole turn.

    >>> [str(form) for form in kd.make_rules(variants=["action-cards"]).extra_actions]
    ['block CARD', 'reverse CARD']
    """

    @kd.hookimpl
    def kortdomino_extra_actions(self) -> list[kd.ActionForm]:
        return [
            kd.ActionForm("block", cards=1, help="lay a jack; the next player misses a turn"),
            kd.ActionForm("reverse", cards=1, help="lay a queen; play changes direction"),
        ]

    @kd.hookimpl
    def kortdomino_veto_extra(self, action: kd.ExtraAction) -> str | None:
        [card] = action.cards
        if action.verb == "block":
            return None if card.rank is kd.Rank.JACK else "only a jack blocks"
        return None if card.rank is kd.Rank.QUEEN else "only a queen reverses"

    @kd.hookimpl
    def kortdomino_turn_effects(self, view: kd.View) -> Iterator[kd.effects.Effect]:
        match view.turn.actions:
            case [kd.ExtraAction("block")]:
                yield kd.effects.Skip(view.next_player)
            case [kd.ExtraAction("reverse")]:
                yield kd.effects.Reverse()
