"""The words of each refusal. They are made from its details alone."""

from collections.abc import Mapping
from typing import Any

from kortdomino._common.language import say, say_counted
from kortdomino._common.phrases import alternatives, any_of_the_forms, form_in_words, spaced
from kortdomino._errors import IllegalActionError, RefusalCode, quoted


def refusal(code: RefusalCode, **details: Any) -> IllegalActionError:
    message = _message(code, details)
    if "reason" in details:  # only the message needs the reason's translator
        details["reason"] = str(details["reason"])
        del details["is_bundled"]
    if "forms" in details:  # and the forms' limits and words
        del details["verbs"]
        details["forms"] = list(map(str, details["forms"]))
    return IllegalActionError(code, message, details)


def _message(code: RefusalCode, details: Mapping[str, Any]) -> str:
    match code:
        case RefusalCode.GAME_OVER:
            result = result_of(details["ending"], details["winners"])
            return say("the game is over: {result}", result=result)
        case RefusalCode.RESIGNED:
            return say("seat {seat} has resigned", **details)
        case RefusalCode.NOT_YOUR_TURN:
            if details["seat"] is None:
                return say("a spectator cannot move")
            return say("it is seat {mover}'s turn, not seat {seat}'s", **details)
        case RefusalCode.NOT_YOUR_DOMINO:
            return say(
                "{domino} is not one of your unmatched dominoes ({dominoes})",
                domino=details["domino"],
                dominoes=spaced(details["dominoes"]) or say("none"),
            )
        case RefusalCode.CARD_NOT_IN_HAND:
            if details["held"]:
                return say("you hold only {held} of {card}", **details)
            return say("you hold no {card}", **details)
        case RefusalCode.NO_CARDS:
            return say("you must name at least one card")
        case RefusalCode.WRONG_SUM:
            return say_counted(
                "{cards} makes {totals}, but {domino} needs {needed}",
                "{cards} make {totals}, but {domino} needs {needed}",
                len(details["cards"]),
                cards=(" + " if details["added"] else " ").join(details["cards"]),
                totals=alternatives(details["totals"]),
                domino=details["domino"],
                needed=alternatives(details["needed"]),
            )
        case RefusalCode.FORBIDDEN_BY_VARIANT:
            if details["is_bundled"]:  # its name is English, and means nothing to a player
                return say("that is not allowed: {reason}", reason=details["reason"])
            if details["action"].startswith("match "):
                return say("{variant} forbids this match: {reason}", **details)
            return say("{variant} forbids this move: {reason}", **details)
        case RefusalCode.MUST_KEEP_MATCHING:
            return say("you have matched this turn, and must go on while you can")
        case RefusalCode.TRADE_AFTER_MATCH:
            return say("that move is a whole turn, and you have matched; match again or pass")
        case RefusalCode.EMPTY_BONEYARD:
            return say("the boneyard is empty, so there is no domino to trade for")
        case RefusalCode.CANNOT_PASS:
            return say("you can pass only when you can neither match nor trade")
        case RefusalCode.MUST_PASS:
            return say("you have matched all your dominoes, so you can only pass")
        case RefusalCode.UNKNOWN_ACTION:
            action = quoted(details["action"])
            if details["action"].partition(" ")[0] in details["verbs"]:
                action = form_in_words(details["action"], details["verbs"])
            if not details["forms"]:
                return say("{action} is not a move in this game", action=action)
            forms = any_of_the_forms(details["forms"], details["verbs"])
            if str(details["forms"][0]).split()[:1] == details["action"].split()[:1]:
                return say(
                    "{action} names the wrong things; write {forms}", action=action, forms=forms
                )
            return say(
                "{action} is not a move in this game; write {forms}", action=action, forms=forms
            )
        case RefusalCode.BAD_SEAT:
            seat = quoted(details["seat"])
            return say("name another seat that is still playing, not seat {seat}", seat=seat)


def result_of(ending: str, winners: list[int] | tuple[int, ...]) -> str:
    if not winners:
        return say("no winner ({ending})", ending=_ending_name(ending))
    seats = ", ".join(map(str, winners))
    return say_counted("won by seat {seats}", "won by seats {seats}", len(winners), seats=seats)


def _ending_name(ending: str) -> str:
    names = {"blocked": say("blocked"), "round-limit": say("round-limit")}
    return names.get(ending, say("resigned"))
