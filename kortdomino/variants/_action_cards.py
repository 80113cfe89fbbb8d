from collections.abc import Iterator

import attrs

import kortdomino as kd
from kortdomino._common.language import joined, say, translated
from kortdomino.variants._bundled import Bundled
from kortdomino.variants._ranks import has_rank

_ONLY_JACKS, _ONLY_QUEENS = say("only a jack blocks"), say("only a queen reverses")


@attrs.frozen
class ActionCards(Bundled):
    """Lets a jack block the next player, and a queen reverse the direction of play.

    The moves are ``block JS`` and ``reverse QS``, and each is a whole turn.

    >>> [str(form) for form in kd.make_rules(variants=["action-cards"]).extra_actions]
    ['block CARD', 'reverse CARD']
    """

    @kd.hookimpl
    def kortdomino_extra_actions(self) -> list[kd.ActionForm]:
        return [
            kd.ActionForm(
                say("block"), cards=1, help=say("lay a jack; the next player misses a turn")
            ),
            kd.ActionForm(say("reverse"), cards=1, help=say("lay a queen; play changes direction")),
        ]

    @kd.hookimpl
    def kortdomino_veto_extra(self, action: kd.ExtraAction) -> str | None:
        [card] = action.cards
        if action.verb == "block":
            return None if card.rank is kd.Rank.JACK else _ONLY_JACKS
        return None if card.rank is kd.Rank.QUEEN else _ONLY_QUEENS

    @kd.hookimpl
    def kortdomino_turn_effects(self, view: kd.View) -> Iterator[kd.effects.Effect]:
        match view.turn.actions:
            case [kd.ExtraAction("block")]:
                yield kd.effects.Skip(view.next_player)
            case [kd.ExtraAction("reverse")]:
                yield kd.effects.Reverse()

    @kd.hookimpl
    def kortdomino_describe(self, language: str, rules: kd.Rules) -> str:
        jacks = say("There are no jacks, so nobody can block.")
        if has_rank(rules, kd.Rank.JACK):
            jacks = say("A jack can make the next player miss a turn.")
        queens = say("There are no queens, so nobody can reverse.")
        if has_rank(rules, kd.Rank.QUEEN):
            queens = say("A queen can turn play round.")
        return translated(joined(" ", [jacks, queens]), language)
