"""All that the page shows of a game. It is made from the person's view, so it has no secret."""

from typing import TypedDict

import kortdomino as kd
from kortdomino import render

from .seating import Seating


class Request(TypedDict):
    """What the page sends with every request about the current game."""

    record: str
    code: str | None
    language: str
    practice: bool


def screen_of(game: kd.Game, seating: Seating) -> dict[str, object]:
    view, names, language = game.view(seating.person), seating.names, seating.language
    rules, turns = view.rules, [turn for turn in (*view.history, view.turn) if turn.actions]
    result = None
    if view.is_over:
        result = render.describe_event(view.events()[-1], names=names, language=language)
    return {
        "view": view.to_dict(),
        "names": names,
        "bots": seating.bots,
        "owners": rules.owners_for(seating.person),
        "result": result,
        "hasMoved": any(turn.moves for turn in turns if turn.player == seating.person),
        "forms": [
            {
                "verb": form.verb,
                "seat": form.seat,
                "help": render.describe_form(rules, form, language=language),
            }
            for form in rules.extra_actions
        ],
        "sheet": render.describe_rules(rules, names=names, language=language).split("\n\n"),
        "log": [
            {
                "seat": turn.player,
                "text": render.describe_turn(turn, names=names, language=language),
                "sums": _sums_in(turn, rules),
            }
            for turn in turns
        ],
    }


def _sums_in(turn: kd.Turn, rules: kd.Rules) -> list[str]:
    matches = [action for action in turn.actions if isinstance(action, kd.Match)]
    return [
        str(rules.explain_match(match.domino, match.cards))
        for match in matches
        if match.cards[1:] or rules.is_wild(match.cards[0])
    ]
