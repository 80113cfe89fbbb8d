"""The words of each refusal."""

from collections.abc import Mapping, Sequence
from typing import Any

from kortdomino._common import phrases
from kortdomino._common.language import say, say_counted
from kortdomino._core.rules.actions import ActionForm, AnyAction, ExtraAction, Match
from kortdomino._core.rules.hook_results import Veto
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import IllegalActionError, quoted
from kortdomino._errors import RefusalCode as Code

_WITHOUT_DETAILS = {
    Code.NO_CARDS: say("you must name at least one card"),
    Code.MUST_KEEP_MATCHING: say("you have matched this turn, and must go on while you can"),
    Code.TRADE_AFTER_MATCH: say(
        "that move is a whole turn, and you have matched; match again or pass"
    ),
    Code.EMPTY_BONEYARD: say("the boneyard is empty, so there is no domino to trade for"),
    Code.CANNOT_PASS: say("you can pass only when you can neither match nor trade"),
    Code.MUST_PASS: say("you have matched all your dominoes, so you can only pass"),
}


def refusal(code: Code, **details: Any) -> IllegalActionError:
    return IllegalActionError(code, _message(code, details), details)


def _message(code: Code, details: Mapping[str, Any]) -> str:
    match code:
        case Code.GAME_OVER if details["winners"]:
            winners = list(map(phrases.seat_in_words, details["winners"]))
            return say("the game is over: won by {names}", names=phrases.each_of(winners))
        case Code.GAME_OVER:
            return say("the game is over: {result}", result=result_of(details["ending"], ()))
        case Code.RESIGNED:
            return say("{name} has resigned", name=phrases.seat_in_words(details["seat"]))
        case Code.NOT_YOUR_TURN if details["seat"] is None:
            return say("a spectator cannot move")
        case Code.NOT_YOUR_TURN:
            mover, name = map(phrases.seat_in_words, (details["mover"], details["seat"]))
            return say("it is {mover}'s turn, not {name}'s", mover=mover, name=name)
        case Code.NOT_YOUR_DOMINO:
            return say(
                "{domino} is not one of your unmatched dominoes ({dominoes})",
                domino=details["domino"],
                dominoes=phrases.spaced(details["dominoes"]) or say("none"),
            )
        case Code.CARD_NOT_IN_HAND if details["held"]:
            return say("you hold only {held} of {card}", **details)
        case Code.CARD_NOT_IN_HAND:
            return say("you hold no {card}", **details)
        case Code.WRONG_SUM:
            return say_counted(
                "{cards} makes {totals}, but {domino} needs {needed}",
                "{cards} make {totals}, but {domino} needs {needed}",
                len(details["cards"]),
                cards=(" + " if details["added"] else " ").join(details["cards"]),
                totals=phrases.alternatives(details["totals"]),
                domino=details["domino"],
                needed=phrases.alternatives(details["needed"]),
            )
        case Code.BAD_SEAT:
            name = phrases.seat_in_words(details["seat"])
            return say("name another player who is still playing, not {name}", name=name)
    return _WITHOUT_DETAILS[code]


def vetoed(action: AnyAction, veto: Veto, rules: Rules) -> IllegalActionError:
    wording = rules._wordings[veto.variant]
    why = {"variant": veto.variant, "reason": wording.translatable(veto.reason)}
    if wording.is_bundled:  # its name is English, and means nothing to a player
        message = say("that is not allowed: {reason}", reason=why["reason"])
    elif isinstance(action, Match):
        message = say("{variant} forbids this match: {reason}", **why)
    else:
        message = say("{variant} forbids this move: {reason}", **why)
    details = {"action": str(action), **veto._asdict()}
    return IllegalActionError(Code.FORBIDDEN_BY_VARIANT, message, details)


def unknown_action(
    action: ExtraAction, forms: Sequence[ActionForm], rules: Rules
) -> IllegalActionError:
    """`forms` are those that the player may have meant."""
    verbs = rules._wordings.typed_verbs()
    shown = phrases.form_in_words(action, verbs) if action.verb in verbs else quoted(str(action))
    message = say("{action} is not a move in this game", action=shown)
    if forms:
        words = {"action": shown, "forms": phrases.any_of_the_forms(forms, verbs)}
        message = say("{action} is not a move in this game; write {forms}", **words)
        if forms[0].verb == action.verb:
            message = say("{action} names the wrong things; write {forms}", **words)
    details = {"action": str(action), "forms": list(map(str, forms))}
    return IllegalActionError(Code.UNKNOWN_ACTION, message, details)


def result_of(ending: str, winners: list[int] | tuple[int, ...]) -> str:
    if not winners:
        return say("no winner ({ending})", ending=_ending_name(ending))
    seats = ", ".join(map(str, winners))
    return say_counted("won by seat {seats}", "won by seats {seats}", len(winners), seats=seats)


def _ending_name(ending: str) -> str:
    names = {"blocked": say("blocked"), "round-limit": say("round-limit")}
    return names.get(ending, say("resigned"))
