from collections.abc import Iterator

import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino.variants._bundled import Bundled

_HELP = say("lay a card, and take the top discard")
_HAND_TOO_LARGE = say("you hold more than a full hand")
_NO_DISCARD = say("the discard pile is empty")


@attrs.frozen
class TakeDiscard(Bundled):
    """Lets a player lay a card to take the top discard.

    >>> kd.new_game(seed=7, variants=["take-discard"]).after("take 6C").seats[0].hand
    <Hand 5D 5S 7H 10H KC>
    """

    @kd.hookimpl
    def kortdomino_extra_actions(self) -> list[kd.ActionForm]:
        return [kd.ActionForm(say("take"), cards=1, help=_HELP)]

    @kd.hookimpl
    def kortdomino_veto_extra(self, view: kd.View) -> str | None:
        # A hand that has drawn extra cards would still be full, and so could not take the discard.
        if view.rules.extra_cards and len(view.hand) > view.rules.hand_sizes[view.turn.player]:
            return _HAND_TOO_LARGE
        return None if view.discard_pile else _NO_DISCARD

    @kd.hookimpl
    def kortdomino_turn_effects(self, view: kd.View) -> Iterator[kd.effects.Effect]:
        match view.turn.actions:
            case [kd.ExtraAction("take")]:
                # The laid card reaches the pile after the effects, so it is not the one taken.
                yield kd.effects.TakeDiscard()

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        rule = say(
            "You may exchange one of your cards for the top card of the discard pile. In the move, "
            "name the card that you give up."
        )
        return translated(rule, language)
